import type { PlayerId } from '../base/player.ts';
import { DAY, type Day, dayOf, type Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import { ascending } from '../store/sort-key.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Locale } from '../text/catalogue.ts';
import { addToOutbox, type Errand } from './outbox.ts';

interface Reminder {
  player: PlayerId;
  /** Null once closed DMs have switched it off. A player who switches it off has no record at all. */
  nextAt: Instant | null;
  /** Of their Discord app when they switched it on. */
  locale?: Locale;
}

export const reminderErrand: Errand<{ player: PlayerId; day: Day }> = {
  name: 'reminder',
  key: ({ player, day }) => `${player}/${day}`,
  isDirect: true,
};

const REMINDERS_INDEX = 'reminders';
const PER_TICK = 500;

export const reminders: Table<Reminder> = {
  name: 'reminder',
  version: 1,
  expendable: true,
  indexes: ({ player, nextAt }) => ({
    ...ownedBy({ players: [player] }),
    ...(nextAt !== null && { [REMINDERS_INDEX]: ascending(nextAt) }),
  }),
};

/** It comes at the time of day it was switched on: a time when the player is awake, wherever they live. */
export function switchReminder(
  store: Store,
  player: PlayerId,
  on: boolean,
  now: Instant,
  locale: Locale,
): Promise<void> {
  return store.transact(async (tx) => {
    if (on)
      tx.put(reminders, player, { player, locale, nextAt: (await tx.get(reminders, player))?.nextAt ?? now + DAY });
    else tx.delete(reminders, player);
  });
}

export async function queueReminders(store: Store, now: Instant): Promise<void> {
  for (const { id: player } of await store.list(REMINDERS_INDEX, { below: ascending(now + 1), limit: PER_TICK })) {
    await store.transact(async (tx) => {
      const reminder = await tx.get(reminders, player);
      // A corrupt record reads as absent, and would stay due for ever.
      if (!reminder) return tx.delete(reminders, player);
      if (reminder.nextAt === null || reminder.nextAt > now) return;
      tx.put(reminders, player, { ...reminder, nextAt: now + DAY });
      await addToOutbox(tx, reminderErrand, { player, day: dayOf(now) }, { player, dueAt: now });
    });
  }
}

export function noteClosedDms(store: Store, player: PlayerId): Promise<void> {
  return store.transact(async (tx) => {
    if (await tx.get(reminders, player)) tx.put(reminders, player, { player, nextAt: null });
  });
}
