import { commandControlId, type Parlour } from '../discord/command.ts';
import type { PlayerId } from '../engine/game.ts';
import { lines } from '../text/markdown.ts';
import type { Button, Screen, Select } from '../sdk/screen.ts';
import { type Day, isoDate, mondayOf } from '../base/time.ts';
import { type Board, boards, findBoard, hasWeeks, overall } from '../scores/boards.ts';
import { boardIndex } from '../scores/standings.ts';
import { ownRank, tableRows } from '../scores/table.ts';
import { pageButtons, pageLine, pageWithin } from './paging.ts';

export const MAX_ROWS = 25;

/** As typed, or as read from a control's id. Anything out of range falls back to its default. */
export interface BoardRequest {
  board?: unknown;
  period?: unknown;
  count?: unknown;
  page?: string | undefined;
}

export async function leaderboardPage(
  { store, clock, mention }: Parlour,
  serverId: string,
  viewer: PlayerId,
  request: BoardRequest,
): Promise<Screen> {
  const now = clock();
  const board = findBoard(request.board) ?? overall;
  const isWeekly = request.period === 'week' && hasWeeks(board);
  const chosenRows = Math.min(MAX_ROWS, Math.max(0, Math.trunc(Number(request.count)) || 0));
  const perPage = chosenRows || board.defaultRows;
  const query = { serverId, board, period: isWeekly ? mondayOf(now) : ('all' as const), now };

  const page = pageWithin(request.page, await store.count(boardIndex(serverId, board, query.period, now)), perPage);
  const [rows, own] = await Promise.all([
    tableRows(store, query, page.number * perPage, perPage),
    ownRank(store, query, viewer),
  ]);

  const period = isWeekly ? 'week' : 'all';
  const id = (action: string, toPeriod: string, toPage: number) =>
    commandControlId('leaderboard', action, viewer, board.id, toPeriod, chosenRows, toPage);
  const otherPeriod: Button[] = hasWeeks(board)
    ? [{ id: id('period', isWeekly ? 'all' : 'week', 0), label: isWeekly ? 'All time' : 'This week' }]
    : [];
  const text = lines(
    `### 🏆 ${board.title}`,
    `-# ${board.description}${hasWeeks(board) ? ` · ${isWeekly ? 'this week, from Monday UTC' : 'all time'}` : ''}`,
    ...rows,
    rows.length === 0 && `Nobody is on this board yet. ${mention('help')} shows what to play.`,
  );
  return {
    parts: [
      text,
      lines(rows.length > 0 && (own ?? 'You’re not on this board yet.'), pageLine(page)),
      boardPicker(id('pick', period, 0), board),
      [...pageButtons(page, (to) => id('page', period, to)), ...otherPeriod],
    ],
  };
}

function boardPicker(id: string, shown: Board): Select {
  const options = boards.map((board) => ({
    value: board.id,
    label: board.title,
    description: board.description,
    selected: board === shown,
  }));
  return { kind: 'select', id, placeholder: 'Choose a board', options };
}

/** Null for a week in which nobody scored. */
export async function winnersPost(
  { store, clock, mention }: Parlour,
  serverId: string,
  monday: Day,
): Promise<Screen | null> {
  const top = (board: Board, limit: number) =>
    tableRows(store, { serverId, board, period: monday, now: clock(), scorersOnly: true }, 0, limit);
  const podium = await top(overall, 3);
  if (podium.length === 0) return null;

  const others = await Promise.all(
    boards
      .filter((board) => board !== overall && hasWeeks(board))
      .map(async (board) => {
        const [winner] = await top(board, 1);
        return winner && `-# ${board.title}\n${winner}`;
      }),
  );
  const title = `### 🏆 Winners of the week of ${isoDate(monday)}`;
  return {
    tone: 'won',
    parts: [lines(title, ...podium), lines(...others), `-# A new week has begun: ${mention('leaderboard')}`],
  };
}
