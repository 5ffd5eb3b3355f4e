/**
 * A season ends in two commits. The first takes it out of the server's settings, which every result's commit reads, so
 * nothing can be counted for it afterwards. The second reads the top of its boards and names the winners.
 */
import { dayIn, startOfDay, type Zone } from '../base/calendar.ts';
import type { Day, Instant } from '../base/time.ts';
import { timed } from '../community/alarms.ts';
import { readSettings, writeSettings, zoneOf } from '../community/settings.ts';
import { ownedBy } from '../store/ownership.ts';
import { descending } from '../store/sort-key.ts';
import type { Reader, Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';

interface SeasonPlan {
  serverId: string;
  /** A moderator's text. */
  name: string;
  /** Where it was started. Its winners go there if the server has no channel for announcements. */
  channelId: string;
  /** Null if it runs until it is ended by hand. */
  days: number | null;
  repeats: boolean;
}

export interface Season extends SeasonPlan {
  /** From 1, in each server. */
  number: number;
  /** From 1, among the repeats of one plan. */
  round: number;
  /** The first date that is no longer in it. */
  endDay: Day | null;
  endsAt: Instant | null;
  endedAt: Instant | null;
  /** Its winners have been named. */
  isJudged: boolean;
}

const seasonsIndex = (serverId: string) => `seasons/${serverId}`;

export const seasons = timed<Season>(
  {
    name: 'season',
    version: 1,
    indexes: ({ serverId, number }) => ({ ...ownedBy({ serverId }), [seasonsIndex(serverId)]: descending(number) }),
  },
  ({ endedAt, endsAt }) => (endedAt === null ? endsAt : null),
);

/** A season that has stopped counting, and waits for its winners to be named. */
export const judgings = timed<{ serverId: string; number: number; dueAt: Instant }>(
  { name: 'season-judging', version: 1, indexes: ownedBy },
  ({ dueAt }) => dueAt,
);

const counts: Table<{ serverId: string; count: number }> = { name: 'season-count', version: 1, indexes: ownedBy };

export function seasonId(serverId: string, number: number): string {
  return `${serverId}/${number}`;
}

export function saveSeason(tx: Transaction, season: Season): void {
  tx.put(seasons, seasonId(season.serverId, season.number), season);
}

/** Repeats are told apart by a number. Still a moderator's text. */
export function nameOf({ name, round }: Season): string {
  return round === 1 ? name : `${name} (${round})`;
}

export async function runningSeason(reader: Reader, serverId: string): Promise<Season | undefined> {
  const { season } = await readSettings(reader, serverId);
  return season && reader.get(seasons, seasonId(serverId, season.number));
}

/** The newest first, so the running one leads. */
export async function listSeasons(
  store: Store,
  serverId: string,
): Promise<Pick<Season, 'number' | 'name' | 'endedAt' | 'isJudged'>[]> {
  const ids = (await store.list(seasonsIndex(serverId))).map(({ id }) => id);
  return (await store.getMany(seasons, ids)).flatMap((each) =>
    each ? [{ number: each.number, name: nameOf(each), endedAt: each.endedAt, isJudged: each.isJudged }] : [],
  );
}

/** The caller has checked that none is running. Today is the first of its days. */
export async function startSeason(tx: Transaction, plan: SeasonPlan, now: Instant): Promise<Season> {
  const today = dayIn(now, zoneOf(await readSettings(tx, plan.serverId)));
  return open(tx, plan, 1, plan.days === null ? null : today + plan.days);
}

async function open(tx: Transaction, plan: SeasonPlan, round: number, endDay: Day | null): Promise<Season> {
  const { serverId } = plan;
  const settings = await readSettings(tx, serverId);
  const number = ((await tx.get(counts, serverId))?.count ?? 0) + 1;
  const endsAt = endDay === null ? null : startOfDay(endDay, zoneOf(settings));
  const season = { ...plan, number, round, endDay, endsAt, endedAt: null, isJudged: false };
  tx.put(counts, serverId, { serverId, count: number });
  saveSeason(tx, season);
  writeSettings(tx, { ...settings, season: { number, endsAt } });
  return season;
}

/** Stops the counting, and leaves the season due to be judged. Nothing follows it. */
export async function endSeason(tx: Transaction, season: Season, now: Instant): Promise<void> {
  const { serverId, number, endsAt } = season;
  saveSeason(tx, { ...season, endedAt: Math.min(now, endsAt ?? now) });
  tx.put(judgings, seasonId(serverId, number), { serverId, number, dueAt: now });
  writeSettings(tx, { ...(await readSettings(tx, serverId)), season: undefined });
}

/** Ends a season whose time is up, and opens the next if it repeats. */
export async function turnSeason(tx: Transaction, season: Season, now: Instant): Promise<void> {
  const { serverId, repeats, days, endDay, round } = season;
  await endSeason(tx, season, now);
  if (!repeats || days === null || endDay === null) return;
  await open(tx, season, round + 1, nextEndDay(endDay, days, now, zoneOf(await readSettings(tx, serverId))));
}

/** After downtime a weekly season still ends on its weekday, but not so soon that hardly anyone could play in it. */
function nextEndDay(lastEndDay: Day, days: number, now: Instant, zone: Zone): Day {
  const earliest = dayIn(now, zone) + Math.ceil(days / 2);
  return lastEndDay + days * Math.max(1, Math.ceil((earliest - lastEndDay) / days));
}
