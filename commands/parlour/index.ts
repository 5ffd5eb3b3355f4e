import { SlashCommandBuilder } from '@discordjs/builders';
import { ApplicationIntegrationType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { inPanel, privately } from '../../src/chat/interaction.ts';
import { text as chatText } from '../../src/chat/text.ts';
import type { SlashCommand } from '../../src/discord/slash-command.ts';
import { listPacks } from '../../src/packs/shelf.ts';
import { text } from '../text.ts';
import { boardsSection, confirmBoardChange } from './boards.ts';
import { packsSection } from './packs.ts';
import { settingsSection } from './settings.ts';

const SECTIONS = [settingsSection, packsSection, boardsSection];

// A server can override the command's default permission, and a manager can lose the role, so each use is checked.
export const parlourCommand: SlashCommand = {
  name: 'parlour',
  define(offer) {
    const builder = new SlashCommandBuilder()
      .setDescription(text.in(offer.locale)('parlourDescription'))
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
      .setContexts(InteractionContextType.Guild);
    for (const section of SECTIONS) section.define(builder, offer);
    return builder;
  },
  isPrivate: true,
  alwaysAllowed: true,

  async run(parts, { location: { serverId }, isManager, locale }, invocation) {
    if (!serverId || !isManager) return privately(text.in(locale)('needsManager'));
    const subcommand = SECTIONS.map(({ subcommands }) => subcommands[invocation.subcommand]).find(Boolean);
    return privately(
      (await subcommand?.(parts, { serverId, locale }, invocation)) ?? chatText.in(locale)('unknownControl'),
    );
  },

  async press(parts, { location: { serverId }, isManager, locale }, press) {
    if (!serverId || !isManager) return privately(text.in(locale)('needsManager'));
    return inPanel(await confirmBoardChange(parts, { serverId, locale }, press));
  },

  suggest: async ({ store }, { location, isManager }) =>
    isManager ? (await listPacks(store, location.serverId)).map(({ name }) => name) : [],
};
