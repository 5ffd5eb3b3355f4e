/** The far end of `openThreadConnection`. It answers each request in turn. */
import { parentPort, workerData } from 'node:worker_threads';
import { openConnection } from './connection.ts';
import { loadDriver } from './driver.ts';

export type Request =
  { method: 'query'; sql: string; parameters: unknown[] } | { method: 'exec'; script: string } | { method: 'close' };
export type Answer = { rows?: unknown[]; failure?: string };

const { path, driver } = workerData as { path: string; driver: string };
const connection = await openConnection(path, loadDriver(driver));

async function answer(request: Request): Promise<Answer> {
  try {
    if (request.method === 'query') return { rows: await connection.query(request.sql, ...request.parameters) };
    await (request.method === 'exec' ? connection.exec(request.script) : connection.close());
    return {};
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

parentPort?.on('message', async (request: Request) => parentPort?.postMessage(await answer(request)));
