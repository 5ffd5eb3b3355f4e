import type { Backend, OpenOptions } from './backend.ts';
import { type Bus, localBus } from './bus.ts';
import { type CorruptRecordError, StoreError } from './errors.ts';
import { createStore, type Store } from './store.ts';

/** A record that exists only from the start of a restore to its end. No table's key lacks a colon. */
export const RESTORE_MARKER = 'unfinished-restore';

export async function openStore(url: string, onCorrupt?: (error: CorruptRecordError) => void): Promise<Store> {
  return createStore(await openBackend(url), onCorrupt);
}

export async function openBackend(url: string, options: OpenOptions = {}): Promise<Backend> {
  const backend = await connect(url, options);
  try {
    const [marker] = await backend.read([RESTORE_MARKER]);
    if (marker === undefined) return backend;
    throw new StoreError('A restore into this store has not finished. Run `parlour restore FILE` again.');
  } catch (error) {
    await backend.close();
    throw error;
  }
}

export async function openBus(url: string): Promise<Bus> {
  return /^rediss?:/.test(url) ? (await import('./redis/bus.ts')).openRedisBus(url) : localBus();
}

/** Opens a store even if it is half restored. Only the driver that the URL needs is loaded. */
export async function connect(url: string, options: OpenOptions = {}): Promise<Backend> {
  const path = /^sqlite:\/\/(.+)$/.exec(url)?.[1];
  if (path !== undefined) return (await import('./sqlite/backend.ts')).openSqlite(path, options);
  if (/^rediss?:\/\//.test(url)) return (await import('./redis/backend.ts')).openRedis(url, options);
  // The URL is not repeated, as it may hold a password.
  throw new StoreError('DATABASE_URL must look like sqlite://data/parlour.sqlite or redis://localhost:6379.');
}
