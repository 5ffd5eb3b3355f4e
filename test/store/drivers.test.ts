import { spawnSync } from 'node:child_process';
import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { openStore } from '../../src/store/open.ts';
import { chooseDriver, type Driver } from '../../src/store/sqlite/driver.ts';
import { openThreadConnection } from '../../src/store/sqlite/thread-connection.ts';
import { newFolder, open } from './fixtures.ts';
import { increment } from './tables.ts';

const [BUILT_IN, PACKAGE] = ['node:sqlite', '@photostructure/sqlite'];

const having = (versions: Record<string, string>) => (name: string) => {
  if (!versions[name]) throw new Error(`Cannot find module '${name}'\nRequire stack: …`);
  return { name, version: versions[name] } as Driver;
};

it.each([
  ['3.51.3', BUILT_IN],
  ['3.100.0', BUILT_IN],
  ['3.51.2', PACKAGE],
  ['3.9.9', PACKAGE],
  ['', PACKAGE],
])('when Node’s own SQLite is "%s", uses %s', (version, name) => {
  expect(chooseDriver(undefined, having({ [BUILT_IN]: version, [PACKAGE]: '3.53.0' })).name).toBe(name);
});

it('obeys PARLOUR_SQLITE, and says in one line why no driver works', () => {
  const old = having({ [BUILT_IN]: '3.50.4' });
  expect(chooseDriver(PACKAGE, having({ [BUILT_IN]: '3.53.0', [PACKAGE]: '3.53.0' })).name).toBe(PACKAGE);
  expect(() => chooseDriver(undefined, old)).toThrow(/^No SQLite .*3\.50\.4.*Cannot find module.*Update Node\.js.*$/);
  expect(() => chooseDriver(BUILT_IN, old)).toThrow(/needs 3\.51\.3\. Unset PARLOUR_SQLITE/);
  expect(() => chooseDriver('node:fs', old)).toThrow(/^PARLOUR_SQLITE must be/);
});

it('prints no warning, finishes a commit that nobody waits for, and then lets the process end', async () => {
  const url = `sqlite://${join(newFolder(), 'parlour.sqlite')}`;
  const script = `import('${pathToFileURL(packagePath('dist/src/store/open.js'))}').then(async ({ openBackend }) => {
    (await openBackend('${url}')).commit({ checks: [], puts: [{ key: 'a:b', text: 'c', entries: {} }], deletes: [] });
  })`;
  const { status, stderr } = spawnSync(process.execPath, ['-e', script], { encoding: 'utf8', timeout: 100_000 });
  expect([status, stderr]).toEqual([0, '']);
  expect(await (await open(url)).backend.read(['a:b'])).toEqual(['c']);
});

it('keeps the main thread turning while a write waits for a lock', async () => {
  const path = join(newFolder(), 'parlour.sqlite');
  const [holder, waiter] = [openThreadConnection(path), openThreadConnection(path)];
  await holder.exec('PRAGMA journal_mode = WAL; BEGIN IMMEDIATE');
  await waiter.exec('PRAGMA busy_timeout = 60000');
  await Promise.all([waiter.exec('CREATE TABLE later (a)'), holder.exec('COMMIT')]);
  expect(await holder.query('SELECT name FROM sqlite_schema')).toEqual([{ name: 'later' }]);
  await Promise.all([holder.close(), waiter.close()]);
  await expect(waiter.exec('SELECT 1')).rejects.toThrow(/closed/);
});

it('advises a restore when a query meets a damaged page', async () => {
  const path = join(newFolder(), 'parlour.sqlite');
  const { store } = await open(`sqlite://${path}`);
  await increment(store, 'a');
  await store.close();
  const file = openSync(path, 'r+');
  // The first page holds the schema. The next two hold the records and their index.
  writeSync(file, Buffer.alloc(8192, 0xff), 0, 8192, 4096);
  closeSync(file);
  await expect(openStore(`sqlite://${path}`)).rejects.toThrow(/SQLITE_CORRUPT.*parlour restore/);
});
