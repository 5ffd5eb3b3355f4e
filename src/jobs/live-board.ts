/** Checks each live board against what its message shows, and edits, posts and pins that message. */

import { liveBoardPost, retiredPost } from '../chat/competitions/live-board.ts';
import type { ChatParts } from '../chat/interaction.ts';
import { alarm } from '../community/alarms.ts';
import {
  EDIT_GAP_MS,
  type LiveBoard,
  liveBoards,
  retire,
  retireErrand,
  saveChecked,
  showErrand,
  showSoon,
} from '../competitions/live-board.ts';
import { isDiscordError, isRefusal } from '../discord/errors.ts';
import type { Screen } from '../sdk/screen.ts';
import { type Chores, editOrPost, nonceOf, type Outlet, runner } from './chores.ts';

const hashOf = (screen: Screen) => nonceOf(JSON.stringify(screen));

/** False if Discord refused it. */
function isAllowed(request: Promise<unknown>): Promise<boolean> {
  return request.then(
    () => true,
    (error) => (isRefusal(error) ? false : Promise.reject(error)),
  );
}

async function show({ chat, api }: Outlet, serverId: string): Promise<void> {
  const { store, clock, server } = chat;
  const live = await store.get(liveBoards, serverId);
  if (!live || live.trouble === 'channelGone') return;
  const { channelId, posting, shownAt } = live;
  const save = (changes: Partial<LiveBoard>) =>
    store.transact(async (tx) => {
      const current = await tx.get(liveBoards, serverId);
      if (current?.posting === posting) return saveChecked(tx, { ...current, ...changes }, clock());
      // It was moved or switched off while this message was on its way.
      await retire(tx, { ...live, ...changes }, clock());
    });

  let { messageId, pin } = live;
  const screen = await liveBoardPost(chat, live);
  const shown = hashOf(screen);
  if (shown !== live.shown && clock() < shownAt + EDIT_GAP_MS) {
    await store.transact((tx) => showSoon(tx, serverId, shownAt + EDIT_GAP_MS));
  } else if (shown !== live.shown) {
    try {
      messageId = await editOrPost(api, live, screen, posting);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return save({ trouble: isDiscordError(error, 'channelGone') ? 'channelGone' : 'refused' });
    }
    if (messageId !== live.messageId) pin = 'wanted';
    // The board has changed, so more may follow soon.
    await save({
      messageId,
      shown,
      shownAt: clock(),
      wokenAt: clock(),
      trouble: null,
      ...(pin === 'wanted' && { pin }),
    });
  }

  if (!messageId || pin !== 'wanted') return;
  const mayPin = (await server.lacking(serverId, channelId, ['PinMessages'])).length === 0;
  const isPinned = mayPin && (await isAllowed(server.setPin(channelId, messageId, true)));
  await save({ messageId, pin: isPinned ? 'done' : 'refused' });
}

export function liveBoardChores(chat: ChatParts): Chores {
  return {
    alarms: [
      alarm(liveBoards, async (tx, live, now) => {
        if (hashOf(await liveBoardPost(chat, live)) !== live.shown) await showSoon(tx, live.serverId, now);
        saveChecked(tx, live, now);
      }),
    ],
    runners: [
      runner(showErrand, (outlet, { serverId }) => show(outlet, serverId)),
      runner(retireErrand, async ({ api }, { serverId, channelId, messageId, isPinned }) => {
        const isThere = await isAllowed(api.editInChannel(channelId, messageId, await retiredPost(chat, serverId)));
        if (isThere && isPinned) await isAllowed(chat.server.setPin(channelId, messageId, false));
      }),
    ],
  };
}
