/** The rows of the boards, and the indexes that keep them in order. */
import { dayIn, UTC, type Zone } from '../base/calendar.ts';
import type { PlayerId } from '../base/player.ts';
import type { Day, Instant } from '../base/time.ts';
import type { Board, Tally } from '../sdk/boards.ts';
import type { Mark } from '../sdk/rules.ts';
import { deleteEntries, deleteIndexed, ownedBy, playerIndex } from '../store/ownership.ts';
import type { IndexEntry } from '../store/position.ts';
import type { Reader, Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { hasPeriods, sortKey, withMark } from './boards.ts';
import { expiryOf, type Period, periodsAt, periodsKept, seasonPeriod } from './periods.ts';
import { GLOBAL, globalMembers, memberId, members } from './profiles.ts';

export interface Standing extends Tally {
  serverId: string;
  board: string;
  period: Period;
  player: PlayerId;
  /** On the streak board, the last day that the streak includes. */
  day?: Day;
}

export const standings: Table<Standing> = { name: 'standing', version: 1, expendable: true };

function indexesOf(board: Board, standing: Standing): Record<string, string> {
  const { serverId, period, player, day } = standing;
  const sort = sortKey(board, standing);
  const entries = ownedBy({
    players: [player],
    serverId: serverId === GLOBAL ? null : serverId,
    expiresAt: expiryOf(period),
  });
  // A streak is listed under its last day and the next, so it drops off the board unaided when a day is missed.
  for (const listing of day === undefined ? [period] : [day, day + 1])
    entries[listingIndex(serverId, board, listing)] = sort;
  if (board.kind === 'runs') entries[runsIndex(serverId, board, period, player)] = sort;
  return entries;
}

function listingIndex(serverId: string, board: Board, listing: Period): string {
  return `board/${serverId}/${board.id}/${listing}`;
}

function boardIndex({ serverId, board, period, now, zone = UTC }: BoardQuery): string {
  return listingIndex(serverId, board, board.kind === 'streak' ? dayIn(now, zone) : period);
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

export interface Entry {
  serverId: string;
  player: PlayerId;
  sessionId: string;
  now: Instant;
  day?: Day;
  zone?: Zone | undefined;
  season?: number | undefined;
}

export async function addMark(
  tx: Transaction,
  board: Board,
  mark: Mark,
  { serverId, player, sessionId, now, day, zone, season }: Entry,
): Promise<void> {
  await Promise.all(
    (hasPeriods(board) ? periodsAt(now, zone, season) : ['all' as const]).map(async (period) => {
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
  /** Or `GLOBAL`. */
  serverId: string;
  board: Board;
  period: Period;
  now: Instant;
  /** Decides which day’s streaks are listed. UTC, if left out. */
  zone?: Zone | undefined;
}

/** `rank` counts from 1. */
export type Row = Standing & { rank: number; name: string | undefined };

export function countRows(store: Store, query: BoardQuery): Promise<number> {
  return store.count(boardIndex(query));
}

export async function readRows(store: Store, query: BoardQuery, offset: number, limit: number): Promise<Row[]> {
  const { serverId } = query;
  const ids = (await store.list(boardIndex(query), { offset, limit })).map(({ id }) => id);
  const rows = (await store.getMany(standings, ids)).filter((row) => row !== undefined);
  const owners = rows.map(({ player }) => memberId(serverId, player));
  const people = await (serverId === GLOBAL ? store.getMany(globalMembers, owners) : store.getMany(members, owners));
  return rows.map((row, index) => ({ ...row, rank: offset + index + 1, name: people[index]?.name }));
}

/** A player's own best row, or null if they aren't on the board. */
export async function ownRow(store: Store, query: BoardQuery, player: PlayerId): Promise<Omit<Row, 'name'> | null> {
  const { serverId, board, period } = query;
  const id =
    board.kind === 'runs'
      ? (await store.list(runsIndex(serverId, board, period, player), { limit: 1 }))[0]?.id
      : standingId(serverId, board, period, player);
  if (!id) return null;
  const [rank, standing] = await Promise.all([store.rank(boardIndex(query), standings, id), store.get(standings, id)]);
  return rank === undefined || !standing ? null : { ...standing, rank: rank + 1 };
}

/** On one board, or with none given on all of this server's. */
export async function rowsOwnedBy(
  store: Store,
  serverId: string,
  player: PlayerId,
  board?: Board,
): Promise<IndexEntry[]> {
  const prefix = board ? `${serverId}/${board.id}/` : `${serverId}/`;
  return (await store.list(playerIndex(player))).filter(
    ({ table, id }) => table === standings.name && id.startsWith(prefix),
  );
}

type Place = Pick<BoardQuery, 'serverId' | 'now' | 'zone'>;

/** Those of these boards on which the player can be seen, in any period. */
export async function boardsListing(
  store: Store,
  boards: readonly Board[],
  place: Place,
  player: PlayerId,
): Promise<Board[]> {
  const owned = await rowsOwnedBy(store, place.serverId, player);
  const shown = await Promise.all(
    boards.map((board) =>
      board.kind === 'streak'
        ? ownRow(store, { ...place, board, period: 'all' }, player)
        : owned.some(({ id }) => id.startsWith(`${place.serverId}/${board.id}/`)),
    ),
  );
  return boards.filter((_, index) => shown[index]);
}

const RELISTED_AT_ONCE = 200;

/** After a change of zone, lists under the new date the streaks that were listed under the old one. */
export async function relistStreaks(store: Store, board: Board, serverId: string, from: Day, to: Day): Promise<void> {
  const listed = from === to ? [] : await store.list(listingIndex(serverId, board, from));
  for (let start = 0; start < listed.length; start += RELISTED_AT_ONCE) {
    await store.transact(async (tx) => {
      const relisting = listed.slice(start, start + RELISTED_AT_ONCE).map(async ({ id }) => {
        const row = await tx.get(standings, id);
        if (row?.day === undefined) return;
        const day = Math.min(to, Math.max(to - 1, row.day));
        tx.put({ ...standings, indexes: (standing) => indexesOf(board, standing) }, id, { ...row, day });
      });
      await Promise.all(relisting);
    });
  }
}

/** Empties the running season's rows with the rest. A season that has ended stays as it ended. */
export async function resetBoard(store: Store, board: Board, place: Place, season?: number): Promise<void> {
  const periods = [...periodsKept(place.now), ...(season === undefined ? [] : [seasonPeriod(season)])];
  for (const period of ['all' as const, ...(hasPeriods(board) ? periods : [])])
    await deleteIndexed(store, boardIndex({ ...place, board, period }));
}

/** From one board, or with none given from all of this server's, past seasons included. */
export async function removeFromBoards(store: Store, serverId: string, player: PlayerId, board?: Board): Promise<void> {
  await deleteEntries(store, await rowsOwnedBy(store, serverId, player, board));
}
