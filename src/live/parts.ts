/** What live play is given. */
import type { Engine } from '../engine/engine.ts';
import type { Session } from '../engine/session.ts';
import type { LiveGame } from '../sdk/live.ts';
import type { Transaction } from '../store/store.ts';

/** Calls `tick` at a steady rate until the returned function is called. */
export type Every = (ms: number, tick: () => void) => () => void;

export interface LiveParts {
  engine: Engine;
  games: readonly LiveGame[];
  every: Every;
  /** Shutdown waits for whatever is handed to this. */
  track(work: Promise<unknown>): void;
  /** Gives the `display` of a game that a page starts after this one. Only chat knows what goes in it. */
  displayAfter(tx: Transaction, previous: Session, id: string): Promise<unknown>;
}

/** After a longer stall the game carries on from where it was, rather than rush through what nobody saw. */
const MAX_CATCH_UP_MS = 250;
/** Timers fall due in groups, whose checkpoints share trips to the store. One group of all would hold up chat. */
const GROUP_MS = 10;

const grouped = (time: number) => Math.floor(time / GROUP_MS) * GROUP_MS;

/**
 * `setInterval` drifts, and a game's clock is its count of ticks. Late ticks are made up one to a turn of the event
 * loop, so that a busy process still gets round to chat.
 */
export const steadily: Every = (ms, tick) => {
  let dueAt = grouped(performance.now()) + ms;
  const run = () => {
    const now = performance.now();
    dueAt = Math.max(dueAt, grouped(now) - MAX_CATCH_UP_MS) + ms;
    timer = setTimeout(run, Math.max(1, dueAt - now));
    tick();
  };
  let timer = setTimeout(run, ms);
  return () => clearTimeout(timer);
};
