import { type Client, Events, ShardClientUtil } from 'discord.js';
import { anyServerOf, type Location } from '../base/player.ts';
import { type Clock, type Instant, SECOND } from '../base/time.ts';
import type { Reachability } from '../engine/parts.ts';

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
export class Uptime implements Reachability {
  readonly #clock: Clock;
  readonly #shards = new Map<number, Shard>();
  #shardCount = 1;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isConnected(): boolean {
    return this.#shards.size > 0 && [...this.#shards.values()].every(({ isUp }) => isUp);
  }

  /** Follows a client's shards, from before its login or after. Gives the function that stops following. */
  follow(client: Client, ids: readonly number[], count: number): () => void {
    this.#shardCount = count;
    for (const id of ids) this[client.isReady() ? 'shardUp' : 'shardDown'](id);
    const up = (id: number) => this.shardUp(id);
    const resumed = (id: number) => this.shardResumed(id);
    const down = (id: number) => this.shardDown(id);
    const closed = (_: unknown, id: number) => this.shardDown(id);
    const subscribe = (how: 'on' | 'off') => {
      client[how](Events.ShardReady, up);
      client[how](Events.ShardResume, resumed);
      client[how](Events.ShardReconnecting, down);
      client[how](Events.ShardDisconnect, closed);
    };
    subscribe('on');
    return () => subscribe('off');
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

  hears(location: Location): boolean {
    return this.hearsServer(anyServerOf(location));
  }

  hearsServer(serverId: string | null): boolean {
    return this.#shardFor(serverId)?.isUp ?? false;
  }

  /** Even a blink counts when it has only just ended, since it may have eaten a player's last seconds. */
  wasInterrupted(location: Location, since: Instant): boolean {
    const shard = this.#shardFor(anyServerOf(location));
    if (!shard?.isUp) return true;
    if (shard.backAt > since) return true;
    return shard.changedAt > since && this.#clock() - shard.changedAt <= BLINK_MS;
  }

  heardSince(location: Location): Instant {
    return this.#shardFor(anyServerOf(location))?.backAt ?? 0;
  }

  #shardFor(serverId: string | null): Shard | undefined {
    const id = serverId === null ? 0 : ShardClientUtil.shardIdForGuildId(serverId, this.#shardCount);
    const shard = this.#shards.get(id);
    // After the clock has stepped back these lie ahead, and would interrupt every game until it caught up.
    // The engine has dealt with the step itself.
    if (shard && shard.backAt > this.#clock()) shard.backAt = 0;
    if (shard && shard.changedAt > this.#clock()) shard.changedAt = 0;
    return shard;
  }
}
