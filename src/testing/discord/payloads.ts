/** The stand-in's model, written out as Discord's JSON. */
import type { Instant } from '../../base/time.ts';
import { contentTypeOf } from './files.ts';
import { type Component, flatten } from './limits/components.ts';
import { FILE_LIMIT_BYTES } from './limits/message.ts';
import type { Attachment, Channel, Message, Role, ScheduledEvent, Server, User } from './model.ts';
import { bitsOf, overwritesOf, permissionsOf, rolesOf } from './permissions.ts';

const JOINED_AT = '2023-01-01T00:00:00.000Z';

export const fileLimitOf = (channel: Channel) => channel.fileLimitBytes ?? FILE_LIMIT_BYTES;
export const isServerInstall = (server: Server) => server.botInstalled || server.commandsOnly === true;
export const channelType = (channel: Channel) => (channel.server ? (channel.parent ? 11 : 0) : 1);

export function userJson({ id, name, bot }: User) {
  return {
    id,
    username: name.toLowerCase().replace(/[^a-z0-9_.]/g, '') || 'user',
    global_name: name,
    discriminator: '0',
    avatar: null,
    bot,
  };
}

/** Only in an interaction, which has a channel, does a member come with permissions. */
export function memberJson(user: User, server: Server, channel?: Channel) {
  const roles = rolesOf(user, server).map(({ id }) => id);
  const permissions = channel && bitsOf(permissionsOf(user, server, channel));
  return { roles, nick: null, joined_at: JOINED_AT, deaf: false, mute: false, flags: 0, permissions };
}

export function roleJson(role: Role, { roles }: Server) {
  const { id, name, managed, permissions } = role;
  const position = roles.toReversed().indexOf(role) + 1;
  return { id, name, permissions: bitsOf(permissions), position, color: 0, flags: 0, managed, mentionable: false };
}

export function eventJson(event: ScheduledEvent, server: Server, now: Instant) {
  return {
    id: event.id,
    guild_id: server.id,
    channel_id: null,
    creator_id: server.botId,
    name: event.name,
    description: event.description || null,
    scheduled_start_time: new Date(event.startsAt).toISOString(),
    scheduled_end_time: new Date(event.endsAt).toISOString(),
    privacy_level: 2,
    status: now < event.startsAt ? 1 : 2,
    entity_type: 3,
    entity_id: null,
    entity_metadata: { location: event.location },
  };
}

export function channelJson(channel: Channel) {
  const { id, name, server, parent, recipient, archived = false, locked = false } = channel;
  const type = channelType(channel);
  if (!server) return { id, type, recipients: recipient ? [userJson(recipient)] : [] };
  const shared = { id, type, name, guild_id: server.id, parent_id: parent?.id ?? null };
  if (parent) {
    return {
      ...shared,
      thread_metadata: { archived, locked, auto_archive_duration: 1440, archive_timestamp: JOINED_AT },
    };
  }
  const isRole = (holder: string) => holder === server.id || server.roles.some((role) => role.id === holder);
  const overwrites = Object.entries(overwritesOf(channel, server)).map(([holder, { allow, deny }]) => ({
    id: holder,
    type: isRole(holder) ? 0 : 1,
    allow: bitsOf(allow),
    deny: bitsOf(deny),
  }));
  return { ...shared, position: 0, permission_overwrites: overwrites };
}

/** A server as REST gives it. */
export function guildJson(server: Server) {
  return {
    id: server.id,
    name: server.name,
    icon: null,
    owner_id: server.owner?.id ?? '0',
    preferred_locale: 'en-GB',
    features: [],
    emojis: [],
    stickers: [],
    roles: [server.everyone, ...server.roles].map((role) => roleJson(role, server)),
  };
}

/** A server as the gateway announces it. */
export function serverJson(server: Server, channels: Channel[], bot: User) {
  return {
    ...guildJson(server),
    unavailable: false,
    joined_at: JOINED_AT,
    member_count: 1,
    members: [{ ...memberJson(bot, server), user: userJson(bot) }],
    channels: channels.filter((channel) => !channel.parent).map(channelJson),
    threads: channels.filter((channel) => channel.parent).map(channelJson),
  };
}

export function attachmentJson({ id, filename, description, bytes, url }: Attachment) {
  return {
    id,
    filename,
    description: description ?? undefined,
    size: bytes.length,
    url,
    proxy_url: url,
    content_type: contentTypeOf(filename),
  };
}

/** Discord numbers the components that have no id, and swaps `attachment://` references for addresses. */
function componentsJson({ components, attachments }: Message): object[] {
  const taken = new Set(flatten(components).map(({ id }) => id));
  let lastId = 0;
  const freeId = (): number => (taken.has(++lastId) ? freeId() : lastId);
  const resolve = ({ url }: { url: string }) => {
    const file = attachments.findLast(({ filename }) => url === `attachment://${filename}`);
    return file ? { url: file.url, proxy_url: file.url, attachment_id: file.id } : { url };
  };
  const convert = (node: Component): object => {
    const json: Record<string, unknown> = { id: 0, ...node };
    json.id ||= freeId();
    if ('components' in node) json.components = node.components.map(convert);
    if (node.type === 9) json.accessory = convert(node.accessory);
    if (node.type === 11) json.media = resolve(node.media);
    if (node.type === 12) json.items = node.items.map((item) => ({ ...item, media: resolve(item.media) }));
    if (node.type === 13) json.file = resolve(node.file);
    return json;
  };
  return components.map(convert);
}

export function messageJson(message: Message, bot: User) {
  const { cause } = message;
  return {
    id: message.id,
    channel_id: message.channelId,
    type: cause?.command ? 20 : 0,
    author: userJson(bot),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === null ? null : new Date(message.editedAt).toISOString(),
    flags: message.flags,
    content: message.content,
    embeds: message.embeds,
    components: componentsJson(message),
    attachments: message.attachments.map(attachmentJson),
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: message.pinned ?? false,
    tts: false,
    ...(cause && {
      application_id: bot.id,
      webhook_id: bot.id,
      interaction_metadata: {
        id: cause.id,
        type: cause.type,
        user: userJson(cause.user),
        authorizing_integration_owners: {},
      },
    }),
  };
}
