/** A queue is full, and the work was not started. */
export class BusyError extends Error {
  override name = 'BusyError';
}

/** Also when the store has reported it as a failure of its own. */
export function isBusy(error: unknown): boolean {
  return error instanceof BusyError || (error instanceof Error && error.cause instanceof BusyError);
}

/** Room for a thousand players to open a form and answer it, all at once. */
const MAX_IN_LINE = 2500;

/** Runs tasks one at a time for each key, in the order they came. A task may hold several keys. */
export class KeyedQueue {
  readonly #lastInLine = new Map<string, Promise<unknown>>();
  readonly #lengths = new Map<string, number>();

  isBusy(keys: readonly string[]): boolean {
    return keys.some((key) => this.#lastInLine.has(key));
  }

  /** Runs `task` once every earlier task that shares a key with it has ended. Rejects with BusyError if a line is full. */
  async run<R>(keys: readonly string[], task: () => Promise<R>): Promise<R> {
    if (keys.some((key) => (this.#lengths.get(key) ?? 0) >= MAX_IN_LINE))
      throw new BusyError('Too many changes are waiting for one record');
    // Joining every line in one step leaves no room for a deadlock.
    const ahead = keys.flatMap((key) => this.#lastInLine.get(key) ?? []);
    const turn = ahead.length === 0 ? task() : Promise.allSettled(ahead).then(task);
    for (const key of keys) {
      this.#lastInLine.set(key, turn);
      this.#lengths.set(key, (this.#lengths.get(key) ?? 0) + 1);
    }
    try {
      return await turn;
    } finally {
      for (const key of keys) {
        if (this.#lastInLine.get(key) === turn) this.#lastInLine.delete(key);
        const left = (this.#lengths.get(key) ?? 1) - 1;
        if (left > 0) this.#lengths.set(key, left);
        else this.#lengths.delete(key);
      }
    }
  }
}

interface FairLimits {
  atOnce: number;
  maxWaiting: number;
  /** For one owner, counting the task that is running. */
  maxEach: number;
}

type Owner = string | symbol;

/** Serves owners in turn, and runs one task of each at a time, so that whoever asks for a lot delays only themselves. */
export class FairQueue {
  readonly #limits: FairLimits;
  /** In the order of their turns. */
  readonly #lines = new Map<Owner, { isRunning: boolean; waiting: (() => void)[] }>();
  #running = 0;
  #waiting = 0;

  constructor(limits: FairLimits) {
    this.#limits = limits;
  }

  has(owner: Owner): boolean {
    return this.#lines.has(owner);
  }

  hasRoomFor(owner: Owner): boolean {
    const { atOnce, maxWaiting, maxEach } = this.#limits;
    const line = this.#lines.get(owner);
    if (!line) return this.#running < atOnce || this.#waiting < maxWaiting;
    // Half of the places are kept for those who have nothing under way.
    return line.waiting.length + Number(line.isRunning) < maxEach && this.#waiting < maxWaiting / 2;
  }

  /** Rejects with BusyError if there is no room. */
  async run<R>(owner: Owner, task: () => Promise<R>): Promise<R> {
    if (!this.hasRoomFor(owner)) throw new BusyError('The queue is full');
    const line = this.#lines.get(owner) ?? { isRunning: false, waiting: [] };
    this.#lines.set(owner, line);
    this.#waiting++;
    await new Promise<void>((start) => {
      line.waiting.push(start);
      this.#startNext();
    });
    try {
      return await task();
    } finally {
      this.#running--;
      line.isRunning = false;
      this.#lines.delete(owner);
      if (line.waiting.length > 0) this.#lines.set(owner, line);
      this.#startNext();
    }
  }

  #startNext(): void {
    for (const line of this.#lines.values()) {
      if (this.#running >= this.#limits.atOnce) return;
      if (line.isRunning) continue;
      line.isRunning = true;
      this.#running++;
      this.#waiting--;
      line.waiting.shift()?.();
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
