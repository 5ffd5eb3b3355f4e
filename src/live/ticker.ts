/** Runs a real-time game in memory, and saves it by checkpoints. It never gets more than a second ahead of the store. */
import { randomUUID } from 'node:crypto';
import { SECOND } from '../base/time.ts';
import type { Draft } from '../engine/draft.ts';
import type { Session } from '../engine/session.ts';
import { type Run, TICK_MS } from '../sdk/live.ts';
import { holderOf } from './lease.ts';
import type { LiveParts } from './parts.ts';

/** All that a crash may lose. A game that gets this far ahead stands still until it is saved. */
const MAX_UNSAVED_TICKS = SECOND / TICK_MS;
/** The rest of the second is for the commit. */
const TICKS_BETWEEN_CHECKPOINTS = 15;
/** After standing still this long, players would no longer be ready for it to move. */
const MAX_STALLED_TICKS = (5 * SECOND) / TICK_MS;

interface TickerHost {
  process: string;
  session(): Session;
  showFrame(): void;
  /** What is in memory can't be saved, so the game has to start again from the store. */
  abandon(): void;
}

export class Ticker {
  readonly #parts: LiveParts;
  readonly #run: Run;
  readonly #host: TickerHost;
  #unsavedTicks = 0;
  #stalledTicks = 0;
  #ticksUntilRetry = 0;
  #hasFailed = false;
  #saving: Promise<void> | null = null;

  constructor(parts: LiveParts, run: Run, host: TickerHost) {
    this.#parts = parts;
    this.#run = run;
    this.#host = host;
  }

  tick(): void {
    if (this.#unsavedTicks < MAX_UNSAVED_TICKS) {
      this.#unsavedTicks++;
      this.#stalledTicks = 0;
      if (this.#run.tick()) this.#host.showFrame();
    } else if (++this.#stalledTicks === MAX_STALLED_TICKS) {
      this.#host.abandon();
    }
    if (this.#saving || --this.#ticksUntilRetry > 0) return;
    const checkpoint = this.#run.checkpoint();
    if (!checkpoint) this.#unsavedTicks = 0;
    else if (checkpoint.isUrgent || this.#unsavedTicks >= TICKS_BETWEEN_CHECKPOINTS) this.#parts.track(this.#save());
  }

  /** Saves up to this tick. Never rejects: what wasn't saved is in the next checkpoint. */
  async saveAll(): Promise<void> {
    await this.#saving;
    await this.#save();
  }

  #save(): Promise<void> {
    this.#saving ??= this.#commit()
      .catch((err) => {
        if (!this.#hasFailed) this.#parts.engine.parts.log.warn({ err }, 'A live game could not be saved');
        this.#hasFailed = true;
        this.#ticksUntilRetry = TICKS_BETWEEN_CHECKPOINTS;
      })
      .finally(() => {
        this.#saving = null;
      });
    return this.#saving;
  }

  async #commit(): Promise<void> {
    const { id, names, ending } = this.#host.session();
    const checkpoint = ending ? null : this.#run.checkpoint();
    if (!checkpoint) return;
    const { engine } = this.#parts;
    const { player, command } = checkpoint;
    const actor = { id: player, name: names[player] ?? '', moderates: null };
    const [request, ticks] = [newRequest(), this.#unsavedTicks];
    const [, edited] = await engine.parts.store.transact((tx) => {
      // Asked for together with the game, so that the two share a trip to the store.
      const holder = holderOf(tx, id);
      const play = async (draft: Draft) =>
        (await holder) === this.#host.process && (await draft.act(actor, command, request)).ok;
      return Promise.all([holder, engine.editWithin(tx, id, play)]);
    });
    this.#unsavedTicks -= ticks;
    this.#hasFailed = false;
    // Another process has the room, or the store has moved on without this one.
    if (!edited?.result && !this.#host.session().ending) this.#host.abandon();
  }
}

/** A socket delivers each message once, so there are no duplicates to tell apart. */
export function newRequest(): { key: string } {
  return { key: randomUUID().slice(0, 8) };
}
