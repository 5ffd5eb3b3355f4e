/** Builds the example packages, which import this checkout and each other by name, as any other project would. */
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { packagePath } from '../src/paths.ts';

const LINKS = { parlour: '../..', 'parlour-four-in-a-row': '../four-in-a-row' };
/** Each after those that it imports. */
const EXAMPLES = ['four-in-a-row', 'attach'];

// Docker's build has no examples.
if (existsSync(packagePath('examples'))) {
  mkdirSync(packagePath('examples/node_modules'), { recursive: true });
  for (const [name, target] of Object.entries(LINKS)) {
    const link = packagePath(`examples/node_modules/${name}`);
    rmSync(link, { force: true });
    // On Windows a junction needs no special rights. Elsewhere the type is ignored.
    symlinkSync(target, link, 'junction');
  }
  for (const name of EXAMPLES) execSync('tsc', { cwd: packagePath(`examples/${name}`), stdio: 'inherit' });
}
