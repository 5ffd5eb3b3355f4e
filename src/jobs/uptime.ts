import { ShardClientUtil } from 'discord.js';
import type { Venue } from '../engine/session.ts';
import { type Clock, type Instant, SECOND } from '../engine/time.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';

/** Three heartbeats. A shard that has been silent for longer is taken to be down. */
const SILENCE_MS = 45 * SECOND;

const heartbeats: Table<{ upSince: Instant; at: Instant }> = { name: 'heartbeat', version: 1, expendable: true };

/**
 * Knows whether a shard could hear presses, so that nobody loses on time for the bot's absence. Any process may apply
 * any deadline, so each one leaves a heartbeat in the store for the shards it runs.
 */
export class Uptime {
  readonly #store: Store;
  readonly #clock: Clock;
  /** This process's shards; null for one that is disconnected. */
  readonly #upSince = new Map<number, Instant | null>();
  #shardCount = 1;

  constructor(store: Store, clock: Clock) {
    this.#store = store;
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

  /** A press that can't be saved is as good as unheard. */
  storeFailed(): void {
    for (const [shard, since] of this.#upSince) if (since !== null) this.shardUp(shard);
  }

  hears(guildId: string): boolean {
    return typeof this.#upSince.get(this.#shardOf(guildId)) === 'number';
  }

  beat(): Promise<void> {
    return this.#store.transact(async (tx) => {
      for (const [shard, upSince] of this.#upSince) {
        if (upSince !== null) tx.put(heartbeats, String(shard), { upSince, at: this.#clock() });
      }
    });
  }

  async wasInterrupted({ guildId }: Venue, since: Instant): Promise<boolean> {
    const shard = this.#shardOf(guildId);
    const own = this.#upSince.get(shard);
    if (own !== undefined) return own === null || own > since;
    const beat = await this.#store.get(heartbeats, String(shard));
    return !beat || beat.upSince > since || this.#clock() - beat.at > SILENCE_MS;
  }

  #shardOf(guildId: string | null): number {
    return guildId === null ? 0 : ShardClientUtil.shardIdForGuildId(guildId, this.#shardCount);
  }
}
