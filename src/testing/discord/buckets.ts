import { LRUCache } from 'lru-cache';
import { HOUR, type Instant, SECOND } from '../../base/time.ts';
import type { Line, Quota } from './manners.ts';
import { instantOf } from './snowflakes.ts';

const MESSAGE_PATH = /^\/(?:channels\/(\d+)\/messages(?:\/(\d+))?|webhooks\/\d+\/([^/]+)(?:\/messages\/[^/]+)?)$/;
const KEPT_BUCKETS = 50_000;

interface Admission {
  headers: Record<string, string>;
  /** The body of a 429. */
  refusal?: object;
}

interface Bucket {
  used: number;
  resetAt: Instant;
}

/** Discord's rate limits on messages, as the manners set them. */
export class Buckets {
  readonly #line: Line;
  readonly #buckets = new LRUCache<string, Bucket>({ max: KEPT_BUCKETS });

  constructor(line: Line) {
    this.#line = line;
  }

  async admit(method: string, path: string): Promise<Admission> {
    const { editLimit, oldEditLimit } = this.#line.manners;
    const match = (editLimit || oldEditLimit) && method !== 'GET' && MESSAGE_PATH.exec(path);
    if (!match) return { headers: {} };
    const [, channelId, messageId, token] = match;
    const name = channelId ? `channel-${method.toLowerCase()}` : 'webhook';
    let headers: Admission['headers'] = {};

    if (editLimit) {
      const key = `${name}:${channelId ?? token}`;
      let bucket = this.#take(key, editLimit);
      while (editLimit.holds && bucket.used > editLimit.count) {
        await this.#line.sleep(bucket.resetAt - this.#line.clock());
        bucket = this.#take(key, editLimit);
      }
      if (!editLimit.holds) headers = this.#headers(name, bucket, editLimit);
      if (bucket.used > editLimit.count)
        return this.#refuse(bucket, headers, 'user', { message: 'You are being rate limited.' });
    }
    if (oldEditLimit && method === 'PATCH' && messageId && this.#line.clock() - instantOf(messageId) > HOUR) {
      const bucket = this.#take(`old:${channelId}`, oldEditLimit);
      const message = 'Maximum number of edits to messages older than 1 hour reached.';
      if (bucket.used > oldEditLimit.count) return this.#refuse(bucket, headers, 'shared', { message, code: 30046 });
    }
    return { headers };
  }

  #take(key: string, { perMs }: Quota): Bucket {
    const now = this.#line.clock();
    const old = this.#buckets.get(key);
    const bucket = old && old.resetAt > now ? { ...old, used: old.used + 1 } : { used: 1, resetAt: now + perMs };
    this.#buckets.set(key, bucket);
    return bucket;
  }

  #secondsLeft({ resetAt }: Bucket): number {
    return (resetAt - this.#line.clock()) / SECOND;
  }

  #headers(name: string, bucket: Bucket, { count }: Quota): Admission['headers'] {
    return {
      'x-ratelimit-bucket': name,
      'x-ratelimit-limit': String(count),
      'x-ratelimit-remaining': String(Math.max(0, count - bucket.used)),
      'x-ratelimit-reset': String(bucket.resetAt / SECOND),
      'x-ratelimit-reset-after': String(this.#secondsLeft(bucket)),
    };
  }

  #refuse(bucket: Bucket, headers: Admission['headers'], scope: string, body: object): Admission {
    const seconds = this.#secondsLeft(bucket);
    return {
      headers: { ...headers, 'retry-after': String(Math.ceil(seconds)), 'x-ratelimit-scope': scope },
      refusal: { ...body, retry_after: seconds, global: false },
    };
  }
}
