import { pageControlId } from '../src/chat/controls.ts';
import { type ChatParts, type Interaction, inPanel, privately } from '../src/chat/interaction.ts';
import { findGame, gameText, heading } from '../src/chat/wording.ts';
import { zoneOf } from '../src/community/settings.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import { SCORING_GAMES_A_DAY } from '../src/scores/cap.ts';
import type { Game } from '../src/sdk/game.ts';
import type { Screen, Select } from '../src/sdk/screen.ts';
import { type Locale, nameIn, translate } from '../src/text/catalogue.ts';
import { lines, literal } from '../src/text/markdown.ts';
import { nightCommands } from './night.ts';
import { anywhere } from './shared.ts';
import { text } from './text.ts';
import { tournamentCommands } from './tournament.ts';

export const helpCommand: SlashCommand = {
  name: 'help',
  define: ({ locale }) => anywhere(text.in(locale)('helpDescription')),
  isPrivate: true,
  alwaysAllowed: true,
  run: (parts, interaction) => privately(helpPage(parts, interaction)),
  press: (parts, interaction, { picked }) => inPanel(helpPage(parts, interaction, picked)),
};

/** The overview, or with a game's id the rules of all its modes. */
function helpPage(parts: ChatParts, interaction: Interaction, topic = ''): Screen {
  const { locale } = interaction;
  const t = text.in(locale);
  const game = findGame(parts, topic);
  const picker: Select = {
    kind: 'select',
    id: pageControlId('help', 'topic'),
    placeholder: t('helpPicker'),
    options: [
      ...(game ? [{ value: 'overview', label: t('overview') }] : []),
      ...parts.games.map(({ id }) => ({ value: id, label: heading(parts, id, locale), selected: id === topic })),
    ],
  };
  return {
    parts: [
      ...(game ? rulesOf(parts, game, locale) : overview(parts, interaction)),
      parts.games.length > 0 ? picker : '',
    ],
  };
}

function rulesOf(parts: ChatParts, game: Game, locale: Locale): string[] {
  const t = text.in(locale);
  const modes = Object.entries(game.modes);
  const howToStart = `${t('startWith', { command: parts.mention(game.id) })} ${game.options?.private ? t('playUnseen') : ''}`;
  return [
    lines(`### ${heading(parts, game.id, locale)}`, howToStart.trim()),
    ...modes.map(([mode, rules]) =>
      lines(modes.length > 1 && `\`${nameIn('mode', locale)}:${nameIn(mode, locale)}\``, translate(rules, locale)),
    ),
  ];
}

/** A bracket or a space would end a Markdown link early. */
function linkTarget(url: string): string {
  return url.replace(/[()<> ]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

function overview({ games, mention, privacyUrl, historyDays }: ChatParts, { locale, settings }: Interaction): string[] {
  const t = text.in(locale);
  const me = mention('me');
  return [
    lines(
      `### ${t('welcome')}`,
      ...games.map((game) => `${game.emoji} ${mention(game.id)}\n-# ${gameText(game, 'summary', locale)}`),
    ),
    lines(
      tournamentCommands(games).length > 0 && t('helpTournament', { tournament: mention('tournament') }),
      nightCommands(games).length > 0 && t('helpNight', { night: mention('night') }),
      t('helpCommands', {
        daily: mention('daily'),
        leaderboard: mention('leaderboard'),
        stats: mention('stats'),
        games: mention('games'),
        me,
      }),
    ),
    lines(
      `-# ${t('helpCap', { games: settings?.dailyCap ?? SCORING_GAMES_A_DAY, zone: literal(zoneOf(settings)) })}`,
      `-# ${t('helpStored', { days: historyDays, me })}`,
      privacyUrl !== undefined && `-# ${t('helpPrivacy', { url: linkTarget(privacyUrl) })}`,
      `-# ${t('helpReport')}`,
    ),
  ];
}
