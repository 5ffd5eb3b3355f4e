/** What each player last asked to look at in a game, such as the column that their next row belongs to. */
import { LRUCache } from 'lru-cache';
import type { PlayerId } from '../base/player.ts';
import { type Clock, HOUR, type Instant } from '../base/time.ts';
import type { Draft } from '../engine/draft.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Table } from '../store/table.ts';

interface Aim {
  /** Of the session. A later version is drawn without the focus, which must then not steer the next press. */
  viewVersion: number;
  focus: string | null;
}

export interface Foci {
  get(draft: Draft, player: PlayerId): Aim | undefined | Promise<Aim | undefined>;
  set(draft: Draft, player: PlayerId, aim: Aim): void;
}

const aims: Table<Aim & { players: PlayerId[]; expiresAt: Instant }> = {
  name: 'focus',
  version: 1,
  expendable: true,
  indexes: ({ players, expiresAt }) => ownedBy({ players, expiresAt }),
};

const idOf = ({ session }: Draft, player: PlayerId) => `${session.id}/${player}`;

/** Where a player's presses all reach one process, a focus isn't worth a commit. */
export function fociInMemory(): Foci {
  const kept = new LRUCache<string, Aim>({ max: 5000 });
  return {
    get: (draft, player) => kept.get(idOf(draft, player)),
    set: (draft, player, aim) => void kept.set(idOf(draft, player), aim),
  };
}

export function fociInStore(clock: Clock): Foci {
  return {
    get: (draft, player) => draft.tx.get(aims, idOf(draft, player)),
    set: (draft, player, aim) =>
      draft.tx.put(aims, idOf(draft, player), { ...aim, players: [player], expiresAt: clock() + HOUR }),
  };
}
