/** Telling someone which permission the bot lacks, when they set up what needs it. */
import { defineText, type Locale } from '../text/catalogue.ts';
import type { ChatParts } from './interaction.ts';
import { TO_POST } from './server.ts';

const text = defineText('permissions', {
  cannotPost:
    'Parlour can’t post in {channel} by itself. It needs View Channel, Send Messages and Attach Files there. Check the channel’s permissions, or [add Parlour with them]({link}).',
});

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
