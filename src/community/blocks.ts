/**
 * Who is blocked in a server. The block itself is a hash in the server's settings, which outlasts the player's data.
 * The record here names them for the server's managers, and is erased with the rest of that data.
 */
import type { Person, PlayerId } from '../base/player.ts';
import { members } from '../scores/profiles.ts';
import { ownedBy, serverIndex } from '../store/ownership.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { blockKey, type ServerSettings, type SettingsCache } from './settings.ts';

const blocks: Table<{ serverId: string; player: PlayerId; name: string }> = {
  name: 'block',
  version: 1,
  expendable: true,
  indexes: ({ serverId, player }) => ownedBy({ players: [player], serverId }),
};

/** False if the player was that way already. */
export async function setBlocked(
  settings: SettingsCache,
  serverId: string,
  { id: player, name }: Person,
  isBlocked: boolean,
): Promise<boolean> {
  const key = blockKey(serverId, player);
  let wasBlocked = false;
  await settings.change(serverId, ({ blocked }, tx) => {
    wasBlocked = blocked.includes(key);
    if (isBlocked) tx.put(blocks, `${serverId}/${key}`, { serverId, player, name });
    else tx.delete(blocks, `${serverId}/${key}`);
    return { blocked: [...blocked.filter((each) => each !== key), ...(isBlocked ? [key] : [])] };
  });
  return wasBlocked !== isBlocked;
}

export interface BlockList {
  /** The latest first. */
  named: Person[];
  /** How many are known only by their hash. */
  unnamed: number;
}

export async function listBlocked(store: Store, { serverId, blocked }: ServerSettings): Promise<BlockList> {
  const keys = blocked.toReversed();
  const records = await store.getMany(
    blocks,
    keys.map((key) => `${serverId}/${key}`),
  );
  const recovered = await membersAmong(store, serverId, new Set(keys.filter((_, index) => !records[index])));
  const named = [...records, ...recovered].flatMap((each) => (each ? [{ id: each.player, name: each.name }] : []));
  return { named, unnamed: keys.length - named.length };
}

/** Release 1 stored only the hash, but someone who has played here can be matched to theirs. */
async function membersAmong(store: Store, serverId: string, keys: ReadonlySet<string>) {
  if (keys.size === 0) return [];
  const ids = (await store.list(serverIndex(serverId))).flatMap(({ table, id }) =>
    table === members.name && keys.has(blockKey(serverId, id.slice(serverId.length + 1))) ? [id] : [],
  );
  return store.getMany(members, ids);
}
