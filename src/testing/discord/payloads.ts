/** The stand-in's model, written out as Discord's JSON. */
import { contentTypeOf } from './files.ts';
import { type Component, flatten } from './limits/components.ts';
import { FILE_LIMIT_BYTES } from './limits/message.ts';
import type { Attachment, Channel, Message, Role, Server, User } from './model.ts';

const bits = (...positions: number[]) => positions.reduce((sum, position) => sum | (1n << BigInt(position)), 0n);
const ATTACH = bits(15);
const SEND = bits(11, 38);
const MEDIA = bits(14, 15); // Embed Links, Attach Files
const POST = MEDIA | bits(10, 11, 16, 38); // View Channel, Send Messages, Read History, Send in Threads
const MEMBER = POST | bits(31, 50); // Use Application Commands, Use External Apps
const MODERATOR_PERMISSIONS = MEMBER | bits(5, 13); // Manage Server, Manage Messages
const JOINED_AT = '2023-01-01T00:00:00.000Z';

export const memberPermissions = (user: User) => (user.moderator ? MODERATOR_PERMISSIONS : MEMBER);
const deniedIn = ({ botCanSend = true, botCanAttach = true }: Channel) =>
  (botCanSend ? 0n : SEND) | (botCanAttach ? 0n : ATTACH);
export const appPermissions = (channel: Channel) =>
  (channel.server?.botInstalled && channel.botCanPost ? POST : MEDIA) & ~deniedIn(channel);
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

export function memberJson(user: User) {
  const permissions = String(memberPermissions(user));
  return { roles: user.roles, nick: null, joined_at: JOINED_AT, deaf: false, mute: false, flags: 0, permissions };
}

export function roleJson({ id, name }: Role) {
  return { id, name, permissions: '0', position: 1, color: 0, flags: 0, managed: false, mentionable: false };
}

export function channelJson(channel: Channel) {
  const { id, name, server, parent, recipient } = channel;
  const type = channelType(channel);
  if (recipient) return { id, type, recipients: [userJson(recipient)] };
  const shared = { id, type, name, guild_id: server?.id, parent_id: parent?.id ?? null };
  if (parent) {
    return {
      ...shared,
      thread_metadata: { archived: false, locked: false, auto_archive_duration: 1440, archive_timestamp: JOINED_AT },
    };
  }
  const denied = channel.botCanPost ? deniedIn(channel) : POST;
  const overwrite = { id: server?.id, type: 0, allow: '0', deny: String(denied) };
  return { ...shared, position: 0, permission_overwrites: denied ? [overwrite] : [] };
}

export function serverJson({ id, name }: Server, channels: Channel[], bot: User) {
  return {
    id,
    name,
    icon: null,
    owner_id: '0',
    unavailable: false,
    joined_at: JOINED_AT,
    preferred_locale: 'en-GB',
    member_count: 1,
    features: [],
    emojis: [],
    stickers: [],
    roles: [{ id, name: '@everyone', permissions: String(MEMBER), position: 0, color: 0, flags: 0 }],
    members: [{ ...memberJson(bot), user: userJson(bot) }],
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
    pinned: false,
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
