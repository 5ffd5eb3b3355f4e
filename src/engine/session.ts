import { ascending, descending } from '../store/sort-key.ts';
import type { Table } from '../store/table.ts';
import type { GameEvent, Outcome, PlayerId } from './game.ts';
import { ownedBy } from '../store/ownership.ts';
import { DAY, type Day, type Instant, MINUTE, SECOND } from '../base/time.ts';
import type { Choices, Seating } from './ui.ts';

export interface Person {
  id: PlayerId;
  name: string;
}

export interface Venue {
  channelId: string;
  guildId: string | null;
  /** The guild, if it has installed Parlour. Only then does it have boards, packs and settings. */
  serverId: string | null;
}

export type Action =
  | { kind: 'begin'; player: PlayerId }
  | { kind: 'move'; player: PlayerId; move: unknown }
  | { kind: 'deadline'; interrupted: boolean }
  | { kind: 'stop'; cause: 'gave-up'; player: PlayerId }
  | { kind: 'stop'; cause: 'ended' | 'idle' };

export interface LogEntry {
  action: Action;
  at: Instant;
  /** Kept rather than replayed, so that history outlives a change to the rules. */
  events: GameEvent[];
  /** The interaction behind it, so that one heard twice counts once. */
  callId?: string;
}

/** Where a game's message is, and the means to edit it. */
export interface Home {
  channelId: string;
  guildId: string | null;
  messageId: string;
  ephemeral: boolean;
  token: string;
  tokenIssuedAt: Instant;
  /** A token reaches its first response as `@original`, and a follow-up by id. */
  isFollowUp: boolean;
}

/** What the boards made of a player's result. */
export interface Award {
  player: PlayerId;
  points: number;
  /** The day's allowance of scoring games was used up. */
  capped: boolean;
  /** A duel beyond the pair's rated ones for the day. */
  unrated?: boolean;
  rating?: { before: number; after: number };
  streak?: number;
}

export interface Session {
  id: string;
  game: string;
  gameVersion: number;
  mode: string;
  seating: Seating;
  private: boolean;
  daily: Day | null;
  choices: Choices;
  venue: Venue;
  starter: PlayerId;
  /** Everyone the game mentions, under the name they last played by. */
  names: Record<PlayerId, string>;

  seed: string;
  opening: unknown;
  state: unknown;
  log: LogEntry[];
  /** Counts the changes that call for a redraw. */
  revision: number;
  /** The rules screen is up, waiting for Start. */
  intro: boolean;
  startedAt: Instant;
  activeAt: Instant;
  deadline: Instant | null;
  /** When the clock that ends at `deadline` began to run. */
  deadlineSetAt: Instant;
  ending: { at: Instant; outcome: Outcome; awards: Award[]; dismissed: boolean } | null;

  /** Counts the times the game was posted. Only the latest message's buttons play. */
  post: number;
  postedBy: string;
  /** The last press that posted a message, so that a double press posts one. */
  lastPosting: { key: string; at: Instant } | null;
  home: Home | null;
}

export const HISTORY_DAYS = 90;
export const DUE_INDEX = 'due';
/** Deadlines are looked at every second, so one found later than this passed while the bot was away. */
export const MISSED_AFTER_MS = 45 * SECOND;

export function gamesIndex(player: PlayerId, which: 'open' | 'finished'): string {
  return `${which}/${player}`;
}

const ERASED_PREFIX = 'erased-';

/** Stands in for a player who had their data deleted, in the games that others played with them. */
export function erasedId(session: Session): PlayerId {
  return `${ERASED_PREFIX}${Object.keys(session.names).length - playersOf(session).length}`;
}

export function isErased(player: PlayerId): boolean {
  return player.startsWith(ERASED_PREFIX);
}

export function playersOf(session: Session): PlayerId[] {
  return Object.keys(session.names).filter((player) => !isErased(player));
}

export function withName(session: Session, { id, name }: Person): Session {
  return { ...session, names: { ...session.names, [id]: name } };
}

export function idleAt(session: Session): Instant {
  return session.activeAt + (session.seating === 'shared' ? 30 * MINUTE : 30 * DAY);
}

/** Tokens last 15 minutes; the last is left for slow requests and clocks that differ. */
export function hasLiveToken(home: Home | null, now: Instant): home is Home {
  return home !== null && now < home.tokenIssuedAt + 14 * MINUTE;
}

export const sessions: Table<Session> = {
  name: 'session',
  version: 1,
  isValid(value) {
    const session = value as Partial<Session> | null;
    return typeof session?.game === 'string' && Array.isArray(session.log) && !!session.names && !!session.venue;
  },
  indexes(session) {
    const { ending } = session;
    const players = playersOf(session);
    const expiresAt = ending && ending.at + HISTORY_DAYS * DAY;
    const entries = ownedBy({ players, serverId: session.venue.serverId, expiresAt });
    for (const player of players) {
      entries[gamesIndex(player, ending ? 'finished' : 'open')] = descending(ending?.at ?? session.startedAt);
    }
    // To the second, which is as often as it is looked at, so that a flurry of presses leaves the index as it was.
    const idle = Math.ceil(idleAt(session) / SECOND) * SECOND;
    if (!ending) entries[DUE_INDEX] = ascending(Math.min(session.deadline ?? idle, idle));
    return entries;
  },
};
