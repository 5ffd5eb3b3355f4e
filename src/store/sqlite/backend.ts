import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { KeyvSqlite } from '@keyv/sqlite';
import type { Backend, Commit, OpenOptions, StoredRecord } from '../backend.ts';
import { StoreError } from '../errors.ts';
import { keyvReader } from '../keyv.ts';
import { createBatcher } from './batcher.ts';
import { type Connection, openConnection } from './connection.ts';
import { openWriter } from './file.ts';
import { COMMIT_BATCH, COUNT, LIST_FROM_OFFSET, LIST_FROM_START, PAGE_AFTER, RANK } from './statements.ts';

const MAX_READS_PER_BATCH = 256;
const MAX_COMMITS_PER_BATCH = 128;
const NO_LIMIT = -1;

export async function openSqlite(file: string, options: OpenOptions): Promise<Backend> {
  if (file === ':memory:') throw new StoreError('DATABASE_URL must name a file, such as sqlite://data/parlour.sqlite.');
  const path = resolve(file.replace(/^~(?=[/\\])/, homedir));
  // Reads have their own connections: on the writer's they would wait for the disk, or see uncommitted rows.
  const writer = await openWriter(path, options);
  const indexes = await openConnection(path);
  const records = await openConnection(path);

  const reads = createBatcher(MAX_READS_PER_BATCH, keyvReader(await adapterOver(records)));
  const commits = createBatcher(MAX_COMMITS_PER_BATCH, async (batch: Commit[]) => {
    const rows = await writer.query<{ number: number }>(COMMIT_BATCH, JSON.stringify(batch));
    const applied = new Set(rows.map((row) => row.number));
    return batch.map((_, number) => applied.has(number));
  });

  return {
    read: (keys) => Promise.all(keys.map(reads.add)),
    commit: commits.add,
    async list(index, { offset = 0, limit = NO_LIMIT, below = null }) {
      const rows = await (offset === 0
        ? indexes.query<{ position: string }>(LIST_FROM_START, index, below, limit)
        : indexes.query<{ position: string }>(LIST_FROM_OFFSET, index, below, limit, offset));
      return rows.map((row) => row.position);
    },
    rank: async (index, key) => (await indexes.query<{ rank: number }>(RANK, index, key))[0]?.rank,
    count: async (index) => (await indexes.query<{ count: number }>(COUNT, index))[0]?.count ?? 0,
    snapshot: () => snapshot(path),
    async ping() {
      await reads.add('ping');
    },
    async close() {
      await Promise.all([reads.drained(), commits.drained()]);
      await Promise.all([records.close(), indexes.close()]);
      // Last and alone, so that it folds the log into the main file.
      await writer.close();
    },
  };
}

/** The adapter's own connection prepares every query afresh, which doubles the trips to the thread pool. */
async function adapterOver(connection: Connection): Promise<KeyvSqlite> {
  const adapter = new KeyvSqlite('sqlite://:memory:');
  await adapter.disconnect();
  adapter.query = connection.query;
  return adapter;
}

/** In WAL mode a read transaction sees the database as it was at its first read, and holds up no writer. */
async function* snapshot(path: string): AsyncGenerator<StoredRecord[]> {
  const connection = await openConnection(path);
  try {
    await connection.exec('BEGIN');
    for (let lastKey = ''; ; ) {
      const rows = await connection.query<{ key: string; entries: string; value: string }>(PAGE_AFTER, lastKey);
      const last = rows.at(-1);
      if (!last) return;
      lastKey = last.key;
      yield rows.map(({ key, entries, value }) => ({ key, text: value, entries: JSON.parse(entries) }));
    }
  } finally {
    await connection.close();
  }
}
