/** Sends the posts in the outbox. Each is taken before it is sent, so that of several processes only one sends it. */
import { type Instant, MINUTE, SECOND } from '../base/time.ts';
import type { ChatParts } from '../chat/interaction.ts';
import { postScreen } from '../chat/posts.ts';
import { stopAnnouncing } from '../community/announcements.ts';
import { OUTBOX_INDEX, type Outgoing, outbox, type Post } from '../community/outbox.ts';
import { noteClosedDms } from '../community/reminder.ts';
import type { DiscordApi } from '../discord/api.ts';
import { isDiscordError, isRefusal } from '../discord/errors.ts';
import type { Wait } from '../discord/login.ts';
import { ascending } from '../store/sort-key.ts';
import type { Store } from '../store/store.ts';

const PER_TICK = 1000;
/** Discord throttles, and may block, a bot that opens DMs in bursts. */
const DM_PAUSE_MS = SECOND;
const RETRY_AFTER_MS = MINUTE;
/** Discord drops a repeated nonce for a few minutes. After that, sending again could post twice. */
const NONCE_LIFE_MS = 3 * MINUTE;

export async function sendOutbox(parts: ChatParts, api: DiscordApi, wait: Wait, stopping: AbortSignal): Promise<void> {
  const { store, clock, log } = parts;
  const due = await store.list(OUTBOX_INDEX, { below: ascending(clock() + 1), limit: PER_TICK });
  // Channels go first, since DMs are paced.
  const isDm = (id: string) => Number(id.startsWith('reminder/'));
  for (const { id } of due.toSorted((a, b) => isDm(a.id) - isDm(b.id))) {
    if (stopping.aborted) return;
    const outgoing = await take(store, id, clock());
    if (!outgoing) continue;

    const { post } = outgoing;
    try {
      const wasSent = await send(parts, api, post);
      await store.transact(async (tx) => tx.delete(outbox, id));
      if (wasSent && post.kind === 'reminder') await wait(DM_PAUSE_MS);
    } catch (err) {
      log.warn({ err, post: post.kind }, 'A post could not be sent');
      await settleFailure(parts, id, post, err);
      // The rest are DMs too, and would be throttled in their turn.
      if (isDiscordError(err, 'dmsThrottled')) return;
    }
  }
}

/** Should this process die holding it, the post falls due again, and its nonce keeps it from appearing twice. */
function take(store: Store, id: string, now: Instant): Promise<Outgoing | null> {
  return store.transact(async (tx) => {
    const outgoing = await tx.get(outbox, id);
    if (outgoing && outgoing.dueAt > now) return null;
    if (!outgoing || now >= outgoing.expiresAt || now - (outgoing.takenAt ?? now) > NONCE_LIFE_MS) {
      tx.delete(outbox, id);
      return null;
    }
    tx.put(outbox, id, { ...outgoing, dueAt: now + RETRY_AFTER_MS, takenAt: now });
    return outgoing;
  });
}

async function send(parts: ChatParts, api: DiscordApi, post: Post): Promise<boolean> {
  const screen = await postScreen(parts, post);
  if (!screen) return false;
  const nonceFor = (recipient: string) => `${post.kind[0]}${post.day}${recipient.slice(-18)}`;
  if (post.kind === 'reminder') await api.sendDirect(post.player, screen, nonceFor(post.player));
  else await api.sendToChannel(post.channelId, screen, nonceFor(post.serverId));
  return true;
}

async function settleFailure({ store }: ChatParts, id: string, post: Post, error: unknown): Promise<void> {
  if (post.kind === 'reminder' && isDiscordError(error, 'dmsClosed')) await noteClosedDms(store, post.player);
  if (post.kind !== 'reminder' && isDiscordError(error, 'channelGone')) await stopAnnouncing(store, post.serverId);
  const isWorthRetrying = !isRefusal(error) || isDiscordError(error, 'dmsThrottled');
  await store.transact(async (tx) => {
    const outgoing = await tx.get(outbox, id);
    if (outgoing && isWorthRetrying) tx.put(outbox, id, { ...outgoing, takenAt: null });
    else tx.delete(outbox, id);
  });
}
