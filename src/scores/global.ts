/** The boards across all of this bot's servers, which list only those who ask to be. They keep UTC and the default cap. */
import { createHash } from 'node:crypto';
import { UTC } from '../base/calendar.ts';
import type { Person, PlayerId } from '../base/player.ts';
import type { Instant } from '../base/time.ts';
import { deleteEntries } from '../store/ownership.ts';
import type { Reader, Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { scoringGamesAt } from './cap.ts';
import { GLOBAL, globalMembers, memberId } from './profiles.ts';
import { rowsOwnedBy } from './standings.ts';

/** Those whom the host has removed. Filed by hash, so that deleting their data neither names nor readmits them. */
const bars: Table<true> = { name: 'global-bar', version: 1 };

function barId(player: PlayerId): string {
  return createHash('sha256').update(memberId(GLOBAL, player)).digest('base64url');
}

export type Listing = 'listed' | 'unlisted' | 'barred';

export async function globalListing(reader: Reader, player: PlayerId): Promise<Listing> {
  const [bar, member] = await Promise.all([
    reader.get(bars, barId(player)),
    reader.get(globalMembers, memberId(GLOBAL, player)),
  ]);
  if (bar) return 'barred';
  return member?.isListed ? 'listed' : 'unlisted';
}

/** Does nothing for a player who is barred. */
export function joinGlobal(store: Store, { id: player, name }: Person, now: Instant): Promise<void> {
  const id = memberId(GLOBAL, player);
  return store.transact(async (tx) => {
    if ((await globalListing(tx, player)) !== 'unlisted') return;
    const scoringGames = await scoringGamesAt(tx, now, UTC, id, (await tx.get(globalMembers, id))?.scoringGames);
    tx.put(globalMembers, id, { player, name, namedAt: now, isListed: true, scoringGames });
  });
}

/** Takes their rows away. What they have used of today's cap stays used. */
export function leaveGlobal(store: Store, player: PlayerId): Promise<void> {
  return unlist(store, player, () => {});
}

/** Takes their rows away, and keeps them from joining again. */
export function barFromGlobal(store: Store, player: PlayerId): Promise<void> {
  return unlist(store, player, (tx) => tx.put(bars, barId(player), true));
}

export function liftGlobalBar(store: Store, player: PlayerId): Promise<void> {
  return store.transact(async (tx) => tx.delete(bars, barId(player)));
}

async function unlist(store: Store, player: PlayerId, alongside: (tx: Transaction) => void): Promise<void> {
  const id = memberId(GLOBAL, player);
  const rows = await rowsOwnedBy(store, GLOBAL, player);
  await store.transact(async (tx) => {
    const member = await tx.get(globalMembers, id);
    if (member) tx.put(globalMembers, id, { ...member, name: '', isListed: false });
    for (const row of rows) tx.delete({ name: row.table }, row.id);
    alongside(tx);
  });
  // A game may have finished between the listing and the commit.
  await deleteEntries(store, await rowsOwnedBy(store, GLOBAL, player));
}
