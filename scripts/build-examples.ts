/** Builds each example package against this checkout, which it imports by name as any other project would. */
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { packagePath } from '../src/paths.ts';

const link = packagePath('examples/node_modules/parlour');
mkdirSync(packagePath('examples/node_modules'), { recursive: true });
rmSync(link, { force: true });
// On Windows a junction needs no special rights. Elsewhere the type is ignored.
symlinkSync('../..', link, 'junction');

for (const name of readdirSync(packagePath('examples'))) {
  const cwd = packagePath(`examples/${name}`);
  if (existsSync(`${cwd}/tsconfig.json`)) execSync('tsc', { cwd, stdio: 'inherit' });
}
