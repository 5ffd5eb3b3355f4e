/** Runs tasks one at a time for each key, in the order they came. A task may hold several keys. */
export class KeyedQueue {
  readonly #lastInLine = new Map<string, Promise<unknown>>();

  isBusy(keys: readonly string[]): boolean {
    return keys.some((key) => this.#lastInLine.has(key));
  }

  /** Runs `task` once every earlier task that shares a key with it has ended. */
  async run<R>(keys: readonly string[], task: () => Promise<R>): Promise<R> {
    // Joining every line in one step leaves no room for a deadlock.
    const ahead = keys.flatMap((key) => this.#lastInLine.get(key) ?? []);
    const turn = ahead.length === 0 ? task() : Promise.allSettled(ahead).then(task);
    for (const key of keys) this.#lastInLine.set(key, turn);
    try {
      return await turn;
    } finally {
      for (const key of keys) if (this.#lastInLine.get(key) === turn) this.#lastInLine.delete(key);
    }
  }
}

/** Work that has begun and not yet ended, for shutdown to wait on. */
export class InFlight {
  readonly #pending = new Set<Promise<unknown>>();

  track<T>(work: Promise<T>): Promise<T> {
    const forget = () => this.#pending.delete(work);
    this.#pending.add(work);
    work.then(forget, forget);
    return work;
  }

  async drained(): Promise<void> {
    while (this.#pending.size > 0) await Promise.allSettled(this.#pending);
  }
}
