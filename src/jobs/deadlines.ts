import { LRUCache } from 'lru-cache';
import { BusyError } from '../base/queue.ts';
import { HOUR, MINUTE } from '../base/time.ts';
import type { Engine } from '../engine/engine.ts';
import { DUE_INDEX } from '../engine/records.ts';
import { MISSED_AFTER_MS, STEP_BACK_MS } from '../engine/session.ts';
import { StoreError } from '../store/errors.ts';
import type { IndexEntry } from '../store/position.ts';
import { ascending } from '../store/sort-key.ts';

const BATCH = 32;
/** No turn or question has a clock longer than this. */
const LONGEST_CLOCK_MS = 15 * MINUTE;
const MAX_BROKEN_GAMES = 1000;

/**
 * Makes the job that applies every deadline that has passed, idleness included. A game is left to the process that
 * hears its presses, until that one has plainly missed it. If several try at once, one commit wins and is shown.
 */
export function createDeadlineJob(engine: Engine) {
  const { store, clock, log, reachability } = engine.parts;
  // A game that can't be read stays due for ever, and must not be logged every second.
  const broken = new LRUCache<string, true>({ max: MAX_BROKEN_GAMES, ttl: HOUR });

  /** False if the game is still due. */
  async function apply({ id, sort }: IndexEntry): Promise<boolean> {
    if (broken.has(id)) return false;
    try {
      const session = await engine.load(id);
      const isMissed = sort < ascending(clock() - MISSED_AFTER_MS);
      if (!session || !(isMissed || reachability.hears(session.location))) return false;

      // An edit begins by applying whatever has fallen due.
      const after = (await engine.edit(id, () => {}))?.session;
      return after !== undefined && (after.ending !== null || after.log.length > session.log.length);
    } catch (error) {
      if (error instanceof StoreError) throw error;
      // The presses that fill its queue apply its deadlines too.
      if (error instanceof BusyError) return false;
      log.error({ err: error, session: id }, 'A game’s deadline could not be applied');
      broken.set(id, true);
      return false;
    }
  }

  let lastRunAt = clock();
  return async (stopping: AbortSignal): Promise<void> => {
    // After a step back, the clocks that were running are all in the future, and have to be fetched from there.
    const hasSteppedBack = clock() < lastRunAt - STEP_BACK_MS;
    const below = ascending(hasSteppedBack ? lastRunAt + LONGEST_CLOCK_MS : clock() + 1);
    lastRunAt = clock();
    for (let offset = 0; !stopping.aborted; ) {
      const due = await store.list(DUE_INDEX, { below, offset, limit: BATCH });
      offset += (await Promise.all(due.map(apply))).filter((applied) => !applied).length;
      if (due.length < BATCH) return;
    }
  };
}
