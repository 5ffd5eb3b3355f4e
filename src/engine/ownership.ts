import { ascending } from '../store/sort-key.ts';
import type { PlayerId } from './game.ts';
import type { Instant } from './time.ts';

export const EXPIRY_INDEX = 'expires';
export const WITHHELD = 'withheld';

export function playerIndex(player: PlayerId): string {
  return `player/${player}`;
}

export function serverIndex(serverId: string): string {
  return `server/${serverId}`;
}

interface Ownership {
  players?: readonly PlayerId[];
  serverId?: string | null;
  expiresAt?: Instant | null;
  /** Its contents could give a running game away, so an export only names it. */
  holdsSecrets?: boolean;
}

/**
 * The index entries by which a record is exported and erased with a player, removed with a server, and swept when old.
 * Every table that names a player or a server includes them, so none of those jobs needs a list of tables.
 */
export function ownedBy({ players = [], serverId, expiresAt, holdsSecrets }: Ownership): Record<string, string> {
  const entries: Record<string, string> = {};
  for (const player of players) entries[playerIndex(player)] = holdsSecrets ? WITHHELD : '';
  if (serverId) entries[serverIndex(serverId)] = '';
  if (expiresAt) entries[EXPIRY_INDEX] = ascending(expiresAt);
  return entries;
}
