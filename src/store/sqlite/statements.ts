import { PAGE_BYTES, PAGE_RECORDS } from '../backend.ts';
import { SEPARATOR } from '../position.ts';
import { ABSENT, REVISION_LENGTH, REVISION_PATTERN, REVISION_PREFIX, UNREADABLE } from '../record.ts';

const REVISION = `CASE WHEN keyv.value GLOB '${REVISION_PREFIX}${REVISION_PATTERN}*'
  THEN substr(keyv.value, ${REVISION_PREFIX.length + 1}, ${REVISION_LENGTH}) ELSE '${UNREADABLE}' END`;

/**
 * SQLite's nearest thing to a stored procedure: inserting into this view applies a commit, or skips it if a check
 * fails. A whole batch is then one statement, so it is one transaction, and the write lock never waits on JavaScript.
 */
export const COMMIT_PROCEDURE = `
  CREATE TEMP VIEW commits (number, checks, puts, deletes) AS SELECT 0, '', '', '';
  CREATE TEMP TRIGGER apply_commit INSTEAD OF INSERT ON commits BEGIN
    SELECT RAISE(IGNORE) FROM json_each(new.checks) AS item WHERE item.value ->> 'revision'
      != coalesce((SELECT ${REVISION} FROM keyv WHERE keyv.key = item.value ->> 'key'), '${ABSENT}');
    DELETE FROM keyv WHERE key IN (SELECT item.value FROM json_each(new.deletes) AS item);
    INSERT INTO keyv (key, entries, value)
      SELECT item.value ->> 'key', item.value -> 'entries', item.value ->> 'text' FROM json_each(new.puts) AS item
      WHERE true ON CONFLICT (key) DO UPDATE SET entries = excluded.entries, value = excluded.value;
  END;
`;

/** Takes a JSON array of commits, and returns the numbers of those that were applied. */
export const COMMIT_BATCH = `
  INSERT INTO commits SELECT key, value -> 'checks', value -> 'puts', value -> 'deletes' FROM json_each(?)
  RETURNING number`;

/** Takes an index, an upper bound and a limit. With no bound, a blob serves: it sorts after all text. */
export const LIST_FROM_START = `
  SELECT position FROM entries WHERE name = ?1 AND position < coalesce(?2, x'') ORDER BY position LIMIT ?3`;

/** Also takes an offset, most of which it skips by the bucket. */
export const LIST_FROM_OFFSET = `
  WITH bucket AS MATERIALIZED (
    SELECT coalesce(max(start), '') AS start, coalesce(max(skipped), 0) AS skipped
    FROM (SELECT start, sum(size) OVER (ORDER BY start ROWS UNBOUNDED PRECEDING) - size AS skipped
      FROM buckets WHERE name = ?1)
    WHERE skipped <= ?4
  )
  SELECT position FROM entries
  WHERE name = ?1 AND position >= (SELECT start FROM bucket) AND position < coalesce(?2, x'')
  ORDER BY position LIMIT ?3 OFFSET ?4 - (SELECT skipped FROM bucket)`;

/** Takes an index and a record's key. */
export const RANK = `
  WITH own AS MATERIALIZED (
    SELECT entry.value || '${SEPARATOR}' || ?2 AS position
    FROM keyv, json_each(keyv.entries) AS entry WHERE keyv.key = ?2 AND entry.key = ?1
  ), bucket AS MATERIALIZED (
    SELECT coalesce(max(start), '') AS start FROM buckets WHERE name = ?1 AND start <= (SELECT position FROM own)
  )
  SELECT (SELECT coalesce(sum(size), 0) FROM buckets WHERE name = ?1 AND start < bucket.start)
    + (SELECT count(*) FROM entries WHERE name = ?1 AND position >= bucket.start AND position < own.position) AS rank
  FROM own, bucket`;

export const COUNT = `
  SELECT coalesce(
    (SELECT sum(size) FROM buckets WHERE name = ?1), (SELECT count(*) FROM entries WHERE name = ?1)
  ) AS count`;

/** Takes the last key of the page before. Gives bytes, as some drivers cut text at a NUL, which a corrupt record may hold. */
export const PAGE_AFTER = `
  WITH sizes AS (SELECT key, octet_length(value) AS bytes FROM keyv WHERE key > ? ORDER BY key LIMIT ${PAGE_RECORDS}),
    offsets AS (SELECT key, sum(bytes) OVER (ORDER BY key) - bytes AS start FROM sizes)
  SELECT key, entries, CAST(value AS BLOB) AS bytes FROM keyv
  WHERE key IN (SELECT key FROM offsets WHERE start < ${PAGE_BYTES}) ORDER BY key`;
