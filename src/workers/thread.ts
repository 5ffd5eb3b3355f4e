import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { MINUTE } from '../base/time.ts';
import { builtUrl, packagePath } from '../paths.ts';
import type { Closable, Task, Workers } from './task.ts';
import type { Job } from './worker.ts';

export interface ThreadOptions {
  /** How long a task may take, not counting its time in the queue, before its thread is replaced. */
  timeoutMs: number;
  /** The module that a thread starts with, if not worker.ts. */
  entryUrl: string | undefined;
}

/**
 * One thread, for one task at a time, started on demand and replaced when it dies. Each has a piscina of its own,
 * because piscina doesn't say which task was waiting for a thread that failed to start.
 */
export function createThread({ timeoutMs, entryUrl }: ThreadOptions): Workers & Closable {
  const piscina = new Piscina({
    filename: entryUrl ?? builtUrl(pathToFileURL(packagePath('src/workers/worker.ts')).href),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: MINUTE,
    // Presses come first when cores are short.
    niceIncrement: 10,
    // Otherwise a worker's event loop never turns between tasks, and that is when canvases are freed.
    atomics: 'disabled',
    // Tasks make short-lived garbage, and collecting it sooner keeps each thread small.
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });
  let current: AbortController | undefined;
  const failToStart = (task: AbortController | undefined, why: string, cause?: Error) =>
    task?.abort(new Error(`A worker thread could not start: ${why}`, { cause }));

  // A task that has reached its thread gets the error itself. One between tasks has nobody to tell.
  piscina.on('error', (error: Error) =>
    current && piscina.queueSize > 0 ? failToStart(current, error.message, error) : process.emitWarning(error),
  );
  let hasStarted = false;
  piscina.on('workerCreate', () => {
    hasStarted = true;
  });
  piscina.on('workerDestroy', () => {
    const task = current;
    // Put off, so that an error with the real cause can come first.
    if (!hasStarted) setImmediate(() => failToStart(task, 'it exited'));
    hasStarted = false;
  });

  return {
    async run<In, Out>({ moduleUrl, exportName }: Task<In, Out>, input: In): Promise<Out> {
      const job: Job = { moduleUrl: builtUrl(moduleUrl), exportName, input };
      const task = new AbortController();
      const timer = setTimeout(() => task.abort(new Error(`${exportName} took over ${timeoutMs} ms`)), timeoutMs);
      current = task;
      try {
        return await piscina.run(job, { signal: task.signal });
      } catch (error) {
        throw task.signal.aborted ? task.signal.reason : error;
      } finally {
        current = undefined;
        clearTimeout(timer);
      }
    },
    close: () => piscina.destroy(),
  };
}
