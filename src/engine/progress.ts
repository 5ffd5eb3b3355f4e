import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { PlayerId } from './game.ts';
import { ownedBy } from '../store/ownership.ts';

interface Progress {
  player: PlayerId;
  game: string;
  levelReached: number;
}

const progress: Table<Progress> = {
  name: 'progress',
  version: 1,
  expendable: true,
  indexes: ({ player }) => ownedBy({ players: [player] }),
};

/** Undefined until the player has started a game of this kind. */
export async function levelReached(tx: Transaction, player: PlayerId, game: string): Promise<number | undefined> {
  return (await tx.get(progress, `${player}/${game}`))?.levelReached;
}

export async function reachLevel(tx: Transaction, player: PlayerId, game: string, level: number): Promise<void> {
  const reached = (await levelReached(tx, player, game)) ?? 0;
  if (level > reached) tx.put(progress, `${player}/${game}`, { player, game, levelReached: level });
}
