import { createRequire } from 'node:module';
import type { Database, Statement } from 'sqlite3';

// The very copy that Keyv's adapter loads: two copies of SQLite in one process undo each other's file locks.
const adapterPath = createRequire(import.meta.url).resolve('@keyv/sqlite');
const sqlite3 = createRequire(adapterPath)('sqlite3') as typeof import('sqlite3');

export const BUSY_TIMEOUT_MS = 5000;

export interface Connection {
  /** Each statement is prepared once and kept, so running it again is one trip to the thread pool. */
  query<Row>(sql: string, ...parameters: unknown[]): Promise<Row[]>;
  exec(script: string): Promise<void>;
  close(): Promise<void>;
}

export async function openConnection(path: string): Promise<Connection> {
  const database = await new Promise<Database>((resolve, reject) => {
    const opened: Database = new sqlite3.Database(path, (error) => (error ? reject(error) : resolve(opened)));
  });
  database.configure('busyTimeout', BUSY_TIMEOUT_MS);
  const statements = new Map<string, Promise<Statement>>();

  function prepare(sql: string): Promise<Statement> {
    const prepared = new Promise<Statement>((resolve, reject) => {
      const statement = database.prepare(sql, (error) => (error ? reject(error) : resolve(statement)));
    });
    statements.set(sql, prepared);
    prepared.catch(() => statements.delete(sql));
    return prepared;
  }

  return {
    async query<Row>(sql: string, ...parameters: unknown[]) {
      const statement = await (statements.get(sql) ?? prepare(sql));
      return new Promise<Row[]>((resolve, reject) => {
        statement.all<Row>(parameters, (error, rows) => (error ? reject(error) : resolve(rows)));
      });
    },
    exec: (script) =>
      new Promise((resolve, reject) => database.exec(script, (error) => (error ? reject(error) : resolve()))),
    async close() {
      for (const prepared of await Promise.allSettled(statements.values())) {
        if (prepared.status === 'fulfilled') await new Promise((resolve) => prepared.value.finalize(resolve));
      }
      await new Promise<void>((resolve, reject) => database.close((error) => (error ? reject(error) : resolve())));
    },
  };
}
