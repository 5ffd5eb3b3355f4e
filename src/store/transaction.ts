import type { Commit, StoredRecord } from './backend.ts';
import { type decodeRecord, encodeRecord, keyOf, revisionOf } from './record.ts';
import type { Transaction } from './store.ts';

export interface Draft<R> {
  result: R;
  commit: Commit;
  writtenKeys: string[];
  effects: (() => void)[];
}

/** Runs `work` once, noting what it reads and holding back what it writes. */
export async function draftTransaction<R>(
  read: (key: string) => Promise<string | undefined>,
  decode: typeof decodeRecord,
  work: (tx: Transaction) => Promise<R>,
): Promise<Draft<R>> {
  const reads = new Map<string, Promise<string | undefined>>();
  const writes = new Map<string, StoredRecord | undefined>();
  const effects: Draft<R>['effects'] = [];
  let isOver = false;

  const readOnce = (key: string) => {
    const text = reads.get(key) ?? read(key);
    reads.set(key, text);
    return text;
  };
  const write = (key: string, record: StoredRecord | undefined) => {
    if (isOver) throw new Error(`${key} was written after its transaction ended: an await is missing`);
    writes.set(key, record);
  };

  const result = await work({
    async get(table, id) {
      const key = keyOf(table, id);
      return decode(table, key, writes.has(key) ? writes.get(key)?.text : await readOnce(key));
    },
    put(table, id, value) {
      const record = encodeRecord(table, id, value);
      write(record.key, record);
    },
    delete: (table, id) => write(keyOf(table, id), undefined),
    afterCommit: (effect) => void effects.push(effect),
  });
  isOver = true;

  const commit: Commit = { checks: [], puts: [], deletes: [] };
  for (const [key, record] of writes) {
    if (record) commit.puts.push(record);
    else commit.deletes.push(key);
  }
  if (writes.size > 0) {
    // A failed read throws here even if `work` caught it: nothing may be written on the strength of it.
    for (const [key, text] of reads) commit.checks.push({ key, revision: revisionOf(await text) });
  }
  return { result, commit, writtenKeys: [...writes.keys()], effects };
}

/** A part of a transaction that may be abandoned: its writes reach `tx` only if `keep` is called. */
export function tentative(tx: Transaction): Transaction & { keep(): void } {
  const values = new Map<string, string | undefined>();
  const held: (() => void)[] = [];
  return {
    async get(table, id) {
      const key = keyOf(table, id);
      if (!values.has(key)) return tx.get(table, id);
      const json = values.get(key);
      return json === undefined ? undefined : JSON.parse(json);
    },
    put(table, id, value) {
      const json = JSON.stringify(value);
      values.set(keyOf(table, id), json);
      held.push(() => tx.put(table, id, JSON.parse(json)));
    },
    delete(table, id) {
      values.set(keyOf(table, id), undefined);
      held.push(() => tx.delete(table, id));
    },
    afterCommit: (effect) => void held.push(() => tx.afterCommit(effect)),
    keep() {
      for (const write of held.splice(0)) write();
    },
  };
}
