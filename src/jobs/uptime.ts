import { ShardClientUtil } from 'discord.js';
import type { Venue } from '../engine/session.ts';
import type { Clock, Instant } from '../engine/time.ts';

/** Knows since when this process could hear presses, so that nobody loses on time for the bot's absence. */
export class Uptime {
  readonly #clock: Clock;
  /** This process's shards; null for one that is disconnected. */
  readonly #upSince = new Map<number, Instant | null>();
  #shardCount = 1;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isConnected(): boolean {
    return this.#upSince.size > 0 && [...this.#upSince.values()].every((since) => since !== null);
  }

  expect(shards: readonly number[], shardCount: number): void {
    this.#shardCount = shardCount;
    for (const shard of shards) this.shardDown(shard);
  }

  shardUp(shard: number): void {
    this.#upSince.set(shard, this.#clock());
  }

  shardDown(shard: number): void {
    this.#upSince.set(shard, null);
  }

  /** A press that can't be saved or answered is as good as unheard. */
  interrupt(): void {
    for (const [shard, since] of this.#upSince) if (since !== null) this.shardUp(shard);
  }

  hears(guildId: string | null): boolean {
    return this.#hearingSince(guildId) !== null;
  }

  wasInterrupted({ guildId }: Venue, since: Instant): boolean {
    return (this.#hearingSince(guildId) ?? Number.POSITIVE_INFINITY) > since;
  }

  #hearingSince(guildId: string | null): Instant | null {
    const shard = guildId === null ? 0 : ShardClientUtil.shardIdForGuildId(guildId, this.#shardCount);
    return this.#upSince.get(shard) ?? null;
  }
}
