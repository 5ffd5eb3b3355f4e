import type { Backend, StoredRecord } from '../store/backend.ts';
import { makePosition } from '../store/position.ts';
import { revisionOf } from '../store/record.ts';

/** Latin-1 strings compare as their bytes do. */
const asBytes = (text: string) => Buffer.from(text).toString('latin1');
const asText = (bytes: string) => Buffer.from(bytes, 'latin1').toString();

/** How many of a sorted list are less than `bytes`. */
function countBelow(sorted: string[], bytes: string): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? '') < bytes) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A back end with no I/O or timers. Closing it keeps its data, so a new store over it is a restart. */
export function createMemoryBackend(): Backend {
  const records = new Map<string, StoredRecord>();
  const indexes = new Map<string, string[]>();

  function remove(key: string): void {
    for (const [name, sort] of Object.entries(records.get(key)?.entries ?? {})) {
      const index = indexes.get(name) ?? [];
      index.splice(countBelow(index, asBytes(makePosition(sort, key))), 1);
      if (index.length === 0) indexes.delete(name);
    }
    records.delete(key);
  }

  function put(record: StoredRecord): void {
    remove(record.key);
    records.set(record.key, record);
    for (const [name, sort] of Object.entries(record.entries)) {
      const index = indexes.get(name) ?? [];
      const position = asBytes(makePosition(sort, record.key));
      index.splice(countBelow(index, position), 0, position);
      indexes.set(name, index);
    }
  }

  return {
    read: async (keys) => keys.map((key) => records.get(key)?.text),
    async commit({ checks, puts, deletes }) {
      if (checks.some(({ key, revision }) => revisionOf(records.get(key)?.text) !== revision)) return false;
      deletes.forEach(remove);
      puts.forEach(put);
      return true;
    },
    async list(name, { offset = 0, limit = Infinity, below }) {
      const index = indexes.get(name) ?? [];
      const end = below === undefined ? index.length : countBelow(index, asBytes(below));
      return index.slice(offset, Math.min(end, offset + limit)).map(asText);
    },
    async rank(name, key) {
      const sort = records.get(key)?.entries[name];
      return sort === undefined ? undefined : countBelow(indexes.get(name) ?? [], asBytes(makePosition(sort, key)));
    },
    count: async (name) => indexes.get(name)?.length ?? 0,
    async *snapshot() {
      if (records.size > 0) yield [...records.values()];
    },
    async ping() {},
    async close() {},
  };
}
