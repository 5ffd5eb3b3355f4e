import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Backend, Commit, OpenOptions, StoredRecord } from '../backend.ts';
import { StoreError } from '../errors.ts';
import { keyvReader } from '../keyv.ts';
import { adapterOver } from './adapter.ts';
import { createBatcher } from './batcher.ts';
import { type Connection, openConnection } from './connection.ts';
import { sqliteDriver } from './driver.ts';
import { explainFailure, isBusy } from './failure.ts';
import { openWriter } from './file.ts';
import { COMMIT_BATCH, COUNT, LIST_FROM_OFFSET, LIST_FROM_START, PAGE_AFTER, RANK } from './statements.ts';
import { openThreadConnection } from './thread-connection.ts';

const READ_BATCHES = { maxSize: 256, maxWaiting: 100_000 };
const COMMIT_BATCHES = { maxSize: 128, maxWaiting: 10_000 };
/** How long a commit waits for another program's lock: short enough for an apology within Discord's three seconds. */
const LOCK_WAIT_MS = 2000;
const NO_LIMIT = -1;

export async function openSqlite(file: string, options: OpenOptions): Promise<Backend> {
  if (file === ':memory:') throw new StoreError('DATABASE_URL must name a file, such as sqlite://data/parlour.sqlite.');
  const path = resolve(file.replace(/^~(?=[/\\])/, homedir));
  const writer = await openWriter(path, options);
  // Reads have their own connection: on the writer's they would wait for the disk.
  const reader = await openReader(path);

  const read = keyvReader(adapterOver(reader));
  const reads = createBatcher(READ_BATCHES, (keys: string[]) =>
    read(keys).catch((error) => Promise.reject(explainFailure(error, `Can't read ${path}`))),
  );
  const commits = createBatcher(COMMIT_BATCHES, await committerOver(writer, path));
  const ask = <Row>(sql: string, ...parameters: unknown[]) =>
    nextTurn().then(() => reader.query<Row>(sql, ...parameters));

  return {
    read: (keys) => Promise.all(keys.map(reads.add)),
    commit: commits.add,
    async list(index, { offset = 0, limit = NO_LIMIT, below = null }) {
      const rows = await (offset === 0
        ? ask<{ position: string }>(LIST_FROM_START, index, below, limit)
        : ask<{ position: string }>(LIST_FROM_OFFSET, index, below, limit, offset));
      return rows.map((row) => row.position);
    },
    rank: async (index, key) => (await ask<{ rank: number }>(RANK, index, key))[0]?.rank,
    count: async (index) => (await ask<{ count: number }>(COUNT, index))[0]?.count ?? 0,
    snapshot: () => snapshot(path),
    async ping() {
      await reads.add('ping');
    },
    async close() {
      await Promise.all([reads.drained(), commits.drained()]);
      await nextTurn();
      await reader.close();
      // Last and alone, so that it folds the log into the main file.
      await writer.close();
    },
  };
}

/** Once a lock has outlasted one wait, commits stop waiting until one gets through, so that failures don't queue up. */
async function committerOver(writer: Connection, path: string): Promise<(batch: Commit[]) => Promise<boolean[]>> {
  let isLocked: boolean | undefined;
  async function noteLocked(locked: boolean): Promise<void> {
    if (locked !== isLocked) await writer.exec(`PRAGMA busy_timeout = ${locked ? 0 : LOCK_WAIT_MS}`);
    isLocked = locked;
  }
  await noteLocked(false);

  return async (batch) => {
    try {
      const rows = await writer.query<{ number: number }>(COMMIT_BATCH, JSON.stringify(batch));
      await noteLocked(false);
      const applied = new Set(rows.map((row) => row.number));
      return batch.map((_, number) => applied.has(number));
    } catch (error) {
      await noteLocked(isBusy(error));
      throw explainFailure(error, `Can't write to ${path}`);
    }
  };
}

/**
 * A read is shorter than a trip to a thread, and in WAL mode waits for no commit, so it is made in place. But
 * @photostructure/sqlite lets go of a file only when the thread that queried it ends, so that driver needs one.
 */
async function openReader(path: string): Promise<Connection> {
  return sqliteDriver().name === 'node:sqlite' ? openConnection(path) : openThreadConnection(path);
}

/** A read made in place answers at once, so without this a long loop of them would keep every press waiting. */
function nextTurn(): Promise<void> {
  return new Promise(setImmediate);
}

/** In WAL mode a read transaction sees the database as it was at its first read, and holds up no writer. */
async function* snapshot(path: string): AsyncGenerator<StoredRecord[]> {
  const connection = await openReader(path);
  try {
    await connection.exec('BEGIN');
    for (let lastKey = ''; ; ) {
      await nextTurn();
      const rows = await connection.query<{ key: string; entries: string; bytes: Uint8Array }>(PAGE_AFTER, lastKey);
      const last = rows.at(-1);
      if (!last) return;
      lastKey = last.key;
      yield rows.map(({ key, entries, bytes }) => ({
        key,
        text: Buffer.from(bytes).toString(),
        entries: JSON.parse(entries),
      }));
    }
  } catch (error) {
    throw explainFailure(error, `Can't read ${path}`);
  } finally {
    await connection.close();
  }
}
