import type { Mark, PlayerId } from '../engine/game.ts';
import { ownedBy } from '../store/ownership.ts';
import { DAY, type Day } from '../base/time.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Board } from './boards.ts';
import { allTimeStanding } from './standings.ts';

const FIRST_RATING = 1000;
const K_FACTOR = 32;
const RATED_DUELS_A_DAY = 3;

interface Pairing {
  players: PlayerId[];
  serverId: string;
  expiresAt: number;
  duels: number;
}

const pairings: Table<Pairing> = { name: 'pairing', version: 1, expendable: true, indexes: ownedBy };

export type Ratings = Map<PlayerId, { before: number; after: number }>;

/** Elo, from the winner's mark. Empty after a pair's first duels of the day, so that two friends can't farm a rating. */
export async function rateDuel(
  tx: Transaction,
  serverId: string,
  board: Board,
  winner: PlayerId,
  { opponent: loser }: Mark,
  day: Day,
): Promise<Ratings> {
  if (!loser) return new Map();
  const players = [winner, loser].sort();
  const id = [serverId, day, ...players].join('/');
  const ratingOf = async (player: PlayerId) =>
    (await allTimeStanding(tx, serverId, board, player))?.value ?? FIRST_RATING;
  const [pairing, high, low] = await Promise.all([tx.get(pairings, id), ratingOf(winner), ratingOf(loser)]);

  const duels = (pairing?.duels ?? 0) + 1;
  if (duels > RATED_DUELS_A_DAY) return new Map();
  tx.put(pairings, id, { players, serverId, expiresAt: (day + 1) * DAY, duels });

  const stake = Math.round(K_FACTOR / (1 + 10 ** ((high - low) / 400)));
  return new Map([
    [winner, { before: high, after: high + stake }],
    [loser, { before: low, after: Math.max(0, low - stake) }],
  ]);
}
