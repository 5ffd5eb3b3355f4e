import { serverIndex } from '../store/ownership.ts';
import { deleteEntries, deleteIndexed } from '../store/ownership.ts';
import { DAY, type Instant } from '../base/time.ts';
import { ascending } from '../store/sort-key.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';

const DAYS_KEPT_AFTER_REMOVAL = 30;
const PRESENT_INDEX = 'servers/present';
const DEPARTED_INDEX = 'servers/departed';

const presence: Table<{ leftAt: Instant | null }> = {
  name: 'presence',
  version: 1,
  indexes: ({ leftAt }) => ({ [leftAt === null ? PRESENT_INDEX : DEPARTED_INDEX]: ascending(leftAt ?? 0) }),
};

/** What this process knows from its gateway connection. */
export interface Guilds {
  /** Whether this process runs the guild's shard, and is connected. Of other guilds it knows nothing. */
  hears(guildId: string): boolean;
  joined(): ReadonlySet<string>;
}

export function recordPresence(store: Store, serverIds: readonly string[], leftAt: Instant | null): Promise<void> {
  return store.transact(async (tx) => {
    for (const id of serverIds) tx.put(presence, id, { leftAt });
  });
}

/** Catches up with servers that added or removed the bot while it was down, then removes the data of those long gone. */
export async function tidyServers(store: Store, guilds: Guilds, now: Instant): Promise<void> {
  const recorded = new Set((await store.list(PRESENT_INDEX)).map(({ id }) => id));
  const joined = guilds.joined();
  await recordPresence(
    store,
    [...joined].filter((id) => !recorded.has(id)),
    null,
  );
  await recordPresence(
    store,
    [...recorded].filter((id) => guilds.hears(id) && !joined.has(id)),
    now,
  );

  for (const entry of await store.list(DEPARTED_INDEX, { below: ascending(now - DAYS_KEPT_AFTER_REMOVAL * DAY + 1) })) {
    // Only a process that would know if the bot had come back may delete.
    if (!guilds.hears(entry.id) || guilds.joined().has(entry.id)) continue;
    await deleteIndexed(store, serverIndex(entry.id));
    await deleteEntries(store, [entry]);
  }
}
