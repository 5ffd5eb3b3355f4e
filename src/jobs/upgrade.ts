/**
 * Rewrites the sessions that an earlier format stored, to win back their space and correct their results.
 * They are readable as they are, and each is rewritten in a commit of its own, so the bot plays meanwhile and a kill
 * half way loses nothing.
 */
import type { Engine } from '../engine/engine.ts';
import { DUE_INDEX, HISTORY_INDEX, sessionIdOf } from '../engine/records.ts';
import { correctResult } from '../scores/correction.ts';
import { STORE_FORMAT } from '../store/backend.ts';
import { StoreError } from '../store/errors.ts';
import { EXPIRY_INDEX } from '../store/ownership.ts';
import type { Table } from '../store/table.ts';

const BATCH = 64;

/** A record for each format to which the whole store has been brought. */
const upgrades: Table<true> = { name: 'upgrade', version: 1, expendable: true };
/** Not the format alone, as its first stores still listed finished games by a fixed expiry. */
const UPGRADE = `${STORE_FORMAT}/${HISTORY_INDEX}`;

export async function upgradeSessions(engine: Engine, stopping: AbortSignal): Promise<void> {
  const { store, log } = engine.parts;
  if (await store.get(upgrades, UPGRADE)) return;

  const rewrite = async (id: string, force: boolean) => (await correctResult(engine, id)) || engine.upgrade(id, force);
  const upgrade = (id: string, force: boolean) =>
    rewrite(id, force).catch((err) => {
      if (err instanceof StoreError) throw err;
      log.warn({ err, session: id }, 'A stored game could not be upgraded, and is left as it is');
      return false;
    });
  let upgraded = 0;
  for (const index of [DUE_INDEX, HISTORY_INDEX, EXPIRY_INDEX]) {
    // Rewriting keeps a session's place in the first two, and moves it out of the last, into the history.
    const moves = index === EXPIRY_INDEX;
    for (let offset = 0; ; ) {
      if (stopping.aborted) return;
      const entries = await store.list(index, { offset, limit: BATCH });
      const ids = entries.flatMap((entry) => sessionIdOf(entry) ?? []);
      const rewritten = (await Promise.all(ids.map((id) => upgrade(id, moves)))).filter(Boolean).length;
      upgraded += rewritten;
      offset += moves ? BATCH - rewritten : BATCH;
      if (entries.length < BATCH) break;
    }
  }
  // Games that end during a pass shift the rest along, so the work is done only when a pass finds nothing.
  if (upgraded > 0) log.info({ games: upgraded }, 'Stored games were rewritten in the current format');
  else await store.transact(async (tx) => tx.put(upgrades, UPGRADE, true));
}
