import { LRUCache } from 'lru-cache';
import type { Parlour } from '../discord/command.ts';
import { DUE_INDEX } from '../engine/session.ts';
import { HOUR } from '../engine/time.ts';
import { StoreError } from '../store/errors.ts';
import { ascending } from '../store/sort-key.ts';

const BATCH = 32;
const MAX_BROKEN_GAMES = 1000;

/**
 * Makes the job that applies every deadline that has passed, idleness included. Processes may run it at once:
 * one commit wins, and only that process has a change to show.
 */
export function createDeadlineJob(
  { engine, store, courier, clock, log }: Parlour,
  inBackground: (work: Promise<unknown>) => void,
) {
  // A game that can't be read stays due for ever, and must not keep its place at the head of the queue.
  const broken = new LRUCache<string, true>({ max: MAX_BROKEN_GAMES, ttl: HOUR });

  async function apply(id: string): Promise<boolean> {
    try {
      const change = await engine.catchUp(id);
      // Not awaited: one channel's rate limit must not hold up every other clock.
      if (change) inBackground(courier.deliver(change));
      return change?.redraw ?? false;
    } catch (error) {
      if (error instanceof StoreError) throw error;
      log.error({ err: error, session: id }, 'A game’s deadline could not be applied');
      broken.set(id, true);
      return true;
    }
  }

  return async (stopping: AbortSignal): Promise<void> => {
    while (!stopping.aborted) {
      const due = await store.list(DUE_INDEX, { below: ascending(clock() + 1), limit: BATCH + broken.size });
      const applied = await Promise.all(due.filter(({ id }) => !broken.has(id)).map(({ id }) => apply(id)));
      if (!applied.includes(true)) return;
    }
  };
}
