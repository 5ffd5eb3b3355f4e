import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Wait } from '../discord/login.ts';

/** Its waits all end early when the bot stops. */
export function waitUnless(stopping: AbortSignal): Wait {
  // There is one for each message whose edits are being spaced out, and past ten Node would warn of a leak.
  setMaxListeners(0, stopping);
  return (ms) => sleep(ms, undefined, { signal: stopping }).catch(() => {});
}
