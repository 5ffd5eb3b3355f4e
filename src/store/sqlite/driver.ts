import { createRequire } from 'node:module';
import { StoreError } from '../errors.ts';

/** The part of `node:sqlite` that Parlour uses, which the other driver copies. */
interface Database {
  prepare(sql: string): Statement;
  exec(script: string): void;
  close(): void;
}

export interface Statement {
  all(...parameters: unknown[]): unknown[];
}

export interface Driver {
  name: string;
  /** SQLite's own version. */
  version: string;
  DatabaseSync: new (path: string) => Database;
}

/** In order of preference. */
export const DRIVERS = ['node:sqlite', '@photostructure/sqlite'];
/** Before this version, two connections that write at once could corrupt a database in WAL mode. */
const OLDEST_SAFE = '3.51.3';

const require = createRequire(import.meta.url);
let chosen: Driver | undefined;

/** One for the whole process: two copies of SQLite with one file open undo each other's locks. */
export function sqliteDriver(): Driver {
  chosen ??= chooseDriver(process.env.PARLOUR_SQLITE);
  return chosen;
}

export function chooseDriver(forced: string | undefined, load = loadDriver): Driver {
  if (forced && !DRIVERS.includes(forced)) {
    throw new StoreError(`PARLOUR_SQLITE must be ${DRIVERS.join(' or ')}, not "${forced}".`);
  }
  const reasons: string[] = [];
  for (const name of forced ? [forced] : DRIVERS) {
    try {
      const driver = load(name);
      if (driver.version.localeCompare(OLDEST_SAFE, 'en', { numeric: true }) >= 0) return driver;
      reasons.push(`${name} has SQLite ${driver.version}, and Parlour needs ${OLDEST_SAFE}`);
    } catch (error) {
      reasons.push(
        `${name} did not load (${
          String(error instanceof Error ? error.message : error)
            .trim()
            .split('\n')[0]
        })`,
      );
    }
  }
  const advice = forced
    ? 'Unset PARLOUR_SQLITE.'
    : 'Update Node.js to the latest LTS release, or install Parlour again with its optional dependencies.';
  throw new StoreError(`No SQLite driver works on Node.js ${process.versions.node}: ${reasons.join('; ')}. ${advice}`);
}

export function loadDriver(name: string): Driver {
  const { DatabaseSync } = withoutWarnings((): Pick<Driver, 'DatabaseSync'> => require(name));
  const database = new DatabaseSync(':memory:');
  // The numbered parameter is part of the trial: Parlour's queries need a driver that can bind one.
  const [{ version }] = database.prepare('SELECT sqlite_version() AS version WHERE ?1').all(1) as [{ version: string }];
  database.close();
  return { name, version, DatabaseSync };
}

/** Some releases of Node.js call `node:sqlite` experimental as it loads, which a host can do nothing about. */
function withoutWarnings<Result>(work: () => Result): Result {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return work();
  } finally {
    process.emitWarning = emitWarning;
  }
}
