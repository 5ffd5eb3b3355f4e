import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { builtUrl, packagePath } from '../../paths.ts';
import type { Connection } from './connection.ts';
import { sqliteDriver } from './driver.ts';
import type { Answer, Request } from './thread.ts';

/** A connection in a thread of its own, where waiting for the disk or for a lock holds up nobody else. */
export function openThreadConnection(path: string): Connection {
  const worker = new Worker(new URL(builtUrl(pathToFileURL(packagePath('src/store/sqlite/thread.ts')).href)), {
    workerData: { path, driver: sqliteDriver().name },
    // Whatever the host preloads has no business here, and would cost memory.
    execArgv: [],
    // Its garbage is one batch at a time, and collecting that sooner keeps the thread small.
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  const waiting: ((answer: Answer) => void)[] = [];
  let stopped: Answer | undefined;

  function stop(failure: string): void {
    stopped ??= { failure };
    for (const resolve of waiting.splice(0)) resolve(stopped);
  }
  worker.on('error', (error) => stop(error.message));
  worker.on('exit', () => stop('the database is closed'));
  worker.on('message', (answer: Answer) => {
    waiting.shift()?.(answer);
    // Only unfinished work keeps the process alive.
    if (waiting.length === 0) worker.unref();
  });

  async function ask(request: Request): Promise<unknown[]> {
    const { rows = [], failure } =
      stopped ??
      (await new Promise<Answer>((resolve) => {
        worker.postMessage(request);
        waiting.push(resolve);
        worker.ref();
      }));
    if (failure !== undefined) throw new Error(failure);
    return rows;
  }

  return {
    query: <Row>(sql: string, ...parameters: unknown[]) => ask({ method: 'query', sql, parameters }) as Promise<Row[]>,
    async exec(script) {
      await ask({ method: 'exec', script });
    },
    async close() {
      if (!stopped) await ask({ method: 'close' }).finally(() => worker.terminate());
    },
  };
}
