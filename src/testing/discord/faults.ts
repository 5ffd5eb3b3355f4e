interface Matcher {
  method?: string;
  /** Tested against the path without `/api/v10` or the query, such as `/webhooks/1/abc/messages/@original`. */
  path: RegExp;
}

export interface Failure extends Matcher {
  /** Tested against the request's body. */
  body?: RegExp;
  status: number;
  code?: number;
  /** In seconds, for a 429. */
  retryAfter?: number;
  times?: number;
  /** The request takes effect, and only its answer is lost. */
  afterApplying?: boolean;
}

export interface Delay extends Matcher {
  /** Matching requests are held, not yet applied, until this settles. */
  until: Promise<unknown>;
  /** How many to hold; all of them if left out. */
  times?: number;
}

const matches = (fault: Matcher, method: string, path: string) =>
  (fault.method ?? method).toUpperCase() === method && path.search(fault.path) !== -1;

export class Faults {
  /** How many requests a delay has ever held. */
  held = 0;
  #failures: (Failure & { times: number })[] = [];
  readonly #delays = new Map<Delay, { released: Promise<void>; release: () => void; left: number }>();

  fail(failure: Failure): void {
    this.#failures.push({ ...failure, times: failure.times ?? 1 });
  }

  delay(delay: Delay): void {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = () => {
        this.#delays.delete(delay);
        resolve();
      };
    });
    this.#delays.set(delay, { released, release, left: delay.times ?? Number.POSITIVE_INFINITY });
    delay.until.then(release, release);
  }

  clear(): void {
    this.#failures = [];
    for (const { release } of this.#delays.values()) release();
  }

  holdFor(method: string, path: string): Promise<void> | undefined {
    for (const [delay, hold] of this.#delays) {
      if (!matches(delay, method, path) || hold.left-- <= 0) continue;
      this.held++;
      return hold.released;
    }
    return undefined;
  }

  takeFailure(method: string, path: string, bytes: Buffer | null): Failure | undefined {
    const failure = this.#failures.find(
      (candidate) =>
        candidate.times > 0 && matches(candidate, method, path) && (candidate.body?.test(String(bytes)) ?? true),
    );
    if (failure && --failure.times === 0) this.#failures = this.#failures.filter((other) => other !== failure);
    return failure;
  }
}
