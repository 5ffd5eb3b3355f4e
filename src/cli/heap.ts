/**
 * Trades a little collecting for a smaller process, and trades back as the bot gets busy.
 * Only for a process that is Parlour's own.
 */
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { SECOND } from '../base/time.ts';

/** The young generation grows only if it fills more often than this, since it seldom shrinks again. */
const MOST_FILLS_PER_SECOND = 20;
const WINDOW_MS = SECOND;
/** Later ones size the young generation in another way, and may not know the flag. */
const NEWEST_NODE_WITH_FLAG = 24;

let garbagePerSecond = 0;

/**
 * Call it first: loading the modules is enough to swell the young generation to 32 MB. Its limit is fixed before any
 * script runs, but whether it grows isn't.
 */
export function keepHeapSmall(): void {
  // Left to itself on a large machine, V8 lets garbage grow to three times the live heap: 100 MB under load.
  setFlagsFromString('--heap-growing-percent=30');
  limitGrowth();
  // V8 lets it grow again whenever a thread starts.
  process.on('worker', (worker) => worker.once('online', limitGrowth));
}

/** Call it once everything is loaded, or that would count as being busy. */
export function growHeapWhenBusy(): void {
  let garbage = 0;
  let since = performance.now();
  new PerformanceObserver((list) => {
    // Nearly every collection means that the young generation has filled once more.
    garbage += list.getEntries().length * youngBytes();
    const ms = performance.now() - since;
    if (ms >= WINDOW_MS) {
      garbagePerSecond = (garbage * SECOND) / ms;
      garbage = 0;
      since = performance.now();
    }
    limitGrowth();
  }).observe({ entryTypes: ['gc'] });
}

function limitGrowth(): void {
  if (Number.parseInt(process.versions.node, 10) > NEWEST_NODE_WITH_FLAG) return;
  const isTooSmall = garbagePerSecond > youngBytes() * MOST_FILLS_PER_SECOND;
  setFlagsFromString(`--semi-space-growth-factor=${isTooSmall ? 2 : 1}`);
}

function youngBytes(): number {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
  return young ? young.space_used_size + young.space_available_size : 0;
}
