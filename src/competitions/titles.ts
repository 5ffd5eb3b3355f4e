/** Who won each board in each season. A title is its player's own record, so it is exported and erased with their data. */
import type { PlayerId } from '../base/player.ts';
import type { Instant } from '../base/time.ts';
import { isBlocked, readSettings, type ServerSettings } from '../community/settings.ts';
import { type Boards, hasPeriods, sortKey } from '../scores/boards.ts';
import { seasonPeriod } from '../scores/periods.ts';
import { memberId, members } from '../scores/profiles.ts';
import { type BoardQuery, ownRow, type Row, readRows } from '../scores/standings.ts';
import type { Board } from '../sdk/boards.ts';
import { ownedBy } from '../store/ownership.ts';
import { descending } from '../store/sort-key.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';

interface Title {
  serverId: string;
  season: number;
  board: string;
  player: PlayerId;
}

/** A title as it is shown, with the row that won it. */
export interface Win {
  season: number;
  board: Board;
  row: Row;
}

interface TitleParts {
  store: Store;
  boards: Boards;
  clock(): Instant;
}

/** If more are level than this, those who got there first share the title. */
const MAX_JOINT_WINNERS = 10;
const ROWS_AT_ONCE = 25;

const seasonIndex = (serverId: string, season: number) => `titles/${serverId}/${season}`;
const winnerIndex = (serverId: string, player: PlayerId) => `titles-of/${serverId}/${player}`;

const titles: Table<Title> = {
  name: 'title',
  version: 1,
  expendable: true,
  indexes: ({ serverId, season, player }) => ({
    ...ownedBy({ players: [player], serverId }),
    [seasonIndex(serverId, season)]: '',
    [winnerIndex(serverId, player)]: descending(season),
  }),
};

/** For a season that has stopped counting. */
export async function awardTitles(
  { store, boards, clock }: TitleParts,
  tx: Transaction,
  serverId: string,
  season: number,
): Promise<Title[]> {
  const settings = await readSettings(tx, serverId);
  const awarded: Title[] = [];
  for (const board of boards.all.filter(hasPeriods)) {
    const query = { serverId, board, period: seasonPeriod(season), now: clock() };
    for (const player of await leadersOf(store, query, settings)) {
      // Reading it here keeps this commit from landing after the player has deleted their data.
      if (!(await tx.get(members, memberId(serverId, player)))) continue;
      const title = { serverId, season, board: board.id, player };
      tx.put(titles, `${serverId}/${season}/${board.id}/${player}`, title);
      awarded.push(title);
    }
  }
  return awarded;
}

/** Those level at the top, passing over blocked players. Nobody wins with nothing. */
async function leadersOf(store: Store, query: BoardQuery, settings: ServerSettings): Promise<PlayerId[]> {
  const leaders = new Set<PlayerId>();
  let best: string | undefined;
  for (let offset = 0; ; offset += ROWS_AT_ONCE) {
    const rows = await readRows(store, query, offset, ROWS_AT_ONCE);
    for (const row of rows.filter(({ player }) => !isBlocked(settings, player))) {
      const level = sortKey(query.board, { ...row, at: 0 });
      best ??= level;
      if (row.value === 0 || level !== best || leaders.size === MAX_JOINT_WINNERS) return [...leaders];
      leaders.add(row.player);
    }
    if (rows.length < ROWS_AT_ONCE) return [...leaders];
  }
}

/** In the boards' order. */
export function winsInSeason(parts: TitleParts, serverId: string, season: number): Promise<Win[]> {
  return winsListedIn(parts, serverId, seasonIndex(serverId, season));
}

/** The newest first. */
export function winsOfPlayer(parts: TitleParts, serverId: string, player: PlayerId): Promise<Win[]> {
  return winsListedIn(parts, serverId, winnerIndex(serverId, player));
}

/** A title isn't shown while its player is blocked, or once a moderator has taken them off that board. */
async function winsListedIn({ store, boards, clock }: TitleParts, serverId: string, index: string): Promise<Win[]> {
  const ids = (await store.list(index)).map(({ id }) => id);
  if (ids.length === 0) return [];
  const [settings, listed] = await Promise.all([readSettings(store, serverId), store.getMany(titles, ids)]);
  const wins = await Promise.all(
    listed.map(async (title): Promise<Win[]> => {
      const board = boards.find(title?.board);
      if (!title || !board || isBlocked(settings, title.player)) return [];
      const { season, player } = title;
      const [row, member] = await Promise.all([
        ownRow(store, { serverId, board, period: seasonPeriod(season), now: clock() }, player),
        store.get(members, memberId(serverId, player)),
      ]);
      return row ? [{ season, board, row: { ...row, name: member?.name } }] : [];
    }),
  );
  const place = ({ board }: Win) => boards.all.indexOf(board);
  return wins.flat().sort((a, b) => b.season - a.season || place(a) - place(b) || a.row.rank - b.row.rank);
}
