/**
 * What is stored of a tournament. Its own record names nobody: each entrant is a record of that player's, so exporting
 * and deleting their data need nothing special, and an entrant whose record is missing has left.
 */
import type { Person } from '../../base/player.ts';
import { DAY, type Instant, SECOND } from '../../base/time.ts';
import { timed } from '../../community/alarms.ts';
import { addToOutbox, type Errand } from '../../community/outbox.ts';
import type { Game } from '../../sdk/game.ts';
import { ownedBy } from '../../store/ownership.ts';
import type { Reader, Transaction } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import type { Locale } from '../../text/catalogue.ts';
import type { Bracket, Seed } from './bracket.ts';

export const TOURNAMENT = 'tournament';
export const DUEL = 'duel';
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 64;
export const LONGEST_NOTICE_MS = 7 * DAY;
/** From its opening. One that is still running then is called off, well before its records expire. */
export const LONGEST_LIFE_MS = 14 * DAY;
const KEPT_MS = 30 * DAY;
/** Results that come close together share one edit of the bracket. */
const REDRAW_EVERY_MS = 3 * SECOND;

export type CallOff = 'byHand' | 'tooFew' | 'notStarted' | 'cannotPlay';

/** A match that is being played. It holds its two players from its first duel to its result. */
export interface LiveMatch {
  /** As in the bracket. */
  id: string;
  round: number;
  /** The first challenges the second. */
  sides: [Seed, Seed];
  /** Of its present duel, which starts once it has a channel. */
  sessionId: string;
  /** Null while its thread is being made. */
  channelId: string | null;
  hasStarted: boolean;
  calledAt: Instant;
  /** Duels that settled nothing, such as draws. */
  replays: number;
  /** Duels that were spoilt through no fault of the players. */
  mishaps: number;
}

export interface Tournament extends Bracket {
  id: string;
  serverId: string;
  channelId: string;
  /** Of the message that shows it, once that is known. */
  messageId: string | null;
  locale: Locale;
  game: string;
  /** As `blockKey` gives it, so that the tournament outlasts its starter's data. */
  starterKey: string;
  usesThreads: boolean;
  openedAt: Instant;
  /** Null if it waits for Start. */
  startsAt: Instant | null;
  phase: 'open' | 'running' | 'over';
  calledOff: CallOff | null;
  /** The entrants' records, in the order of joining and, once it has begun, by seed. */
  tickets: number[];
  /** Counts the tickets and duels, to name the next. */
  serial: number;
  live: LiveMatch[];
  /** A seed for each match that it failed to show up for. */
  absences: Seed[];
  /** When it is next looked at. */
  dueAt: Instant;
}

export function expiryOf({ openedAt }: Tournament): Instant {
  return openedAt + KEPT_MS;
}

export const tournaments = timed<Tournament>(
  {
    name: TOURNAMENT,
    version: 1,
    expendable: true,
    indexes: (tournament) => ownedBy({ serverId: tournament.serverId, expiresAt: expiryOf(tournament) }),
  },
  ({ phase, dueAt }) => (phase === 'over' ? null : dueAt),
);

export const entrants: Table<Person & { serverId: string; expiresAt: Instant }> = {
  name: 'tournament-entrant',
  version: 1,
  expendable: true,
  indexes: ({ id, serverId, expiresAt }) => ownedBy({ players: [id], serverId, expiresAt }),
};

export function entrantId({ id }: Tournament, ticket: number): string {
  return `${id}/${ticket}`;
}

/** In the order of the tickets. Undefined for someone who has deleted their data. */
export type Field = (Person | undefined)[];

export function readField(reader: Reader, tournament: Tournament): Promise<Field> {
  return Promise.all(tournament.tickets.map((ticket) => reader.get(entrants, entrantId(tournament, ticket))));
}

export function hasDuels({ modes, options }: Game): boolean {
  return DUEL in modes && options?.opponent?.type === 'user';
}

type Which = { id: string };
type WhichDuel = Which & { sessionId: string };

/** Brings the tournament's message up to date, or posts it again. */
export const boardErrand: Errand<Which> = { name: 'tournament-board', key: ({ id }) => id, isRepeatable: true };
export const endErrand: Errand<Which> = { name: 'tournament-end', key: ({ id }) => id };
export const threadErrand: Errand<WhichDuel> = { name: 'tournament-thread', key: ({ sessionId }) => sessionId };
/** Sees to it that a duel has a message. */
export const duelErrand: Errand<WhichDuel> = {
  name: 'tournament-duel',
  key: ({ sessionId }) => sessionId,
  isRepeatable: true,
};

export async function saveAndShow(tx: Transaction, tournament: Tournament, now: Instant): Promise<void> {
  const { id, serverId, phase } = tournament;
  tx.put(tournaments, id, tournament);
  const dueAt = phase === 'over' ? now : Math.ceil(now / REDRAW_EVERY_MS) * REDRAW_EVERY_MS;
  await addToOutbox(tx, boardErrand, { id }, { serverId, dueAt });
}

/** What a duel's message says of its tournament. It travels in the session's origin, so drawing it reads nothing. */
export interface Billing extends Pick<Tournament, 'id' | 'channelId' | 'format' | 'size'> {
  round: number;
  isReplay: boolean;
}

export function billingOf(origin: { competition: string; ref: string } | null): Billing | null {
  return origin?.competition === TOURNAMENT ? JSON.parse(origin.ref) : null;
}
