/**
 * What the page and the server say to each other, as JSON. The page signs in once over HTTP, for a ticket that is good
 * for one player in one game, and shows that ticket in the first message of each socket.
 */
import type { Instant } from '../base/time.ts';
import type { Choices } from '../sdk/game.ts';
import type { Sight } from '../sdk/page.ts';

/** Relative to the page, so that it can be served under any path. */
export const Paths = {
  /** POST `{ link }`, the code after `#` in a link. */
  link: 'api/link',
  /** POST `{ code, instanceId }`, from Discord's SDK. GET gives the `{ applicationId }` that the SDK needs. */
  activity: 'api/activity',
  socket: 'socket',
} as const;

/** Why a page can't have, or keep, a game. Each is also the key of the sentence that says so. */
export type Obstacle =
  'linkUsed' | 'signedOut' | 'gone' | 'full' | 'replaced' | 'misbehaved' | 'idle' | 'activityFailed' | 'noGame';

export type SignedIn = { ticket: string; accessToken?: string } | { obstacle: Obstacle };

/** `id` numbers a request, and comes back in `done`. */
export type PageMessage =
  | { type: 'hello'; ticket: string }
  | { type: 'command'; id: number; command: { type: string } }
  | { type: 'next'; id: number; choices: Choices }
  | { type: 'input'; input: unknown }
  | { type: 'ping'; at: number };

export type ServerMessage =
  | { type: 'sight'; sight: Sight }
  | { type: 'frame'; frame: unknown }
  | { type: 'done'; id: number; refusal: string | null }
  /** The socket carries on in another game, for which this is the ticket. */
  | { type: 'moved'; ticket: string }
  | { type: 'pong'; at: number; now: Instant };

/** A socket closed with this code has an `Obstacle` as its reason. After any other, the page connects again. */
export const CLOSED_FOR_GOOD = 4000;
export const PING_EVERY_MS = 2000;
