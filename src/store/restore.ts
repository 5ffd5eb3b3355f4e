import { type Backend, type Commit, isEmpty } from './backend.ts';
import { checkBackup, type OnProgress, readBackup } from './backup-file.ts';
import { asStoreError, StoreError } from './errors.ts';
import { connect, RESTORE_MARKER } from './open.ts';
import { newRevision, revisionOf } from './record.ts';

/** Loads a backup into an empty store, or over an interrupted restore. Resolves to the number of records. */
export async function restore(url: string, file: string, onProgress?: OnProgress): Promise<number> {
  // Read to the end first, so that a bad file is refused before the store is even opened.
  await checkBackup(file);
  const backend = await connect(url);
  try {
    const write = await claim(backend);
    let records = 0;
    for await (const puts of readBackup(file)) {
      await write({ puts });
      records += puts.length;
      onProgress?.(records);
    }
    await write({ deletes: [RESTORE_MARKER] });
    return records;
  } catch (error) {
    throw asStoreError(error, (reason) => `The restore stopped (${reason}). Put that right and run it again.`);
  } finally {
    await backend.close();
  }
}

/** Marks the store as half restored, and returns a way to write to it for as long as that mark is this restore's. */
async function claim(backend: Backend): Promise<(changes: Partial<Commit>) => Promise<void>> {
  const [earlierMarker] = await backend.read([RESTORE_MARKER]);
  if (earlierMarker === undefined && !(await isEmpty(backend))) {
    throw new StoreError('The store is not empty. Point DATABASE_URL at a new file or an unused Redis database.');
  }
  let revision = revisionOf(earlierMarker);
  const write = async ({ puts = [], deletes = [] }: Partial<Commit>) => {
    if (!(await backend.commit({ checks: [{ key: RESTORE_MARKER, revision }], puts, deletes }))) {
      throw new StoreError('Another restore into this store has started. Let that one finish.');
    }
  };
  const text = JSON.stringify({ revision: newRevision() });
  await write({ puts: [{ key: RESTORE_MARKER, text, entries: {} }] });
  revision = revisionOf(text);

  if (earlierMarker !== undefined) {
    for await (const page of backend.snapshot()) {
      await write({ deletes: page.map(({ key }) => key).filter((key) => key !== RESTORE_MARKER) });
    }
  }
  return write;
}
