/** The stand-in's state, as one player's page shows it. */

import {
  type Choice,
  type CommandOption,
  isBranch,
  OPTION,
  SLASH_COMMAND,
} from '../testing/discord/limits/commands.ts';
import { FLAGS } from '../testing/discord/limits/message.ts';
import { SLOW_CONNECTION } from '../testing/discord/manners.ts';
import { channelType } from '../testing/discord/payloads.ts';
import { bitsOf, EVERYONE } from '../testing/discord/permissions.ts';
import type { Channel, Command, Message, Role, StandIn, User } from '../testing/discord/stand-in.ts';
import { type Cast, EXTRA_PERMISSIONS } from './cast.ts';
import type { PageChannel, PageCommand, PageMessage, PageOption, Scene, ServerScene } from './protocol.ts';

const KINDS: Record<number, PageOption['kind']> = {
  [OPTION.string]: 'text',
  [OPTION.integer]: 'integer',
  [OPTION.number]: 'number',
  [OPTION.attachment]: 'file',
};

/** Each followed by its threads. */
function serverChannels(discord: StandIn, { channels }: Cast): Channel[] {
  return [...new Set(channels.flatMap((channel) => [channel, ...discord.admin.threads(channel)]))];
}

function serverRoles({ server }: Cast): Role[] {
  return [...server.roles, { ...server.everyone, name: 'everyone' }];
}

export function channelsOf(discord: StandIn, cast: Cast, player: User): Channel[] {
  return [...serverChannels(discord, cast), discord.dmChannel(player)];
}

export function pageMessage(message: Message): PageMessage {
  return {
    ...message,
    thinking: (message.flags & FLAGS.loading) !== 0,
    componentsV2: (message.flags & FLAGS.componentsV2) !== 0,
    attachments: message.attachments.map(({ filename, description, bytes, url }) => ({
      filename,
      description,
      sizeBytes: bytes.length,
      path: new URL(url).pathname,
    })),
  };
}

/** To the page, a boolean, a user, a role and a channel are all picks from a list. */
function choicesOf(option: CommandOption, discord: StandIn, cast: Cast): PageOption['choices'] {
  switch (option.type) {
    case OPTION.boolean:
      return [
        { name: 'True', value: 'true' },
        { name: 'False', value: 'false' },
      ];
    case OPTION.user:
    case OPTION.mentionable:
      return [...cast.players, discord.botUser].map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case OPTION.role:
      return serverRoles(cast).map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case OPTION.channel:
      return serverChannels(discord, cast)
        .filter((channel) => option.channel_types?.includes(channelType(channel)) ?? true)
        .map(({ id, name }) => ({ name: `#${name}`, value: id }));
    default:
      return option.choices ?? [];
  }
}

/** As in Discord, "0" leaves a command to administrators, whom the moderator stands for. */
function isOffered({ default_member_permissions: needed }: Command, player: User): boolean {
  if (needed === null || player.moderator) return true;
  return needed !== '0' && (BigInt(needed) & ~BigInt(bitsOf(EVERYONE))) === 0n;
}

export function pageCommands(discord: StandIn, cast: Cast, player: User): PageCommand[] {
  const shown = (english: string, others: Record<string, string> | null | undefined) =>
    others?.[player.locale ?? ''] ?? (player.locale === 'es-419' ? others?.['es-ES'] : undefined) ?? english;
  const nameOf = ({ name, name_localizations }: Choice | Command | CommandOption) => shown(name, name_localizations);
  const pageOption = (option: CommandOption): PageOption => ({
    name: nameOf(option),
    defaultName: option.name,
    description: shown(option.description, option.description_localizations),
    kind: option.choices?.length ? 'choice' : (KINDS[option.type] ?? 'choice'),
    required: option.required ?? false,
    autocomplete: option.autocomplete ?? false,
    choices: choicesOf(option, discord, cast).map((choice) => ({ name: nameOf(choice), value: choice.value })),
    min: option.min_value ?? option.min_length,
    max: option.max_value ?? option.max_length,
  });
  const leaves = (command: Command, ...branches: CommandOption[]): PageCommand[] => {
    const { description, description_localizations, options = [] } = branches.at(-1) ?? command;
    if (options.some(isBranch)) return options.flatMap((branch) => leaves(command, ...branches, branch));
    const path = [command, ...branches];
    const contexts = command.guild_id ? [0] : (command.contexts ?? [0, 1]);
    return [
      {
        name: path.map(nameOf).join(' '),
        defaultName: path.map(({ name }) => name).join(' '),
        description: shown(description, description_localizations),
        options: options.map(pageOption),
        inServer: contexts.includes(0),
        inDm: contexts.includes(1),
        needsModerator: !isOffered(command, player),
      },
    ];
  };
  return discord.commands.filter(({ type }) => type === SLASH_COMMAND).flatMap((command) => leaves(command));
}

function pageChannel(channel: Channel, discord: StandIn, cast: Cast): PageChannel {
  const { id, name, server, parent } = channel;
  const slug = parent && !cast.channels.includes(channel) ? id : name;
  const inActivity = [...(discord.activities.runningIn(channel)?.users ?? [])].map((user) => user.name);
  return { id, name, slug, inActivity, parentId: parent?.id, kind: server ? (parent ? 'thread' : 'text') : 'dm' };
}

export function serverSceneFor(discord: StandIn, cast: Cast, player: User): ServerScene {
  const { admin } = discord;
  return {
    roles: serverRoles(cast).map((role) => ({
      id: role.id,
      name: role.name,
      holders: admin.holders(role).map(({ id }) => id),
    })),
    channels: channelsOf(discord, cast, player).map((channel) => pageChannel(channel, discord, cast)),
    commands: pageCommands(discord, cast, player),
    locales: { player: player.locale ?? 'en-GB', server: cast.server.locale ?? 'en-GB' },
    events: admin.events(cast.server),
    hasExtras: EXTRA_PERMISSIONS.every((name) => cast.server.botRole.permissions.includes(name)),
  };
}

export function sceneFor(discord: StandIn, cast: Cast, player: User, skippedMs: number): Scene {
  const channels = channelsOf(discord, cast, player);
  return {
    ...serverSceneFor(discord, cast, player),
    me: player,
    serverName: cast.server.name,
    people: [...cast.players, discord.botUser],
    skippedMs,
    messages: channels.flatMap((channel) => discord.messages(channel, player)).map(pageMessage),
    breaches: discord.breaches,
    isSlow: discord.manners === SLOW_CONNECTION,
  };
}
