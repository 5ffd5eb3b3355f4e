import { describe, expect, it, vi } from 'vitest';
import { CorruptRecordError, NewerDataError, StoreError } from '../../src/store/errors.ts';
import { createStore, type Transaction } from '../../src/store/store.ts';
import type { Table } from '../../src/store/table.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { KINDS, newStore, plant } from './fixtures.ts';
import { counters, increment, listings, put } from './tables.ts';

const notes: Table<unknown> = { name: 'note', version: 1 };

describe.each(KINDS)('records in %s', (kind) => {
  it('come back as they were put, under any printable id', async () => {
    const { store } = await newStore(kind);
    const values = [null, 0, '', false, ':base64:x', '\0\ud800"\\\n🐑', { expires: 1, big: 2 ** 53 - 1 }, [[], {}]];
    const ids = ['', 'a:b', "o'x", '"', '🐑', '%', 'parlour:x', '007'];
    await Promise.all(ids.map((id, i) => put(store, notes, id, values[i])));
    expect(await store.getMany(notes, [...ids, 'missing', '\0', ''])).toEqual([...values, undefined, undefined, null]);
    expect(await store.getMany(notes, [])).toEqual([]);
  });

  it('are copies, and a transaction sees its own writes before anyone else does', async () => {
    const { store } = await newStore(kind);
    await put(store, listings, 'old', {});
    await store.transact(async (tx) => {
      const value = { a: '1' };
      tx.put(listings, 'new', value);
      value.a = '2';
      const [first, second] = await Promise.all([tx.get(listings, 'old'), tx.get(listings, 'old')]);
      expect(first).not.toBe(second);
      tx.delete(listings, 'old');
      expect([await tx.get(listings, 'new'), await tx.get(listings, 'old')]).toEqual([{ a: '1' }, undefined]);
      expect(await store.getMany(listings, ['new', 'old'])).toEqual([undefined, {}]);
    });
    expect(await store.getMany(listings, ['new', 'old'])).toEqual([{ a: '1' }, undefined]);
  });

  it('lose none of 200 increments made at once, in at most two runs each', async () => {
    const { store, backend } = await newStore(kind);
    const read = vi.spyOn(backend, 'read');
    const results = await Promise.all(Array.from({ length: 200 }, () => increment(store, 'a')));
    expect(new Set(results).size).toBe(200);
    expect(read.mock.calls.length).toBeLessThanOrEqual(400);
    expect(await store.get(counters, 'a')).toBe(200);
  });

  it('lose nothing when transactions overlap in opposite orders', async () => {
    const { store } = await newStore(kind);
    const orders = ['ab', 'ba', 'bc', 'ca', 'c'];
    await Promise.all(Array.from({ length: 50 }, (_, i) => increment(store, ...(orders[i % 5] ?? ''))));
    expect(await store.getMany(counters, ['a', 'b', 'c'])).toEqual([30, 30, 30]);
  });

  it.each([
    ['changed', 1, [2]],
    ['made', undefined, [1]],
    ['deleted', 1, [undefined]],
    ['deleted and made again', 1, [undefined, 1]],
  ])('rerun a transaction when one that it only read is %s', async (_, initial, changes) => {
    const { store } = await newStore(kind);
    const set = (value?: number) =>
      store.transact(async (tx) => (value ? tx.put(counters, 'a', value) : tx.delete(counters, 'a')));
    await set(initial);
    let runs = 0;
    await store.transact(async (tx) => {
      await tx.get(counters, 'a');
      if (++runs === 1) for (const value of changes) await set(value);
      tx.put(notes, `run ${runs}`, true);
    });
    expect(await store.getMany(notes, ['run 1', 'run 2'])).toEqual([undefined, true]);
  });

  it.each([
    '',
    '{',
    'null',
    '🐑'.repeat(40),
    '{"version":1}',
    '{"revision":"0123456789abcdef","version":1,"value":"x"}',
  ])('break alone when corrupt, and can be replaced: %j', async (text) => {
    const { store, backend } = await newStore(kind);
    await put(store, counters, 'good', 1);
    for (const id of ['a', 'b', 'c']) await plant(backend, `counter:${id}`, text, { counters: 'x' });
    const [bad, good] = await Promise.allSettled([store.get(counters, 'a'), store.get(counters, 'good')]);
    expect(bad).toMatchObject({ reason: { name: 'CorruptRecordError', key: 'counter:a' } });
    expect(good).toMatchObject({ value: 1 });

    await put(store, counters, 'a', 5);
    await store.transact(async (tx) => tx.delete(counters, 'b'));
    const repair = async (tx: Transaction) =>
      tx.put(counters, 'c', ((await tx.get(counters, 'c').catch(() => 0)) ?? 0) + 1);
    await Promise.all([store.transact(repair), store.transact(repair)]);
    expect(await store.getMany(counters, ['a', 'b', 'c'])).toEqual([5, undefined, 2]);
    expect((await store.list('counters')).map(({ id }) => id)).toEqual(['good', 'c', 'a']);
  });

  it('read as absent when corrupt and expendable, which is reported; when newer they are still refused', async () => {
    const { backend } = await newStore(kind);
    const reported = [];
    const store = createStore(backend, ({ key }) => reported.push(key));
    const expendable = { ...counters, expendable: true };
    await plant(backend, 'counter:a', '{');
    await store.transact(async (tx) => tx.put(expendable, 'a', ((await tx.get(expendable, 'a')) ?? 0) + 1));
    expect([await store.get(expendable, 'a'), reported]).toEqual([1, ['counter:a']]);

    await put(store, { name: 'counter', version: 2 }, 'b', 1);
    await expect(store.get(expendable, 'b')).rejects.toThrow(NewerDataError);
  });

  it('migrate when older, and are refused untouched when newer', async () => {
    const { store } = await newStore(kind);
    const next: Table<string> = { name: 'counter', version: 2, migrate: (old, from) => `${old} from v${from}` };
    await put(store, counters, 'a', 7);
    expect(await store.get(next, 'a')).toBe('7 from v1');
    await expect(store.get({ name: 'counter', version: 2 }, 'a')).rejects.toThrow(CorruptRecordError);
    await put(store, next, 'a', 'new');
    await expect(increment(store, 'a')).rejects.toThrow(NewerDataError);
    expect(await store.get(next, 'a')).toBe('new');
  });

  it('are out of reach after closing, which waits for a commit already sent', async () => {
    const { store, backend } = await newStore(kind);
    await store.ping();
    const sent = plant(backend, 'note:a', '{}');
    await store.close();
    expect(await sent).toBe(true);
    await expect(store.get(notes, 'a')).rejects.toThrow(StoreError);
    await expect(store.ping()).rejects.toThrow(StoreError);
  });
});

describe('a transaction', () => {
  function spied() {
    const backend = createMemoryBackend();
    return { store: createStore(backend), commit: vi.spyOn(backend, 'commit'), read: vi.spyOn(backend, 'read') };
  }

  it('commits nothing if it only reads, or throws', async () => {
    const { store, commit } = spied();
    await store.transact((tx) => tx.get(counters, 'a'));
    const mistake = new Error('mistake');
    const failing = store.transact(async (tx) => {
      tx.put(counters, 'a', 1);
      throw mistake;
    });
    await expect(failing).rejects.toBe(mistake);
    expect(commit).not.toHaveBeenCalled();
  });

  it('commits nothing after a failed read, even one that it caught', async () => {
    const { store, commit, read } = spied();
    read.mockRejectedValueOnce(new Error('disk'));
    const careless = store.transact(async (tx) => tx.put(notes, 'a', await tx.get(notes, 'a').catch(() => 0)));
    await expect(careless).rejects.toThrow(StoreError);
    expect(commit).not.toHaveBeenCalled();
  });

  it('never resends a failed commit', async () => {
    const { store, commit } = spied();
    commit.mockRejectedValueOnce(new Error('lost'));
    await expect(increment(store, 'a')).rejects.toThrow(StoreError);
    expect(commit).toHaveBeenCalledOnce();
  });

  it('gives up on endless conflicts, and leaves the way clear', async () => {
    const { store, commit } = spied();
    const random = vi.spyOn(Math, 'random').mockReturnValue(0);
    commit.mockResolvedValue(false);
    await expect(increment(store, 'a')).rejects.toThrow(/Too many changes/);
    random.mockRestore();
    commit.mockRestore();
    expect(await increment(store, 'a')).toBe(1);
  });

  it('refuses what could not be read back, and writes made too late', async () => {
    const { store } = spied();
    await expect(put(store, notes, 'a', undefined)).rejects.toThrow(/undefined/);
    await expect(put(store, notes, '\ud800', 1)).rejects.toThrow(/printable/);
    await expect(put(store, listings, 'a', { index: 'a\tb' })).rejects.toThrow(/printable/);
    await expect(put(store, { name: 'a:b', version: 1 }, 'c', 1)).rejects.toThrow(/colon/);
    const leaked = await store.transact(async (tx) => tx);
    expect(() => leaked.put(notes, 'a', 1)).toThrow(/await is missing/);
  });
});
