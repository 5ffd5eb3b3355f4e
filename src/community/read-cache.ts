import { LRUCache } from 'lru-cache';

/**
 * Keeps what every press reads, for a few seconds. A process sees its own changes at once, by `forget`, and another's
 * within `keptMs`. Where interactions are scattered, the very next press may reach another process, so nothing is kept.
 */
export class ReadCache<Value> {
  /** Promises rather than their values, so that presses leave here in the order they came. */
  readonly #readings: LRUCache<string, Promise<Value>> | null;

  constructor(keptMs: number, isScattered: boolean) {
    this.#readings = isScattered ? null : new LRUCache({ max: 10_000, ttl: keptMs });
  }

  get(key: string, read: () => Promise<Value>): Promise<Value> {
    const kept = this.#readings?.get(key);
    if (kept) return kept;
    const reading = read();
    this.#readings?.set(key, reading);
    reading.catch(() => this.forget(key));
    return reading;
  }

  forget(key: string): void {
    this.#readings?.delete(key);
  }
}
