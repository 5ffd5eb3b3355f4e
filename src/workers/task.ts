import type { PlayerId } from '../base/player.ts';
import { BusyError } from '../base/queue.ts';

/**
 * A function that can run on another thread. Its input and result must survive `structuredClone`. The result must
 * depend on the input alone, as callers with the same input may share one run.
 */
export interface Task<In, Out> {
  /** The `import.meta.url` of the module that exports it. */
  readonly moduleUrl: string;
  readonly exportName: string;
  readonly run: (input: In) => Out | Promise<Out>;
}

export interface Workers {
  /** Rejects with WorkersBusyError if the queue is full, and otherwise if the task throws, dies or overruns. */
  run<In, Out>(task: Task<In, Out>, input: In): Promise<Out>;
}

/** Only whoever made the workers is given the means to close them. */
export interface Closable {
  close(): Promise<void>;
}

export interface FairWorkers extends Workers {
  /** The same threads, where this player's tasks take turns with other players'. */
  for(player: PlayerId): Workers;
}

/** Workers that have no queue, such as a test's, are the same for everyone. */
export function workersFor(workers: Workers | FairWorkers, player: PlayerId | undefined): Workers {
  return player !== undefined && 'for' in workers ? workers.for(player) : workers;
}

/** The task was not started. Do something cheaper instead, or ask the player to try again. */
export class WorkersBusyError extends BusyError {
  override readonly name = 'WorkersBusyError';

  constructor() {
    super('The workers’ queue is full, or this player’s share of it is');
  }
}

/**
 * Makes a task of a function that the calling module exports under the function's own name:
 *
 *     export function drawReplay(replay: Replay): Image { … }
 *     export const replayTask = defineTask(import.meta.url, drawReplay);
 *
 * Each worker imports that module, from the build, so keep its imports light: no discord.js.
 */
export function defineTask<In, Out>(moduleUrl: string, run: (input: In) => Out | Promise<Out>): Task<In, Out> {
  if (!run.name) throw new TypeError('A task must be a named, exported function');
  return { moduleUrl, exportName: run.name, run };
}

/** Runs tasks on the calling thread, for tests. It copies input and result, as a real worker does. */
export const inlineWorkers: Workers = {
  run: async (task, input) => structuredClone(await task.run(structuredClone(input))),
};
