/** What the playground needs to skip time without the bot taking the gap for downtime. */
import type { Instant } from '../base/time.ts';
import { ALARM_INDEX } from '../community/alarms.ts';
import { OUTBOX_INDEX } from '../community/outbox.ts';
import { liveBoards } from '../competitions/live-board.ts';
import { DUE_INDEX } from '../engine/records.ts';
import type { Store } from '../store/store.ts';
import type { Job } from './index.ts';

/** A record that can't be dealt with stays at the head of its index, so look some way past it. */
const LOOK_AHEAD = 50;

export function timetableOf(store: Store, jobs: Record<string, Job>, idle: () => Promise<void>) {
  return {
    idle,

    /** A live board's check of itself shows nothing, so it isn't worth stopping for. */
    async nextScheduled(): Promise<Instant | null> {
      const next = (await store.list(ALARM_INDEX, { limit: LOOK_AHEAD })).find(
        ({ table }) => table !== liveBoards.name,
      );
      return next ? Number(next.sort) : null;
    },

    async nextDue(after: Instant): Promise<Instant | null> {
      const heads = await Promise.all(
        [ALARM_INDEX, DUE_INDEX, OUTBOX_INDEX].map((index) => store.list(index, { limit: LOOK_AHEAD })),
      );
      const times = heads.flat().map(({ sort }) => Number(sort));
      return times.filter((time) => time > after).sort((a, b) => a - b)[0] ?? null;
    },

    async runDue(): Promise<void> {
      // Twice, since one job leaves work for another: a game's end starts the next round, which has to be posted.
      for (const { run } of [...Object.values(jobs), ...Object.values(jobs)]) await run();
      await idle();
    },
  };
}
