import { setTimeout as sleep } from 'node:timers/promises';
import { KeyedQueue } from '../base/queue.ts';
import type { Backend, Range } from './backend.ts';
import { asStoreError, CorruptRecordError, StoreError } from './errors.ts';
import { Guesses } from './guesses.ts';
import { watchCommits } from './health.ts';
import { type IndexEntry, parsePosition } from './position.ts';
import { decodeRecord, keyOf } from './record.ts';
import type { Table } from './table.ts';
import { type Draft, draftTransaction } from './transaction.ts';

export interface Reader {
  /** Always a fresh copy. */
  get<T>(table: Table<T>, id: string): Promise<T | undefined>;
}

/** Reads see the transaction's own writes. A write with no `get` before it is unconditional. */
export interface Transaction extends Reader {
  put<T>(table: Table<T>, id: string, value: T): void;
  delete(table: { name: string }, id: string): void;
  /** Runs `effect`, which must not throw, once this attempt has been committed; and never if it isn't. */
  afterCommit(effect: () => void): void;
}

export interface Store extends Reader {
  /**
   * Commits what `work` wrote, all or nothing, provided that no record it read has changed; otherwise runs it again.
   * So `work` must have no other effects, and must not start another transaction. Durable before it resolves.
   */
  transact<R>(work: (tx: Transaction) => Promise<R>): Promise<R>;
  /** Ordered by sort key, bytewise, and then by record key. */
  list(index: string, range?: Range): Promise<IndexEntry[]>;
  getMany<T>(table: Table<T>, ids: readonly string[]): Promise<(T | undefined)[]>;
  /** Counted from 0. */
  rank(index: string, table: { name: string }, id: string): Promise<number | undefined>;
  count(index: string): Promise<number>;
  ping(): Promise<void>;
  /** Whether no commit has just failed, and a trial write works. Never rejects. */
  canSave(): Promise<boolean>;
  close(): Promise<void>;
}

const MAX_RETRIES = 100;
const MAX_BACK_OFF_MS = 40;

export function createStore(backend: Backend, onCorrupt?: (error: CorruptRecordError) => void): Store {
  const decode: typeof decodeRecord = (table, key, text) => {
    try {
      return decodeRecord(table, key, text);
    } catch (error) {
      if (!table.expendable || !(error instanceof CorruptRecordError)) throw error;
      onCorrupt?.(error);
      return undefined;
    }
  };
  const writers = new KeyedQueue();
  const commits = watchCommits(backend);
  let closing: Promise<void> | undefined;

  async function call<R>(operation: () => Promise<R>): Promise<R> {
    if (closing) throw new StoreError('The store is closed.');
    try {
      return await operation();
    } catch (error) {
      throw asStoreError(error, (reason) => `The store failed (${reason}). Check the database and its disk.`);
    }
  }
  const read = (keys: string[]) => call(() => backend.read(keys));
  const guesses = new Guesses(read);

  async function land({ commit, writtenKeys, effects }: Draft<unknown>): Promise<boolean> {
    const landed = writtenKeys.length === 0 || (await call(() => commits.commit(commit)));
    if (!landed) return false;
    guesses.landed(commit);
    for (const effect of effects) effect();
    return true;
  }

  async function retry<R>(work: (tx: Transaction) => Promise<R>): Promise<R> {
    for (let retries = 0; retries < MAX_RETRIES; retries++) {
      const draft = await draftTransaction(guesses.readAfresh, decode, work);
      if (await land(draft)) return draft.result;
      // The rival is probably another process, which can't be queued with; jitter breaks the tie.
      await sleep(Math.random() * Math.min(2 ** retries, MAX_BACK_OFF_MS));
    }
    throw new StoreError('Too many changes to the same records at once. Try again.');
  }

  return {
    async transact(work) {
      const attempt = guesses.firstAttempt();
      const draft = await draftTransaction(attempt.read, decode, work).catch(async (error) => {
        if (await attempt.wasRight()) throw error;
      });
      const writtenKeys = draft?.writtenKeys ?? [];
      const mayLand = draft && (writtenKeys.length > 0 ? !writers.isBusy(writtenKeys) : await attempt.wasRight());
      if (mayLand && (await land(draft))) return draft.result;
      attempt.failed();
      // Rivals in this process line up, so n of them cost 2n runs rather than n², and none is starved.
      return writers.run(writtenKeys, () => retry(work));
    },
    async get(table, id) {
      const key = keyOf(table, id);
      const [text] = await read([key]);
      return decode(table, key, text);
    },
    async getMany(table, ids) {
      const keys = ids.map((id) => keyOf(table, id));
      const texts = await read(keys);
      return keys.map((key, i) => decode(table, key, texts[i]));
    },
    async list(index, range = {}) {
      for (const n of [range.offset ?? 0, range.limit ?? 0]) {
        if (!Number.isSafeInteger(n) || n < 0) throw new RangeError(`A range needs whole numbers from 0 up, not ${n}`);
      }
      return (await call(() => backend.list(index, range))).map(parsePosition);
    },
    rank: (index, table, id) => call(() => backend.rank(index, keyOf(table, id))),
    count: (index) => call(() => backend.count(index)),
    ping: () => call(() => backend.ping()),
    canSave: async () => !closing && commits.canSave(),
    close() {
      closing ??= call(() => backend.close());
      return closing;
    },
  };
}
