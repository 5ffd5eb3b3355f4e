/** Everything stored about one player. Each record that names them is in their index, so no list of tables is needed. */

import type { PlayerId } from '../base/player.ts';
import { dayOf } from '../base/time.ts';
import type { Engine } from '../engine/engine.ts';
import { eraseFromGame } from '../engine/history.ts';
import { sessionIdOf } from '../engine/records.ts';
import { keepAllowances } from '../scores/allowances.ts';
import { keepRemnant } from '../scores/remnants.ts';
import { playerIndex, WITHHELD } from '../store/ownership.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { dayOfOrigin } from './daily-origin.ts';

const BATCH = 200;

/** Leaves only remnants: what the player has used up today, under hashes. */
export async function erasePlayer(engine: Engine, player: PlayerId): Promise<void> {
  const { store, clock, newSeed } = engine.parts;
  // Until nothing is left, because ending a duel writes a last result for the player.
  for (;;) {
    const owned = await store.list(playerIndex(player), { limit: BATCH });
    if (owned.length === 0) return;
    for (const id of owned.flatMap((entry) => sessionIdOf(entry) ?? [])) {
      await keepAttempt(engine, id);
      await eraseFromGame(engine, id, player);
    }
    const records = owned.filter((entry) => sessionIdOf(entry) === null);
    await store.transact(async (tx) => {
      await keepAllowances(tx, records, clock(), newSeed);
      for (const { table, id } of records) tx.delete({ name: table }, id);
    });
  }
}

/** A competition's slot stays taken, unless its game never left the rules screen or had no result. */
async function keepAttempt(engine: Engine, sessionId: string): Promise<void> {
  const { store, clock, newSeed } = engine.parts;
  const session = await engine.loadIfReadable(sessionId);
  if (!session?.origin || session.intro || session.ending?.outcome.length === 0) return;
  const { id, keptUntil } = session.origin.slot;
  // A puzzle's date may not be today's in UTC.
  const day = dayOfOrigin(session.origin) ?? dayOf(clock());
  if (keptUntil > clock()) await store.transact((tx) => keepRemnant(tx, day, { subject: id, used: true }, newSeed));
}

interface PlayerData {
  /** In order. They are left to be read one at a time, as a keen player has thousands. */
  sessionIds: string[];
  /** By table and id. */
  records: Record<string, Record<string, unknown>>;
}

/** `withheld` stands in for a record that could give a running game away. */
export async function readPlayerData(store: Store, player: PlayerId, withheld: string): Promise<PlayerData> {
  const { sessionIds, records }: PlayerData = { sessionIds: [], records: {} };
  for (const entry of await store.list(playerIndex(player))) {
    const { table, id, sort } = entry;
    const sessionId = sessionIdOf(entry);
    if (sessionId === null) {
      records[table] ??= {};
      records[table][id] = sort === WITHHELD ? withheld : await store.get(asStored(table), id);
    } else {
      sessionIds.push(sessionId);
    }
  }
  return { sessionIds: sessionIds.sort(), records };
}

function asStored(name: string): Table<unknown> {
  return { name, version: Number.MAX_SAFE_INTEGER, migrate: (value) => value, expendable: true };
}
