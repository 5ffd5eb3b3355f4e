/** Everything stored about one player. Each record that names them is in their index, so no list of tables is needed. */
import type { PlayerId } from '../base/player.ts';
import type { Engine } from '../engine/engine.ts';
import { eraseFromGame } from '../engine/history.ts';
import { sessionIdOf } from '../engine/records.ts';
import type { Session } from '../engine/session.ts';
import { deleteEntries, playerIndex, WITHHELD } from '../store/ownership.ts';
import type { Table } from '../store/table.ts';

const BATCH = 200;

export async function erasePlayer(engine: Engine, player: PlayerId): Promise<void> {
  const { store } = engine.parts;
  // Until nothing is left, because ending a duel writes a last result for the player.
  for (;;) {
    const owned = await store.list(playerIndex(player), { limit: BATCH });
    if (owned.length === 0) return;
    for (const id of owned.flatMap((entry) => sessionIdOf(entry) ?? [])) await eraseFromGame(engine, id, player);
    await deleteEntries(
      store,
      owned.filter((entry) => sessionIdOf(entry) === null),
    );
  }
}

export interface PlayerData {
  sessions: Session[];
  /** By table and id. */
  records: Record<string, Record<string, unknown>>;
}

/** `withheld` stands in for a record that could give a running game away. */
export async function readPlayerData(engine: Engine, player: PlayerId, withheld: string): Promise<PlayerData> {
  const { store } = engine.parts;
  const { sessions, records }: PlayerData = { sessions: [], records: {} };
  for (const entry of await store.list(playerIndex(player))) {
    const { table, id, sort } = entry;
    const sessionId = sessionIdOf(entry);
    if (sessionId === null) {
      records[table] ??= {};
      records[table][id] = sort === WITHHELD ? withheld : await store.get(asStored(table), id);
    } else {
      const session = await engine.loadIfReadable(sessionId);
      if (session) sessions.push(session);
    }
  }
  return { sessions: sessions.sort((a, b) => (a.id < b.id ? -1 : 1)), records };
}

function asStored(name: string): Table<unknown> {
  return { name, version: Number.MAX_SAFE_INTEGER, migrate: (value) => value, expendable: true };
}
