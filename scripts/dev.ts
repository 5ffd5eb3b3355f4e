/** `npm run dev`: the playground, rebuilt and restarted whenever Parlour or a game in PARLOUR_GAMES changes. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { readConfig } from '../src/app/config.ts';
import { readEnvironment } from '../src/cli/env-file.ts';
import { packagePath } from '../src/paths.ts';

const WATCHED = '--watched';

/** The nearest folder with a package.json, unless that is Parlour's own. */
function packageOf(path: string): string | undefined {
  if (path === resolve(packagePath('.')) || path === dirname(path)) return undefined;
  return existsSync(join(path, 'package.json')) ? path : packageOf(dirname(path));
}

// A game that is named as a package is installed, not being written.
const paths = readConfig(readEnvironment())
  .gameSources.filter((source) => /^(\.|\/|[a-z]:[\\/])/i.test(source) || existsSync(source))
  .map((source) => resolve(source));

if (process.argv.includes(WATCHED)) {
  // tsc writes its output in spite of type errors, so they are shown without stopping play.
  spawnSync('tsc', { stdio: 'inherit', shell: true });
  await import('./build-page.ts');
  for (const cwd of new Set(paths.flatMap((path) => packageOf(path) ?? [])))
    spawnSync('npm run build --if-present --silent', { cwd, stdio: 'inherit', shell: true });
  // Workers and plug-ins import the built code, and a plug-in works only with the copy of the SDK that it imports.
  const { main } = await import(pathToFileURL(packagePath('dist/src/cli/program.js')).href);
  await main([process.execPath, 'parlour', 'playground']);
} else {
  const included = ['src', 'commands', 'assets', ...paths.map((path) => packageOf(path) ?? path)];
  const excluded = included.flatMap((path) => ['dist', 'node_modules'].map((name) => resolve(path, name, '**')));
  const flags = [
    ...included.flatMap((path) => ['--include', path]),
    ...['dist/**', ...excluded].flatMap((glob) => ['--exclude', glob]),
  ];
  process.argv.splice(2, Number.POSITIVE_INFINITY, 'watch', ...flags, fileURLToPath(import.meta.url), WATCHED);
  await import('tsx/cli');
}
