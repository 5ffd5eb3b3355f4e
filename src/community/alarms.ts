/**
 * A record that has something to do at a set time lists itself in one index, and a job rings it then. Ringing is a
 * transaction that checks that the record is still due, so it takes effect once however many processes try.
 */
import type { Instant } from '../base/time.ts';
import { ascending } from '../store/sort-key.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';

export const ALARM_INDEX = 'alarm';

/** A table whose records may ring. */
export interface TimedTable<T> extends Table<T> {
  dueAt(value: T): Instant | null;
}

export function timed<T>(table: Table<T>, dueAt: (value: T) => Instant | null): TimedTable<T> {
  const indexes = (value: T) => {
    const at = dueAt(value);
    return { ...table.indexes?.(value), ...(at !== null && { [ALARM_INDEX]: ascending(at) }) };
  };
  return { ...table, indexes, dueAt };
}

export interface Alarm {
  table: TimedTable<unknown>;
  ring(tx: Transaction, value: unknown, now: Instant): Promise<void>;
}

/** `ring` may come long after its time, and must move the record's `dueAt` past `now`, or delete the record. */
export function alarm<T>(
  table: TimedTable<T>,
  ring: (tx: Transaction, value: T, now: Instant) => Promise<void>,
): Alarm {
  return { table, ring: (tx, value, now) => ring(tx, value as T, now) };
}
