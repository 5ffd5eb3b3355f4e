import { MINUTE, SECOND } from '../base/time.ts';

/** What the public port puts up with. docs/live.md states them. */
export const LIMITS = {
  /** For a socket's message, and for a request's body. */
  messageBytes: 2048,
  /** A drag sends about 20 a second. A stalled connection delivers several seconds' worth at once. */
  messages: { perSecond: 40, burst: 200 },
  /** Commands and `next`, which each cost a commit. */
  requests: { perSecond: 4, burst: 30 },
  /** How many requests a `next` counts as, since it deals a game and redraws a message. */
  requestsInANext: 3,
  /** For a socket to show its ticket. */
  helloMs: 5 * SECOND,
  /** With no message at all. A page pings every two seconds, but a tab in the background may not. */
  silentMs: 10 * SECOND,
  /** With nothing but pings in either direction. */
  idleMs: 15 * MINUTE,
  /** Waiting to be sent to a page that has stopped reading. */
  unreadBytes: 256 * 1024,
  /** Until someone who has been blocked, or has deleted their data, is put out. */
  reviewMs: 5 * SECOND,
  sockets: 2000,
  /** Sockets that have yet to show a ticket. The oldest makes way, so strangers can't keep players out. */
  strangers: 200,
  socketsToAPlayer: 4,
  visitorsToARoom: 50,
} as const;
