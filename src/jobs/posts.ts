/** The daily post, the week's winners, and players' reminders of their open games. */

import { SECOND } from '../base/time.ts';
import { dailyPost, reminderPost, winnersPost } from '../chat/posts.ts';
import { type Announcement, dailyErrand, stopAnnouncing, winnersErrand } from '../community/announcements.ts';
import { readServerLocale } from '../community/language.ts';
import { noteClosedDms, reminderErrand } from '../community/reminder.ts';
import { isDiscordError } from '../discord/errors.ts';
import type { Screen } from '../sdk/screen.ts';
import { type Chores, type Outlet, runner } from './chores.ts';

/** Discord throttles, and may block, a bot that opens DMs in bursts. */
const DM_PAUSE_MS = SECOND;

async function announce({ api, chat }: Outlet, to: Announcement, screen: Screen | null, nonce: string): Promise<void> {
  try {
    if (screen) await api.sendToChannel(to.channelId, screen, nonce);
  } catch (error) {
    if (isDiscordError(error, 'channelGone')) await stopAnnouncing(chat.store, to.serverId);
    throw error;
  }
}

export function postChores(): Chores {
  return {
    alarms: [],
    runners: [
      runner(dailyErrand, async (outlet, to, nonce) => {
        const locale = await readServerLocale(outlet.chat.store, to.serverId);
        await announce(outlet, to, dailyPost(outlet.chat, to.day, locale), nonce);
      }),
      runner(winnersErrand, async (outlet, to, nonce) =>
        announce(outlet, to, await winnersPost(outlet.chat, to.serverId, to.day), nonce),
      ),
      runner(reminderErrand, async ({ api, chat, wait }, { player }, nonce) => {
        const screen = await reminderPost(chat, player);
        if (!screen) return;
        try {
          await api.sendDirect(player, screen, nonce);
        } catch (error) {
          if (isDiscordError(error, 'dmsClosed')) await noteClosedDms(chat.store, player);
          throw error;
        }
        await wait(DM_PAUSE_MS);
      }),
    ],
  };
}
