import { PerformanceObserver } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';
import { SECOND } from '../base/time.ts';

const BUSY_COLLECTIONS_PER_SECOND = 25;
/** Later ones size the young generation in another way, and may not know the flag. */
const NEWEST_NODE_WITH_FLAG = 24;

/** Trades a little collecting for a smaller process. Only for a process that is Parlour's own, and before it loads much. */
export function keepHeapSmall(): void {
  // Left to itself on a large machine, V8 lets garbage grow to three times the live heap: 100 MB under load.
  setFlagsFromString('--heap-growing-percent=40');
  if (Number.parseInt(process.versions.node, 10) <= NEWEST_NODE_WITH_FLAG) growYoungOnlyWhenBusy();
}

/**
 * Loading the modules is enough to swell V8's young generation to 32 MB or more, which only a bot at full stretch has
 * use for. Its limit is fixed before any script runs, but whether it grows isn't.
 */
function growYoungOnlyWhenBusy(): void {
  let factor = 1;
  let collections = 0;
  let since = performance.now();
  const apply = () => setFlagsFromString(`--semi-space-growth-factor=${factor}`);
  apply();
  // V8 puts it back whenever a thread starts.
  process.on('worker', (worker) => worker.once('online', apply));
  new PerformanceObserver((list) => {
    collections += list.getEntries().length;
    const seconds = (performance.now() - since) / SECOND;
    if (seconds < 2) return;
    factor = collections / seconds > BUSY_COLLECTIONS_PER_SECOND ? 2 : 1;
    apply();
    collections = 0;
    since = performance.now();
  }).observe({ entryTypes: ['gc'] });
}
