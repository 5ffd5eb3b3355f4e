import { constants, existsSync } from 'node:fs';
import { access, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type OpenOptions, STORE_FORMAT } from '../backend.ts';
import { NewerDataError, StoreError } from '../errors.ts';
import { BUSY_TIMEOUT_MS, type Connection } from './connection.ts';
import { explainFailure, isBusy } from './failure.ts';
import { SCHEMA } from './schema.ts';
import { COMMIT_PROCEDURE } from './statements.ts';
import { openThreadConnection } from './thread-connection.ts';

/** "PARL", in the file's header. */
const APPLICATION_ID = 0x5041524c;
const WAL_RETRY_MS = 20;

/** Checks the file, makes it if it is new, and returns the connection that commits go through. */
export async function openWriter(path: string, { mustExist }: OpenOptions): Promise<Connection> {
  const missing = () => new StoreError(`There is no database at ${path}. Check DATABASE_URL.`);
  let writer: Connection | undefined;
  try {
    if (mustExist && !existsSync(path)) throw missing();
    await mkdir(dirname(path), { recursive: true });
    // SQLite would quietly open it read-only, and the first move would be the one to fail.
    if (existsSync(path)) await access(path, constants.W_OK);
    writer = openThreadConnection(path);
    const format = await formatOf(writer, path);
    const isNew = format === null;
    if (isNew && mustExist) throw missing();
    await enableWal(writer);
    // FULL syncs the log at every commit. NORMAL would survive a crash, but not a power cut.
    await writer.exec('PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 67108864');
    if (isNew) {
      await writer.exec(`BEGIN IMMEDIATE; ${SCHEMA}
        PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${STORE_FORMAT}; COMMIT`);
    } else if (format < STORE_FORMAT && !mustExist) {
      await writer.exec(`PRAGMA user_version = ${STORE_FORMAT}`);
    }
    await writer.exec(COMMIT_PROCEDURE);
    return writer;
  } catch (error) {
    await writer?.close();
    throw explainFailure(error, `Can't open ${path}`);
  }
}

/** Null for a new file. Refuses one that isn't ours to change, and writes nothing. */
async function formatOf(connection: Connection, path: string): Promise<number | null> {
  const [file] = await connection.query<{ owner: number; format: number; objects: number }>(`
    SELECT application_id AS owner, user_version AS format, (SELECT count(*) FROM sqlite_schema) AS objects
    FROM pragma_application_id, pragma_user_version`);
  if (file?.objects === 0) return null;
  if (file?.owner !== APPLICATION_ID) {
    throw new StoreError(`${path} is another program's database. Point DATABASE_URL at a file of Parlour's own.`);
  }
  if (file.format > STORE_FORMAT) throw new NewerDataError(`The database ${path}`);
  return file.format;
}

/** SQLite doesn't wait for this lock, so two processes starting on a new file would trip each other up. */
async function enableWal(connection: Connection): Promise<void> {
  for (let waitedMs = 0; ; waitedMs += WAL_RETRY_MS) {
    try {
      return await connection.exec('PRAGMA journal_mode = WAL');
    } catch (error) {
      if (!isBusy(error) || waitedMs >= BUSY_TIMEOUT_MS) throw error;
      await sleep(WAL_RETRY_MS);
    }
  }
}
