/** Copies @keyv/sqlite into dist/. As a dependency it would bring sqlite3, whose failure to compile stops an install. */
import { appendFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { packagePath } from '../src/paths.ts';
import { licencesOf } from './licences.ts';

const outfile = packagePath('dist/src/store/sqlite/adapter.js');
const { metafile } = await build({
  entryPoints: [packagePath('src/store/sqlite/adapter.ts')],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  external: ['keyv'],
  alias: { sqlite3: packagePath('scripts/no-sqlite3/index.js') },
  metafile: true,
  logLevel: 'warning',
});
await appendFile(outfile, `\n/*\n${licencesOf(metafile)}*/\n`);
