/**
 * Puts each message's edits in order, and merges them. Discord doesn't order edits, so a message's go one at a time, and
 * of those waiting only the newest is sent. It also allows only five in five seconds, so routine ones are spaced out
 * to leave room for one that can't wait, such as a new question whose clock is running.
 */
import { LRUCache } from 'lru-cache';
import { type Clock, type Instant, SECOND } from '../base/time.ts';
import type { Wait } from './login.ts';

const WINDOW_MS = 5.5 * SECOND;
const ROUTINE_EDITS_PER_WINDOW = 3;

export interface Edit {
  /** A higher one makes a lower one pointless. */
  version: number;
  isUrgent: boolean;
  /** Never rejects. True if it used up one of the message's edits. */
  send(): Promise<boolean>;
}

interface Lane {
  waiting: Edit | undefined;
  /** Something urgent has come since the last edit was sent, and whatever is newest now stands in for it. */
  isUrgent: boolean;
  wake(): void;
  drained: Promise<void>;
}

export class Lanes {
  readonly #clock: Clock;
  readonly #wait: Wait;
  readonly #lanes = new Map<string, Lane>();
  readonly #editedAt = new LRUCache<string, Instant[]>({ max: 10_000 });

  constructor(clock: Clock, wait: Wait) {
    this.#clock = clock;
    this.#wait = wait;
  }

  isBusy(id: string): boolean {
    return this.#lanes.has(id);
  }

  async drained(id: string): Promise<void> {
    await this.#lanes.get(id)?.drained;
  }

  /** Resolves once this edit, or a newer one, has been sent. */
  add(id: string, edit: Edit): Promise<void> {
    const busy = this.#lanes.get(id);
    if (!busy) {
      const lane: Lane = { waiting: edit, isUrgent: edit.isUrgent, wake() {}, drained: Promise.resolve() };
      this.#lanes.set(id, lane);
      lane.drained = this.#drain(id, lane);
      return lane.drained;
    }
    if (edit.version >= (busy.waiting?.version ?? 0)) busy.waiting = edit;
    busy.isUrgent ||= edit.isUrgent;
    if (edit.isUrgent) busy.wake();
    return busy.drained;
  }

  async #drain(id: string, lane: Lane): Promise<void> {
    while (lane.waiting) {
      const pauseMs = lane.isUrgent ? 0 : this.#pauseBefore(id);
      if (pauseMs > 0) {
        await new Promise<void>((resume) => {
          lane.wake = resume;
          void this.#wait(pauseMs).then(resume);
        });
      }
      const { send } = lane.waiting;
      lane.waiting = undefined;
      lane.isUrgent = false;
      if (await send()) this.#editedAt.set(id, [...this.#recent(id), this.#clock()]);
    }
    this.#lanes.delete(id);
  }

  #recent(id: string): Instant[] {
    const now = this.#clock();
    return (this.#editedAt.get(id) ?? []).filter((at) => at > now - WINDOW_MS && at <= now);
  }

  /** The first edits of a quiet message go at once. After those, they are spread evenly. */
  #pauseBefore(id: string): number {
    const recent = this.#recent(id);
    const oldest = recent.at(-ROUTINE_EDITS_PER_WINDOW);
    const evenly = recent.length < 2 ? 0 : (recent.at(-1) ?? 0) + WINDOW_MS / ROUTINE_EDITS_PER_WINDOW;
    return Math.max(evenly, oldest === undefined ? 0 : oldest + WINDOW_MS) - this.#clock();
  }
}
