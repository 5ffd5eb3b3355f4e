/** A bundle is a copy of other people's packages, and their licences ask to go with every copy. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { packagePath } from '../src/paths.ts';

/** Discord's SDK has copies of its dependencies in `output/lib/`, without their licences. */
const PACKAGE = /.*node_modules\/((?:@[^/]+\/)?[^/]+)(?:\/output\/lib\/([^/]+))?/;

export function licencesOf({ outputs }: Metafile): string {
  const folders = new Map<string, string>();
  for (const path of Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs))) {
    const [, name, copied] = PACKAGE.exec(path) ?? [];
    if (!name) continue;
    const folder = packagePath(`node_modules/${name}`);
    folders.set(name, folder);
    if (!copied) continue;
    const nested = join(folder, 'node_modules', copied);
    folders.set(copied, existsSync(nested) ? nested : packagePath(`node_modules/${copied}`));
  }
  return [...folders]
    .sort()
    .map(([name, folder]) => `${name}\n${'='.repeat(name.length)}\n\n${licenceIn(folder)}\n`)
    .join('\n');
}

function licenceIn(folder: string): string {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length === 0) throw new Error(`The build bundles ${folder}, which has no licence file`);
  return files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n');
}
