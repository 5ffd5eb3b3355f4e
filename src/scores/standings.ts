import type { Mark, PlayerId } from '../engine/game.ts';
import { ownedBy, playerIndex } from '../store/ownership.ts';
import { deleteEntries, deleteIndexed } from '../store/ownership.ts';
import { DAY, type Day, dayOf, type Instant, mondayOf } from '../base/time.ts';
import type { Reader, Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { type Board, findBoard, hasWeeks, type Tally } from './boards.ts';

/** All time, or the week that begins on this Monday. */
export type Period = 'all' | Day;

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

export const standings: Table<Standing> = {
  name: 'standing',
  version: 1,
  expendable: true,
  indexes(standing) {
    const { serverId, period, player, day } = standing;
    const board = findBoard(standing.board);
    if (!board) throw new Error(`There is no board called ${standing.board}`);

    const sort = board.sortKey(standing);
    const expiresAt = period === 'all' ? null : (period + 7 * WEEKS_KEPT) * DAY;
    const entries = ownedBy({ players: [player], serverId, expiresAt });
    // A streak is listed under its last day and the next, so it drops off the board unaided when a day is missed.
    for (const listing of day === undefined ? [period] : [day, day + 1])
      entries[listingIndex(serverId, board, listing)] = sort;
    if (board.kind === 'runs') entries[runsIndex(serverId, board, period, player)] = sort;
    return entries;
  },
};

function listingIndex(serverId: string, board: Board, listing: Period): string {
  return `board/${serverId}/${board.id}/${listing}`;
}

export function boardIndex(serverId: string, board: Board, period: Period, now: Instant): string {
  return listingIndex(serverId, board, board.kind === 'streak' ? dayOf(now) : period);
}

export function runsIndex(serverId: string, board: Board, period: Period, player: PlayerId): string {
  return `${listingIndex(serverId, board, period)}/${player}`;
}

export function standingId(serverId: string, board: Board, period: Period, player: PlayerId): string {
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

interface Entry {
  serverId: string;
  player: PlayerId;
  sessionId: string;
  now: Instant;
  day?: Day;
}

export async function addMark(
  tx: Transaction,
  board: Board,
  mark: Mark,
  { serverId, player, sessionId, now, day }: Entry,
): Promise<void> {
  const periods: Period[] = hasWeeks(board) ? ['all', mondayOf(now)] : ['all'];
  await Promise.all(
    periods.map(async (period) => {
      const id = standingId(serverId, board, period, player) + (board.kind === 'runs' ? `/${sessionId}` : '');
      const tally = board.add(await tx.get(standings, id), mark, now);
      tx.put(standings, id, { ...tally, serverId, board: board.id, period, player, day });
    }),
  );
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
