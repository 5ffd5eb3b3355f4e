import type { PlayerId } from '../base/player.ts';
import type { Day, Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Table } from '../store/table.ts';
import type { Ledger } from './figures.ts';
import type { Streak } from './streak.ts';

type Scope = 'everywhere' | 'outsideServers';

/** What is the player's own, wherever they play. */
export interface Profile {
  player: PlayerId;
  everywhere: Ledger['totals'];
  outsideServers: Ledger['totals'];
  byMode?: Record<Scope, Ledger['byMode']>;
  streak: Streak | null;
}

/** A player as one server knows them. */
export interface Member {
  player: PlayerId;
  serverId: string;
  /** The name they last played under here, which every board shows. */
  name: string;
  namedAt: Instant;
  totals: Ledger['totals'];
  byMode?: Ledger['byMode'];
  scoringGames: ScoringGames;
}

/** Stands in for a server's id on the boards across all servers. */
export const GLOBAL = 'global';

/** A player who is on the global boards, or once was. */
interface GlobalMember extends Pick<Member, 'player' | 'name' | 'namedAt' | 'scoringGames'> {
  isListed: boolean;
}

/** How much of a day's cap has been used, by game. */
export interface ScoringGames {
  day: Day;
  /** When that day ends in the zone that it began in. If left out, in UTC. */
  until?: Instant;
  byGame: Record<string, number>;
  /** Earned by small parts in games with others, which `byGame` leaves out. */
  smallPoints?: Record<string, number>;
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

export const globalMembers: Table<GlobalMember> = {
  name: 'global-member',
  version: 1,
  expendable: true,
  indexes: ({ player }) => ownedBy({ players: [player] }),
};

export function memberId(serverId: string, player: PlayerId): string {
  return `${serverId}/${player}`;
}

export function memberLedger(member: Member | undefined): Ledger {
  return { totals: member?.totals ?? {}, byMode: member?.byMode ?? {} };
}

export function profileLedger(profile: Profile | undefined, scope: Scope): Ledger {
  return { totals: profile?.[scope] ?? {}, byMode: profile?.byMode?.[scope] ?? {} };
}

/** Applies a change to the ledgers that a game played in this server, or in none, belongs to. */
export function withLedgers(profile: Profile, serverId: string | null, change: (ledger: Ledger) => Ledger): Profile {
  const everywhere = change(profileLedger(profile, 'everywhere'));
  const before = profileLedger(profile, 'outsideServers');
  const outside = serverId ? before : change(before);
  return {
    ...profile,
    everywhere: everywhere.totals,
    outsideServers: outside.totals,
    byMode: { everywhere: everywhere.byMode, outsideServers: outside.byMode },
  };
}
