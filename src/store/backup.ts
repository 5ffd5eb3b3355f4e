import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Backend, isEmpty } from './backend.ts';
import { glanceAt, makeBackup, type OnProgress } from './backup-file.ts';
import { asStoreError, StoreError } from './errors.ts';
import { openBackend } from './open.ts';

/** Copies the store as it stands at one instant, while the bot carries on. Resolves to the number of records. */
export async function backup(url: string, file: string, onProgress?: OnProgress): Promise<number> {
  const backend = await openBackend(url, { mustExist: true });
  try {
    await checkReplaceable(file, backend);
    let records = 0;
    const chunks = makeBackup(backend.snapshot(), (done) => {
      records = done;
      onProgress?.(done);
    });
    await writeAtomically(file, chunks);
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

/** A slip of the hand must not replace the database itself or .env, nor a wrong DATABASE_URL last night's backup. */
async function checkReplaceable(file: string, backend: Backend): Promise<void> {
  const held = existsSync(file) && (await glanceAt(file));
  if (held === 'other') throw new StoreError(`${file} exists and is not a backup. Choose another name.`);
  if (held === 'records' && (await isEmpty(backend)))
    throw new StoreError(`The store is empty, and ${file} is not. Check DATABASE_URL, or choose another name.`);
}

/** `file` is at all times either what it was or complete, even across a power cut. */
async function writeAtomically(file: string, chunks: AsyncIterable<string>): Promise<void> {
  const partial = `${file}.${randomUUID()}.partial`;
  try {
    // Private to its owner, as it holds players' data and the answers to running games.
    await writeFile(partial, chunks, { flag: 'wx', mode: 0o600 });
    await sync(partial, 'r+');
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
