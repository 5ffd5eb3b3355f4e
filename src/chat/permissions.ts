/** Why a channel won't do: the server plays elsewhere, or the bot lacks a permission there. */

import { isChannelAllowed } from '../community/settings.ts';
import { defineText, type Locale } from '../text/catalogue.ts';
import type { ChatParts, Interaction } from './interaction.ts';
import { TO_POST } from './server.ts';
import { text as chatText } from './text.ts';

const text = defineText('permissions', {
  cannotPost:
    'Parlour can’t post in {channel} by itself. It needs View Channel, Send Messages and Attach Files there. Check the channel’s permissions, or [add Parlour with them]({link}).',
});

export function allowedChannels(settings: Interaction['settings']): string {
  return settings?.channels.map((id) => `<#${id}>`).join(', ') ?? '';
}

/** Null if the server lets games start where the player is. */
export function whyWrongChannel({ settings, location, parentChannelId, locale }: Interaction): string | null {
  if (isChannelAllowed(settings, location.channelId, parentChannelId)) return null;
  return chatText.in(locale)('wrongChannel', { channels: allowedChannels(settings) });
}

/** Null if the bot can post there unprompted. */
export async function whyCannotPost(
  { server }: ChatParts,
  serverId: string,
  channelId: string,
  locale: Locale,
): Promise<string | null> {
  const lacking = await server.lacking(serverId, channelId, TO_POST);
  if (lacking.length === 0) return null;
  return text.in(locale)('cannotPost', { channel: `<#${channelId}>`, link: server.grantLink(serverId, lacking) });
}
