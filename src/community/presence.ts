import { DAY, type Instant } from '../base/time.ts';
import type { Engine } from '../engine/engine.ts';
import { sessionIdOf } from '../engine/records.ts';
import { deleteEntries, deleteIndexed, serverIndex } from '../store/ownership.ts';
import { ascending } from '../store/sort-key.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';

const DAYS_KEPT_AFTER_REMOVAL = 30;
const DAYS_KEPT_WITHOUT_BOT = 365;
const PRESENT_INDEX = 'servers/present';
const DEPARTED_INDEX = 'servers/departed';

const presence: Table<{ leftAt: Instant | null }> = {
  name: 'presence',
  version: 1,
  indexes: ({ leftAt }) => ({ [leftAt === null ? PRESENT_INDEX : DEPARTED_INDEX]: ascending(leftAt ?? 0) }),
};

/** What this process knows from its gateway connection, or from Discord's list. */
export interface Servers {
  /** Whether `joined` would have this server if it had the bot. It wouldn't for one on another process's shard. */
  hears(serverId: string): boolean;
  joined(): ReadonlySet<string>;
}

export async function isRecordedPresent(store: Store, serverId: string): Promise<boolean> {
  return (await store.get(presence, serverId))?.leftAt === null;
}

export function recordPresence(store: Store, serverIds: readonly string[], leftAt: Instant | null): Promise<void> {
  return store.transact(async (tx) => {
    for (const id of serverIds) tx.put(presence, id, { leftAt });
  });
}

/**
 * A server can install the commands without the bot user. Discord then never says that it has gone, so its data is kept
 * until nobody has played there for a year.
 */
export function recordUseWithoutBot(store: Store, serverId: string, now: Instant): Promise<void> {
  return recordPresence(store, [serverId], now + (DAYS_KEPT_WITHOUT_BOT - DAYS_KEPT_AFTER_REMOVAL) * DAY);
}

/** Catches up with servers that added or removed the bot while it was down, then removes the data of those long gone. */
export async function tidyServers(engine: Engine, servers: Servers, now: Instant): Promise<void> {
  const { store } = engine.parts;
  const recorded = new Set((await store.list(PRESENT_INDEX)).map(({ id }) => id));
  const joined = servers.joined();
  await recordPresence(
    store,
    [...joined].filter((id) => !recorded.has(id)),
    null,
  );
  await recordPresence(
    store,
    [...recorded].filter((id) => servers.hears(id) && !joined.has(id)),
    now,
  );

  for (const entry of await store.list(DEPARTED_INDEX, { below: ascending(now - DAYS_KEPT_AFTER_REMOVAL * DAY + 1) })) {
    // Only a process that would know if the bot had come back may delete.
    if (!servers.hears(entry.id) || servers.joined().has(entry.id)) continue;
    const owned = await store.list(serverIndex(entry.id));
    for (const id of owned.flatMap((each) => sessionIdOf(each) ?? [])) await engine.delete(id);
    await deleteIndexed(store, serverIndex(entry.id));
    await deleteEntries(store, [entry]);
  }
}
