import type { Clock, Instant } from '../../base/time.ts';

const DISCORD_EPOCH: Instant = Date.UTC(2015, 0, 1);
const LOW_BITS = 22n;

function snowflake(instant: Instant, low: number): string {
  const elapsedMs = BigInt(Math.max(0, Math.floor(instant) - DISCORD_EPOCH));
  return String((elapsedMs << LOW_BITS) | BigInt.asUintN(22, BigInt(low)));
}

/** Ids that carry the clock's time, and differ even while it stands still. */
export function timedIds(clock: Clock): () => string {
  let count = 0;
  return () => snowflake(clock(), count++);
}

/** Ids that are the same in every run. They are a millisecond apart, so servers take the shards in turn. */
export function stableIds(year: number): () => string {
  let count = 0;
  return () => snowflake(Date.UTC(year, 0, 1) + count++, 0);
}

export function instantOf(id: string): Instant {
  return Number(BigInt(id) >> LOW_BITS) + DISCORD_EPOCH;
}

export function shardOf(serverId: string | null, shardCount: number): number {
  return serverId === null ? 0 : Number((BigInt(serverId) >> LOW_BITS) % BigInt(shardCount));
}
