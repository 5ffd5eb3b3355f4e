/** What Parlour can do in a server besides sending messages. `discord/server-api.ts` carries it out. */
import type { PlayerId } from '../base/player.ts';
import type { Instant } from '../base/time.ts';

/** By discord.js's names. */
export type Permission =
  | 'ViewChannel'
  | 'SendMessages'
  | 'AttachFiles'
  | 'ManageRoles'
  | 'PinMessages'
  | 'CreatePublicThreads'
  | 'SendMessagesInThreads'
  | 'CreateEvents';

/** What it takes to post a game unprompted. In a thread, `lacking` asks for the threads' permission to send. */
export const TO_POST: readonly Permission[] = ['ViewChannel', 'SendMessages', 'AttachFiles'];

export type RoleObstacle = 'gone' | 'everyone' | 'managed' | 'botLacks' | 'aboveBot' | 'youLack' | 'aboveYou';

interface ScheduledEvent {
  name: string;
  description: string;
  /** Free text, as Discord's text channels can't host an event. */
  location: string;
  startsAt: Instant;
  endsAt: Instant;
}

/** Discord blocks a bot that is refused too often, so ask `lacking` before trying. A refusal rejects. */
export interface ServerApi {
  /** Those of `wanted` that the bot hasn't got in the channel, or with none given in the server. All, if it isn't there. */
  lacking(serverId: string, channelId: string | null, wanted: readonly Permission[]): Promise<Permission[]>;
  /** A link that gives the bot these permissions in the server, and keeps those of its invitation. */
  grantLink(serverId: string, permissions: readonly Permission[]): string;
  /** Why the bot, or the moderator who asks it to, couldn't give this role to someone. Null if both could. */
  roleObstacle(serverId: string, roleId: string, moderator: PlayerId): Promise<RoleObstacle | null>;
  setRole(serverId: string, player: PlayerId, roleId: string, isHeld: boolean): Promise<void>;
  setPin(channelId: string, messageId: string, isPinned: boolean): Promise<void>;
  /** A public thread on a message. Gives its id, also if the message has one already. */
  startThread(channelId: string, messageId: string, name: string): Promise<string>;
  /** Gives its id. If the bot has made one of this name and start already, that one's. */
  scheduleEvent(serverId: string, event: ScheduledEvent): Promise<string>;
  /** Does nothing if it is gone or over. */
  cancelEvent(serverId: string, eventId: string): Promise<void>;
}

export function channelLink(serverId: string, channelId: string): string {
  return `https://discord.com/channels/${serverId}/${channelId}`;
}
