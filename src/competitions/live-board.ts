/**
 * A server's pinned board. A result's commit doesn't touch it: afterwards it is woken, which brings its next check
 * forward to within a minute. Left alone it is checked ever less often, which catches whatever didn't wake it.
 */
import type { PlayerId } from '../base/player.ts';
import { HOUR, type Instant, MINUTE } from '../base/time.ts';
import { timed } from '../community/alarms.ts';
import { addToOutbox, type Errand } from '../community/outbox.ts';
import { members } from '../scores/profiles.ts';
import { ownedBy, playerIndex } from '../store/ownership.ts';
import type { Store, Transaction } from '../store/store.ts';

export interface LiveBoard {
  serverId: string;
  channelId: string;
  board: string;
  /** Random, and new with each move, so that Discord doesn't take a new message for a repeat of the last. */
  posting: string;
  messageId: string | null;
  /** A hash of what the message shows. */
  shown: string | null;
  shownAt: Instant;
  pin: 'wanted' | 'done' | 'refused';
  trouble: 'channelGone' | 'refused' | null;
  wokenAt: Instant;
  checkedAt: Instant;
  dueAt: Instant;
}

export const EDIT_GAP_MS = MINUTE;
/** Discord blocks a bot that is refused too often. */
const GAP_AFTER_REFUSAL_MS = HOUR;
const LONGEST_SLEEP_MS = 6 * HOUR;

export const liveBoards = timed<LiveBoard>(
  { name: 'live-board', version: 1, expendable: true, indexes: ({ serverId }) => ownedBy({ serverId }) },
  ({ trouble, dueAt }) => (trouble === 'channelGone' ? null : dueAt),
);

export const showErrand: Errand<{ serverId: string }> = {
  name: 'live-board',
  key: ({ serverId }) => serverId,
  isRepeatable: true,
};

/** Unpins a message that is no longer the live board, and has it say so. */
export const retireErrand: Errand<{ serverId: string; channelId: string; messageId: string; isPinned: boolean }> = {
  name: 'live-board-retire',
  key: ({ messageId }) => messageId,
  isRepeatable: true,
};

const gapOf = ({ trouble }: LiveBoard) => (trouble ? GAP_AFTER_REFUSAL_MS : EDIT_GAP_MS);

/** Saves it as checked now. It sleeps for as long again as it has been quiet. */
export function saveChecked(tx: Transaction, live: LiveBoard, now: Instant): void {
  const sleep = Math.min(LONGEST_SLEEP_MS, Math.max(gapOf(live), now - live.wokenAt));
  tx.put(liveBoards, live.serverId, { ...live, checkedAt: now, dueAt: now + sleep });
}

export function showSoon(tx: Transaction, serverId: string, dueAt: Instant): Promise<void> {
  return addToOutbox(tx, showErrand, { serverId }, { serverId, dueAt });
}

/** In the channel that it is already in, it keeps its message. */
export async function placeLiveBoard(
  tx: Transaction,
  place: Pick<LiveBoard, 'serverId' | 'channelId' | 'board' | 'posting'>,
  now: Instant,
): Promise<void> {
  const old = await tx.get(liveBoards, place.serverId);
  const kept = old?.channelId === place.channelId ? old : undefined;
  if (old && !kept) await retire(tx, old, now);
  const { messageId = null, shownAt = 0, posting = place.posting } = kept ?? {};
  const message = { posting, messageId, shownAt, shown: null, pin: 'wanted', trouble: null } as const;
  saveChecked(tx, { ...place, ...message, wokenAt: now, checkedAt: now, dueAt: now }, now);
  await showSoon(tx, place.serverId, now);
}

export async function removeLiveBoard(tx: Transaction, serverId: string, now: Instant): Promise<void> {
  const live = await tx.get(liveBoards, serverId);
  if (live) await retire(tx, live, now);
  tx.delete(liveBoards, serverId);
}

export async function retire(tx: Transaction, live: LiveBoard, now: Instant): Promise<void> {
  const { serverId, channelId, messageId, pin, trouble } = live;
  if (messageId && trouble !== 'channelGone')
    await addToOutbox(
      tx,
      retireErrand,
      { serverId, channelId, messageId, isPinned: pin !== 'refused' },
      { serverId, dueAt: now },
    );
}

/** Call it when a server's boards may have changed. It writes nothing if a check is already coming as soon as it may. */
export async function wakeLiveBoard(tx: Transaction, serverId: string, now: Instant): Promise<void> {
  const live = await tx.get(liveBoards, serverId);
  if (!live || live.trouble === 'channelGone') return;
  const soonest = Math.max(now, live.checkedAt + gapOf(live));
  // A check that is due may have read the board already. Writing here makes it start again.
  if (live.dueAt <= now || live.dueAt > soonest)
    tx.put(liveBoards, serverId, { ...live, wokenAt: now, dueAt: Math.min(live.dueAt, soonest) });
}

/** The servers whose boards may name the player. */
export async function serversOf(store: Store, player: PlayerId): Promise<string[]> {
  const ids = (await store.list(playerIndex(player))).flatMap(({ table, id }) => (table === members.name ? [id] : []));
  return (await store.getMany(members, ids)).flatMap((member) => member?.serverId ?? []);
}
