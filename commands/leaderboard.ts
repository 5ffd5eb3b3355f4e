/** Works out which board was asked for. `leaderboard-page.ts` lays it out. */

import { todayPage } from '../src/chat/competitions/daily-results.ts';
import { hallOfFame } from '../src/chat/competitions/seasons.ts';
import { type ChatParts, type Interaction, inPanel, inPublic, privately, type Reply } from '../src/chat/interaction.ts';
import { listSeasons } from '../src/competitions/seasons.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import { hasPeriods, isGlobal, MAX_BOARDS, overall } from '../src/scores/boards.ts';
import { GLOBAL } from '../src/scores/profiles.ts';
import type { Screen } from '../src/sdk/screen.ts';
import { clipped, literal } from '../src/text/markdown.ts';
import { boardPage, MAX_ROWS, type Season, seasonArgument } from './leaderboard-page.ts';
import { text } from './leaderboard-text.ts';
import { anywhere, choicesOf } from './shared.ts';

const TODAY = 'today';
const MAX_SUGGESTION_LENGTH = 100;

/** As typed, or as read from a control's id. Anything out of range falls back to its default. */
interface BoardRequest {
  board?: unknown;
  period?: unknown;
  season?: unknown;
  scope?: unknown;
  count?: unknown;
  page?: string | undefined;
}

export const leaderboardCommand: SlashCommand = {
  name: 'leaderboard',
  define({ boards, locale }) {
    const t = text.in(locale);
    const boardIds = [...new Set([...boards.all.map(({ id }) => id), TODAY])].slice(0, MAX_BOARDS);
    return anywhere(t('description'))
      .addStringOption((option) =>
        option.setName('board').setDescription(t('boardOption')).addChoices(choicesOf(boardIds, locale)),
      )
      .addStringOption((option) =>
        option
          .setName('period')
          .setDescription(t('periodOption'))
          .addChoices(choicesOf(['all', 'week', 'month', 'season'], locale)),
      )
      .addIntegerOption((option) =>
        option.setName('count').setDescription(t('countOption')).setMinValue(1).setMaxValue(MAX_ROWS),
      )
      .addStringOption((option) => option.setName('season').setDescription(t('seasonOption')).setAutocomplete(true))
      .addStringOption((option) =>
        option
          .setName('scope')
          .setDescription(t('scopeOption'))
          .addChoices(choicesOf(['server', GLOBAL], locale)),
      );
  },

  async run(parts, interaction, { choices }) {
    const screen = await pageFor(parts, interaction, choices, true);
    return typeof screen === 'string' ? privately(screen) : [{ kind: 'public', screen }];
  },

  async press(parts, interaction, { name, args, picked }): Promise<Reply[]> {
    const { location, locale, player } = interaction;
    if (name === 'hall' && location.serverId) {
      const hall = await hallOfFame(parts, locale, location.serverId, Number(args[0]));
      // Its own pages turn in place; a board that led to it stays as it is.
      return args.length > 0 ? inPanel(hall) : privately(hall);
    }
    const [owner, board, period, count, page, scope] = args;
    const request = { board: picked ?? board, period, count, page, scope: scope && GLOBAL };
    const screen = await pageFor(parts, interaction, request, owner === player.id);
    // Anyone but the caller gets a copy of their own, with their own rank, rather than turning the caller's page.
    return typeof screen === 'string' || owner !== player.id
      ? privately(screen)
      : [{ kind: 'public', screen, inPlace: true }];
  },

  suggest: async ({ store }, { location: { serverId } }) =>
    serverId ? (await listSeasons(store, serverId)).map(labelOf) : [],
};

/** Numbered, as two seasons may share a name. */
function labelOf({ number, name }: Season): string {
  return clipped(`${number}. ${name}`, MAX_SUGGESTION_LENGTH);
}

function findSeason(seasons: Season[], typed: string): Season | undefined {
  return (
    seasons.find((season) => labelOf(season) === typed) ??
    seasons.find(({ name }) => name.toLowerCase() === typed.toLowerCase()) ??
    seasons.find(({ number }) => String(number) === typed)
  );
}

/** A string says why there is no such page. */
async function pageFor(
  parts: ChatParts,
  asker: Interaction,
  request: BoardRequest,
  isPublic: boolean,
): Promise<Screen | string> {
  const interaction = isPublic ? inPublic(asker) : asker;
  const { store, boards, mention } = parts;
  const { period, page } = request;
  const t = text.in(asker.locale);
  const serverId = request.scope === GLOBAL ? GLOBAL : interaction.location.serverId;
  if (!serverId) return t('noBoardsHere', { stats: mention('stats') });

  const board = boards.find(request.board) ?? overall;
  const isToday = request.board === TODAY && board.id !== TODAY;
  const typedSeason = String(request.season ?? '').trim();
  if (serverId === GLOBAL && (isToday || !isGlobal(board))) return t('notGlobal');
  if (serverId === GLOBAL && (typedSeason || period === 'season')) return t('noGlobalSeasons');
  if (isToday) return todayPage(parts, interaction, serverId, page);

  const seasons = serverId === GLOBAL ? [] : await listSeasons(store, serverId);
  const chosenRows = Math.min(MAX_ROWS, Math.max(0, Math.trunc(Number(request.count)) || 0));
  const view = { serverId, board, seasons, chosenRows, page };
  if (!hasPeriods(board)) return boardPage(parts, interaction, { ...view, span: 'all' });
  if (typedSeason || period === 'season') {
    const season = typedSeason ? findSeason(seasons, typedSeason) : seasons[0];
    if (season) return boardPage(parts, interaction, { ...view, span: season });
    return seasons.length === 0
      ? t('noSeasons')
      : t('noSuchSeason', { name: literal(clipped(typedSeason, MAX_SUGGESTION_LENGTH)) });
  }
  const span =
    period === 'week' || period === 'month' ? period : seasons.find((each) => seasonArgument(each) === period);
  return boardPage(parts, interaction, { ...view, span: span ?? 'all' });
}
