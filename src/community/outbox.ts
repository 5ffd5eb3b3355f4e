/**
 * Posts that nobody prompted wait here. One is added in the same commit as whatever made it due, so a crash neither
 * loses it nor makes it twice, and any process may send it.
 */
import type { PlayerId } from '../base/player.ts';
import { DAY, type Day, type Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import { ascending } from '../store/sort-key.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';

/** `day` is the day that it is about: for the winners, their week's Monday. */
export type Post = { day: Day } & (
  | { kind: 'daily' | 'winners'; serverId: string; channelId: string }
  | { kind: 'reminder'; player: PlayerId }
);

export interface Outgoing {
  post: Post;
  dueAt: Instant;
  /** When a process last took it to send. Null until then, and again once that attempt is known to have failed. */
  takenAt: Instant | null;
  /** A post that is a day late would mislead. */
  expiresAt: Instant;
}

export const OUTBOX_INDEX = 'outbox';

export const outbox: Table<Outgoing> = {
  name: 'outbox',
  version: 1,
  expendable: true,
  indexes: ({ post, dueAt, expiresAt }) => ({
    ...ownedBy('player' in post ? { players: [post.player], expiresAt } : { serverId: post.serverId, expiresAt }),
    // Last week's winners go before the day's puzzles.
    [OUTBOX_INDEX]: ascending(dueAt) + ascending(post.day),
  }),
};

export function addToOutbox(tx: Transaction, post: Post, now: Instant): void {
  const id = `${post.kind}/${'player' in post ? post.player : post.serverId}/${post.day}`;
  tx.put(outbox, id, { post, dueAt: now, takenAt: null, expiresAt: now + DAY });
}
