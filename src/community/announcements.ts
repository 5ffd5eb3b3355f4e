import { type Day, dayOf, type Instant, mondayOf } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import { ascending } from '../store/sort-key.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { addToOutbox, type Errand } from './outbox.ts';

/** Where a server wants its daily post and weekly winners, and the day on which each is next due. */
export interface Announcements {
  serverId: string;
  channelId: string;
  daily: Day;
  weekly: Day;
}

/** `day` is the day that it is about: for the winners, their week's Monday. */
export interface Announcement {
  serverId: string;
  channelId: string;
  day: Day;
}

const key = ({ serverId, day }: Announcement) => `${serverId}/${day}`;
export const dailyErrand: Errand<Announcement> = { name: 'daily', key };
export const winnersErrand: Errand<Announcement> = { name: 'winners', key };

const ANNOUNCEMENTS_INDEX = 'announcements';
const PER_TICK = 1000;

export const announcements: Table<Announcements> = {
  name: 'announcements',
  version: 1,
  expendable: true,
  indexes: ({ serverId, daily, weekly }) => ({
    ...ownedBy({ serverId }),
    [ANNOUNCEMENTS_INDEX]: ascending(Math.min(daily, weekly)),
  }),
};

/** From tomorrow: whoever calls it has just sent today's post. */
export function announceIn(store: Store, serverId: string, channelId: string, now: Instant): Promise<void> {
  return store.transact(async (tx) => {
    const weekly = (await tx.get(announcements, serverId))?.weekly ?? mondayOf(now) + 7;
    tx.put(announcements, serverId, { serverId, channelId, daily: dayOf(now) + 1, weekly });
  });
}

export function stopAnnouncing(store: Store, serverId: string): Promise<void> {
  return store.transact(async (tx) => tx.delete(announcements, serverId));
}

/** After downtime a server gets today's post and last week's winners, not one for each day missed. */
export async function queueAnnouncements(store: Store, now: Instant): Promise<void> {
  const [today, monday] = [dayOf(now), mondayOf(now)];
  for (const { id } of await store.list(ANNOUNCEMENTS_INDEX, { below: ascending(today + 1), limit: PER_TICK })) {
    await store.transact(async (tx) => {
      const due = await tx.get(announcements, id);
      // A corrupt record reads as absent, and would stay due for ever.
      if (!due) return tx.delete(announcements, id);
      const { serverId, channelId, daily, weekly } = due;
      // Last week's winners go before the day's puzzles.
      if (weekly <= today)
        await addToOutbox(tx, winnersErrand, { serverId, channelId, day: monday - 7 }, { serverId, dueAt: now - 1 });
      if (daily <= today)
        await addToOutbox(tx, dailyErrand, { serverId, channelId, day: today }, { serverId, dueAt: now });
      tx.put(announcements, id, { ...due, daily: Math.max(daily, today + 1), weekly: Math.max(weekly, monday + 7) });
    });
  }
}
