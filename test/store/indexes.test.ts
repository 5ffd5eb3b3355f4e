import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { ascending, descending } from '../../src/store/sort-key.ts';
import { KINDS, newStore } from './fixtures.ts';
import { counters, listings, put } from './tables.ts';

describe.each(KINDS)('an index in %s', (kind) => {
  it('orders by sort key bytewise, then by key, across tables', async () => {
    const { store } = await newStore(kind);
    const name = 'a "quoted".name';
    const sorts = ['', '10', '9', 'B', 'a', 'a ', 'a!', 'ab', '~'];
    await Promise.all(sorts.map((sort, i) => put(store, listings, `id:${9 - i}`, { [name]: sort })));
    await put(store, { ...listings, name: 'another' }, 'z', { [name]: 'a' });
    expect((await store.list(name)).map(({ sort }) => sort)).toEqual(sorts.toSpliced(4, 0, 'a'));
    expect(await store.list(name, { offset: 4, limit: 2 })).toEqual([
      { table: 'another', id: 'z', sort: 'a' },
      { table: 'listing', id: 'id:5', sort: 'a' },
    ]);
    for (const [below, length] of [
      ['', 0],
      ['a', 4],
      ['a ', 6],
      ['~~', 10],
    ] as const) {
      expect(await store.list(name, { below })).toHaveLength(length);
    }
    expect(await store.list(name, { limit: 0 })).toEqual([]);
    expect(await store.list(name, { offset: 10 })).toEqual([]);
    expect(await store.list(name, { offset: 5, below: 'a' })).toEqual([]);
    expect(await store.rank(name, listings, 'id:9')).toBe(0);
    await expect(store.list(name, { offset: -1 })).rejects.toThrow(RangeError);
  });

  it('follows its records as they change and go', async () => {
    const { store } = await newStore(kind);
    const sorts = () =>
      Promise.all(
        ['kept', 'moved', 'dropped', 'added'].map(async (name) => (await store.list(name)).map((e) => e.sort)),
      );
    await put(store, listings, 'a', { kept: '1', moved: '1', dropped: '1' });
    await put(store, listings, 'a', { added: '1', moved: '2', kept: '1' });
    expect(await sorts()).toEqual([['1'], ['2'], [], ['1']]);
    expect(await store.rank('dropped', listings, 'a')).toBeUndefined();
    await store.transact(async (tx) => tx.delete(listings, 'a'));
    expect(await sorts()).toEqual([[], [], [], []]);
    expect([await store.count('kept'), await store.rank('kept', listings, 'a')]).toEqual([0, undefined]);
  });

  it('agrees with a sorted array as it grows to thousands, shifts, empties and refills', async () => {
    const { store } = await newStore(kind);
    const rng = createRng('indexes');
    const model = new Map<string, number>();
    const ids = Array.from({ length: 7000 }, (_, i) => `p${i}`);
    const phases: ((i: number, old?: number) => number | undefined)[] = [
      (i) => (i < 60 ? rng.below(9) : undefined),
      (i) => (i < 70 ? rng.below(9) : undefined),
      () => rng.below(3000),
      (i, old = 0) => (old < 2000 && i % 20 > 0 ? 3000 + i : old),
      (i, old) => (i % 9 === 0 ? old : undefined),
      () => undefined,
      (i) => (i < 2500 ? 5000 - i : undefined),
    ];
    for (const phase of phases) {
      await store.transact(async (tx) => {
        for (const [i, id] of ids.entries()) {
          const value = phase(i, model.get(id));
          if (value !== undefined) {
            model.set(id, value);
            tx.put(counters, id, value);
          } else if (model.delete(id)) tx.delete(counters, id);
        }
      });
      const sorted = [...model].sort(([a, x], [b, y]) => x - y || (a < b ? -1 : 1));
      const entries = sorted.map(([id, value]) => ({ table: 'counter', id, sort: ascending(value) }));
      expect(await store.count('counters')).toBe(entries.length);
      expect(await store.list('counters')).toEqual(entries);
      for (let offset = 0; offset < entries.length; offset += 1 + rng.below(150)) {
        const below = rng.pick(entries).sort;
        const page = entries.slice(offset, offset + 5);
        expect(await store.rank('counters', counters, page[0]?.id ?? '')).toBe(offset);
        expect(await store.list('counters', { offset, limit: 5 })).toEqual(page);
        expect(await store.list('counters', { offset, limit: 5, below })).toEqual(page.filter((e) => e.sort < below));
      }
    }
  });
});

describe('sort keys', () => {
  it('order as their numbers do, at one width', () => {
    const property = fc.property(fc.maxSafeNat(), fc.oneof(fc.nat(), fc.maxSafeNat()), (a, b) => {
      expect(ascending(a) < ascending(b)).toBe(a < b);
      expect(descending(a) < descending(b)).toBe(a > b);
      expect(descending(a)).toHaveLength(ascending(b).length);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([-1, 0.25, Number.NaN, 2 ** 53])('refuse %d', (n) => {
    expect(() => ascending(n)).toThrow(RangeError);
    expect(() => descending(n)).toThrow(RangeError);
  });
});
