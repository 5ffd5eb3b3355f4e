/** Leaderboards as Markdown. */
import type { PlayerId } from '../base/player.ts';
import { zoneOf } from '../community/settings.ts';
import type { Session } from '../engine/session.ts';
import { type BoardQuery, countRows, ownRow, type Row, readRows } from '../scores/standings.ts';
import type { Board, Tally } from '../sdk/boards.ts';
import type { Store } from '../store/store.ts';
import type { Locale } from '../text/catalogue.ts';
import { lines, literal, timestamp } from '../text/markdown.ts';
import type { ChatParts } from './interaction.ts';
import { text } from './text.ts';

export const MEDALS = ['🥇', '🥈', '🥉'];
const ROWS_UNDER_A_GAME = 10;

function figuresOf(board: Board, tally: Tally, locale: Locale): string {
  if (board.format) return board.format(tally, locale);
  const t = text.in(locale);
  const { value, games, at } = tally;
  switch (board.kind) {
    case 'points':
      return t('pointsRow', { value });
    case 'streak':
      return t('streakRow', { value });
    case 'rating':
      return t('ratingRow', { value, games });
    case 'average':
      return t('averageRow', { mean: value / games, value, games });
    case 'runs':
      return `**${value}** · ${timestamp(at, 'd')}`;
    default:
      return `**${value}**`;
  }
}

export function describeRow(board: Board, row: Row, locale: Locale): string {
  const medal = row.value > 0 && MEDALS[row.rank - 1];
  const name = literal(row.name || text.in(locale)('someone'));
  // Bold, or Discord would make a list of the numbers and count from 1 on every page.
  return `**${row.rank}.** ${name} · ${figuresOf(board, row, locale)}${medal ? ` ${medal}` : ''}`;
}

/** Null if the player isn't on the board. */
export async function describeOwnRank(
  store: Store,
  query: BoardQuery,
  player: PlayerId,
  locale: Locale,
): Promise<string | null> {
  const [row, count] = await Promise.all([ownRow(store, query, player), countRows(store, query)]);
  return row && text.in(locale)('ownRank', { rank: row.rank, count, figures: figuresOf(query.board, row, locale) });
}

/** The top of a board with the starter's own rank, to go under a finished game. */
export async function boardExcerpt(
  { store, boards, clock, settings }: ChatParts,
  boardId: string,
  session: Session,
): Promise<string> {
  const { location, starter, locale } = session;
  const board = boards.find(boardId);
  if (!location.serverId || !board) return '';
  const zone = zoneOf(await settings.get(location.serverId));
  const query = { serverId: location.serverId, board, period: 'all', now: clock(), zone } as const;
  const [rows, own] = await Promise.all([
    readRows(store, query, 0, ROWS_UNDER_A_GAME),
    describeOwnRank(store, query, starter, locale),
  ]);
  if (rows.length === 0) return '';
  const title = `**🏆 ${text.in(locale)('leaderboard')}**`;
  return lines(title, ...rows.map((row) => describeRow(board, row, locale)), own && `-# ${own}`);
}
