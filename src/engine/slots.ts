/** A slot holds the one game of its kind that a channel, or a player in it, may have open. */
import type { PlayerId } from '../base/player.ts';
import type { Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Reader, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Session } from './session.ts';

interface Slot {
  sessionId: string;
  players: PlayerId[];
  serverId: string | null;
  expiresAt: Instant | null;
}

const slots: Table<Slot> = { name: 'place', version: 1, expendable: true, indexes: ownedBy };

export function slotId(wanted: Pick<Session, 'game' | 'access' | 'starter' | 'location' | 'origin'>): string {
  const { game, access, starter, location, origin } = wanted;
  if (origin) return origin.slot.id;
  return access === 'shared' ? `${location.channelId}/${game}` : `${location.channelId}/${game}/${starter}`;
}

export async function sessionInSlot(reader: Reader, id: string): Promise<string | undefined> {
  return (await reader.get(slots, id))?.sessionId;
}

export function takeSlot(tx: Transaction, session: Session): void {
  tx.put(slots, slotId(session), {
    sessionId: session.id,
    players: session.access === 'shared' ? [] : [session.starter],
    serverId: session.location.serverId,
    expiresAt: session.origin?.slot.keptUntil ?? null,
  });
}

export async function freeSlot(tx: Transaction, session: Session): Promise<void> {
  const id = slotId(session);
  if ((await sessionInSlot(tx, id)) === session.id) tx.delete(slots, id);
}
