import type { PlayerId } from '../base/player.ts';
import type { Instant } from '../base/time.ts';
import { ascending } from './sort-key.ts';
import type { Store } from './store.ts';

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

const BATCH = 200;

/** Deletes every record in an index, or those that sort below a key, a batch to a commit. Gives their number. */
export async function deleteIndexed(store: Store, index: string, below?: string): Promise<number> {
  let deleted = 0;
  for (;;) {
    const entries = await store.list(index, { limit: BATCH, below });
    if (entries.length === 0) return deleted;
    await deleteEntries(store, entries);
    deleted += entries.length;
  }
}

export function deleteEntries(store: Store, entries: readonly { table: string; id: string }[]): Promise<void> {
  return store.transact(async (tx) => {
    for (const { table, id } of entries) tx.delete({ name: table }, id);
  });
}
