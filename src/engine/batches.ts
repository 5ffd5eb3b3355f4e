/**
 * Gathers the requests that arrive for one session while its last commit is still under way, so that they share the
 * next. A crowd then costs a few large commits rather than a long queue of small ones, and keeps its order.
 */
import { setTimeout as sleep } from 'node:timers/promises';

interface Batching<Request, Outcome> {
  /** One outcome for each request, in order. If it rejects, they all do. */
  run(key: string, requests: Request[]): Promise<PromiseSettledResult<Outcome>[]>;
  /** How long to let the next batch grow, given how the last one went. */
  lingerMs(last: Outcome): number;
  /** Thrown at once when this many are waiting already. */
  full(): Error;
}

interface Waiting<Request, Outcome> {
  request: Request;
  resolve(outcome: Outcome): void;
  reject(reason: unknown): void;
}

const MAX_BATCH = 250;
const MAX_WAITING = 5000;

export class Batches<Request, Outcome> {
  readonly #batching: Batching<Request, Outcome>;
  readonly #waiting = new Map<string, Waiting<Request, Outcome>[]>();

  constructor(batching: Batching<Request, Outcome>) {
    this.#batching = batching;
  }

  isBusy(key: string): boolean {
    return this.#waiting.has(key);
  }

  add(key: string, request: Request): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      const line = this.#waiting.get(key);
      if (!line) void this.#drain(key, [{ request, resolve, reject }]);
      else if (line.length < MAX_WAITING) line.push({ request, resolve, reject });
      else reject(this.#batching.full());
    });
  }

  async #drain(key: string, line: Waiting<Request, Outcome>[]): Promise<void> {
    this.#waiting.set(key, line);
    while (line.length > 0) {
      const batch = line.splice(0, MAX_BATCH);
      const requests = batch.map(({ request }) => request);
      const results = await this.#batching
        .run(key, requests)
        .catch((reason) => batch.map((): PromiseRejectedResult => ({ status: 'rejected', reason })));
      results.forEach((result, index) => {
        if (result.status === 'fulfilled') batch[index]?.resolve(result.value);
        else batch[index]?.reject(result.reason);
      });
      const last = results.at(-1);
      const lingerMs = last?.status === 'fulfilled' ? this.#batching.lingerMs(last.value) : 0;
      if (lingerMs > 0) await sleep(lingerMs);
    }
    this.#waiting.delete(key);
  }
}
