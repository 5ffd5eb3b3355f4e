/** Which process runs a game's room. A checkpoint reads this in its own commit, so a process that lost a room saves nothing. */
import { DAY, type Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Reader, Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';

/** It has no term to renew: whoever finds that its holder has died takes it over. The expiry only tidies up. */
const leases: Table<{ process: string; expiresAt: Instant }> = {
  name: 'room',
  version: 1,
  expendable: true,
  indexes: ownedBy,
};

export async function holderOf(reader: Reader, sessionId: string): Promise<string | undefined> {
  return (await reader.get(leases, sessionId))?.process;
}

/** Takes the room if it is free or `dead` has it. Gives whichever process has it then. */
export function claim(store: Store, sessionId: string, process: string, now: Instant, dead?: string): Promise<string> {
  return store.transact(async (tx) => {
    const holder = await holderOf(tx, sessionId);
    if (holder !== undefined && holder !== dead) return holder;
    tx.put(leases, sessionId, { process, expiresAt: now + DAY });
    return process;
  });
}

export function release(store: Store, sessionId: string, process: string): Promise<void> {
  return store.transact(async (tx) => {
    if ((await holderOf(tx, sessionId)) === process) tx.delete(leases, sessionId);
  });
}
