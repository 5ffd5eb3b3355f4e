/** How each player did at a day's puzzles, in order, for the server that they played in. */
import type { PlayerId } from '../base/player.ts';
import { DAY, type Day } from '../base/time.ts';
import { isBlocked, type ServerSettings } from '../community/settings.ts';
import type { PlayerResult } from '../sdk/rules.ts';
import { ownedBy } from '../store/ownership.ts';
import { ascending, descending } from '../store/sort-key.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';

interface Puzzle {
  serverId: string;
  day: Day;
  game: string;
}

interface DailyResult extends Puzzle {
  player: PlayerId;
  sessionId: string;
  isSolved: boolean;
  hadHelp: boolean;
  score: number;
  /** The lower the better. */
  tiebreak: number;
}

const indexOf = ({ serverId, day, game }: Puzzle) => `daily-results/${serverId}/${day}/${game}`;

const dailyResults: Table<DailyResult> = {
  name: 'daily-result',
  version: 1,
  expendable: true,
  indexes: (result) => ({
    ...ownedBy({ players: [result.player], serverId: result.serverId, expiresAt: (result.day + 2) * DAY }),
    [indexOf(result)]: result.isSolved
      ? `${Number(result.hadHelp)}${descending(result.score)}${ascending(result.tiebreak)}`
      : 'unsolved',
  }),
};

export function addDailyResult(tx: Transaction, puzzle: Puzzle, sessionId: string, result: PlayerResult): void {
  const { player, verdict, unranked = false, score, marks } = result;
  tx.put(dailyResults, `${puzzle.serverId}/${puzzle.day}/${puzzle.game}/${player}`, {
    ...puzzle,
    player,
    sessionId,
    isSolved: verdict === 'won',
    hadHelp: unranked,
    score: Math.max(0, Math.round(score)),
    tiebreak: Math.max(0, Math.round(marks[0]?.tiebreak ?? 0)),
  });
}

export interface DailyRanking {
  count: number;
  /** Players who did equally well share a rank. */
  rows: (DailyResult & { rank: number })[];
  ownRank: number | undefined;
}

/** Leaves out whoever is blocked, even if they played first. */
export async function readDailyRanking(
  store: Store,
  puzzle: Puzzle,
  view: { settings: ServerSettings | null; player: PlayerId; offset: number; limit: number },
): Promise<DailyRanking> {
  const playerOf = (id: string) => id.slice(id.lastIndexOf('/') + 1);
  const entries = (await store.list(indexOf(puzzle))).filter(({ id }) => !isBlocked(view.settings, playerOf(id)));
  const rankOf = (sort: string | undefined) => entries.findIndex((entry) => entry.sort === sort) + 1;
  const shown = entries.slice(view.offset, view.offset + view.limit);
  const results = await store.getMany(
    dailyResults,
    shown.map(({ id }) => id),
  );
  const own = entries.find(({ id }) => playerOf(id) === view.player);
  return {
    count: entries.length,
    rows: results.flatMap((result, at) => (result ? [{ ...result, rank: rankOf(shown[at]?.sort) }] : [])),
    ownRank: own && rankOf(own.sort),
  };
}
