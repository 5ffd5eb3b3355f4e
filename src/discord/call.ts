import { createHash } from 'node:crypto';
import {
  type APIInteraction,
  type APIMessage,
  type APIUser,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  SnowflakeUtil,
} from 'discord.js';
import type { Caller } from '../engine/caller.ts';
import type { Home, Venue } from '../engine/session.ts';
import type { Instant } from '../base/time.ts';
import type { ServerSettings } from '../community/settings.ts';
import { isEphemeral } from './message.ts';
import type { Responder } from './responder.ts';

/** One interaction: who made it and where, and the means to answer. */
export interface Call extends Caller {
  /** Has Manage Server here. */
  isManager: boolean;
  /** In a thread, the channel it belongs to. */
  parentChannelId: string | null;
  /** By Discord's clock. */
  sentAt: Instant;
  /** By the bot's. */
  heardAt: Instant;
  settings: ServerSettings | null;
  responder: Responder;
}

const THREADS: number[] = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function readCaller(interaction: APIInteraction): Omit<Call, 'heardAt' | 'settings' | 'responder'> {
  const { member, channel } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user) throw new Error('An interaction came from nobody');

  const permissions = BigInt(member?.permissions ?? 0);
  const has = (permission: bigint) => (permissions & (permission | PermissionFlagsBits.Administrator)) !== 0n;
  return {
    // Hashed with the token, so that a game's id can't be guessed from its message.
    callId: createHash('sha256').update(`${interaction.id}:${interaction.token}`).digest('base64url').slice(0, 12),
    player: { id: user.id, name: displayName(user, member) },
    venue: venueOf(interaction),
    isModerator: has(PermissionFlagsBits.ManageMessages),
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

function venueOf(interaction: APIInteraction): Venue {
  const owners = interaction.authorizing_integration_owners;
  const isUserInstallOnly =
    ApplicationIntegrationType.UserInstall in owners && !(ApplicationIntegrationType.GuildInstall in owners);
  const guildId = interaction.guild_id ?? null;
  return {
    channelId: interaction.channel?.id ?? interaction.channel_id ?? '',
    guildId,
    serverId: isUserInstallOnly ? null : guildId,
  };
}

export function homeOf({ venue, responder, sentAt }: Call, message: APIMessage, isFollowUp: boolean): Home {
  return {
    channelId: venue.channelId,
    guildId: venue.guildId,
    messageId: message.id,
    ephemeral: isEphemeral(message),
    token: responder.token,
    tokenIssuedAt: sentAt,
    isFollowUp,
  };
}

/** By Discord's clock. */
export function drawnAt(message: APIMessage): Instant {
  return Date.parse(message.edited_timestamp ?? message.timestamp) || SnowflakeUtil.timestampFrom(message.id);
}

/** Discord may leave an edit of components alone undated. It is then timed from the call that it answers. */
export function shownAt(message: APIMessage, cause: Call | undefined, now: Instant): Instant {
  const dated = drawnAt(message);
  return cause && dated < cause.sentAt ? cause.sentAt + (now - cause.heardAt) : dated;
}
