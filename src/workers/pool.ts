import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { MINUTE, SECOND } from '../base/time.ts';
import { packagePath } from '../paths.ts';
import { type Task, type Workers, WorkersBusyError } from './task.ts';
import type { Job } from './worker.ts';

export interface PoolOptions {
  /** By default one for each core but the main thread's: at least 1, and at most 2, as each costs up to 60 MB. */
  threads?: number;
  /** How many tasks may wait for a thread. By default 8 for each thread. */
  maxQueue?: number;
  /** How long a task may take, not counting its time in the queue, before its thread is replaced. */
  timeoutMs?: number;
}

/** Threads start when there is work and stop after a minute without any. `close` rejects what is unfinished. */
export function createPool(options: PoolOptions = {}): Workers {
  const {
    threads = Math.min(Math.max(availableParallelism() - 1, 1), 2),
    maxQueue = 8 * threads,
    timeoutMs = 20 * SECOND,
  } = options;
  const piscina = new Piscina({
    filename: builtUrl(pathToFileURL(packagePath('src/workers/worker.ts')).href),
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: MINUTE,
    // Presses come first when cores are short.
    niceIncrement: 10,
    // Otherwise a worker's event loop never turns between tasks, and that is when canvases are freed.
    atomics: 'disabled',
    // Tasks make short-lived garbage, and collecting it sooner keeps each thread small.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  // A thread that fails between tasks has nobody to tell. The next task starts another.
  piscina.on('error', (error) => process.emitWarning(error));

  // The queue is ours because piscina's limit doesn't count tasks that can be aborted, as all of these can.
  const waiting: (() => void)[] = [];
  let running = 0;
  let closed = false;

  async function runNow<In, Out>(task: Task<In, Out>, input: In): Promise<Out> {
    if (closed) throw new Error('The worker pool is closed');
    const job: Job = { moduleUrl: builtUrl(task.moduleUrl), exportName: task.exportName, input };
    const overrun = new AbortController();
    const timer = setTimeout(() => overrun.abort(), timeoutMs);
    try {
      return await piscina.run(job, { signal: overrun.signal });
    } catch (error) {
      throw overrun.signal.aborted ? new Error(`${task.exportName} took over ${timeoutMs} ms`) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    async run(task, input) {
      if (running < threads) running++;
      else if (waiting.length < maxQueue) await new Promise<void>((start) => waiting.push(start));
      else throw new WorkersBusyError();
      try {
        return await runNow(task, input);
      } finally {
        const next = waiting.shift();
        if (next) next();
        else running--;
      }
    },
    async close() {
      closed = true;
      await piscina.destroy();
    },
  };
}

/** Workers are plain Node and can't load TypeScript, so they use the built twin of a source file. */
function builtUrl(moduleUrl: string): string {
  const sources = pathToFileURL(packagePath('src/')).href;
  if (!moduleUrl.startsWith(sources) || !moduleUrl.endsWith('.ts')) return moduleUrl;
  return `${pathToFileURL(packagePath('dist/src/')).href}${moduleUrl.slice(sources.length, -'.ts'.length)}.js`;
}
