import { type Driver, type Statement, sqliteDriver } from './driver.ts';
import { withSqliteCode } from './failure.ts';

export const BUSY_TIMEOUT_MS = 5000;

export interface Connection {
  /** Each statement is prepared once and kept. */
  query<Row>(sql: string, ...parameters: unknown[]): Promise<Row[]>;
  exec(script: string): Promise<void>;
  close(): Promise<void>;
}

/** Blocks its thread while a statement runs, so on the main thread it is for short reads only. */
export async function openConnection(path: string, { DatabaseSync }: Driver = sqliteDriver()): Promise<Connection> {
  const database = await attempt(() => new DatabaseSync(path));
  database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  const statements = new Map<string, Statement>();

  function prepared(sql: string): Statement {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  return {
    query: <Row>(sql: string, ...parameters: unknown[]) => attempt(() => prepared(sql).all(...parameters) as Row[]),
    exec: (script) => attempt(() => database.exec(script)),
    close: () => attempt(() => database.close()),
  };
}

async function attempt<Result>(work: () => Result): Promise<Result> {
  try {
    return work();
  } catch (error) {
    throw withSqliteCode(error);
  }
}
