/** The rows of the boards, and the indexes that keep them in order. */
import type { PlayerId } from '../base/player.ts';
import { DAY, type Day, dayOf, type Instant, mondayOf } from '../base/time.ts';
import type { Board, Tally } from '../sdk/boards.ts';
import type { Mark } from '../sdk/rules.ts';
import { deleteEntries, deleteIndexed, ownedBy, playerIndex } from '../store/ownership.ts';
import type { Reader, Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { hasWeeks, sortKey, withMark } from './boards.ts';
import { memberId, members } from './profiles.ts';

/** All time, the week that begins on this Monday, or a season. */
export type Period = 'all' | Day | `season-${number}`;

export function seasonPeriod(number: number): Period {
  return `season-${number}`;
}

export interface Standing extends Tally {
  serverId: string;
  board: string;
  period: Period;
  player: PlayerId;
  /** On the streak board, the last day that the streak includes. */
  day?: Day;
}

/** Long enough to name a week's winners after a fortnight's downtime. */
const WEEKS_KEPT = 3;

export const standings: Table<Standing> = { name: 'standing', version: 1, expendable: true };

function indexesOf(board: Board, standing: Standing): Record<string, string> {
  const { serverId, period, player, day } = standing;
  const sort = sortKey(board, standing);
  const expiresAt = typeof period === 'number' ? (period + 7 * WEEKS_KEPT) * DAY : null;
  const entries = ownedBy({ players: [player], serverId, expiresAt });
  // A streak is listed under its last day and the next, so it drops off the board unaided when a day is missed.
  for (const listing of day === undefined ? [period] : [day, day + 1])
    entries[listingIndex(serverId, board, listing)] = sort;
  if (board.kind === 'runs') entries[runsIndex(serverId, board, period, player)] = sort;
  return entries;
}

function listingIndex(serverId: string, board: Board, listing: Period): string {
  return `board/${serverId}/${board.id}/${listing}`;
}

function boardIndex(serverId: string, board: Board, period: Period, now: Instant): string {
  return listingIndex(serverId, board, board.kind === 'streak' ? dayOf(now) : period);
}

function runsIndex(serverId: string, board: Board, period: Period, player: PlayerId): string {
  return `${listingIndex(serverId, board, period)}/${player}`;
}

function standingId(serverId: string, board: Board, period: Period, player: PlayerId): string {
  return `${serverId}/${board.id}/${period}/${player}`;
}

export function allTimeStanding(
  reader: Reader,
  serverId: string,
  board: Board,
  player: PlayerId,
): Promise<Standing | undefined> {
  return reader.get(standings, standingId(serverId, board, 'all', player));
}

function periodsOf(board: Board, now: Instant, season?: number): Period[] {
  return hasWeeks(board) ? ['all', mondayOf(now), ...(season === undefined ? [] : [seasonPeriod(season)])] : ['all'];
}

interface Entry {
  serverId: string;
  player: PlayerId;
  sessionId: string;
  now: Instant;
  day?: Day;
  season?: number | undefined;
}

export async function addMark(
  tx: Transaction,
  board: Board,
  mark: Mark,
  { serverId, player, sessionId, now, day, season }: Entry,
): Promise<void> {
  await Promise.all(
    periodsOf(board, now, season).map(async (period) => {
      const id = standingId(serverId, board, period, player) + (board.kind === 'runs' ? `/${sessionId}` : '');
      const tally = withMark(board, await tx.get(standings, id), mark, now);
      tx.put({ ...standings, indexes: (standing) => indexesOf(board, standing) }, id, {
        ...tally,
        serverId,
        board: board.id,
        period,
        player,
        day,
      });
    }),
  );
}

export interface BoardQuery {
  serverId: string;
  board: Board;
  period: Period;
  now: Instant;
}

/** `rank` counts from 1. */
export type Row = Standing & { rank: number; name: string | undefined };

export function countRows(store: Store, { serverId, board, period, now }: BoardQuery): Promise<number> {
  return store.count(boardIndex(serverId, board, period, now));
}

export async function readRows(store: Store, query: BoardQuery, offset: number, limit: number): Promise<Row[]> {
  const { serverId, board, period, now } = query;
  const ids = (await store.list(boardIndex(serverId, board, period, now), { offset, limit })).map(({ id }) => id);
  const rows = (await store.getMany(standings, ids)).filter((row) => row !== undefined);
  const people = await store.getMany(
    members,
    rows.map(({ player }) => memberId(serverId, player)),
  );
  return rows.map((row, index) => ({ ...row, rank: offset + index + 1, name: people[index]?.name }));
}

/** A player's own best row, or null if they aren't on the board. */
export async function ownRow(store: Store, query: BoardQuery, player: PlayerId): Promise<Omit<Row, 'name'> | null> {
  const { serverId, board, period, now } = query;
  const id =
    board.kind === 'runs'
      ? (await store.list(runsIndex(serverId, board, period, player), { limit: 1 }))[0]?.id
      : standingId(serverId, board, period, player);
  if (!id) return null;
  const [rank, standing] = await Promise.all([
    store.rank(boardIndex(serverId, board, period, now), standings, id),
    store.get(standings, id),
  ]);
  return rank === undefined || !standing ? null : { ...standing, rank: rank + 1 };
}

/** Those of these boards on which the player can be seen, for all time or this week. */
export async function boardsListing(
  store: Store,
  boards: readonly Board[],
  serverId: string,
  player: PlayerId,
  now: Instant,
): Promise<Board[]> {
  const rowsOn = (board: Board) =>
    Promise.all(periodsOf(board, now).map((period) => ownRow(store, { serverId, board, period, now }, player)));
  const rows = await Promise.all(boards.map(rowsOn));
  return boards.filter((_, index) => rows[index]?.some(Boolean));
}

export async function resetBoard(store: Store, serverId: string, board: Board, now: Instant): Promise<void> {
  const weeks = Array.from({ length: hasWeeks(board) ? WEEKS_KEPT : 0 }, (_, weeksAgo) => mondayOf(now) - 7 * weeksAgo);
  for (const period of ['all' as const, ...weeks]) await deleteIndexed(store, boardIndex(serverId, board, period, now));
}

/** From one board, or with none given from all of this server's. */
export async function removeFromBoards(store: Store, serverId: string, player: PlayerId, board?: Board): Promise<void> {
  const prefix = board ? `${serverId}/${board.id}/` : `${serverId}/`;
  const owned = await store.list(playerIndex(player));
  await deleteEntries(
    store,
    owned.filter(({ table, id }) => table === standings.name && id.startsWith(prefix)),
  );
}
