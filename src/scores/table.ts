import type { PlayerId } from '../engine/game.ts';
import { lines, literal } from '../text/markdown.ts';
import type { Instant } from '../base/time.ts';
import type { Store } from '../store/store.ts';
import type { Board } from './boards.ts';
import { memberId, members } from './profiles.ts';
import { boardIndex, type Period, runsIndex, type Standing, standingId, standings } from './standings.ts';

export interface TableQuery {
  serverId: string;
  board: Board;
  period: Period;
  now: Instant;
  /** Leaves out those who played but scored nothing. */
  scorersOnly?: boolean;
}

const MEDALS = ['🥇', '🥈', '🥉'];

/** Part of a board as lines of Markdown, one for each row. */
export async function tableRows(store: Store, query: TableQuery, offset: number, limit: number): Promise<string[]> {
  const { serverId, board, period, now } = query;
  const entries = await store.list(boardIndex(serverId, board, period, now), { offset, limit });
  const rows = (
    await store.getMany(
      standings,
      entries.map(({ id }) => id),
    )
  ).filter((row): row is Standing => row !== undefined && !(query.scorersOnly && row.value === 0));
  const people = await store.getMany(
    members,
    rows.map(({ player }) => memberId(serverId, player)),
  );
  return rows.map((row, index) => {
    const rank = offset + index;
    const medal = MEDALS[rank];
    // Bold, or Discord would make a list of the numbers and count from 1 on every page.
    return `**${rank + 1}.** ${literal(people[index]?.name ?? 'Someone')} · ${board.format(row)}${medal ? ` ${medal}` : ''}`;
  });
}

/** A line giving a player's own rank, or null if they have none. */
export async function ownRank(store: Store, query: TableQuery, player: PlayerId): Promise<string | null> {
  const { serverId, board, period, now } = query;
  const id =
    board.kind === 'runs'
      ? (await store.list(runsIndex(serverId, board, period, player), { limit: 1 }))[0]?.id
      : standingId(serverId, board, period, player);
  if (!id) return null;

  const index = boardIndex(serverId, board, period, now);
  const [rank, count, standing]: [number | undefined, number, Standing | undefined] = await Promise.all([
    store.rank(index, standings, id),
    store.count(index),
    store.get(standings, id),
  ]);
  if (rank === undefined || !standing) return null;
  return `Your rank: #${(rank + 1).toLocaleString('en')} of ${count.toLocaleString('en')} · ${board.format(standing)}`;
}

export async function excerpt(store: Store, query: TableQuery, player: PlayerId, limit: number): Promise<string> {
  const [rows, own] = await Promise.all([tableRows(store, query, 0, limit), ownRank(store, query, player)]);
  return rows.length === 0 ? '' : lines('**🏆 Leaderboard**', ...rows, own && `-# ${own}`);
}
