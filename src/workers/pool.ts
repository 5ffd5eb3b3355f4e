import { availableParallelism } from 'node:os';
import type { PlayerId } from '../base/player.ts';
import { FairQueue } from '../base/queue.ts';
import { SECOND } from '../base/time.ts';
import { SharedRuns } from './shared-runs.ts';
import { type Closable, type FairWorkers, type Task, type Workers, WorkersBusyError } from './task.ts';
import { createThread, type ThreadOptions } from './thread.ts';

export interface PoolOptions extends Partial<ThreadOptions> {
  /** By default one for each core but the main thread's: at least 1, and at most 2, as each costs up to 60 MB. */
  threads?: number;
  /** How many tasks may wait for a thread. By default 16 for each thread. */
  maxQueue?: number;
}

const MAX_TASKS_PER_PLAYER = 4;

/** Threads start when there is work and stop after a minute without any. `close` rejects what is unfinished. */
export function createPool(options: PoolOptions = {}): FairWorkers & Closable {
  const {
    threads: size = Math.min(Math.max(availableParallelism() - 1, 1), 2),
    maxQueue = 16 * size,
    timeoutMs = 20 * SECOND,
    entryUrl,
  } = options;
  const threads = Array.from({ length: size }, () => createThread({ timeoutMs, entryUrl }));
  const idle = [...threads];
  const queue = new FairQueue({ atOnce: size, maxWaiting: maxQueue, maxEach: MAX_TASKS_PER_PLAYER });
  const shared = new SharedRuns();
  let closed = false;

  async function runNow<In, Out>(task: Task<In, Out>, input: In): Promise<Out> {
    // The thread used last is the likeliest to be running still, so a quiet bot keeps only one.
    const thread = closed ? undefined : idle.pop();
    if (!thread) throw new Error('The worker pool is closed');
    try {
      return await thread.run(task, input);
    } finally {
      idle.push(thread);
    }
  }

  const workersOf = (player?: PlayerId): Workers => ({
    run: (task, input) =>
      shared.run(task, input, () => {
        const owner = player ?? Symbol('nobody in particular');
        if (!queue.hasRoomFor(owner)) throw new WorkersBusyError();
        return queue.run(owner, () => runNow(task, input));
      }),
  });
  return {
    ...workersOf(),
    for: workersOf,
    async close() {
      closed = true;
      await Promise.all(threads.map((thread) => thread.close()));
    },
  };
}
