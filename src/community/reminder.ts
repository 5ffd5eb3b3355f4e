import type { PlayerId } from '../engine/game.ts';
import { ownedBy } from '../store/ownership.ts';
import { DAY, type Instant } from '../base/time.ts';
import { ascending } from '../store/sort-key.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';

export interface Reminder {
  player: PlayerId;
  /** Null once closed DMs have switched it off. A player who switches it off has no record at all. */
  nextAt: Instant | null;
}

export const REMINDERS_INDEX = 'reminders';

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
export function switchReminder(store: Store, player: PlayerId, on: boolean, now: Instant): Promise<void> {
  return store.transact(async (tx) => {
    if (on) tx.put(reminders, player, { player, nextAt: (await tx.get(reminders, player))?.nextAt ?? now + DAY });
    else tx.delete(reminders, player);
  });
}
