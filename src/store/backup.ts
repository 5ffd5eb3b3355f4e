import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { checkBackup, countRecords, makeBackup, type OnProgress } from './backup-file.ts';
import { asStoreError, StoreError } from './errors.ts';
import { openBackend } from './open.ts';

/**
 * Copies the store as it stands at one instant, while the bot carries on. Resolves to the number of records.
 * The file gets its name only once it has been read back. `force` lets it replace a much fuller backup.
 */
export async function backup(
  url: string,
  file: string,
  onProgress?: OnProgress,
  { force = false, signal }: { force?: boolean; signal?: AbortSignal } = {},
): Promise<number> {
  const backend = await openBackend(url, { mustExist: true });
  try {
    const held = await recordsHeldBy(file);
    let records = 0;
    const chunks = makeBackup(backend.snapshot(), (done) => {
      signal?.throwIfAborted();
      records = done;
      onProgress?.(done);
    });
    await writeAtomically(file, chunks, async (partial) => {
      checkNotMuchSmaller(records, force ? 0 : held, file);
      if ((await checkBackup(partial, signal).catch(() => null)) === records) return;
      signal?.throwIfAborted();
      throw new StoreError(`The backup for ${file} did not read back as written, and was discarded. Check the disk.`);
    });
    return records;
  } catch (error) {
    throw asStoreError(
      error,
      (reason) => `Can't back up to ${file} (${reason}). Check that its folder exists, is writable and has room.`,
    );
  } finally {
    await backend.close();
  }
}

/** A slip of the hand must not replace the database itself, or .env. */
async function recordsHeldBy(file: string): Promise<number> {
  const held = existsSync(file) ? await countRecords(file) : 0;
  if (held === null) throw new StoreError(`${file} exists and is not a backup. Choose another name.`);
  return held;
}

/** After a lost database or with a wrong DATABASE_URL, last night's backup may be the only copy there is. */
function checkNotMuchSmaller(records: number, held: number, file: string): void {
  if (records * 2 >= held) return;
  const [has, had] = [records, held].map((count) => count.toLocaleString('en'));
  throw new StoreError(
    `${file} was kept, as it has far more records (${had}) than the store (${has}). If data was lost, restore from it. Otherwise check DATABASE_URL, choose another name, or add --force.`,
  );
}

/** `file` is at all times either what it was or complete, even across a power cut. `check` may throw to keep it. */
async function writeAtomically(
  file: string,
  chunks: AsyncIterable<string>,
  check: (partial: string) => Promise<void>,
): Promise<void> {
  const partial = `${file}.${randomUUID()}.partial`;
  try {
    // Private to its owner, as it holds players' data and the answers to running games.
    await writeFile(partial, chunks, { flag: 'wx', mode: 0o600 });
    await sync(partial, 'r+');
    await check(partial);
    await rename(partial, file);
    // Windows can't sync a folder.
    if (process.platform !== 'win32') await sync(dirname(file), 'r');
  } finally {
    await rm(partial, { force: true });
  }
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}
