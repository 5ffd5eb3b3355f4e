import { LRUCache } from 'lru-cache';
import type { PlayerId } from '../engine/game.ts';
import { type Instant, SECOND } from '../base/time.ts';

const WINDOW_MS = 10 * SECOND;

/** Allows each player so many interactions in any ten seconds. A limit of 0 allows all. */
export function createRateLimit(limit: number): (player: PlayerId, now: Instant) => boolean {
  const recent = new LRUCache<PlayerId, Instant[]>({ max: 20_000 });
  return (player, now) => {
    if (limit === 0) return true;
    const times = (recent.get(player) ?? []).filter((time) => time > now - WINDOW_MS && time <= now);
    const allowed = times.length < limit;
    recent.set(player, allowed ? [...times, now] : times);
    return allowed;
  };
}
