import { LRUCache } from 'lru-cache';
import { HOUR } from '../base/time.ts';
import type { ChatParts } from '../chat/interaction.ts';
import { ALARM_INDEX, type Alarm } from '../community/alarms.ts';
import { StoreError } from '../store/errors.ts';
import type { IndexEntry } from '../store/position.ts';
import { ascending } from '../store/sort-key.ts';

const BATCH = 100;

/** Makes the job that rings every record whose time has come, the earliest first. */
export function createAlarmJob({ store, clock, log }: ChatParts, alarms: readonly Alarm[]) {
  // A record that fails to ring stays due, and must neither hold up the others nor be logged every second.
  const broken = new LRUCache<string, true>({ max: 1000, ttl: HOUR });

  /** False if the record is still due. */
  async function ring({ table: name, id }: IndexEntry): Promise<boolean> {
    const alarm = alarms.find(({ table }) => table.name === name);
    if (!alarm || broken.has(`${name}:${id}`)) return false;
    const { table } = alarm;
    try {
      await store.transact(async (tx) => {
        const now = clock();
        const isDue = (value: unknown) =>
          value !== undefined && (table.dueAt(value) ?? Number.POSITIVE_INFINITY) <= now;
        const value = await tx.get(table, id);
        // A corrupt record reads as absent, and would stay due for ever.
        if (value === undefined) return tx.delete(table, id);
        if (!isDue(value)) return;
        await alarm.ring(tx, value, now);
        if (isDue(await tx.get(table, id))) throw new Error('It is still due after ringing');
      });
      return true;
    } catch (error) {
      if (error instanceof StoreError) throw error;
      log.error({ err: error, table: name, id }, 'Something scheduled could not be done');
      broken.set(`${name}:${id}`, true);
      return false;
    }
  }

  return async (stopping: AbortSignal): Promise<void> => {
    const below = ascending(clock() + 1);
    for (let offset = 0; ; ) {
      const due = await store.list(ALARM_INDEX, { below, offset, limit: BATCH });
      for (const entry of due) {
        if (stopping.aborted) return;
        if (!(await ring(entry))) offset++;
      }
      if (due.length < BATCH) return;
    }
  };
}
