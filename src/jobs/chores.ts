/** How a feature describes its unprompted work: alarms for `alarms.ts` to ring, and errands for `outbox.ts` to run. */
import { createHash } from 'node:crypto';
import type { ChatParts } from '../chat/interaction.ts';
import type { Alarm } from '../community/alarms.ts';
import type { Errand } from '../community/outbox.ts';
import type { DiscordApi, SendOptions } from '../discord/api.ts';
import type { Courier } from '../discord/courier.ts';
import { isDiscordError } from '../discord/errors.ts';
import type { Wait } from '../discord/login.ts';
import type { Screen } from '../sdk/screen.ts';

/** What an errand is run with. */
export interface Outlet {
  chat: ChatParts;
  api: DiscordApi;
  courier: Courier;
  wait: Wait;
}

export interface Runner {
  errand: Errand<unknown>;
  run(outlet: Outlet, args: unknown, nonce: string): Promise<void>;
}

/**
 * If `run` rejects it is tried again in a minute, unless Discord refused it. `nonce` is the same at every try, and
 * keeps a message from appearing twice.
 */
export function runner<Args>(
  errand: Errand<Args>,
  run: (outlet: Outlet, args: Args, nonce: string) => Promise<void>,
): Runner {
  return { errand, run: (outlet, args, nonce) => run(outlet, args as Args, nonce) };
}

/** The unprompted work of one feature. */
export interface Chores {
  alarms: Alarm[];
  runners: Runner[];
}

/** Discord takes 25 characters. */
export function nonceOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}

/** Edits a message that keeps itself current, or posts it if there is none yet or it was deleted. Gives its id. */
export async function editOrPost(
  api: DiscordApi,
  { channelId, messageId }: { channelId: string; messageId: string | null },
  screen: Screen,
  nonce: string,
  options?: SendOptions,
): Promise<string> {
  try {
    if (messageId) return (await api.editInChannel(channelId, messageId, screen)).id;
  } catch (error) {
    if (!isDiscordError(error, 'messageGone')) throw error;
  }
  return (await api.sendToChannel(channelId, screen, nonceOf(`${nonce}/${channelId}/${messageId}`), options)).id;
}
