import type { PlayerId } from '../base/player.ts';
import type { Day } from '../base/time.ts';
import type { Board } from '../sdk/boards.ts';
import type { Mark } from '../sdk/rules.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { endEverywhere, readRemnant } from './remnants.ts';
import { allTimeStanding } from './standings.ts';

export const FIRST_RATING = 1000;
const K_FACTOR = 32;
const RATED_DUELS_A_DAY = 3;

interface Pairing {
  players: PlayerId[];
  serverId: string;
  expiresAt: number;
  /** By rating board, since each game has its own allowance. */
  duels: Record<string, number>;
}

export const pairings: Table<Pairing> = {
  name: 'pairing',
  version: 2,
  expendable: true,
  indexes: ownedBy,
  // Version 1 had one rating board, and so one number.
  migrate(old) {
    const pairing = old as Omit<Pairing, 'duels'> & { duels: number };
    return { ...pairing, duels: { duels: pairing.duels } };
  },
};

export type Ratings = Map<PlayerId, { before: number; after: number }>;

export function pairingSubject(id: string): string {
  return `pairing/${id}`;
}

export function dayOfPairing(id: string): Day {
  return Number(id.split('/')[1]);
}

/**
 * Elo, from either player's mark. Null after a pair's first duels of the day, so that two friends can't farm a rating.
 * Only the loser of a walkover is rated.
 */
export async function rateDuel(
  tx: Transaction,
  serverId: string,
  board: Board,
  player: PlayerId,
  { opponent, value, walkover }: Mark & { opponent: PlayerId },
  day: Day,
): Promise<Ratings | null> {
  const players = [player, opponent].sort();
  const id = [serverId, day, ...players].join('/');
  const ratingOf = async (each: PlayerId) => (await allTimeStanding(tx, serverId, board, each))?.value ?? FIRST_RATING;
  const [pairing, own, theirs] = await Promise.all([tx.get(pairings, id), ratingOf(player), ratingOf(opponent)]);

  const used = pairing?.duels ?? (await readRemnant<Pairing['duels']>(tx, day, pairingSubject(id)));
  const duels = (used?.[board.id] ?? 0) + 1;
  if (duels > RATED_DUELS_A_DAY) return null;
  const expiresAt = endEverywhere(day);
  tx.put(pairings, id, { players, serverId, expiresAt, duels: { ...used, [board.id]: duels } });

  const surprise = value - 1 / (1 + 10 ** ((theirs - own) / 400));
  const gain = Math.sign(surprise) * Math.round(K_FACTOR * Math.abs(surprise));
  const ratings: Ratings = new Map();
  if (!walkover || value === 0) ratings.set(player, { before: own, after: Math.max(0, own + gain) });
  if (!walkover || value === 1) ratings.set(opponent, { before: theirs, after: Math.max(0, theirs - gain) });
  return ratings;
}
