/** Roles, pins, threads and scheduled events, by REST alone: a process may have no gateway, or not this server's shard. */
import {
  type APIChannel,
  type APIGuild,
  type APIGuildMember,
  type APIGuildScheduledEvent,
  type APIOverwrite,
  type APIUser,
  ChannelType,
  GuildScheduledEventEntityType,
  GuildScheduledEventPrivacyLevel,
  PermissionFlagsBits,
  type REST,
  type RESTPostAPIGuildScheduledEventJSONBody,
  type RouteLike,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Permission, ServerApi } from '../chat/server.ts';
import { isDiscordError } from './errors.ts';
import { has, type Member, outranks, permissionsOf } from './permissions.ts';
import { inviteLink } from './register.ts';

const NAME_LENGTH = 100;
const DESCRIPTION_LENGTH = 1000;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

/** Never cuts between the two halves of an emoji. */
const clip = (text: string, length: number) => text.slice(0, length).replace(/[\ud800-\udbff]$/, '');

export function createServerApi(rest: REST, applicationId: string): ServerApi {
  let knownBotId: string | undefined;

  /** The oldest applications have an id that differs from their bot's. */
  async function botId(): Promise<string> {
    knownBotId ??= ((await rest.get(Routes.user())) as APIUser).id;
    return knownBotId;
  }

  /** Null if it is gone, or closed to the bot. */
  async function find<Found>(route: RouteLike): Promise<Found | null> {
    try {
      return (await rest.get(route)) as Found;
    } catch (error) {
      if (isDiscordError(error, 'unreachable', 'memberGone')) return null;
      throw error;
    }
  }

  async function memberOf(server: Member['server'], id: string): Promise<Member | null> {
    const member = await find<APIGuildMember>(Routes.guildMember(server.id, id));
    return member && { server, id, roles: member.roles };
  }

  async function botIn(serverId: string): Promise<Member | null> {
    const server = await find<APIGuild>(Routes.guild(serverId));
    return server && memberOf(server, await botId());
  }

  /** A thread has no overwrites of its own, and follows its parent's. */
  async function rulesOf(
    serverId: string,
    channelId: string,
  ): Promise<{ overwrites: APIOverwrite[]; isThread: boolean } | null> {
    const channel = await find<APIChannel>(Routes.channel(channelId));
    if (!channel || !('guild_id' in channel) || channel.guild_id !== serverId) return null;
    if (THREADS.includes(channel.type) && channel.parent_id) {
      const parent = await rulesOf(serverId, channel.parent_id);
      return parent && { ...parent, isThread: true };
    }
    const overwrites = ('permission_overwrites' in channel && channel.permission_overwrites) || [];
    return { overwrites, isThread: false };
  }

  return {
    async lacking(serverId, channelId, wanted) {
      const bot = await botIn(serverId);
      const rules = bot && channelId ? await rulesOf(serverId, channelId) : { overwrites: [], isThread: false };
      if (!bot || !rules) return [...wanted];
      const held = permissionsOf(bot, rules.overwrites);
      const inPlace = (name: Permission) =>
        rules.isThread && name === 'SendMessages' ? 'SendMessagesInThreads' : name;
      return [...new Set(wanted.map(inPlace))].filter((name) => !has(held, name));
    },

    grantLink(serverId, permissions) {
      return inviteLink(applicationId, { serverId, extra: permissions.map((name) => PermissionFlagsBits[name]) });
    },

    async roleObstacle(serverId, roleId, moderator) {
      if (roleId === serverId) return 'everyone';
      const bot = await botIn(serverId);
      if (!bot) return 'botLacks';
      const role = bot.server.roles.find(({ id }) => id === roleId);
      if (!role) return 'gone';
      if (role.managed) return 'managed';
      // The asker comes first, so that nobody is sent to mend the bot's permissions only to be refused afterwards.
      const asker = await memberOf(bot.server, moderator);
      if (!asker || !has(permissionsOf(asker), 'ManageRoles')) return 'youLack';
      if (!outranks(asker, role)) return 'aboveYou';
      if (!has(permissionsOf(bot), 'ManageRoles')) return 'botLacks';
      return outranks(bot, role) ? null : 'aboveBot';
    },

    async setRole(serverId, player, roleId, isHeld) {
      const route = Routes.guildMemberRole(serverId, player, roleId);
      await (isHeld ? rest.put(route) : rest.delete(route));
    },

    async setPin(channelId, messageId, isPinned) {
      const route = Routes.channelMessagesPin(channelId, messageId);
      await (isPinned ? rest.put(route) : rest.delete(route));
    },

    async startThread(channelId, messageId, name) {
      const body = { name: clip(name, NAME_LENGTH), auto_archive_duration: ThreadAutoArchiveDuration.OneDay };
      await rest.post(Routes.threads(channelId, messageId), { body }).catch((error) => {
        if (!isDiscordError(error, 'threadExists')) throw error;
      });
      // A thread takes the id of the message that it starts from.
      return messageId;
    },

    async scheduleEvent(serverId, event) {
      const route = Routes.guildScheduledEvents(serverId);
      const name = clip(event.name, NAME_LENGTH);
      const creator = await botId();
      const earlier = ((await rest.get(route)) as APIGuildScheduledEvent[]).find(
        (each) =>
          each.creator_id === creator && each.name === name && Date.parse(each.scheduled_start_time) === event.startsAt,
      );
      if (earlier) return earlier.id;
      const body: RESTPostAPIGuildScheduledEventJSONBody = {
        name,
        description: clip(event.description, DESCRIPTION_LENGTH) || undefined,
        entity_type: GuildScheduledEventEntityType.External,
        entity_metadata: { location: clip(event.location, NAME_LENGTH) },
        privacy_level: GuildScheduledEventPrivacyLevel.GuildOnly,
        scheduled_start_time: new Date(event.startsAt).toISOString(),
        scheduled_end_time: new Date(event.endsAt).toISOString(),
      };
      return ((await rest.post(route, { body })) as APIGuildScheduledEvent).id;
    },

    async cancelEvent(serverId, eventId) {
      await rest.delete(Routes.guildScheduledEvent(serverId, eventId)).catch((error) => {
        if (!isDiscordError(error, 'eventGone', 'channelGone')) throw error;
      });
    },
  };
}
