import { mondayOf } from '../src/base/time.ts';
import { describeOwnRank, describeRow } from '../src/chat/boards.ts';
import { pageControlId } from '../src/chat/controls.ts';
import { type ChatParts, type Interaction, privately, type Reply } from '../src/chat/interaction.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import { hasWeeks, overall } from '../src/scores/boards.ts';
import { countRows, readRows } from '../src/scores/standings.ts';
import type { Button, Screen, Select } from '../src/sdk/screen.ts';
import { translate } from '../src/text/catalogue.ts';
import { dotted, lines } from '../src/text/markdown.ts';
import { anywhere, choicesOf, pageButtons, pageLine, pageWithin } from './shared.ts';
import { text } from './text.ts';

const DEFAULT_ROWS = 10;
const MAX_ROWS = 25;

/** As typed, or as read from a control's id. Anything out of range falls back to its default. */
interface BoardRequest {
  board?: unknown;
  period?: unknown;
  count?: unknown;
  page?: string | undefined;
}

export const leaderboardCommand: SlashCommand = {
  name: 'leaderboard',
  define({ boards, locale }) {
    const t = text.in(locale);
    return anywhere(t('leaderboardDescription'))
      .addStringOption((option) =>
        option
          .setName('board')
          .setDescription(t('boardOption'))
          .addChoices(choicesOf(boards.all.map(({ id }) => id))),
      )
      .addStringOption((option) =>
        option
          .setName('period')
          .setDescription(t('periodOption'))
          .addChoices(choicesOf(['all', 'week'])),
      )
      .addIntegerOption((option) =>
        option.setName('count').setDescription(t('countOption')).setMinValue(1).setMaxValue(MAX_ROWS),
      );
  },

  run: (parts, interaction, { choices }) =>
    showBoard(parts, interaction, choices, (screen) => [{ kind: 'public', screen }]),

  // Anyone but the caller gets a copy of their own, with their own rank, rather than turning the caller's page.
  press: (parts, interaction, { args: [owner, board, period, count, page], picked }) =>
    showBoard(parts, interaction, { board: picked ?? board, period, count, page }, (screen) =>
      owner === interaction.player.id ? [{ kind: 'public', screen, inPlace: true }] : privately(screen),
    ),
};

async function showBoard(
  parts: ChatParts,
  interaction: Interaction,
  request: BoardRequest,
  reply: (screen: Screen) => Reply[],
): Promise<Reply[]> {
  const { serverId } = interaction.location;
  if (!serverId) return privately(text.in(interaction.locale)('noBoardsHere', { stats: parts.mention('stats') }));
  return reply(await boardPage(parts, interaction, serverId, request));
}

async function boardPage(
  { store, boards, clock, mention }: ChatParts,
  { player, locale }: Interaction,
  serverId: string,
  request: BoardRequest,
): Promise<Screen> {
  const t = text.in(locale);
  const now = clock();
  const board = boards.find(request.board) ?? overall;
  const isWeekly = request.period === 'week' && hasWeeks(board);
  const chosenRows = Math.min(MAX_ROWS, Math.max(0, Math.trunc(Number(request.count)) || 0));
  const perPage = chosenRows || Math.min(MAX_ROWS, board.rows ?? DEFAULT_ROWS);
  const query = { serverId, board, period: isWeekly ? mondayOf(now) : ('all' as const), now };

  const page = pageWithin(request.page, await countRows(store, query), perPage);
  const [rows, own] = await Promise.all([
    readRows(store, query, page.number * perPage, perPage),
    describeOwnRank(store, query, player.id, locale),
  ]);

  const period = isWeekly ? 'week' : 'all';
  const id = (name: string, toPeriod: string, toPage: number) =>
    pageControlId('leaderboard', name, player.id, board.id, toPeriod, chosenRows, toPage);
  const otherPeriod: Button[] = hasWeeks(board)
    ? [{ id: id('period', isWeekly ? 'all' : 'week', 0), label: t(isWeekly ? 'allTime' : 'thisWeek') }]
    : [];
  const picker: Select = {
    kind: 'select',
    id: id('pick', period, 0),
    placeholder: t('boardPicker'),
    options: boards.all.map((each) => ({
      value: each.id,
      label: translate(each.title, locale),
      description: translate(each.description, locale),
      selected: each === board,
    })),
  };
  const table = lines(
    `### 🏆 ${translate(board.title, locale)}`,
    `-# ${dotted(translate(board.description, locale), hasWeeks(board) && t(isWeekly ? 'ofThisWeek' : 'ofAllTime'))}`,
    ...rows.map((row) => describeRow(board, row, locale)),
    rows.length === 0 && t('emptyBoard', { help: mention('help') }),
  );
  return {
    parts: [
      table,
      lines(rows.length > 0 && (own ?? t('notOnBoard')), pageLine(page, locale)),
      picker,
      [...pageButtons(page, locale, (to) => id('page', period, to)), ...otherPeriod],
    ],
  };
}
