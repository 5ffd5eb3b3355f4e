import { ownedBy } from '../store/ownership.ts';
import { type Day, dayOf, type Instant, mondayOf } from '../base/time.ts';
import { ascending } from '../store/sort-key.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';

/** Where a server wants its daily post and weekly winners, and the day on which each is next due. */
export interface Announcements {
  serverId: string;
  channelId: string;
  daily: Day;
  weekly: Day;
}

export const ANNOUNCEMENTS_INDEX = 'announcements';

export const announcements: Table<Announcements> = {
  name: 'announcements',
  version: 1,
  expendable: true,
  indexes: ({ serverId, daily, weekly }) => ({
    ...ownedBy({ serverId }),
    [ANNOUNCEMENTS_INDEX]: ascending(Math.min(daily, weekly)),
  }),
};

export function announceIn(store: Store, serverId: string, channelId: string | null, now: Instant): Promise<void> {
  return store.transact(async (tx) => {
    if (channelId === null) return tx.delete(announcements, serverId);
    const { daily = dayOf(now), weekly = mondayOf(now) + 7 } = (await tx.get(announcements, serverId)) ?? {};
    tx.put(announcements, serverId, { serverId, channelId, daily, weekly });
  });
}
