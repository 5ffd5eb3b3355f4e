/** Which of a night's cards is its newest. That one has the table and End night, and each before it is put away. */
import type { Instant } from '../../base/time.ts';
import { addToOutbox, type Errand } from '../../community/outbox.ts';
import { ownedBy } from '../../store/ownership.ts';
import type { Transaction } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import type { Night } from './night.ts';
import { KEPT_MS } from './table.ts';

interface Card {
  messageId: string;
  /** As it stood when the card was posted. */
  night: Night;
}

/** By the night's id, as the channel may have begun another by the time that the podium is posted. */
const newestCards: Table<Card> = {
  name: 'night-card',
  version: 1,
  expendable: true,
  indexes: ({ night: { serverId, dueAt } }) => ownedBy({ serverId, expiresAt: dueAt + KEPT_MS }),
};

export const oldCardErrand: Errand<Card> = {
  name: 'night-old-card',
  key: ({ messageId }) => messageId,
  isRepeatable: true,
};

export async function noteCard(tx: Transaction, card: Card, now: Instant): Promise<void> {
  const { id, serverId, round } = card.night;
  const known = await tx.get(newestCards, id);
  if (known?.messageId === card.messageId) return;
  // A card whose post had to be tried again may arrive after the one that follows it.
  const isLate = known !== undefined && (known.night.phase === 'over' || known.night.round > round);
  if (!isLate) tx.put(newestCards, id, card);
  const old = isLate ? card : known;
  if (old) await addToOutbox(tx, oldCardErrand, old, { serverId, dueAt: now });
}
