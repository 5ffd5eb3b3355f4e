import {
  SlashCommandBuilder,
  type SlashCommandChannelOption,
  type SlashCommandStringOption,
  type SlashCommandUserOption,
} from '@discordjs/builders';
import { ApplicationIntegrationType, ChannelType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { type Command, UNKNOWN_CONTROL } from '../src/discord/command.ts';
import { games } from '../src/app/games.ts';
import { listPacks, MAX_PACK_NAME_LENGTH } from '../src/packs/shelf.ts';
import { askToRemovePlayer, askToResetBoard, confirmBoardChange } from '../src/pages/manage/boards.ts';
import type { Manage } from '../src/pages/manage/manage.ts';
import { addPack, dropPack, showPacks } from '../src/pages/manage/packs.ts';
import { allowChannel, blockPlayer, setAnnouncements, showSettings, switchMode } from '../src/pages/manage/settings.ts';
import { boards } from '../src/scores/boards.ts';
import { modeKey } from '../src/community/settings.ts';
import { choicesOf, matching } from './shared.ts';

const NOT_ALLOWED = 'That needs the Manage Server permission, in a server that has added Parlour.';

const modes = games.flatMap(({ rules, ui }) => Object.keys(ui.modes).map((mode) => modeKey(rules.id, mode)));
const player = (option: SlashCommandUserOption) => option.setName('player').setDescription('Who').setRequired(true);
const board = (option: SlashCommandStringOption) =>
  option
    .setName('board')
    .setDescription('Which board')
    .addChoices(choicesOf(boards.map(({ id }) => id)));
const channel = (option: SlashCommandChannelOption) =>
  option
    .setName('channel')
    .setDescription('Which channel')
    .addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement);
const gameChannel = (option: SlashCommandChannelOption) =>
  channel(option).addChannelTypes(ChannelType.GuildVoice, ChannelType.GuildForum).setRequired(true);

const definition = new SlashCommandBuilder()
  .setName('parlour')
  .setDescription('Set Parlour up for this server')
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
  .setContexts(InteractionContextType.Guild)
  .addSubcommand((sub) => sub.setName('settings').setDescription('Show this server’s settings'))
  .addSubcommandGroup((group) =>
    group
      .setName('pack')
      .setDescription('This server’s own words and riddles')
      .addSubcommand((sub) =>
        sub
          .setName('add')
          .setDescription('Upload a pack, or replace one')
          .addAttachmentOption((option) =>
            option.setName('file').setDescription('CSV, TSV, JSON, YAML or a word a line').setRequired(true),
          )
          .addStringOption((option) =>
            option
              .setName('kind')
              .setDescription('What it holds')
              .addChoices(choicesOf(['words', 'riddles']))
              .setRequired(true),
          )
          .addStringOption((option) =>
            option
              .setName('name')
              .setDescription('What to call it; the file’s name if left out')
              .setMaxLength(MAX_PACK_NAME_LENGTH),
          ),
      )
      .addSubcommand((sub) => sub.setName('list').setDescription('List the packs'))
      .addSubcommand((sub) =>
        sub
          .setName('remove')
          .setDescription('Remove a pack')
          .addStringOption((option) =>
            option.setName('name').setDescription('Which pack').setAutocomplete(true).setRequired(true),
          ),
      ),
  )
  .addSubcommandGroup((group) =>
    group
      .setName('channel')
      .setDescription('Limit games to some channels')
      .addSubcommand((sub) =>
        sub.setName('add').setDescription('Add a channel to those where games may start').addChannelOption(gameChannel),
      )
      .addSubcommand((sub) =>
        sub.setName('remove').setDescription('Take a channel off the list').addChannelOption(gameChannel),
      )
      .addSubcommand((sub) => sub.setName('clear').setDescription('Allow games in every channel again')),
  )
  .addSubcommand((sub) =>
    sub
      .setName('mode')
      .setDescription('Switch a game mode on or off')
      .addStringOption((option) =>
        option.setName('mode').setDescription('Which mode').addChoices(choicesOf(modes)).setRequired(true),
      )
      .addBooleanOption((option) =>
        option.setName('enabled').setDescription('Whether it can be played').setRequired(true),
      ),
  )
  .addSubcommand((sub) => sub.setName('block').setDescription('Stop someone from playing here').addUserOption(player))
  .addSubcommand((sub) => sub.setName('unblock').setDescription('Let someone play here again').addUserOption(player))
  .addSubcommand((sub) =>
    sub
      .setName('announce')
      .setDescription('Where the daily post and weekly winners go; no channel stops them')
      .addChannelOption(channel),
  )
  .addSubcommandGroup((group) =>
    group
      .setName('board')
      .setDescription('Tidy the leaderboards')
      .addSubcommand((sub) =>
        sub
          .setName('reset')
          .setDescription('Empty a board')
          .addStringOption((option) => board(option).setRequired(true)),
      )
      .addSubcommand((sub) =>
        sub
          .setName('remove')
          .setDescription('Take a player off one board, or all')
          .addUserOption(player)
          .addStringOption(board),
      ),
  );

const subcommands: Record<string, Manage> = {
  settings: showSettings,
  'pack add': addPack,
  'pack list': showPacks,
  'pack remove': dropPack,
  'channel add': allowChannel('add'),
  'channel remove': allowChannel('remove'),
  'channel clear': allowChannel('clear'),
  mode: switchMode,
  block: blockPlayer(true),
  unblock: blockPlayer(false),
  announce: setAnnouncements,
  'board reset': askToResetBoard,
  'board remove': askToRemovePlayer,
};

// A server can override the command's default permission, and a manager can lose the role, so each use is checked.
export const parlourCommand: Command = {
  definition,
  isPrivate: true,
  alwaysAllowed: true,

  async run(parlour, { venue: { serverId }, isManager, responder }, invocation) {
    if (!serverId || !isManager) return responder.whisper(NOT_ALLOWED);
    return responder.whisper(
      (await subcommands[invocation.subcommand]?.(parlour, serverId, invocation)) ?? UNKNOWN_CONTROL,
    );
  },

  async press(parlour, { venue: { serverId }, isManager, responder }, press) {
    if (!serverId || !isManager) return responder.whisper(NOT_ALLOWED);
    return responder.revise(await confirmBoardChange(parlour, serverId, press));
  },

  async suggest({ store }, { venue, isManager }, { choices }) {
    const packs = isManager ? await listPacks(store, venue.serverId) : [];
    return matching(
      packs.map(({ name }) => name),
      choices.name,
    );
  },
};
