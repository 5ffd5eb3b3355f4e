/** The ways in which the real Discord is slow, stingy or unreliable. The stand-in has none of them unless asked. */
import { setTimeout as realSleep } from 'node:timers/promises';
import { createRng, type Rng } from '../../base/rng.ts';
import type { Clock, Instant } from '../../base/time.ts';

export interface Quota {
  count: number;
  perMs: number;
}

/**
 * Give them to `StandIn.start({ manners })`, or assign `discord.manners` at any time; `{}` turns them all off.
 * What belongs to one place is set on it: `commandsOnly` on a server, and `botCanPost`, `botCanSend`, `botCanAttach`
 * and `fileLimitBytes` on a channel.
 */
export interface Manners {
  /** The same seed and the same traffic give the same delays and failures. */
  seed?: string;
  /** Drawn afresh for each request, answer and gateway event. Requests can overtake each other; events can't. */
  latencyMs?: readonly [min: number, max: number];
  /** Requests with files queue for this one line, and a callback's 3 seconds run until its last byte is in. */
  uplinkBitsPerSecond?: number;
  /**
   * Posts, edits and deletes, each counted for each channel and each interaction's token, with Discord's headers and 429s.
   * discord.js waits for a bucket in real time, so on a fake clock set `holds`: the stand-in then sends no headers,
   * and itself keeps a request waiting until the bucket has room.
   */
  editLimit?: Quota & { holds?: boolean };
  /** A channel's edits to messages over an hour old. One too many is a 429 with code 30046, until `perMs` is up. */
  oldEditLimit?: Quota;
  /** The share, from 0 to 1, of callbacks, posts, edits and deletes that take effect and then answer 502. */
  lateFailureRate?: number;
  /** After a callback is refused with a 4xx, the next finds no interaction (10062), and its token no webhook (10015). */
  refusalUsesInteraction?: boolean;
  /** A press on an id that the message no longer has never reaches the bot, and its exchange is `rejected`. */
  checksControlIds?: boolean;
}

export type Sleep = (ms: number) => Promise<void>;

/** A poor home connection, far from Discord. */
export const SLOW_CONNECTION: Manners = { latencyMs: [150, 400], uplinkBitsPerSecond: 1_000_000 };

/**
 * Sleeps by moving a fake clock. Sleepers wake one to a turn of the event loop, the earliest first, so delays that
 * begin together overlap. The clock doesn't wait for the bot: a long delay also ages whatever the bot is working on.
 */
export function fakeSleep(time: { now: Instant }): Sleep {
  const sleepers: { until: Instant; wake: () => void }[] = [];
  const wakeFirst = () => {
    const first = sleepers.shift();
    if (!first) return;
    time.now = Math.max(time.now, first.until);
    first.wake();
    if (sleepers.length > 0) setImmediate(wakeFirst);
  };
  return (ms) =>
    new Promise((wake) => {
      const until = time.now + Math.ceil(ms);
      sleepers.splice(sleepers.findLastIndex((other) => other.until <= until) + 1, 0, { until, wake });
      if (sleepers.length === 1) setImmediate(wakeFirst);
    });
}

/** The line between the bot and Discord. A delay of nothing is `undefined`, so that good manners cost no turn. */
export class Line {
  readonly clock: Clock;
  readonly sleep: Sleep;
  #manners: Manners = {};
  #rng: Rng = createRng('');
  #uplinkFreeAt: Instant = 0;

  constructor(clock: Clock, sleep: Sleep = (ms) => realSleep(ms, undefined, { ref: false })) {
    this.clock = clock;
    this.sleep = sleep;
  }

  get manners(): Manners {
    return this.#manners;
  }

  set manners(manners: Manners) {
    this.#manners = manners;
    this.#rng = createRng(manners.seed ?? '');
    this.#uplinkFreeAt = 0;
  }

  /** Whether the line itself may be why an answer is late. */
  get isSlow(): boolean {
    const { latencyMs, uplinkBitsPerSecond, editLimit } = this.#manners;
    return Boolean(latencyMs || uplinkBitsPerSecond || editLimit?.holds);
  }

  /** One trip, in either direction. */
  cross(uploadBytes = 0): Promise<void> | undefined {
    const { latencyMs, uplinkBitsPerSecond } = this.#manners;
    let ms = latencyMs ? latencyMs[0] + this.#rng.next() * (latencyMs[1] - latencyMs[0]) : 0;
    if (uplinkBitsPerSecond && uploadBytes > 0) {
      const now = this.clock();
      this.#uplinkFreeAt = Math.max(now, this.#uplinkFreeAt) + (uploadBytes * 8000) / uplinkBitsPerSecond;
      ms += this.#uplinkFreeAt - now;
    }
    return ms > 0 ? this.sleep(ms) : undefined;
  }

  failsLate(): boolean {
    const { lateFailureRate = 0 } = this.#manners;
    return lateFailureRate > 0 && this.#rng.next() < lateFailureRate;
  }
}
