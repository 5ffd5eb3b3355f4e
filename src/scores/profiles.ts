import type { PlayerId } from '../base/player.ts';
import type { Day, Instant } from '../base/time.ts';
import type { PlayerResult } from '../sdk/rules.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Table } from '../store/table.ts';
import type { Streak } from './streak.ts';

export interface Totals {
  played: number;
  won: number;
  total: number;
  best: number;
}

export type TotalsByGame = Record<string, Totals>;

/** What is the player's own, wherever they play. */
export interface Profile {
  player: PlayerId;
  everywhere: TotalsByGame;
  outsideServers: TotalsByGame;
  streak: Streak | null;
}

/** A player as one server knows them. */
export interface Member {
  player: PlayerId;
  serverId: string;
  /** The name they last played under here, which every board shows. */
  name: string;
  namedAt: Instant;
  totals: TotalsByGame;
  scoringGames: { day: Day; byGame: Record<string, number> };
}

export const profiles: Table<Profile> = {
  name: 'profile',
  version: 1,
  expendable: true,
  indexes: ({ player }) => ownedBy({ players: [player] }),
};

export const members: Table<Member> = {
  name: 'member',
  version: 1,
  expendable: true,
  indexes: ({ player, serverId }) => ownedBy({ players: [player], serverId }),
};

export function memberId(serverId: string, player: PlayerId): string {
  return `${serverId}/${player}`;
}

export function combined(a: Totals | undefined, b: Totals | undefined): Totals {
  const both = (field: keyof Totals): [number, number] => [a?.[field] ?? 0, b?.[field] ?? 0];
  const added = (field: keyof Totals) => both(field)[0] + both(field)[1];
  return { played: added('played'), won: added('won'), total: added('total'), best: Math.max(...both('best')) };
}

export function withResult(
  totals: TotalsByGame | undefined,
  game: string,
  { verdict, score }: PlayerResult,
): TotalsByGame {
  return {
    ...totals,
    [game]: combined(totals?.[game], { played: 1, won: Number(verdict === 'won'), total: score, best: score }),
  };
}
