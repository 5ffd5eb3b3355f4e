/** The store is unreachable, failed, or is too contended. It never means "no data". */
export class StoreError extends Error {
  override name = 'StoreError';
}

/** One record can't be read. The rest of the store is unharmed, and a `put` or `delete` clears it. */
export class CorruptRecordError extends Error {
  override name = 'CorruptRecordError';
  readonly key: string;

  // No `cause`: a JSON error quotes its input, which may hold a game's secret.
  constructor(key: string) {
    super(`The record ${key} is corrupt. Delete it, or restore a backup.`);
    this.key = key;
  }
}

/** A record, store or backup comes from a newer release. It is left untouched. */
export class NewerDataError extends Error {
  override name = 'NewerDataError';

  constructor(what: string) {
    super(`${what} was written by a newer release of Parlour. Upgrade Parlour to use it.`);
  }
}

/** Gives a driver's error one line of explanation. Errors that already have one pass through. */
export function asStoreError(error: unknown, explain: (reason: string) => string): Error {
  if (error instanceof StoreError || error instanceof NewerDataError) return error;
  // A refused connection to a host with several addresses has a code but no message.
  const reason = error instanceof Error ? error.message || codeOf(error) : String(error);
  return new StoreError(explain(reason.replace(/\s+/g, ' ')), { cause: error });
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
