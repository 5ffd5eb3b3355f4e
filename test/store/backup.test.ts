import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { backup } from '../../src/store/backup.ts';
import { NewerDataError, StoreError } from '../../src/store/errors.ts';
import { openStore } from '../../src/store/open.ts';
import { restore } from '../../src/store/restore.ts';
import type { Store } from '../../src/store/store.ts';
import { contentsOf, DATABASES, KINDS, type Kind, newFolder, newStore, newUrl, open, plant } from './fixtures.ts';
import { counters, increment, put } from './tables.ts';

function fill(store: Store, count: number) {
  return store.transact(async (tx) => {
    for (let i = 0; i < count; i++) tx.put(counters, String(i), i);
  });
}

async function backedUp(kind: Kind, count: number) {
  const url = await newUrl(kind);
  const folder = newFolder();
  const file = join(folder, 'backup.jsonl');
  const { store, backend } = await open(url);
  await fill(store, count);
  await backup(url, file);
  return { url, folder, file, store, backend };
}

function interrupt() {
  throw new Error('interrupted');
}

it.each(KINDS)('a snapshot of %s ignores what is written while it is read', async (kind) => {
  const { store, backend } = await newStore(kind);
  await fill(store, 1600);
  const before = await contentsOf(backend);
  const seen = [];
  let round = 0;
  for await (const page of backend.snapshot()) {
    seen.push(...page);
    round++;
    await store.transact(async (tx) => {
      for (let i = round; i < 1600; i += 7) {
        tx.put(counters, String(i - 1), 9000 + round);
        tx.delete(counters, String(i));
        tx.put(counters, `${i} new`, round);
      }
      tx.delete(counters, '999');
    });
  }
  expect(seen.sort((a, b) => (a.key < b.key ? -1 : 1))).toEqual(before);
});

it('moves everything from SQLite to each back end and back, corrupt and awkward records too', async () => {
  const { url, file, store, backend } = await backedUp('sqlite', 1200);
  for (const id of 'abc') await put(store, { name: 'note', version: 9 }, id, '🐑\u2028\r\n"\\'.repeat(60_000));
  await plant(backend, 'counter:corrupt', '{"revision\n\0', { counters: 'x' });
  await plant(backend, 'counter:blank', '');
  let from = url;
  for (const kind of DATABASES.toReversed()) {
    const to = await newUrl(kind);
    const progress: number[] = [];
    expect(await backup(from, file, (done) => progress.push(done))).toBe(1205);
    expect(await restore(to, file, (done) => progress.push(done))).toBe(1205);
    expect(progress.join(' ')).toMatch(/^500 1000 1204 1205 500 1000 .*1205$/);
    const copy = await open(to);
    expect(await contentsOf(copy.backend)).toEqual(await contentsOf(backend));
    expect(await copy.store.list('counters')).toEqual(await store.list('counters'));
    from = to;
  }
});

describe.each(DATABASES)('with %s', (kind) => {
  it('backup refuses a store that was never made, but copies an empty one', async () => {
    const folder = newFolder();
    const url = kind === 'sqlite' ? `sqlite://${folder}/data/none.sqlite` : await newUrl(kind);
    const file = join(folder, 'backup.jsonl');
    await expect(backup(url, file)).rejects.toThrow(/Check DATABASE_URL/);
    expect(readdirSync(folder)).toEqual([]);
    await open(url);
    expect([await backup(url, file), await restore(url, file)]).toEqual([0, 0]);
  });

  it('restore refuses a store that is not empty', async () => {
    const { url, file, store, backend } = await backedUp(kind, 3);
    await increment(store, '0');
    const before = await contentsOf(backend);
    await expect(restore(url, file)).rejects.toThrow(/not empty/);
    expect(await contentsOf(backend)).toEqual(before);
  });

  it('an interrupted restore can be run again, but not opened or backed up', async () => {
    const [large, small] = [await backedUp('sqlite', 1200), await backedUp('sqlite', 3)];
    const url = await newUrl(kind);
    await expect(restore(url, large.file, interrupt)).rejects.toThrow(/interrupted/);
    await expect(openStore(url)).rejects.toThrow(/has not finished/);
    await expect(backup(url, large.file)).rejects.toThrow(/has not finished/);
    await restore(url, small.file);
    const { store, backend } = await open(url);
    expect(await contentsOf(backend)).toEqual(await contentsOf(small.backend));
    expect(await store.count('counters')).toBe(3);
  });
});

describe('a backup file', () => {
  it.each<[string, (text: string) => string, RegExp | typeof NewerDataError]>([
    ['empty', () => '', /is empty/],
    ['something else', () => 'word,clue\n', /not a Parlour backup/],
    ['cut mid-line', (text) => text.slice(0, -20), /cut off or damaged at line 5/],
    ['cut between lines', (text) => text.replace(/.*\n$/, ''), /cut off after line 4/],
    ['short of a record', (text) => text.replace(/\n.*/, ''), /checksum/],
    ['altered', (text) => text.replace('counter:1', 'counter:7'), /checksum/],
    ['two run together', (text) => text + text, /after its end/],
    ['newer', (text) => text.replace(/"version":\d+/, '"version":99'), NewerDataError],
  ])('is refused before anything changes when %s', async (_, damage, error) => {
    const { folder, file } = await backedUp('sqlite', 3);
    writeFileSync(file, damage(readFileSync(file, 'utf8')));
    await expect(restore(`sqlite://${folder}/new.sqlite`, file)).rejects.toThrow(error);
    expect(existsSync(`${folder}/new.sqlite`)).toBe(false);
  });

  it.each(['utf8', 'utf16le'] as const)('survives a Windows editor that saves it as %s', async (encoding) => {
    const { url, file } = await backedUp('sqlite', 3);
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`, encoding);
    expect([await restore(await newUrl('sqlite'), file), await backup(url, file)]).toEqual([3, 3]);
  });

  it('is refused before anything changes when compressed, or a pipe', async () => {
    const { folder, file } = await backedUp('sqlite', 3);
    writeFileSync(file, gzipSync(readFileSync(file)));
    await expect(restore(`sqlite://${folder}/new.sqlite`, file)).rejects.toThrow(/gunzip/);
    execFileSync('mkfifo', [`${folder}/pipe`]);
    await expect(restore(`sqlite://${folder}/new.sqlite`, `${folder}/pipe`)).rejects.toThrow(/not a pipe/);
    expect(existsSync(`${folder}/new.sqlite`)).toBe(false);
  });

  it.each([0, 1, 40])('of 81 records is replaced by one of %i only by force', async (count) => {
    const [full, small] = [await backedUp('sqlite', 81), await backedUp('sqlite', count)];
    const before = readFileSync(full.file, 'utf8');
    await expect(backup(small.url, full.file)).rejects.toThrow(/far more records \(81\).*--force/);
    expect([readdirSync(full.folder), readFileSync(full.file, 'utf8')]).toEqual([['backup.jsonl'], before]);
    expect(await backup(small.url, full.file, undefined, { force: true })).toBe(count);
    expect(await backup(small.url, full.file)).toBe(count);
  });

  it('is replaced by one that is somewhat smaller', async () => {
    const [full, smaller] = [await backedUp('sqlite', 81), await backedUp('sqlite', 41)];
    expect(await backup(smaller.url, full.file)).toBe(41);
  });

  it.each([0.02, 0.5])('is kept, and the database blamed, when that is damaged from %d of the way in', async (from) => {
    const { url, file, store } = await backedUp('sqlite', 1200);
    await store.close();
    const path = url.replace('sqlite://', '');
    const [bytes, before] = [readFileSync(path), readFileSync(file, 'utf8')];
    writeFileSync(path, bytes.fill(0xff, Math.floor(bytes.length * from)));
    await expect(backup(url, file)).rejects.toThrow(/^Can't (open|read) \S+parlour.sqlite .*is damaged/);
    expect(readFileSync(file, 'utf8')).toBe(before);
  });

  it('is left as it was by a backup that fails', async () => {
    const { url, folder, file } = await backedUp('sqlite', 3);
    const before = readFileSync(file, 'utf8');
    await expect(backup(url, file, interrupt)).rejects.toThrow(StoreError);
    expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['backup.jsonl'], before]);
  });

  it('never replaces another kind of file, and a bad path is explained', async () => {
    const { url, folder } = await backedUp('sqlite', 3);
    await expect(backup(url, url.replace('sqlite://', ''))).rejects.toThrow(/is not a backup/);
    await expect(backup(url, folder)).rejects.toThrow(/is not a backup/);
    await expect(backup(url, join(folder, 'missing', 'file'))).rejects.toThrow(/its folder exists/);
    await expect(restore(url, join(folder, 'missing'))).rejects.toThrow(/Can't read/);
    await expect(restore(url, folder)).rejects.toThrow(/Can't read/);
  });
});
