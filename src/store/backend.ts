/** Of a whole store. A back end refuses a higher one, and raises a lower one so that older releases keep out. */
export const STORE_FORMAT = 2;

/** Records are moved in bulk a page at a time. A page ends with the record that reaches either limit. */
export const PAGE_RECORDS = 500;
export const PAGE_BYTES = 1_000_000;

export interface StoredRecord {
  key: string;
  /** As `encodeRecord` made it, unless it has been damaged since. */
  text: string;
  /** Index name to sort key. */
  entries: Record<string, string>;
}

export interface Commit {
  /** What `revisionOf` must still give for each key. */
  checks: { key: string; revision: string }[];
  /** No key appears twice in `puts` and `deletes` together. */
  puts: StoredRecord[];
  deletes: string[];
}

export interface Range {
  offset?: number;
  limit?: number;
  /** Only sort keys strictly less than this. */
  below?: string;
}

/** What a database must do to hold the store. It deals in text, and knows nothing of tables or retries. */
export interface Backend {
  read(keys: string[]): Promise<(string | undefined)[]>;
  /**
   * All or nothing, and durable before it resolves. False means a check failed and nothing changed.
   * After a rejection the commit may or may not have landed, so it is never sent again.
   */
  commit(commit: Commit): Promise<boolean>;
  /** Positions, in order: see `makePosition`. */
  list(index: string, range: Range): Promise<string[]>;
  rank(index: string, key: string): Promise<number | undefined>;
  count(index: string): Promise<number>;
  /** Every record as it stood when the first page was asked for, whatever is written meanwhile. No page is empty. */
  snapshot(): AsyncIterable<StoredRecord[]>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface OpenOptions {
  /** For a reader: refuse a store that doesn't exist yet, and leave the format of one that does as it is. */
  mustExist?: boolean;
}

export async function isEmpty(backend: Backend): Promise<boolean> {
  for await (const _ of backend.snapshot()) return false;
  return true;
}
