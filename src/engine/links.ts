import type { Session } from './session.ts';

/** A link to a game's message, or to its channel when the message is one that nobody can link to. */
export function linkTo({ home, venue }: Session): string {
  const path =
    home && !home.ephemeral
      ? [home.guildId ?? '@me', home.channelId, home.messageId]
      : [venue.guildId ?? '@me', venue.channelId];
  return `https://discord.com/channels/${path.join('/')}`;
}
