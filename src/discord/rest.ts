/**
 * The REST clients that Parlour talks through. Left to itself, discord.js waits out any rate limit in silence, however
 * long, and repeats any request after a 5xx, even one that may have posted a message.
 */
import { type RateLimitData, REST, RESTEvents, type RESTOptions } from 'discord.js';
import type { Log } from '../base/host.ts';
import { MINUTE, SECOND } from '../base/time.ts';

const LOGGED_WAIT_MS = 2 * SECOND;
const LONGEST_WAIT_MS = 30 * SECOND;
/** Discord bans an address for 10,000 answers of 401, 403 or 429 in ten minutes. */
const INVALID_REQUESTS_PER_WARNING = 500;

interface RestWatcher {
  log: Log;
  noteRateLimitWait(seconds: number): void;
  noteInvalidRequest(): void;
}

export class RestClients {
  readonly bot: REST;
  /** For callbacks and edits, by an interaction's token. */
  readonly interactions: REST;
  /** Never retries, since a follow-up has no nonce to keep it from posting twice. */
  readonly followUps: REST;

  constructor(settings: Partial<RESTOptions>, token: string, watcher: RestWatcher) {
    const open = (overrides: Partial<RESTOptions>) =>
      new REST({ ...settings, ...patienceOptions(watcher), invalidRequestWarningInterval: 1, ...overrides }).on(
        RESTEvents.InvalidRequestWarning,
        ({ count }) => {
          watcher.noteInvalidRequest();
          if (count % INVALID_REQUESTS_PER_WARNING === 0)
            watcher.log.warn(
              { count },
              'Discord is refusing many requests, and bans this address at 10,000 in ten minutes',
            );
        },
      );
    const byToken = {
      // Discord exempts interaction tokens from its 50 requests a second; discord.js would count them.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // Each token gets a rate-limit bucket of its own, kept for an hour unless swept sooner.
      handlerSweepInterval: MINUTE,
    };
    this.bot = open({}).setToken(token);
    this.interactions = open(byToken);
    this.followUps = open({ ...byToken, retries: 0 });
  }

  close(): void {
    for (const rest of [this.bot, this.interactions, this.followUps]) {
      rest.clearHandlerSweeper();
      rest.clearHashSweeper();
    }
  }
}

/** Counts every wait, logs a long one, and turns a very long one into a `RateLimitError`. */
function patienceOptions(watcher: RestWatcher): Pick<RESTOptions, 'rejectOnRateLimit'> {
  return {
    rejectOnRateLimit({ timeToReset, retryAfter, method, route }: RateLimitData) {
      const waitMs = Math.max(timeToReset, retryAfter, 0);
      const givesUp = waitMs > LONGEST_WAIT_MS;
      watcher.noteRateLimitWait(waitMs / SECOND);
      if (waitMs >= LOGGED_WAIT_MS) {
        const outcome = givesUp ? 'giving up on this request' : 'waiting';
        watcher.log.warn({ method, route, waitMs }, `Discord’s rate limit asks for a long wait; ${outcome}`);
      }
      return givesUp;
    },
  };
}
