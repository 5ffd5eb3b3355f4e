import { asStoreError } from '../errors.ts';

/** SQLite's result codes that a host may meet, with the words it uses for each. */
const RESULTS = [
  { number: 5, code: 'SQLITE_BUSY', words: /^database is locked/ },
  { number: 8, code: 'SQLITE_READONLY', words: /^attempt to write a readonly database/ },
  { number: 10, code: 'SQLITE_IOERR', words: /^disk I\/O error/ },
  { number: 11, code: 'SQLITE_CORRUPT', words: /^(database disk image is malformed|malformed database schema)/ },
  { number: 13, code: 'SQLITE_FULL', words: /^database or disk is full/ },
  { number: 14, code: 'SQLITE_CANTOPEN', words: /unable to open database file/ },
  { number: 26, code: 'SQLITE_NOTADB', words: /^file is not a database/ },
];

/** Begins the message with SQLite's code, because the message is all that survives a trip through a thread or Keyv. */
export function withSqliteCode(error: unknown): Error {
  const { message, errcode } = error as Error & { errcode?: number };
  // The low byte is the primary code. @photostructure/sqlite gives no number when a query fails as it runs.
  const result = RESULTS.find(({ number, words }) => (errcode ? errcode % 256 === number : words.test(message)));
  return new Error(`${result?.code ?? 'SQLITE_ERROR'}: ${message}`);
}

export function isBusy(error: unknown): boolean {
  return error instanceof Error && error.message.startsWith('SQLITE_BUSY');
}

export function explainFailure(error: unknown, what: string): Error {
  return asStoreError(error, (reason) => `${what} (${reason}). ${adviceFor(/SQLITE_[A-Z]+/.exec(reason)?.[0])}`);
}

function adviceFor(code: string | undefined): string {
  switch (code) {
    case 'SQLITE_NOTADB':
      return 'Point DATABASE_URL at a SQLite file, or move this one away.';
    case 'SQLITE_CORRUPT':
      return 'The database is damaged. Move it away and run `parlour restore FILE` with your last backup.';
    case 'SQLITE_BUSY':
      return 'Close the program that has it locked.';
    default:
      return 'Make sure it and its folder are writable and the disk has room, or change DATABASE_URL.';
  }
}
