import type { Parlour } from '../discord/command.ts';
import { isDiscordError } from '../discord/errors.ts';
import type { Screen } from '../sdk/screen.ts';
import { type Day, dayOf, mondayOf } from '../base/time.ts';
import { dailyPost } from '../pages/daily.ts';
import { winnersPost } from '../pages/leaderboard.ts';
import { ANNOUNCEMENTS_INDEX, announcements } from '../community/announcements.ts';
import { ascending } from '../store/sort-key.ts';

const PER_TICK = 1000;

/** After downtime a server gets today's post and last week's winners, not one for each day missed. */
export async function postAnnouncements(parlour: Parlour, stopping: AbortSignal): Promise<void> {
  const now = parlour.clock();
  const [today, monday] = [dayOf(now), mondayOf(now)];
  for (const { id } of await parlour.store.list(ANNOUNCEMENTS_INDEX, {
    below: ascending(today + 1),
    limit: PER_TICK,
  })) {
    if (stopping.aborted) return;
    await postOnce(parlour, id, 'weekly', monday + 7, await winnersPost(parlour, id, monday - 7));
    await postOnce(parlour, id, 'daily', today + 1, dailyPost(parlour, today));
  }
}

async function postOnce(
  { store, api, log }: Parlour,
  serverId: string,
  kind: 'daily' | 'weekly',
  next: Day,
  screen: Screen | null,
): Promise<void> {
  const setDue = (day: Day, isOurs: (stored: Day) => boolean) =>
    store.transact(async (tx) => {
      const before = await tx.get(announcements, serverId);
      if (!before) tx.delete(announcements, serverId);
      if (!before || !isOurs(before[kind])) return null;
      tx.put(announcements, serverId, { ...before, [kind]: day });
      return before;
    });

  // Claimed before it is sent, so that of several processes only one posts.
  const claimed = await setDue(next, (stored) => stored < next);
  if (!claimed || !screen) return;
  try {
    await api.sendToChannel(claimed.channelId, screen, `${kind[0]}${next}${serverId.slice(-18)}`);
  } catch (error) {
    log.warn({ err: error, serverId }, 'An announcement could not be posted');
    if (isDiscordError(error, 'channelGone')) await store.transact(async (tx) => tx.delete(announcements, serverId));
    else if (!isDiscordError(error, 'unreachable', 'textRefused'))
      await setDue(claimed[kind], (stored) => stored === next);
  }
}
