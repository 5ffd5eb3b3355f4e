import { randomBytes } from 'node:crypto';
import type { StoredRecord } from './backend.ts';
import { CorruptRecordError, NewerDataError } from './errors.ts';
import type { Table } from './table.ts';

/** A record opens with its revision, so a back end can check that without parsing the rest. */
export const REVISION_PREFIX = '{"revision":"';
export const REVISION_LENGTH = 16;
/** Spelt out, to mean the same as a regular expression, an SQL glob and a Lua pattern. */
export const REVISION_PATTERN = '[0-9a-f]'.repeat(REVISION_LENGTH);
export const ABSENT = 'absent';
export const UNREADABLE = 'unreadable';

const HEAD = new RegExp(`^${REVISION_PREFIX}(${REVISION_PATTERN})`);
/** Control characters would upset the order of an index, and half a surrogate pair doesn't survive UTF-8. */
const UNSTORABLE = /[\p{Cc}\p{Cs}]/u;

let randomDigits = '';

/** Random, not counted: a record that is deleted and made again must not pass for the one that was read. */
export function newRevision(): string {
  if (randomDigits === '') randomDigits = randomBytes(128 * REVISION_LENGTH).toString('hex');
  const revision = randomDigits.slice(0, REVISION_LENGTH);
  randomDigits = randomDigits.slice(REVISION_LENGTH);
  return revision;
}

export function revisionOf(text: string | undefined): string {
  return text === undefined ? ABSENT : (HEAD.exec(text)?.[1] ?? UNREADABLE);
}

export function keyOf(table: { name: string }, id: string): string {
  if (table.name.includes(':')) throw new RangeError(`A table's name can't hold a colon: ${table.name}`);
  return `${table.name}:${id}`;
}

export function encodeRecord<T>(table: Table<T>, id: string, value: T): StoredRecord {
  const key = keyOf(table, id);
  const entries = table.indexes?.(value) ?? {};
  if (value === undefined) throw new TypeError(`Can't store undefined as ${key}: delete the record instead`);
  for (const text of [key, ...Object.keys(entries), ...Object.values(entries)]) {
    if (UNSTORABLE.test(text)) throw new RangeError(`A key must be printable text, not ${JSON.stringify(text)}`);
  }
  return { key, text: JSON.stringify({ revision: newRevision(), version: table.version, value }), entries };
}

export function decodeRecord<T>(table: Table<T>, key: string, text: string | undefined): T | undefined {
  if (text === undefined) return undefined;
  try {
    const { version, value } = JSON.parse(text) as { version?: unknown; value?: unknown };
    if (typeof version === 'number' && value !== undefined) {
      if (version > table.version) throw new NewerDataError(`The record ${key}`);
      const current = version === table.version ? (value as T) : table.migrate?.(value, version);
      if (current !== undefined && (table.isValid?.(current) ?? true)) return current;
    }
  } catch (error) {
    if (error instanceof NewerDataError) throw error;
  }
  throw new CorruptRecordError(key);
}
