import type { Store } from '../store/store.ts';

const BATCH = 200;

/** Deletes every record in an index, or those that sort below a key, a batch to a commit. Gives their number. */
export async function deleteIndexed(store: Store, index: string, below?: string): Promise<number> {
  let deleted = 0;
  for (;;) {
    const entries = await store.list(index, { limit: BATCH, below });
    if (entries.length === 0) return deleted;
    await deleteEntries(store, entries);
    deleted += entries.length;
  }
}

export function deleteEntries(store: Store, entries: readonly { table: string; id: string }[]): Promise<void> {
  return store.transact(async (tx) => {
    for (const { table, id } of entries) tx.delete({ name: table }, id);
  });
}
