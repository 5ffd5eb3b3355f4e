import { ascending } from '../../src/store/sort-key.ts';
import type { Store } from '../../src/store/store.ts';
import type { Table } from '../../src/store/table.ts';

export const counters: Table<number> = {
  name: 'counter',
  version: 1,
  isValid: (value) => typeof value === 'number',
  indexes: (value) => ({ counters: ascending(value) }),
};

/** A record whose value is its own index entries. */
export const listings: Table<Record<string, string>> = { name: 'listing', version: 1, indexes: (value) => value };

export function put<T>(store: Store, table: Table<T>, id: string, value: T): Promise<void> {
  return store.transact(async (tx) => tx.put(table, id, value));
}

/** Adds one to each counter, and resolves to the last one's new value. */
export function increment(store: Store, ...ids: string[]): Promise<number> {
  return store.transact(async (tx) => {
    let value = 0;
    for (const id of ids) {
      value = ((await tx.get(counters, id)) ?? 0) + 1;
      tx.put(counters, id, value);
    }
    return value;
  });
}
