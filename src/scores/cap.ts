/** The daily cap: how many games of one kind may earn a player points in a server, or on the global boards. */
import { dayIn, startOfDay, type Zone } from '../base/calendar.ts';
import { DAY, dayOf, type Instant } from '../base/time.ts';
import type { Reader } from '../store/store.ts';
import type { ScoringGames } from './profiles.ts';
import { readRemnant } from './remnants.ts';

export const SCORING_GAMES_A_DAY = 10;
/** A part in a game with others that pays no more than this is too small to count as a game by itself. */
const SMALL_PART_POINTS = 2;
/** Small parts do add up, or they could be farmed without limit. */
const POINTS_TO_A_GAME = 10;

/**
 * A new day's allowance needs both a later date and the end of the day that the last one began in, so changing the zone
 * refreshes nothing. `stored` is undefined for a player who is new here, or who has deleted their data.
 */
export async function scoringGamesAt(
  reader: Reader,
  now: Instant,
  zone: Zone,
  member: string,
  stored: ScoringGames | undefined,
): Promise<ScoringGames> {
  const day = dayIn(now, zone);
  const known = stored ?? (await leftByDeletion(reader, now, member));
  if (known && (known.day >= day || now < (known.until ?? (known.day + 1) * DAY))) return known;
  return { day, until: startOfDay(day + 1, zone), byGame: {} };
}

export function capSubject(member: string): string {
  return `cap/${member}`;
}

/** A remnant is filed under its own date, which is within a day of UTC's. */
async function leftByDeletion(reader: Reader, now: Instant, member: string): Promise<ScoringGames | undefined> {
  const kept = await Promise.all(
    [1, 0, -1].map((ahead) => readRemnant<ScoringGames>(reader, dayOf(now) + ahead, capSubject(member))),
  );
  return kept.find((used) => used !== undefined);
}

export function isCapReached({ byGame, smallPoints }: ScoringGames, game: string, cap = SCORING_GAMES_A_DAY): boolean {
  return (byGame[game] ?? 0) + Math.floor((smallPoints?.[game] ?? 0) / POINTS_TO_A_GAME) >= cap;
}

export function withPayingGame(used: ScoringGames, game: string, points: number, hadCompany: boolean): ScoringGames {
  return hadCompany && points > 0 && points <= SMALL_PART_POINTS
    ? { ...used, smallPoints: { ...used.smallPoints, [game]: (used.smallPoints?.[game] ?? 0) + points } }
    : { ...used, byGame: { ...used.byGame, [game]: (used.byGame[game] ?? 0) + 1 } };
}
