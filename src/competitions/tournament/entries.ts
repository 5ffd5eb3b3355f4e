/** Opening a tournament, joining and leaving it, and the seeding. */
import type { Person, PlayerId } from '../../base/player.ts';
import { ok, type Result } from '../../base/result.ts';
import { HOUR, type Instant } from '../../base/time.ts';
import { blockKey, isBlocked, readSettings } from '../../community/settings.ts';
import { FIRST_RATING } from '../../scores/rating.ts';
import { allTimeStanding } from '../../scores/standings.ts';
import type { Game } from '../../sdk/game.ts';
import { ownedBy } from '../../store/ownership.ts';
import type { Transaction } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import { seedsOut } from './bracket.ts';
import { text } from './text.ts';
import {
  entrantId,
  entrants,
  expiryOf,
  MAX_PLAYERS,
  MIN_PLAYERS,
  readField,
  saveAndShow,
  type Tournament,
  tournaments,
} from './tournament.ts';

/** A channel has one tournament at a time, so one that nobody starts must make way. */
const WAITS_FOR_START_MS = 3 * HOUR;

/** By channel. */
const latest: Table<{ id: string; serverId: string; expiresAt: Instant }> = {
  name: 'tournament-channel',
  version: 1,
  expendable: true,
  indexes: ownedBy,
};

export type Opening = Pick<
  Tournament,
  'id' | 'serverId' | 'channelId' | 'locale' | 'game' | 'format' | 'usesThreads' | 'openedAt' | 'startsAt'
>;

/** Gives the channel's tournament, which is another if one was on already. */
export async function openTournament(tx: Transaction, opening: Opening, starter: PlayerId): Promise<Tournament> {
  const { id, serverId, channelId, openedAt, startsAt } = opening;
  const last = await tx.get(latest, channelId);
  const current = last && (await tx.get(tournaments, last.id));
  if (current && (current.phase !== 'over' || current.id === id)) return current;

  const tournament: Tournament = {
    ...opening,
    starterKey: blockKey(serverId, starter),
    messageId: null,
    phase: 'open',
    calledOff: null,
    tickets: [],
    serial: 0,
    size: 0,
    results: {},
    gone: [],
    live: [],
    absences: [],
    dueAt: startsAt ?? openedAt + WAITS_FOR_START_MS,
  };
  tx.put(tournaments, id, tournament);
  tx.put(latest, channelId, { id, serverId, expiresAt: expiryOf(tournament) });
  return tournament;
}

export function isStarter({ serverId, starterKey }: Tournament, player: PlayerId): boolean {
  return starterKey === blockKey(serverId, player);
}

export async function join(
  tx: Transaction,
  tournament: Tournament,
  { id, name }: Person,
  now: Instant,
): Promise<Result<Tournament>> {
  const { phase, serverId, serial } = tournament;
  if (phase !== 'open') return text.refuse(phase === 'over' ? 'isOver' : 'hasBegun');
  const present = await eligible(tx, tournament);
  if (present.some(({ player }) => player === id)) return text.refuse('joinedAlready');
  if (present.length >= MAX_PLAYERS) return text.refuse('isFull', { count: MAX_PLAYERS });

  tx.put(entrants, entrantId(tournament, serial), { id, name, serverId, expiresAt: expiryOf(tournament) });
  const joined = { ...tournament, tickets: [...present.map(({ ticket }) => ticket), serial], serial: serial + 1 };
  await saveAndShow(tx, joined, now);
  return ok(joined);
}

/** Once it has begun, the leaver forfeits their matches. */
export async function leave(
  tx: Transaction,
  tournament: Tournament,
  player: PlayerId,
  now: Instant,
): Promise<Result<Tournament>> {
  const { phase, tickets, gone } = tournament;
  if (phase === 'over') return text.refuse('isOver');
  const seed = (await readField(tx, tournament)).findIndex((entrant) => entrant?.id === player);
  const ticket = tickets[seed];
  if (ticket === undefined || (phase === 'running' && seedsOut(tournament).has(seed))) return text.refuse('notIn');

  if (phase === 'open') tx.delete(entrants, entrantId(tournament, ticket));
  const change = phase === 'open' ? { tickets: tickets.toSpliced(seed, 1) } : { gone: [...gone, seed], dueAt: now };
  const left = { ...tournament, ...change };
  await saveAndShow(tx, left, now);
  return ok(left);
}

/** Seeds by rating, and equals by who joined first. The first matches start when its alarm rings, which is at once. */
export async function begin(
  tx: Transaction,
  tournament: Tournament,
  game: Pick<Game, 'boards'> | undefined,
  now: Instant,
): Promise<Result<Tournament>> {
  const { phase, serverId } = tournament;
  if (phase !== 'open') return text.refuse(phase === 'over' ? 'isOver' : 'hasBegun');
  const board = game?.boards?.find(({ kind }) => kind === 'rating');
  const rated = await Promise.all(
    (await eligible(tx, tournament)).map(async ({ ticket, player }) => ({
      ticket,
      rating: (board && (await allTimeStanding(tx, serverId, board, player)))?.value ?? FIRST_RATING,
    })),
  );
  if (rated.length < MIN_PLAYERS) return text.refuse('needsTwo');

  const tickets = rated.sort((a, b) => b.rating - a.rating).map(({ ticket }) => ticket);
  const begun: Tournament = { ...tournament, phase: 'running', tickets, size: tickets.length, dueAt: now };
  await saveAndShow(tx, begun, now);
  return ok(begun);
}

/** Without those who have deleted their data, or been blocked, since they joined. */
async function eligible(tx: Transaction, tournament: Tournament): Promise<{ ticket: number; player: PlayerId }[]> {
  const [field, settings] = await Promise.all([readField(tx, tournament), readSettings(tx, tournament.serverId)]);
  return tournament.tickets.flatMap((ticket, place) => {
    const player = field[place]?.id;
    return player === undefined || isBlocked(settings, player) ? [] : [{ ticket, player }];
  });
}
