/** `/parlour games`, the one part of /parlour that Manage Messages is enough for. */
import { pageControlId } from '../../src/chat/controls.ts';
import type { ChatParts, Interaction } from '../../src/chat/interaction.ts';
import { text as chatText } from '../../src/chat/text.ts';
import { heading, wordingOf } from '../../src/chat/wording.ts';
import { endAsModerator, isOpenIn, openGamesIn } from '../../src/community/channel-games.ts';
import type { PagePress } from '../../src/discord/slash-command.ts';
import type { Session } from '../../src/engine/session.ts';
import { type Button, notice, type Part, type Screen } from '../../src/sdk/screen.ts';
import { type Locale, labelIn } from '../../src/text/catalogue.ts';
import { dotted, lines, timestamp } from '../../src/text/markdown.ts';
import { pageButtons, pageLine, pageWithin } from '../shared.ts';
import { text } from '../text.ts';

/** The subcommand, and the name of all its controls. */
export const GAMES = 'games';
const GAMES_PER_PAGE = 5;

function mayModerate({ location, isModerator, isManager }: Interaction): boolean {
  return location.serverId !== null && (isModerator || isManager);
}

/** Discord shows /parlour only to those with Manage Server, so other moderators come in by this button. */
export function channelGamesButtons(interaction: Interaction): Button[] {
  const label = text.in(interaction.locale)('channelGamesButton');
  return mayModerate(interaction) ? [{ id: pageControlId('parlour', GAMES, 'list'), label }] : [];
}

export async function channelGames(
  parts: ChatParts,
  interaction: Interaction,
  [action, argument = '']: PagePress['args'] = [],
): Promise<Screen | string> {
  const { locale, location, key } = interaction;
  const t = text.in(locale);
  if (!mayModerate(interaction)) return t('needsModerator');
  if (action !== 'ask' && action !== 'end') return listPage(parts, interaction, argument);

  const session = /^[\w-]+$/.test(argument) ? await parts.engine.loadIfReadable(argument) : undefined;
  if (!session || !isOpenIn(session, location)) return listPage(parts, interaction, '0', t('notOpenHere'));
  const named = namesOf(parts, session, locale);
  if (action === 'ask') {
    return notice(
      `${t(session.access === 'personal' ? 'askToEndPersonal' : 'askToEndShared', named)} ${t('cannotBeUndone')}`,
      { id: pageControlId('parlour', GAMES, 'end', session.id), label: t('confirmEnding'), style: 'danger' },
      { id: pageControlId('parlour', GAMES, 'list'), label: t('leaveRunning') },
    );
  }
  const hasEnded = await endAsModerator(parts.engine, session.id, location, key);
  return listPage(parts, interaction, '0', hasEnded ? t('endedAsModerator', named) : t('notOpenHere'));
}

function namesOf(parts: ChatParts, session: Session, locale: Locale) {
  return {
    game: dotted(heading(parts, session.game, locale), labelIn(session.mode, locale)),
    name: wordingOf(session, locale).name(session.starter),
  };
}

async function listPage(
  parts: ChatParts,
  { location, locale }: Interaction,
  wanted: string,
  news = '',
): Promise<Screen> {
  const t = text.in(locale);
  const open = await openGamesIn(parts.engine, location);
  const page = pageWithin(wanted, open.length, GAMES_PER_PAGE);
  const item = (session: Session): Part => {
    const { game, name } = namesOf(parts, session, locale);
    const lastPlayed = chatText.in(locale)('lastPlayed', { when: timestamp(session.activeAt, 'R') });
    return {
      kind: 'item',
      text: `**${game}**\n-# ${dotted(t('startedBy', { name }), lastPlayed)}`,
      button: { id: pageControlId('parlour', GAMES, 'ask', session.id), label: t('endGame'), style: 'danger' },
    };
  };
  return {
    tone: 'quiet',
    parts: [
      lines(
        news,
        `### ${t('channelGamesTitle')}`,
        open.length === 0 && t('noChannelGames'),
        `-# ${t('privateUnlisted')}`,
      ),
      ...open.slice(page.number * GAMES_PER_PAGE, (page.number + 1) * GAMES_PER_PAGE).map(item),
      pageLine(page, locale),
      pageButtons(page, locale, (to) => pageControlId('parlour', GAMES, 'list', to)),
    ],
  };
}
