/**
 * Rewrites the sessions that an earlier format stored, to win back their space and correct their results.
 * They are readable as they are, and each is rewritten in a commit of its own, so the bot plays meanwhile and a kill
 * half way loses nothing.
 */
import type { Engine } from '../engine/engine.ts';
import { DUE_INDEX, sessionIdOf } from '../engine/records.ts';
import { correctResult } from '../scores/correction.ts';
import { STORE_FORMAT } from '../store/backend.ts';
import { StoreError } from '../store/errors.ts';
import { EXPIRY_INDEX } from '../store/ownership.ts';
import type { Table } from '../store/table.ts';

const BATCH = 64;

/** A record for each format to which the whole store has been brought. */
const upgrades: Table<true> = { name: 'upgrade', version: 1, expendable: true };

export async function upgradeSessions(engine: Engine, stopping: AbortSignal): Promise<void> {
  const { store, log } = engine.parts;
  if (await store.get(upgrades, String(STORE_FORMAT))) return;

  const rewrite = async (id: string) => (await correctResult(engine, id)) || engine.upgrade(id);
  const upgrade = (id: string) =>
    rewrite(id).catch((err) => {
      if (err instanceof StoreError) throw err;
      log.warn({ err, session: id }, 'A stored game could not be upgraded, and is left as it is');
      return false;
    });
  let upgraded = 0;
  // Every open session is in the first index and every finished one in the second, at a place that rewriting keeps.
  for (const index of [DUE_INDEX, EXPIRY_INDEX]) {
    for (let offset = 0; ; offset += BATCH) {
      if (stopping.aborted) return;
      const entries = await store.list(index, { offset, limit: BATCH });
      const ids = entries.flatMap((entry) => sessionIdOf(entry) ?? []);
      upgraded += (await Promise.all(ids.map(upgrade))).filter(Boolean).length;
      if (entries.length < BATCH) break;
    }
  }
  // Games that end during a pass shift the rest along, so the work is done only when a pass finds nothing.
  if (upgraded > 0) log.info({ games: upgraded }, 'Stored games were rewritten in the current format');
  else await store.transact(async (tx) => tx.put(upgrades, String(STORE_FORMAT), true));
}
