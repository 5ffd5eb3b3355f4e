import { SEPARATOR } from '../position.ts';

/** An index this small is counted directly, so the many tiny ones cost no extra rows. */
const MAX_UNBUCKETED = 64;
const MIN_BUCKET = 256;
const MAX_BUCKET = 2048;

const entriesOf = (row: 'old' | 'new') =>
  `SELECT entry.key, entry.value || '${SEPARATOR}' || ${row}.key FROM json_each(${row}.entries) AS entry`;

const bucketHolding = (name: string, position: string) =>
  `name = ${name} AND start = (SELECT max(start) FROM buckets WHERE name = ${name} AND start <= ${position})`;

/**
 * `keyv` is Keyv's table with one more column, from which triggers keep `entries` in step. SQLite counts rows one by
 * one, so a large index is also cut into `buckets` of known size: a rank is a sum of sizes plus a count in one bucket.
 * An index has either no buckets, or a first one that starts at ''.
 */
export const SCHEMA = `
  CREATE TABLE IF NOT EXISTS keyv (
    key TEXT PRIMARY KEY, entries TEXT NOT NULL DEFAULT '{}', value TEXT NOT NULL
  ) STRICT;
  CREATE TABLE IF NOT EXISTS entries (name TEXT, position TEXT, PRIMARY KEY (name, position)) STRICT, WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS buckets (
    name TEXT, start TEXT, size INTEGER NOT NULL, PRIMARY KEY (name, start)
  ) STRICT, WITHOUT ROWID;

  CREATE TRIGGER IF NOT EXISTS record_added AFTER INSERT ON keyv BEGIN
    INSERT INTO entries ${entriesOf('new')};
  END;
  CREATE TRIGGER IF NOT EXISTS record_changed AFTER UPDATE ON keyv WHEN new.entries != old.entries BEGIN
    DELETE FROM entries WHERE (name, position) IN (SELECT * FROM (${entriesOf('old')} EXCEPT ${entriesOf('new')}));
    INSERT INTO entries ${entriesOf('new')} EXCEPT ${entriesOf('old')};
  END;
  CREATE TRIGGER IF NOT EXISTS record_removed AFTER DELETE ON keyv BEGIN
    DELETE FROM entries WHERE (name, position) IN (${entriesOf('old')});
  END;

  CREATE TRIGGER IF NOT EXISTS entry_added AFTER INSERT ON entries BEGIN
    UPDATE buckets SET size = size + 1 WHERE ${bucketHolding('new.name', 'new.position')};
    INSERT INTO buckets SELECT new.name, '', (SELECT count(*) FROM entries WHERE name = new.name)
      WHERE CASE WHEN EXISTS (SELECT 1 FROM buckets WHERE name = new.name) THEN 0
        ELSE (SELECT count(*) FROM entries WHERE name = new.name) > ${MAX_UNBUCKETED} END;
  END;
  CREATE TRIGGER IF NOT EXISTS entry_removed AFTER DELETE ON entries BEGIN
    UPDATE buckets SET size = size - 1 WHERE ${bucketHolding('old.name', 'old.position')};
  END;

  CREATE TRIGGER IF NOT EXISTS bucket_split AFTER UPDATE ON buckets WHEN new.size > ${MAX_BUCKET} BEGIN
    INSERT INTO buckets SELECT name, position, new.size - ${MAX_BUCKET / 2} FROM entries
      WHERE name = new.name AND position >= new.start ORDER BY position LIMIT 1 OFFSET ${MAX_BUCKET / 2};
    UPDATE buckets SET size = ${MAX_BUCKET / 2} WHERE name = new.name AND start = new.start;
  END;
  CREATE TRIGGER IF NOT EXISTS bucket_merged AFTER UPDATE ON buckets
  WHEN new.size < ${MIN_BUCKET} AND new.start != '' BEGIN
    DELETE FROM buckets WHERE name = new.name AND start = new.start;
    UPDATE buckets SET size = size + new.size WHERE ${bucketHolding('new.name', 'new.start')};
  END;
  CREATE TRIGGER IF NOT EXISTS index_emptied AFTER UPDATE ON buckets
  WHEN new.size = 0 AND NOT EXISTS (SELECT 1 FROM entries WHERE name = new.name) BEGIN
    DELETE FROM buckets WHERE name = new.name;
  END;
`;
