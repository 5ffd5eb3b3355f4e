import { ShardClientUtil } from 'discord.js';
import type { Venue } from '../engine/session.ts';
import { type Clock, type Instant, SECOND } from '../base/time.ts';

/** Discord asks for a reconnect now and then, and replays what was missed. One this brief is not an absence. */
const BLINK_MS = 10 * SECOND;

interface Shard {
  isUp: boolean;
  /** When it last went up or down. */
  changedAt: Instant;
  /** When it last came back from an absence. */
  backAt: Instant;
}

/** Knows since when this process could hear presses, so that nobody loses on time for the bot's absence. */
export class Uptime {
  readonly #clock: Clock;
  readonly #shards = new Map<number, Shard>();
  #shardCount = 1;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isConnected(): boolean {
    return this.#shards.size > 0 && [...this.#shards.values()].every(({ isUp }) => isUp);
  }

  expect(shards: readonly number[], shardCount: number): void {
    this.#shardCount = shardCount;
    for (const shard of shards) this.shardDown(shard);
  }

  shardUp(id: number): void {
    const now = this.#clock();
    this.#shards.set(id, { isUp: true, changedAt: now, backAt: now });
  }

  shardResumed(id: number): void {
    const [before, now] = [this.#shards.get(id), this.#clock()];
    const wasBlink = before && !before.isUp && now - before.changedAt <= BLINK_MS;
    this.#shards.set(id, { isUp: true, changedAt: now, backAt: wasBlink ? before.backAt : now });
  }

  shardDown(id: number): void {
    const [before, now] = [this.#shards.get(id), this.#clock()];
    if (before?.isUp !== false) this.#shards.set(id, { isUp: false, changedAt: now, backAt: before?.backAt ?? now });
  }

  /** A press that can't be saved or answered is as good as unheard. */
  interrupt(): void {
    const now = this.#clock();
    for (const shard of this.#shards.values()) shard.backAt = now;
  }

  hears(guildId: string | null): boolean {
    return this.#shardFor(guildId)?.isUp ?? false;
  }

  /** Even a blink counts when it has only just ended, since it may have eaten a player's last seconds. */
  wasInterrupted({ guildId }: Venue, since: Instant): boolean {
    const shard = this.#shardFor(guildId);
    if (!shard?.isUp || shard.backAt > since) return true;
    return shard.changedAt > since && this.#clock() - shard.changedAt <= BLINK_MS;
  }

  #shardFor(guildId: string | null): Shard | undefined {
    return this.#shards.get(guildId === null ? 0 : ShardClientUtil.shardIdForGuildId(guildId, this.#shardCount));
  }
}
