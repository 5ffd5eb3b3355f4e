/** Who may do what, and where. Written apart from the bot's own reckoning, so that each checks the other. */
import type { Channel, Overwrite, Role, Server, User } from './model.ts';

const POSITIONS = {
  Administrator: 3,
  ManageGuild: 5,
  ViewChannel: 10,
  SendMessages: 11,
  ManageMessages: 13,
  EmbedLinks: 14,
  AttachFiles: 15,
  ReadMessageHistory: 16,
  ManageRoles: 28,
  UseApplicationCommands: 31,
  ManageEvents: 33,
  CreatePublicThreads: 35,
  SendMessagesInThreads: 38,
  CreateEvents: 44,
  UseExternalApps: 50,
  PinMessages: 51,
};

export type Permission = keyof typeof POSITIONS;

const ALL = Object.keys(POSITIONS) as Permission[];
const SEND: Permission[] = ['SendMessages', 'SendMessagesInThreads'];
const MEDIA: Permission[] = ['EmbedLinks', 'AttachFiles'];
export const INVITED: Permission[] = ['ViewChannel', ...SEND, ...MEDIA];
export const EVERYONE: Permission[] = [...INVITED, 'ReadMessageHistory', 'UseApplicationCommands', 'UseExternalApps'];
export const MODERATING: Permission[] = ['ManageGuild', 'ManageMessages', 'ManageRoles'];

export function bitsOf(permissions: readonly Permission[]): string {
  return String(permissions.reduce((sum, name) => sum | (1n << BigInt(POSITIONS[name])), 0n));
}

/** Highest first, and without @everyone. */
export function rolesOf(user: User, server: Server): Role[] {
  return server.roles.filter(
    (role) =>
      user.roles.includes(role.id) ||
      (role === server.moderatorRole && user.moderator) ||
      (role === server.botRole && user.id === server.botId),
  );
}

/** A channel's own overwrites, with what its `botCan…` switches deny added to the bot's. */
export function overwritesOf(channel: Channel, { botId }: Server): Record<string, Overwrite> {
  const { botCanPost, botCanSend = true, botCanAttach = true, overwrites = {} } = channel;
  const denied: Permission[] = botCanPost ? [] : ['ViewChannel'];
  if (!botCanSend) denied.push(...SEND);
  if (!botCanAttach) denied.push('AttachFiles');
  if (denied.length === 0) return overwrites;
  const { allow = [], deny = [] } = overwrites[botId] ?? {};
  return {
    ...overwrites,
    [botId]: { allow: allow.filter((name) => !denied.includes(name)), deny: [...deny, ...denied] },
  };
}

export function permissionsOf(user: User, server: Server, channel?: Channel): Permission[] {
  const roles = rolesOf(user, server);
  let held = [server.everyone, ...roles].flatMap(({ permissions }) => permissions);
  if (server.owner === user || held.includes('Administrator')) return ALL;
  for (const place of [channel?.parent, channel]) {
    const overwrites = place ? overwritesOf(place, server) : {};
    for (const layer of [[server.everyone], roles, [user]]) {
      const denied = layer.flatMap(({ id }) => overwrites[id]?.deny ?? []);
      held = [
        ...held.filter((name) => !denied.includes(name)),
        ...layer.flatMap(({ id }) => overwrites[id]?.allow ?? []),
      ];
    }
  }
  return held;
}

/** Where the bot's user isn't, or can't see, it keeps only what an interaction's answer may hold. */
export function botPermissions(bot: User, channel: Channel): Permission[] {
  const held = channel.server?.botInstalled ? permissionsOf(bot, channel.server, channel) : [];
  if (held.includes('ViewChannel')) return held;
  return channel.botCanAttach === false ? ['EmbedLinks'] : MEDIA;
}
