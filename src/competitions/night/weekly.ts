/** A server's weekly nights, in one record so that a change of zone moves them all in one commit. */
import { dayIn, instantOn, weekdayOf, type Zone } from '../../base/calendar.ts';
import type { PlayerId } from '../../base/player.ts';
import { type Day, type Instant, MINUTE } from '../../base/time.ts';
import { timed } from '../../community/alarms.ts';
import { localeOfServer } from '../../community/language.ts';
import { addToOutbox, type Errand } from '../../community/outbox.ts';
import { readSettings, zoneOf } from '../../community/settings.ts';
import type { Engine } from '../../engine/engine.ts';
import { deleteIndexed, ownedBy } from '../../store/ownership.ts';
import type { Reader, Store, Transaction } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import { MISSED_AFTER_MS, openNight, show } from './night.ts';
import { gamesOnOffer } from './rounds.ts';

interface WeeklyPlan {
  channelId: string;
  /** 0 is Monday. */
  weekday: number;
  /** After the server's midnight. */
  minutes: number;
  rounds: string[];
}

export interface Weekly extends WeeklyPlan {
  /** Never used twice in a server. */
  number: number;
  nextAt: Instant;
  /** The local date of the last one, which no change of zone may bring round again. */
  lastDay: Day;
  isReminded: boolean;
  /** Discord's scheduled event for the next one, once it is made. */
  eventId: string | null;
}

interface Programme {
  serverId: string;
  nights: Weekly[];
  lastNumber: number;
  /** Events for nights that were moved or removed, still to be cancelled. */
  staleEvents: string[];
}

export const MAX_WEEKLY_NIGHTS = 7;
export const REMINDER_MS = 15 * MINUTE;
/** People drift in to a night that nobody has just asked for. */
const GATHERING_MS = MINUTE;

const dueAt = ({ nextAt, isReminded }: Weekly) => (isReminded ? nextAt : nextAt - REMINDER_MS);

export const programmes = timed<Programme>(
  { name: 'weekly-nights', version: 1, expendable: true, indexes: ({ serverId }) => ownedBy({ serverId }) },
  ({ nights }) => (nights.length > 0 ? Math.min(...nights.map(dueAt)) : null),
);

/** Brings Discord's scheduled events into line with the programme. */
export const eventsErrand: Errand<{ serverId: string }> = {
  name: 'night-events',
  key: ({ serverId }) => serverId,
  isRepeatable: true,
};

export const nightReminderErrand: Errand<{ serverId: string; number: number; startsAt: Instant }> = {
  name: 'night-reminder',
  key: ({ serverId, number, startsAt }) => `${serverId}/${number}/${startsAt}`,
};

export async function readProgramme(reader: Reader, serverId: string): Promise<Programme> {
  return (await reader.get(programmes, serverId)) ?? { serverId, nights: [], lastNumber: 0, staleEvents: [] };
}

export async function saveProgramme(tx: Transaction, programme: Programme, now: Instant): Promise<void> {
  const { serverId } = programme;
  tx.put(programmes, serverId, programme);
  await addToOutbox(tx, eventsErrand, { serverId }, { serverId, dueAt: now });
}

function nextAfter({ weekday, minutes, lastDay }: Omit<Weekly, 'nextAt'>, zone: Zone, now: Instant): Instant {
  let day = Math.max(dayIn(now, zone), lastDay + 1);
  while (weekdayOf(day) !== weekday || instantOn(day, minutes, zone) <= now) day++;
  return instantOn(day, minutes, zone);
}

/** A night at the same time and place gets the new rounds, and keeps its reminders. Null if there is no room. */
export async function addWeekly(
  tx: Transaction,
  serverId: string,
  plan: WeeklyPlan,
  now: Instant,
): Promise<Weekly | null> {
  const [programme, settings] = await Promise.all([readProgramme(tx, serverId), readSettings(tx, serverId)]);
  const isSame = ({ channelId, weekday, minutes }: Weekly) =>
    channelId === plan.channelId && weekday === plan.weekday && minutes === plan.minutes;
  const others = programme.nights.filter((night) => !isSame(night));
  if (others.length >= MAX_WEEKLY_NIGHTS) return null;

  const lastNumber = programme.lastNumber + 1;
  const fresh = { ...plan, number: lastNumber, lastDay: 0, isReminded: false, eventId: null };
  const added = {
    ...fresh,
    nextAt: nextAfter(fresh, zoneOf(settings), now),
    ...programme.nights.find(isSame),
    ...plan,
  };
  await saveProgramme(tx, { ...programme, lastNumber, nights: [...others, added] }, now);
  return added;
}

export async function removeWeekly(
  store: Store,
  serverId: string,
  number: number,
  now: Instant,
): Promise<Weekly | undefined> {
  const removed = await store.transact(async (tx) => {
    const programme = await readProgramme(tx, serverId);
    const night = programme.nights.find((each) => each.number === number);
    if (!night) return undefined;
    const staleEvents = programme.staleEvents.concat(night.eventId ?? []);
    await saveProgramme(
      tx,
      { ...programme, nights: programme.nights.filter((each) => each !== night), staleEvents },
      now,
    );
    return night;
  });
  await deleteIndexed(store, askersIndex(serverId, number));
  return removed;
}

export async function rescheduleNights(tx: Transaction, serverId: string, zone: Zone, now: Instant): Promise<void> {
  const programme = await readProgramme(tx, serverId);
  if (programme.nights.length === 0) return;
  const staleEvents = [...programme.staleEvents];
  const nights = programme.nights.map((night) => {
    const nextAt = nextAfter(night, zone, now);
    if (nextAt === night.nextAt) return night;
    if (night.eventId) staleEvents.push(night.eventId);
    return { ...night, nextAt, isReminded: false, eventId: null };
  });
  await saveProgramme(tx, { ...programme, nights, staleEvents }, now);
}

export async function ringProgramme(
  engine: Engine,
  tx: Transaction,
  programme: Programme,
  now: Instant,
): Promise<void> {
  const { serverId } = programme;
  const settings = await readSettings(tx, serverId);
  const [zone, locale] = [zoneOf(settings), localeOfServer(settings)];
  const onOffer = gamesOnOffer(engine.parts.games, settings);

  async function advance(weekly: Weekly): Promise<Weekly> {
    const { number, channelId, nextAt } = weekly;
    if (dueAt(weekly) > now) return weekly;
    if (now < nextAt) {
      await addToOutbox(
        tx,
        nightReminderErrand,
        { serverId, number, startsAt: nextAt },
        { serverId, dueAt: now, expiresAt: nextAt },
      );
      return { ...weekly, isReminded: true };
    }
    const rounds = weekly.rounds.filter((game) => onOffer.includes(game));
    if (now - nextAt <= MISSED_AFTER_MS && rounds.length > 0) {
      const id = `w${BigInt(serverId).toString(36)}-${number.toString(36)}-${(nextAt / MINUTE).toString(36)}`;
      const night = await openNight(
        tx,
        { id, serverId, channelId, locale, rounds, weekly: number, dueAt: now + GATHERING_MS },
        null,
      );
      if (night.id === id) await show(tx, night, now);
    }
    // After downtime, the next may itself be due, or have been missed.
    const done = { ...weekly, lastDay: dayIn(nextAt, zone), isReminded: false, eventId: null };
    return advance({ ...done, nextAt: nextAfter(done, zone, now - MISSED_AFTER_MS - 1) });
  }

  const nights: Weekly[] = [];
  for (const weekly of programme.nights) nights.push(await advance(weekly));
  await saveProgramme(tx, { ...programme, nights }, now);
}

const askerId = (serverId: string, number: number, player: PlayerId) => `${serverId}/${number}/${player}`;
const askersIndex = (serverId: string, number: number) => `night-reminders/${serverId}/${number}`;

const askers: Table<{ serverId: string; number: number; player: PlayerId }> = {
  name: 'night-reminder',
  version: 1,
  expendable: true,
  indexes: ({ serverId, number, player }) => ({
    ...ownedBy({ players: [player], serverId }),
    [askersIndex(serverId, number)]: player,
  }),
};

export function switchNightReminder(store: Store, serverId: string, number: number, player: PlayerId, isOn: boolean) {
  const id = askerId(serverId, number, player);
  return store.transact(async (tx) =>
    isOn ? tx.put(askers, id, { serverId, number, player }) : tx.delete(askers, id),
  );
}

/** The server's weekly nights that this player is reminded of. */
export async function nightsAskedFor(reader: Reader, serverId: string, player: PlayerId): Promise<Weekly[]> {
  const { nights } = await readProgramme(reader, serverId);
  const asked = await Promise.all(nights.map(({ number }) => reader.get(askers, askerId(serverId, number, player))));
  return nights.filter((_, index) => asked[index]);
}

export async function whoAsked(store: Store, serverId: string, number: number, limit: number): Promise<PlayerId[]> {
  return (await store.list(askersIndex(serverId, number), { limit })).map(({ sort }) => sort);
}
