/** The daily cap: how many games of one kind may earn a player points in a server. */
import type { Day } from '../base/time.ts';
import type { Reader } from '../store/store.ts';
import { members, type ScoringGames } from './profiles.ts';
import { type Remnant, readRemnant } from './remnants.ts';

export const SCORING_GAMES_A_DAY = 10;
/** A part in a game with others that pays no more than this is too small to count as a game by itself. */
export const SMALL_PART_POINTS = 2;
/** Small parts do add up, or they could be farmed without limit. */
const POINTS_TO_A_GAME = 10;

/** `stored` is undefined for a player who is new to the server, or who has deleted their data. */
export async function scoringGamesOn(
  reader: Reader,
  day: Day,
  member: string,
  stored: ScoringGames | undefined,
): Promise<ScoringGames> {
  const known = stored ?? (await readRemnant<ScoringGames>(reader, day, `cap/${member}`));
  return known?.day === day ? known : { day, byGame: {} };
}

export async function capRemnant(reader: Reader, day: Day, member: string): Promise<Remnant | null> {
  const used = (await reader.get(members, member))?.scoringGames;
  return used?.day === day ? { subject: `cap/${member}`, used } : null;
}

export function isCapReached({ byGame, smallPoints }: ScoringGames, game: string): boolean {
  return (byGame[game] ?? 0) + Math.floor((smallPoints?.[game] ?? 0) / POINTS_TO_A_GAME) >= SCORING_GAMES_A_DAY;
}

export function withPayingGame(used: ScoringGames, game: string, points: number, hadCompany: boolean): ScoringGames {
  return hadCompany && points > 0 && points <= SMALL_PART_POINTS
    ? { ...used, smallPoints: { ...used.smallPoints, [game]: (used.smallPoints?.[game] ?? 0) + points } }
    : { ...used, byGame: { ...used.byGame, [game]: (used.byGame[game] ?? 0) + 1 } };
}
