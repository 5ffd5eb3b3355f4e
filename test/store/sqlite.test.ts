import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Keyv } from 'keyv';
import { expect, it } from 'vitest';
import { NewerDataError, StoreError } from '../../src/store/errors.ts';
import { openStore } from '../../src/store/open.ts';
import { adapterOver } from '../../src/store/sqlite/adapter.ts';
import { openConnection } from '../../src/store/sqlite/connection.ts';
import { contentsOf, newFolder, open, plant } from './fixtures.ts';
import { counters, increment, listings, put } from './tables.ts';

async function newFile() {
  const path = join(newFolder(), 'parlour.sqlite');
  return { path, url: `sqlite://${path}`, ...(await open(`sqlite://${path}`)) };
}

async function exec(path: string, script: string) {
  const connection = await openConnection(path);
  await connection.exec(script).finally(connection.close);
}

it('makes its folder from a relative path, and leaves one file that plain Keyv can read', async () => {
  const path = join(newFolder(), 'new', 'folder', 'parlour.sqlite');
  const { store } = await open(`sqlite://${relative('.', path)}`);
  await increment(store, 'a');
  await store.close();
  expect(existsSync(`${path}-wal`)).toBe(false);
  const connection = await openConnection(path);
  const keyv = new Keyv(adapterOver(connection), { useKeyPrefix: false });
  expect(await keyv.get('counter:a')).toBe(1);
  await connection.close();
});

it('explains a bad URL, a folder it cannot make and a file that is no database', async () => {
  const path = join(newFolder(), 'notes.txt');
  writeFileSync(path, 'Not a database at all.');
  await expect(openStore('postgres://user:hunter2@localhost')).rejects.toThrow(/^DATABASE_URL must(?!.*hunter2)/);
  await expect(openStore('sqlite://')).rejects.toThrow(/^DATABASE_URL must/);
  await expect(openStore('sqlite://:memory:')).rejects.toThrow(/^DATABASE_URL must/);
  await expect(openStore(`sqlite://${path}/parlour.sqlite`)).rejects.toThrow(/^Can't open .* writable.*$/);
  await expect(openStore(`sqlite://${newFolder()}`)).rejects.toThrow(/^Can't open .*$/);
  await expect(openStore(`sqlite://${path}`)).rejects.toThrow(/^Can't open .*not a database.*$/);
  expect(readFileSync(path, 'utf8')).toBe('Not a database at all.');
});

it.each([
  ['PRAGMA user_version = 99', NewerDataError],
  ['PRAGMA application_id = 0', /another program's/],
])('refuses a file untouched after %s', async (change, error) => {
  const { path, url, store } = await newFile();
  await store.close();
  await exec(path, change);
  const before = readFileSync(path);
  await expect(openStore(url)).rejects.toThrow(error);
  expect(readFileSync(path).equals(before)).toBe(true);
});

it('writes nothing for an unchanged entry', async () => {
  const { path, store } = await newFile();
  await put(store, listings, 'a', { kept: '1', moved: '1' });
  await exec(
    path,
    `CREATE TRIGGER no_insert BEFORE INSERT ON entries WHEN new.name = 'kept' BEGIN SELECT RAISE(ABORT, 'no'); END;
     CREATE TRIGGER no_delete BEFORE DELETE ON entries WHEN old.name = 'kept' BEGIN SELECT RAISE(ABORT, 'no'); END`,
  );
  await put(store, listings, 'a', { kept: '1', moved: '2' });
  await expect(put(store, listings, 'a', { kept: '2' })).rejects.toThrow(StoreError);
  expect(await store.get(listings, 'a')).toEqual({ kept: '1', moved: '2' });
});

it('reports a failure as one, never as no data, and then recovers', async () => {
  const { path, store } = await newFile();
  await increment(store, 'a');
  await exec(path, 'ALTER TABLE keyv RENAME TO hidden');
  await expect(store.get(counters, 'a')).rejects.toThrow(StoreError);
  await expect(store.ping()).rejects.toThrow(StoreError);
  await exec(path, 'ALTER TABLE hidden RENAME TO keyv');
  expect(await increment(store, 'a')).toBe(2);
});

it('waits for a lock once, not once for each commit, and can save again as soon as it is lifted', async () => {
  const { path, store, backend } = await newFile();
  const other = await openConnection(path);
  await other.exec('BEGIN IMMEDIATE');
  expect(await store.canSave()).toBe(false);
  // If each of these waited, together they would outlast the test.
  for (let n = 0; n < 200; n++) await expect(plant(backend, 'note:a', '{}')).rejects.toThrow(/has it locked/);
  await other.close();
  expect([await store.canSave(), await contentsOf(backend)]).toEqual([true, []]);
});

it('counts a failed commit against its health, even though a probe would pass', async () => {
  const { path, store } = await newFile();
  await exec(path, `CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'full'); END`);
  expect(await store.canSave()).toBe(true);
  await expect(increment(store, 'a')).rejects.toThrow(StoreError);
  expect(await store.canSave()).toBe(false);
});
