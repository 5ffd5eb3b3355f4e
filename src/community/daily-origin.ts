/** What marks a game as a daily puzzle. It is here, below `competitions/`, because erasing a player must tell one too. */
import type { PlayerId } from '../base/player.ts';
import { DAY, type Day } from '../base/time.ts';
import type { Origin } from '../engine/session.ts';

export const DAILY = 'daily';

export function dailyOrigin(day: Day, game: string, player: PlayerId): Origin {
  const slot = { id: `${DAILY}/${day}/${game}/${player}`, keptUntil: (day + 2) * DAY };
  return { competition: DAILY, ref: String(day), slot, keepsMarks: false };
}

/** Null for any origin but a daily puzzle's. */
export function dayOfOrigin(origin: Origin | null): Day | null {
  return origin?.competition === DAILY ? Number(origin.ref) : null;
}
