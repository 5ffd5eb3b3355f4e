import { dayIn, instantOn, mondayOfDay } from '../base/calendar.ts';
import { type Day, dayOf, type Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import { ascending } from '../store/sort-key.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { addToOutbox, type Errand } from './outbox.ts';
import { readSettings, type ServerSettings, zoneOf } from './settings.ts';

/** Where a server wants its daily post and weekly winners, and the day on which each is next due. */
interface Announcements {
  serverId: string;
  channelId: string;
  daily: Day;
  weekly: Day;
  /** When the earlier of the two is due. A record without it is due at midnight UTC. */
  dueAt?: Instant;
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
const TIMED_INDEX = 'announcements-timed';
const PER_TICK = 1000;

export const announcements: Table<Announcements> = {
  name: 'announcements',
  version: 1,
  expendable: true,
  indexes: ({ serverId, daily, weekly, dueAt }) => ({
    ...ownedBy({ serverId }),
    ...(dueAt === undefined
      ? { [ANNOUNCEMENTS_INDEX]: ascending(Math.min(daily, weekly)) }
      : { [TIMED_INDEX]: ascending(dueAt) }),
  }),
};

function schedule(tx: Transaction, next: Announcements, settings: ServerSettings): void {
  const dueAt = instantOn(Math.min(next.daily, next.weekly), settings.postTime ?? 0, zoneOf(settings));
  tx.put(announcements, next.serverId, { ...next, dueAt });
}

/** The days stay as they are, so a change of zone or time repeats no post. */
export async function retimeAnnouncements(tx: Transaction, settings: ServerSettings): Promise<void> {
  const next = await tx.get(announcements, settings.serverId);
  if (next) schedule(tx, next, settings);
}

/** From tomorrow: whoever calls it has just sent today's post. */
export function announceIn(store: Store, serverId: string, channelId: string, now: Instant): Promise<void> {
  return store.transact(async (tx) => {
    const settings = await readSettings(tx, serverId);
    const today = dayIn(now, zoneOf(settings));
    const weekly = (await tx.get(announcements, serverId))?.weekly ?? mondayOfDay(today) + 7;
    schedule(tx, { serverId, channelId, daily: today + 1, weekly }, settings);
  });
}

export function stopAnnouncing(store: Store, serverId: string): Promise<void> {
  return store.transact(async (tx) => tx.delete(announcements, serverId));
}

/** After downtime a server gets today's post and last week's winners, not one for each day missed. */
export async function queueAnnouncements(store: Store, now: Instant): Promise<void> {
  const listed = await Promise.all([
    store.list(ANNOUNCEMENTS_INDEX, { below: ascending(dayOf(now) + 1), limit: PER_TICK }),
    store.list(TIMED_INDEX, { below: ascending(now + 1), limit: PER_TICK }),
  ]);
  for (const { id } of listed.flat()) {
    await store.transact(async (tx) => {
      const due = await tx.get(announcements, id);
      // A corrupt record reads as absent, and would stay due for ever.
      if (!due) return tx.delete(announcements, id);
      const { serverId, channelId, daily, weekly } = due;
      const settings = await readSettings(tx, serverId);
      const today = dayIn(now, zoneOf(settings));
      const monday = mondayOfDay(today);
      if (now < instantOn(today, settings.postTime ?? 0, zoneOf(settings)))
        return schedule(tx, { ...due, daily: Math.max(daily, today), weekly: Math.max(weekly, today) }, settings);
      // Last week's winners go before the day's puzzles.
      if (weekly <= today)
        await addToOutbox(tx, winnersErrand, { serverId, channelId, day: monday - 7 }, { serverId, dueAt: now - 1 });
      if (daily <= today)
        await addToOutbox(tx, dailyErrand, { serverId, channelId, day: today }, { serverId, dueAt: now });
      schedule(tx, { ...due, daily: Math.max(daily, today + 1), weekly: Math.max(weekly, monday + 7) }, settings);
    });
  }
}
