/** Where a socket meets a room. The socket's side has checked the ticket, and each message's size, rate and shape. */
import type { Person } from '../base/player.ts';
import type { Locale } from '../text/catalogue.ts';
import type { Obstacle, PageMessage } from './protocol.ts';

export interface Visitor {
  player: Person;
  locale: Locale;
  /** Where their ticket is stored, so that a room can see that it is still good. */
  ticketId: string;
  /** A `ServerMessage` as JSON, so that a frame is written once for a whole room. */
  send(json: string): void;
  /** Leaves this room, and enters that game's with a new ticket. */
  moveTo(sessionId: string): void;
  /** With no obstacle, the page connects again. */
  close(obstacle?: Obstacle): void;
}

export type RoomMessage = Extract<PageMessage, { type: 'command' | 'next' | 'input' }>;

export interface Visit {
  receive(message: RoomMessage): void;
  leave(): void;
}
