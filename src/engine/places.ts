import type { Table } from '../store/table.ts';
import type { PlayerId } from './game.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Session } from './session.ts';
import { DAY, type Day, type Instant } from '../base/time.ts';

/** A seat at the table: it holds the one game of its kind that a channel, or a player in it, may have open. */
interface Place {
  sessionId: string;
  players: PlayerId[];
  serverId: string | null;
  expiresAt: Instant | null;
}

export const places: Table<Place> = { name: 'place', version: 1, expendable: true, indexes: ownedBy };

export type Claim = Pick<Session, 'game' | 'seating' | 'starter' | 'venue' | 'daily'>;

export function dailyPlaceId(day: Day, game: string, player: PlayerId): string {
  return `daily/${day}/${game}/${player}`;
}

export function placeId({ game, seating, starter, venue, daily }: Claim): string {
  if (daily !== null) return dailyPlaceId(daily, game, starter);
  return seating === 'shared' ? `${venue.channelId}/${game}` : `${venue.channelId}/${game}/${starter}`;
}

export function placeFor(session: Session): Place {
  return {
    sessionId: session.id,
    players: session.seating === 'shared' ? [] : [session.starter],
    serverId: session.venue.serverId,
    // A daily's place outlasts its game, which is what makes it one attempt.
    expiresAt: session.daily === null ? null : (session.daily + 2) * DAY,
  };
}
