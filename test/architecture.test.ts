/** The import rules of docs/architecture.md, checked on the graph that esbuild finds. Imports of types don't count. */
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { games } from '../src/app/games.ts';
import { packagePath } from '../src/paths.ts';

const { metafile } = await build({
  absWorkingDir: packagePath('.'),
  entryPoints: ['src/cli.ts', 'src/workers/worker.ts'],
  outdir: 'unused',
  platform: 'node',
  format: 'esm',
  packages: 'external',
  bundle: true,
  metafile: true,
  write: false,
});
const files = Object.keys(metafile.inputs);
const importsOf = (file) => metafile.inputs[file]?.imports.map(({ path }) => path) ?? [];
const codeOf = (file) => readFileSync(packagePath(file), 'utf8').replace(/\/\*.*?\*\/|\/\/.*?$/gms, '');
const gameIds = games.map(({ rules }) => rules.id);

function reachedFrom(file) {
  const reached = new Set([file]);
  for (const each of reached) for (const path of importsOf(each)) reached.add(path);
  return [...reached];
}

test.each([
  ['commands', /^commands\//, /^(commands\/|src\/app)/],
  ['games', /^src\/games\//, /^(commands|src\/games)\/|^src\/app/],
  ['the playground', /^src\/playground\//, /^src\/(playground|cli)\//],
  ['discord.js', /^(discord\.js|@discordjs)/, /^(commands|src\/discord|src\/jobs)\/|^src\/app/],
  ['a database driver', /keyv|sqlite3|^@?redis/, /^src\/store\//],
])('only their own layer and those above import %s', (_, imported, allowed) => {
  const importers = files.filter((file) => importsOf(file).some((path) => imported.test(path)));
  expect(importers).not.toEqual([]);
  expect(importers.filter((file) => !allowed.test(file))).toEqual([]);
});

test.each([
  ['store', ['store']],
  ['render', ['render']],
  ['engine', ['engine', 'store', 'workers']],
  ...gameIds.map((id) => [`games/${id}`, [`games/${id}`, 'engine', 'packs', 'render', 'workers']]),
])('src/%s imports only from %j', (folder, allowed) => {
  const imported = files.filter((file) => file.startsWith(`src/${folder}/`)).flatMap(importsOf);
  expect(imported).not.toEqual([]);
  const isAllowed = (path) => allowed.some((each) => path.startsWith(`src/${each}/`));
  expect(imported.filter((path) => /^(src|commands)\//.test(path) && !isAllowed(path))).toEqual([]);
});

test.each(gameIds)('the rules of %s reach no Discord, canvas, clock, store or unseeded chance', (id) => {
  const reached = reachedFrom(`src/games/${id}/rules.ts`);
  expect(reached.filter((path) => /discord|canvas|timers|^src\/(render|store|workers)\//.test(path))).toEqual([]);
  const impure = /Date\.now|new Date\(\)|performance\.now|Math\.random|setTimeout/;
  expect(reached.filter((path) => files.includes(path) && impure.test(codeOf(path)))).toEqual([]);
});

test('the engine names no game', () => {
  const name = new RegExp(`\\b(${gameIds.join('|')})\\b`, 'i');
  expect(files.filter((file) => file.startsWith('src/engine/') && name.test(codeOf(file)))).toEqual([]);
});
