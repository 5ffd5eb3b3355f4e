/** What the engine lends a game in place of the transaction, and what it remembers on a game's behalf. */
import { type Authority, type Location, NO_AUTHORITY, type PlayerId } from '../base/player.ts';
import { createRng } from '../base/rng.ts';
import type { Clock } from '../base/time.ts';
import { openDecks } from '../packs/decks.ts';
import { openPacks } from '../packs/lists.ts';
import type { Owner, Services, Storage } from '../sdk/game.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Reader, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { type Workers, workersFor } from '../workers/task.ts';

export interface ServiceParts {
  workers: Workers;
  clock: Clock;
  /** Gives a new, unguessable seed each time. */
  newSeed(): string;
}

export interface Borrower {
  game: string;
  player: PlayerId;
  authority?: Authority | undefined;
  location: Location;
  isPrivate: boolean;
  locale: string;
}

export function openServices(parts: ServiceParts, tx: Transaction, borrower: Borrower): Services {
  const { game, player, authority = NO_AUTHORITY, location, isPrivate, locale } = borrower;
  const [now, rng] = [parts.clock(), createRng(parts.newSeed())];
  return {
    player,
    authority,
    isPrivate,
    locale,
    now,
    rng,
    workers: workersFor(parts.workers, player),
    storage: openStorage(tx, game, location.serverId),
    packs: openPacks(tx, location.serverId, locale),
    decks: openDecks(tx, { player, location, now, rng }),
  };
}

const gameData: Table<{ players: PlayerId[]; serverId: string | null; value: unknown }> = {
  name: 'game-data',
  version: 1,
  expendable: true,
  indexes: ownedBy,
};

function openStorage(tx: Transaction, game: string, serverId: string | null): Storage {
  const idOf = (owner: Owner, key: string) =>
    owner === 'server' ? serverId && `${game}/server/${serverId}/${key}` : `${game}/player/${owner.player}/${key}`;
  return {
    async get(owner, key) {
      const id = idOf(owner, key);
      return id ? (await tx.get(gameData, id))?.value : undefined;
    },
    set(owner, key, value) {
      const id = idOf(owner, key);
      if (!id) return;
      const owners = owner === 'server' ? { players: [], serverId } : { players: [owner.player], serverId: null };
      if (value === undefined) tx.delete(gameData, id);
      else tx.put(gameData, id, { ...owners, value });
    },
  };
}

const progress: Table<{ player: PlayerId; game: string; levelReached: number }> = {
  name: 'progress',
  version: 1,
  expendable: true,
  indexes: ({ player }) => ownedBy({ players: [player] }),
};

/** Undefined until the player has been shown the game's rules, or has unlocked a level. */
export async function levelReached(reader: Reader, player: PlayerId, game: string): Promise<number | undefined> {
  return (await reader.get(progress, `${player}/${game}`))?.levelReached;
}

export async function reachLevel(tx: Transaction, player: PlayerId, game: string, level: number): Promise<void> {
  const reached = (await levelReached(tx, player, game)) ?? 0;
  if (level > reached) tx.put(progress, `${player}/${game}`, { player, game, levelReached: level });
}
