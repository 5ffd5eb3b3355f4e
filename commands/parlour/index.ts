import { PermissionFlagsBits } from 'discord.js';
import { noteBoardsChanged } from '../../src/chat/competitions/live-board.ts';
import { inPanel, privately } from '../../src/chat/interaction.ts';
import { text as chatText } from '../../src/chat/text.ts';
import type { SlashCommand } from '../../src/discord/slash-command.ts';
import type { Game } from '../../src/sdk/game.ts';
import { inServers } from '../shared.ts';
import { text } from '../text.ts';
import { blockedPage, blocksSection } from './blocks.ts';
import { boardsSection, confirmBoardChange } from './boards.ts';
import { calendarSection } from './calendar.ts';
import { championSection } from './champion.ts';
import { defaultsSection } from './defaults.ts';
import { channelGames, GAMES } from './games.ts';
import { languageSection } from './language.ts';
import { liveBoardSection } from './live-board.ts';
import { nightsSection } from './nights.ts';
import { packsSection } from './packs.ts';
import { seasonsSection } from './seasons.ts';
import { settingsSection } from './settings.ts';
import type { Section } from './subcommand.ts';

function sectionsFor({ games }: { games: readonly Game[] }): Section[] {
  const summarised = [
    languageSection,
    calendarSection,
    defaultsSection(games),
    seasonsSection,
    championSection,
    liveBoardSection,
    nightsSection,
  ];
  return [settingsSection(summarised), ...summarised, blocksSection, packsSection, boardsSection];
}

// A server can override the command's default permission, and a manager can lose the role, so each use is checked.
export const parlourCommand: SlashCommand = {
  name: 'parlour',
  define(offer) {
    const builder = inServers(text.in(offer.locale)('parlourDescription')).setDefaultMemberPermissions(
      PermissionFlagsBits.ManageGuild,
    );
    for (const section of sectionsFor(offer)) section.define(builder, offer);
    return builder.addSubcommand((sub) =>
      sub.setName(GAMES).setDescription(text.in(offer.locale)('channelGamesDescription')),
    );
  },
  isPrivate: true,
  alwaysAllowed: true,

  async run(parts, interaction, invocation) {
    if (invocation.subcommand === GAMES) return privately(await channelGames(parts, interaction));
    const { isManager, locale } = interaction;
    const { serverId, channelId } = interaction.location;
    if (!serverId || !isManager) return privately(text.in(locale)('needsManager'));
    const subcommand = sectionsFor(parts)
      .map(({ subcommands }) => subcommands[invocation.subcommand])
      .find(Boolean);
    const reply =
      (await subcommand?.(parts, { player: interaction.player.id, serverId, channelId, locale }, invocation)) ??
      chatText.in(locale)('unknownControl');
    return Array.isArray(reply) ? reply : privately(reply);
  },

  async press(parts, interaction, press) {
    if (press.name === GAMES) return inPanel(await channelGames(parts, interaction, press.args));
    const { isManager, locale } = interaction;
    const { serverId } = interaction.location;
    if (!serverId || !isManager) return privately(text.in(locale)('needsManager'));
    if (press.name === 'blocked') return inPanel(await blockedPage(parts, { serverId, locale }, press.args[0]));
    const pressed =
      sectionsFor(parts)
        .map(({ presses }) => presses?.[press.name])
        .find(Boolean) ?? confirmBoardChange;
    const page = await pressed(parts, { serverId, locale }, press);
    await noteBoardsChanged(parts, serverId);
    return inPanel(page);
  },

  async suggest(parts, { location: { serverId }, isManager, locale }, invocation) {
    if (!serverId || !isManager) return [];
    const own = sectionsFor(parts)
      .map(({ suggestions }) => suggestions?.[invocation.subcommand])
      .find(Boolean);
    return own?.(parts, serverId, locale) ?? [];
  },
};
