/** A Discord user's id. */
export type PlayerId = string;

export interface Person {
  id: PlayerId;
  /** As they appear where they are playing. */
  name: string;
}

/** What a player is trusted with, where and when they ask. */
export interface Authority {
  isModerator: boolean;
  /** May host for the server: a moderator, a manager, or a holder of the role that `/parlour quiz-host` names. */
  isTrustedHost: boolean;
}

export const NO_AUTHORITY: Authority = { isModerator: false, isTrustedHost: false };

/** Where something is played. At most one of the two server ids is set, and in a DM neither is. */
export interface Location {
  channelId: string;
  /** A server that has added Parlour. Only such a server has boards, packs and settings. */
  serverId: string | null;
  /** A server that hasn't, to which a player's own install brought the commands. */
  visitedServerId: string | null;
}

/** The server that a channel is in, whether or not it has added Parlour. */
export function anyServerOf({ serverId, visitedServerId }: Location): string | null {
  return serverId ?? visitedServerId;
}
