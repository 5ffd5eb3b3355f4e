import { KeyvSqlite } from '@keyv/sqlite';
import type { KeyvStoreAdapter } from 'keyv';
import type { Connection } from './connection.ts';

/**
 * Keyv's adapter, asking through our connection. Its own would need sqlite3, a module that has to be compiled or
 * fetched from outside npm, so the build copies the adapter into this file without it: see scripts/build-adapter.ts.
 */
export function adapterOver(connection: Connection): KeyvStoreAdapter {
  return Object.assign(new KeyvSqlite(), { query: connection.query });
}
