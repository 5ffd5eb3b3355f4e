/** Reads Discord's payloads. They have all that is needed, so nothing depends on discord.js's caches. */
import { hash } from 'node:crypto';
import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessage,
  type APIModalSubmitInteraction,
  type APIUser,
  ApplicationIntegrationType,
  ChannelType,
  ComponentType,
  InteractionContextType,
  PermissionFlagsBits,
  SnowflakeUtil,
} from 'discord.js';
import { anyServerOf, type Location } from '../base/player.ts';
import type { Instant } from '../base/time.ts';
import type { GameMessage } from '../chat/display.ts';
import type { Interaction } from '../chat/interaction.ts';
import { isEphemeral } from './message.ts';
import type { Responder } from './responder.ts';
import type { Invocation } from './slash-command.ts';

/** An interaction that has yet to be answered. */
export interface OpenInteraction extends Interaction {
  /** By the bot's clock. */
  heardAt: Instant;
  responder: Responder;
}

const THREADS: number[] = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function readSender(
  interaction: APIInteraction,
): Omit<Interaction, 'locale' | 'publicLocale' | 'appLocale' | 'settings'> {
  const { member, channel } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user) throw new Error('An interaction came from nobody');

  const permissions = BigInt(member?.permissions ?? 0);
  const has = (permission: bigint) => (permissions & (permission | PermissionFlagsBits.Administrator)) !== 0n;
  return {
    // Hashed with the token, so that a game's id can't be guessed from its message.
    key: hash('sha256', `${interaction.id}:${interaction.token}`, 'base64url').slice(0, 12),
    player: { id: user.id, name: displayName(user, member) },
    location: locationOf(interaction),
    isModerator: has(PermissionFlagsBits.ManageMessages),
    roles: member?.roles ?? [],
    isAlone: interaction.context === InteractionContextType.BotDM,
    isManager: has(PermissionFlagsBits.ManageGuild),
    parentChannelId:
      channel && THREADS.includes(channel.type) && 'parent_id' in channel ? (channel.parent_id ?? null) : null,
    sentAt: SnowflakeUtil.timestampFrom(interaction.id),
  };
}

export function displayName(user: APIUser, member: { nick?: string | null } | undefined): string {
  return member?.nick || user.global_name || user.username;
}

export function locationOf(interaction: APIInteraction): Location {
  const owners = interaction.authorizing_integration_owners;
  const isVisiting =
    ApplicationIntegrationType.UserInstall in owners && !(ApplicationIntegrationType.GuildInstall in owners);
  const serverId = interaction.guild_id ?? null;
  return {
    channelId: interaction.channel?.id ?? interaction.channel_id ?? '',
    serverId: isVisiting ? null : serverId,
    visitedServerId: isVisiting ? serverId : null,
  };
}

export function gameMessageOf(
  { location, responder, sentAt }: OpenInteraction,
  message: APIMessage,
  isFollowUp: boolean,
): GameMessage {
  return {
    id: message.id,
    channelId: location.channelId,
    serverId: anyServerOf(location),
    isPrivate: isEphemeral(message),
    token: responder.token,
    tokenIssuedAt: sentAt,
    isFollowUp,
  };
}

/** By Discord's clock. */
export function drawnAt(message: APIMessage): Instant {
  return Date.parse(message.edited_timestamp ?? message.timestamp) || SnowflakeUtil.timestampFrom(message.id);
}

/** Discord may leave an edit of components alone undated. It is then timed from the interaction that it answers. */
export function shownAt(message: APIMessage, cause: OpenInteraction | undefined, now: Instant): Instant {
  const dated = drawnAt(message);
  return cause && dated < cause.sentAt ? cause.sentAt + (now - cause.heardAt) : dated;
}

export function readInvocation({
  data,
}: APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction): Invocation {
  const path: string[] = [];
  const invocation: Invocation = {
    subcommand: '',
    choices: {},
    users: {},
    files: data.resolved?.attachments ?? {},
  };
  const visit = (options: readonly APIApplicationCommandInteractionDataOption[] = []) => {
    for (const option of options) {
      if ('value' in option) {
        invocation.choices[option.name] = option.value;
        if ('focused' in option && option.focused) invocation.focused = option.name;
      } else {
        path.push(option.name);
        visit(option.options);
      }
    }
  };
  visit(data.options);

  for (const [id, user] of Object.entries(data.resolved?.users ?? {})) {
    invocation.users[id] = { name: displayName(user, data.resolved?.members?.[id]), isBot: user.bot === true };
  }
  return { ...invocation, subcommand: path.join(' ') };
}

export function readAnswers({ data }: APIModalSubmitInteraction): Record<string, string> {
  const inputs = data.components.flatMap((row) => {
    if (row.type === ComponentType.Label) return [row.component];
    return row.type === ComponentType.ActionRow ? row.components : [];
  });
  return Object.fromEntries(
    inputs.flatMap((input) => (input.type === ComponentType.TextInput ? [[input.custom_id, input.value ?? '']] : [])),
  );
}
