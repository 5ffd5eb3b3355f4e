import { createHash } from 'node:crypto';
import { serialize } from 'node:v8';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../base/time.ts';
import type { Task } from './task.ts';

interface Drawn {
  bytes: Uint8Array;
}

const MAX_KEPT_BYTES = 4_000_000;

/** A task asked for again with the same input joins the run under way. The latest pictures are also kept for a while. */
export class SharedRuns {
  readonly #running = new Map<string, Promise<unknown>>();
  readonly #pictures = new LRUCache<string, Drawn>({
    max: 32,
    maxSize: MAX_KEPT_BYTES,
    sizeCalculation: ({ bytes }) => Math.max(bytes.buffer.byteLength, 1),
    ttl: 5 * MINUTE,
    ttlAutopurge: true,
  });

  /** If `start` throws, only this caller hears of it. */
  async run<In, Out>(task: Task<In, Out>, input: In, start: () => Promise<Out>): Promise<Out> {
    const key = keyOf(task, input);
    if (key === null) return start();
    const result = this.#pictures.get(key) ?? (await (this.#running.get(key) ?? this.#share(key, start())));
    // Pictures are large, and only ever sent. Anything else may be changed by whoever gets it.
    return (isDrawn(result) ? result : structuredClone(result)) as Out;
  }

  async #share(key: string, run: Promise<unknown>): Promise<unknown> {
    this.#running.set(key, run);
    try {
      const result = await run;
      if (isDrawn(result)) this.#pictures.set(key, result);
      return result;
    } finally {
      this.#running.delete(key);
    }
  }
}

/** Null for an input with no fixed contents, such as shared memory. */
function keyOf<In>({ moduleUrl, exportName }: Task<In, unknown>, input: In): string | null {
  try {
    return createHash('sha256')
      .update(serialize([moduleUrl, exportName, input]))
      .digest('base64');
  } catch {
    return null;
  }
}

function isDrawn(result: unknown): result is Drawn {
  return typeof result === 'object' && result !== null && 'bytes' in result && result.bytes instanceof Uint8Array;
}
