import type { SlashCommandStringOption } from '@discordjs/builders';
import { pageControlId } from '../../src/chat/controls.ts';
import type { ChatParts } from '../../src/chat/interaction.ts';
import { text as chatText } from '../../src/chat/text.ts';
import { readSettings, zoneOf } from '../../src/community/settings.ts';
import type { PagePress } from '../../src/discord/slash-command.ts';
import { hasPeriods } from '../../src/scores/boards.ts';
import { memberId, members } from '../../src/scores/profiles.ts';
import { boardsListing, removeFromBoards, resetBoard } from '../../src/scores/standings.ts';
import type { Board } from '../../src/sdk/boards.ts';
import { notice, type Screen } from '../../src/sdk/screen.ts';
import { type Locale, translate } from '../../src/text/catalogue.ts';
import { lines, literal } from '../../src/text/markdown.ts';
import { choicesOf } from '../shared.ts';
import { text } from '../text.ts';
import { boardTitles, chosenPlayer, type Manager, playerOption, type Section } from './subcommand.ts';

const EVERY_BOARD = 'every';

export const boardsSection: Section = {
  define(builder, { boards, locale }) {
    const t = text.in(locale);
    const board = (option: SlashCommandStringOption) =>
      option
        .setName('board')
        .setDescription(t('boardOption'))
        .addChoices(
          choicesOf(
            boards.all.map(({ id }) => id),
            locale,
          ),
        );
    builder.addSubcommandGroup((group) =>
      group
        .setName('board')
        .setDescription(t('boardsDescription'))
        .addSubcommand((sub) =>
          sub
            .setName('reset')
            .setDescription(t('boardResetDescription'))
            .addStringOption((option) => board(option).setRequired(true)),
        )
        .addSubcommand((sub) =>
          sub
            .setName('remove')
            .setDescription(t('boardRemoveDescription'))
            .addUserOption(playerOption(locale))
            .addStringOption(board),
        ),
    );
  },

  subcommands: {
    async 'board reset'({ boards }, { locale }, { choices }) {
      const t = text.in(locale);
      const board = boards.find(choices.board);
      if (!board) return t('noSuchBoard');
      const question = t(hasPeriods(board) ? 'askToResetWeeks' : 'askToReset', { board: board.title });
      const caveat = board.kind === 'streak' ? ` ${t('streaksReturn')}` : '';
      return confirmation(locale, question + caveat, t('confirmReset'), pageControlId('parlour', 'reset', board.id));
    },

    async 'board remove'({ store, boards, clock, settings }, { serverId, locale }, invocation) {
      const t = text.in(locale);
      const { id, name } = chosenPlayer(invocation, locale);
      const board = boards.find(invocation.choices.board);
      const zone = zoneOf(await settings.get(serverId));
      const listing = await boardsListing(store, boards.all, { serverId, now: clock(), zone }, id);
      if (!listing.some((each) => !board || each === board)) return describeRemoval(name, board, listing, locale);
      const question = board ? t('askToRemove', { name, board: board.title }) : t('askToRemoveEverywhere', { name });
      return confirmation(
        locale,
        question,
        t('confirmRemoval'),
        pageControlId('parlour', 'remove', board?.id ?? EVERY_BOARD, id),
      );
    },
  },
};

/** What taking a player off one board, or all, comes to. `listing` is the boards that they were on before. */
function describeRemoval(name: string, board: Board | undefined, listing: Board[], locale: Locale): string {
  const t = text.in(locale);
  if (listing.length === 0) return t('onNoBoard', { name });
  const others = listing.filter((each) => board && each !== board);
  return lines(
    board && !listing.includes(board)
      ? t('notOnThatBoard', { name, board: board.title })
      : t('playerRemoved', { name, boards: boardTitles(board ? [board] : listing, locale) }),
    others.length > 0 ? t('stillListed', { boards: boardTitles(others, locale) }) : t('listedNowhere'),
  );
}

function confirmation(locale: Locale, question: string, label: string, id: string): Screen {
  const t = text.in(locale);
  return notice(
    `${question} ${t('cannotBeUndone')}`,
    { id, label, style: 'danger' },
    { id: pageControlId('parlour', 'keep'), label: t('cancel') },
  );
}

export async function confirmBoardChange(
  { store, boards, clock }: ChatParts,
  { serverId, locale }: Manager,
  { name, args: [boardId, player = ''] }: PagePress,
): Promise<string> {
  const t = text.in(locale);
  const board = boards.find(boardId);
  const settings = await readSettings(store, serverId);
  const place = { serverId, now: clock(), zone: zoneOf(settings) };
  if (name === 'reset' && board) {
    await resetBoard(store, board, place, settings.season?.number);
    return t('boardReset', { board: translate(board.title, locale) });
  }
  if (name === 'remove' && (board || boardId === EVERY_BOARD) && /^\d+$/.test(player)) {
    const [listing, member] = await Promise.all([
      boardsListing(store, boards.all, place, player),
      store.get(members, memberId(serverId, player)),
    ]);
    await removeFromBoards(store, serverId, player, board);
    return describeRemoval(literal(member?.name || t('thatPlayer')), board, listing, locale);
  }
  return name === 'keep' ? t('unchanged') : chatText.in(locale)('unknownControl');
}
