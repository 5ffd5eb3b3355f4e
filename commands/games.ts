import { anyServerOf } from '../src/base/player.ts';
import { pageControlId, resumeButton } from '../src/chat/controls.ts';
import {
  actorOf,
  type ChatParts,
  type Interaction,
  inPanel,
  privately,
  type Reply,
  say,
} from '../src/chat/interaction.ts';
import { text as chatText, engineText } from '../src/chat/text.ts';
import { historyOf, titleOf } from '../src/chat/wording.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import { CANCEL } from '../src/engine/draft.ts';
import { gamesOf } from '../src/engine/history.ts';
import { gamesIndex } from '../src/engine/records.ts';
import { hasMoves, isCancellable, type Session } from '../src/engine/session.ts';
import { notice, type Part, type Screen } from '../src/sdk/screen.ts';
import { dotted, lines, timestamp } from '../src/text/markdown.ts';
import { channelGamesButtons } from './parlour/games.ts';
import { anywhere, pageButtons, pageLine, pageWithin } from './shared.ts';
import { text } from './text.ts';

const GAMES_PER_PAGE = 4;
const MOVES_PER_PAGE = 40;
const CHARACTERS_PER_PAGE = 3000;

export const gamesCommand: SlashCommand = {
  name: 'games',
  define: ({ locale }) => anywhere(text.in(locale)('gamesDescription')),
  isPrivate: true,
  run: async (parts, interaction) => privately(await gamesPage(parts, interaction)),

  async press(parts, interaction, { name, args: [listPage = '0', sessionId = '', historyAt] }) {
    const { key, player, locale } = interaction;
    const t = text.in(locale);
    if (name === 'list') return inPanel(await gamesPage(parts, interaction, listPage));
    if (!/^[\w-]+$/.test(sessionId) || !/^\d{1,6}$/.test(listPage))
      return privately(chatText.in(locale)('unknownControl'));

    if (name === 'cancel') return askToCancel(parts, interaction, sessionId, listPage);
    if (name === 'confirm') {
      const cancelled = await parts.engine.act(sessionId, actorOf(interaction), CANCEL, { key });
      if (!cancelled.ok) return privately(say(cancelled, locale));
      return inPanel(
        await gamesPage(parts, interaction, listPage, t(cancelled.value.ending ? 'gameGivenUp' : 'gameCancelled')),
      );
    }

    const session = await parts.engine.load(sessionId);
    if (!session?.ending || !(player.id in session.names)) return privately(t('notYourHistory'));
    return inPanel(historyPage(parts, interaction, session, listPage, historyAt));
  },
};

async function askToCancel(
  parts: ChatParts,
  { player, locale }: Interaction,
  id: string,
  listPage: string,
): Promise<Reply[]> {
  const t = text.in(locale);
  const session = await parts.engine.load(id);
  if (!session || !isCancellable(session, player.id))
    return privately(engineText.in(locale)(session ? 'mayNotCancel' : 'gone'));
  return inPanel(
    notice(
      t(hasMoves(session) ? 'askToCancelPlayed' : 'askToCancel', { game: `**${titleOf(parts, session, locale)}**` }),
      { id: pageControlId('games', 'confirm', listPage, id), label: t('confirmCancel'), style: 'danger' },
      { id: pageControlId('games', 'list', listPage), label: chatText.in(locale)('keepPlaying') },
    ),
  );
}

async function gamesPage(parts: ChatParts, interaction: Interaction, wantedPage?: string, news = ''): Promise<Screen> {
  const { engine, store, mention } = parts;
  const { player, locale } = interaction;
  const t = text.in(locale);
  const counts = await Promise.all([
    store.count(gamesIndex(player.id, 'open')),
    store.count(gamesIndex(player.id, 'finished')),
  ]);
  const page = pageWithin(wantedPage, Math.max(...counts), GAMES_PER_PAGE);
  const range = { offset: page.number * GAMES_PER_PAGE, limit: GAMES_PER_PAGE };
  const [open, finished] = await Promise.all([
    gamesOf(engine, player.id, 'open', range),
    gamesOf(engine, player.id, 'finished', range),
  ]);

  const isFirst = page.number === 0;
  return {
    tone: 'quiet',
    parts: [
      lines(
        news,
        (open.length > 0 || isFirst) && `### ${t('openGames')}`,
        isFirst && counts[0] === 0 && t('nothingOpen', { help: mention('help') }),
      ),
      ...open.flatMap((session) => openGame(parts, interaction, session, page.number)),
      lines(
        counts[0] > range.offset + range.limit && `-# ${t('moreOpenGames')}`,
        finished.length > 0 && `### ${t('finishedGames')}\n-# ${t('historyKept', { days: parts.historyDays })}`,
      ),
      ...finished.map(
        (session): Part => ({
          kind: 'item',
          text: `**${titleOf(parts, session, locale)}**\n-# ${result(session, interaction)}`,
          button: { id: pageControlId('games', 'history', page.number, session.id), label: t('history') },
        }),
      ),
      pageLine(page, locale),
      pageButtons(page, locale, (to) => pageControlId('games', 'list', to)),
      channelGamesButtons(interaction),
    ],
  };
}

function openGame(parts: ChatParts, { player, locale }: Interaction, session: Session, page: number): Part[] {
  const t = text.in(locale);
  const { location, activeAt } = session;
  const buttons = [resumeButton(session.id, locale)];
  if (isCancellable(session, player.id))
    buttons.push({ id: pageControlId('games', 'cancel', page, session.id), label: t('cancel'), style: 'danger' });
  const details = dotted(
    anyServerOf(location) ? t('inChannel', { channel: `<#${location.channelId}>` }) : t('inDm'),
    chatText.in(locale)('lastPlayed', { when: timestamp(activeAt, 'R') }),
  );
  return [`**${titleOf(parts, session, locale)}**\n-# ${details}`, buttons];
}

function result({ ending, activeAt }: Session, { player, locale }: Interaction): string {
  const t = text.in(locale);
  const own = ending?.outcome.find((each) => each.player === player.id);
  return dotted(
    timestamp(ending?.at ?? activeAt, 'd'),
    own?.verdict === 'cleared' ? t('cleared', { levels: own.levels ?? 0 }) : t(own?.verdict ?? 'noResult'),
    own && t('score', { score: own.score }),
  );
}

function historyPage(
  parts: ChatParts,
  interaction: Interaction,
  session: Session,
  listPage: string,
  wantedPage?: string,
): Screen {
  const { player, locale } = interaction;
  const t = text.in(locale);
  const pages: string[][] = [];
  for (const move of historyOf(parts, session, player.id, locale)) {
    const last = pages.at(-1);
    if (last && last.length < MOVES_PER_PAGE && last.join('\n').length + move.length < CHARACTERS_PER_PAGE)
      last.push(move);
    else pages.push([move]);
  }
  const page = pageWithin(wantedPage, pages.length, 1);
  const turn = pageButtons(page, locale, (to) => pageControlId('games', 'history', listPage, session.id, to));
  return {
    tone: 'quiet',
    parts: [
      `### ${titleOf(parts, session, locale)}\n-# ${result(session, interaction)}`,
      lines(...(pages[page.number] ?? [t('noMoves')]), pageLine(page, locale)),
      [...turn, { id: pageControlId('games', 'list', listPage), label: t('back') }],
    ],
  };
}
