/** The pinned leaderboard that keeps itself current. It has nothing to do with live play. */
import { readServerLocale } from '../../community/language.ts';
import { readSettings, zoneOf } from '../../community/settings.ts';
import { type LiveBoard, wakeLiveBoard } from '../../competitions/live-board.ts';
import { nameOf, runningSeason } from '../../competitions/seasons.ts';
import { hasPeriods, overall } from '../../scores/boards.ts';
import { seasonPeriod } from '../../scores/periods.ts';
import { readRows } from '../../scores/standings.ts';
import { notice, type Screen } from '../../sdk/screen.ts';
import { defineText, translate } from '../../text/catalogue.ts';
import { dotted, lines, literal, timestamp } from '../../text/markdown.ts';
import { describeRow } from '../boards.ts';
import type { ChatParts } from '../interaction.ts';

const text = defineText('live-board', {
  ends: 'ends {when}',
  empty: 'Nobody is on this board yet.',
  footer: 'This board keeps itself current. {leaderboard} shows your own rank.',
  retired: 'This board is no longer kept current. See {leaderboard}.',
});

const ROWS = 10;

/** It holds nothing that depends on the time, so it is the same until the board changes. */
export async function liveBoardPost(parts: ChatParts, { serverId, board: boardId }: LiveBoard): Promise<Screen> {
  const { store, boards, clock, mention } = parts;
  const locale = await readServerLocale(store, serverId);
  const t = text.in(locale);
  const board = boards.find(boardId) ?? overall;
  const season = hasPeriods(board) ? await runningSeason(store, serverId) : undefined;
  const period = season ? seasonPeriod(season.number) : ('all' as const);
  const query = { serverId, board, period, now: clock(), zone: zoneOf(await readSettings(store, serverId)) };
  const rows = (await readRows(store, query, 0, ROWS)).map((row) => describeRow(board, row, locale));
  const ends = season?.endsAt ? t('ends', { when: timestamp(season.endsAt, 'R') }) : null;
  return {
    parts: [
      lines(
        `### 🏆 ${translate(board.title, locale)}`,
        `-# ${season ? dotted(literal(nameOf(season)), ends) : translate(board.description, locale)}`,
        lines(...rows) || t('empty'),
      ),
      `-# ${t('footer', { leaderboard: mention('leaderboard') })}`,
    ],
  };
}

export async function retiredPost({ store, mention }: ChatParts, serverId: string): Promise<Screen> {
  const locale = await readServerLocale(store, serverId);
  return notice(text.in(locale)('retired', { leaderboard: mention('leaderboard') }));
}

/** Never rejects: a board that isn't woken is still checked, only later. */
export function noteBoardsChanged({ store, clock, log }: ChatParts, serverId: string): Promise<void> {
  return store
    .transact((tx) => wakeLiveBoard(tx, serverId, clock()))
    .catch((err) => log.warn({ err }, 'A live board could not be woken'));
}
