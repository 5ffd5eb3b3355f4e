/**
 * Whatever Parlour does on Discord unprompted waits here as an errand: a post, an edit, a role to give. One is added in
 * the same commit as whatever made it due, so a crash neither loses it nor makes it twice, and any process may run it.
 */
import type { PlayerId } from '../base/player.ts';
import { DAY, type Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import { ascending } from '../store/sort-key.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';

/** A kind of errand. What it does is up to its runner, in `jobs/`. */
export interface Errand<Args> {
  /** Stored, so it never changes. */
  name: string;
  /** Errands with the same key are one: adding it again before it has run replaces it. */
  key(args: Args): string;
  /** Running it twice does no harm, so it is retried even when a lost attempt may have worked. */
  isRepeatable?: boolean;
  /** It sends a DM. These go slowly, in a queue of their own. */
  isDirect?: boolean;
}

interface Terms {
  dueAt: Instant;
  /** It is deleted with this server, or with this player's data. Name any player whose id is in its arguments. */
  serverId?: string;
  player?: PlayerId;
  /** From then on it is dropped unrun, as it would be stale. A day after it is due, if left out. */
  expiresAt?: Instant;
}

export interface Outgoing extends Terms {
  errand: string;
  args: unknown;
  isDirect: boolean;
  expiresAt: Instant;
  /** When a process last took it to run. Null until then, and again once that attempt is known to have failed. */
  takenAt: Instant | null;
  /** It was added again while a process had it, to run once more from this time. */
  againAt?: Instant | undefined;
}

export const OUTBOX_INDEX = 'outbox';
export const DIRECT_INDEX = 'outbox-direct';

export const outbox: Table<Outgoing> = {
  name: 'outbox',
  version: 1,
  expendable: true,
  indexes: ({ player, serverId, isDirect, dueAt, expiresAt }) => ({
    ...ownedBy({ players: player ? [player] : [], serverId, expiresAt }),
    [isDirect ? DIRECT_INDEX : OUTBOX_INDEX]: ascending(dueAt),
  }),
};

/** A server's errands run in the order of their `dueAt`. */
export async function addToOutbox<Args>(tx: Transaction, errand: Errand<Args>, args: Args, terms: Terms) {
  const id = `${errand.name}/${errand.key(args)}`;
  const { dueAt, expiresAt = dueAt + DAY } = terms;
  const added = { ...terms, errand: errand.name, args, isDirect: errand.isDirect === true, expiresAt, takenAt: null };
  const waiting = await tx.get(outbox, id);
  // One process at a time has an errand, or two edits of one message could land out of order.
  const lease = waiting?.takenAt ? { dueAt: waiting.dueAt, takenAt: waiting.takenAt, againAt: dueAt } : {};
  tx.put(outbox, id, { ...added, ...lease });
}
