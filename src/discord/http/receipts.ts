/**
 * Notes each interaction in the store as it arrives, so that no process takes it a second time. The same commit swaps
 * the player's last tap for this one, since the two halves of a double tap may reach different processes.
 */
import { type APIInteraction, InteractionType, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { PlayerId } from '../../base/player.ts';
import { type Instant, SECOND } from '../../base/time.ts';
import { deleteIndexed, ownedBy } from '../../store/ownership.ts';
import { ascending } from '../../store/sort-key.ts';
import type { Store, Transaction } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import { outlineOf, type Tap } from '../second-taps.ts';
import type { TransportParts } from '../transport.ts';
import { MAX_AGE_MS } from './signed-request.ts';

const RECEIPT_INDEX = 'receipts';
/** A request may be dated that far ahead and then be as late, and processes' clocks differ too. */
const KEPT_MS = 3 * MAX_AGE_MS;
/** Of the three seconds. The rest is needed to answer, if only with an apology. */
const PATIENCE_MS = SECOND;

const receipts: Table<Instant> = {
  name: 'receipt',
  version: 1,
  expendable: true,
  indexes: (expiresAt) => ({ [RECEIPT_INDEX]: ascending(expiresAt) }),
};

const taps: Table<{ player: PlayerId; tap: Tap; expiresAt: Instant }> = {
  name: 'tap',
  version: 1,
  expendable: true,
  indexes: ({ player, expiresAt }) => ({
    ...ownedBy({ players: [player], holdsSecrets: true }),
    [RECEIPT_INDEX]: ascending(expiresAt),
  }),
};

/** `tapBefore` is undefined if the store could not say. */
type Receipt = { tapBefore: Tap | null | undefined } | 'repeated';

export class Receipts {
  readonly #parts: TransportParts;
  readonly #taken = new LRUCache<string, true>({ max: 20_000 });

  constructor(parts: TransportParts) {
    this.#parts = parts;
  }

  /**
   * Never rejects. While the store fails or is slow, an interaction that is new to this process is let through, so
   * that its player gets an answer. The engine still drops a move that it has played.
   */
  take(interaction: APIInteraction): Promise<Receipt> {
    const { store, clock, log, track } = this.#parts;
    const { id } = interaction;
    if (this.#taken.has(id)) return Promise.resolve('repeated');
    this.#taken.set(id, true);

    const saving = store.transact<Receipt>(async (tx) => {
      const expiresAt = clock() + KEPT_MS;
      const [receipt, last] = await Promise.all([tx.get(receipts, id), tx.get(taps, senderOf(interaction))]);
      if (receipt !== undefined) return 'repeated';
      tx.put(receipts, id, expiresAt);
      noteTap(tx, interaction, expiresAt);
      return { tapBefore: last?.tap ?? null };
    });
    track(saving);
    return new Promise((resolve) => {
      const letThrough = () => resolve({ tapBefore: undefined });
      const timer = setTimeout(letThrough, PATIENCE_MS);
      saving
        .then(resolve, (err) => {
          log.warn({ err }, 'An interaction’s receipt was not saved');
          letThrough();
        })
        .finally(() => clearTimeout(timer));
    });
  }
}

export async function sweepReceipts(store: Store, now: Instant): Promise<void> {
  await deleteIndexed(store, RECEIPT_INDEX, ascending(now));
}

function senderOf({ member, user }: APIInteraction): PlayerId {
  return (member?.user ?? user)?.id ?? '';
}

function noteTap(tx: Transaction, interaction: APIInteraction, expiresAt: Instant): void {
  const player = senderOf(interaction);
  if (interaction.type === InteractionType.MessageComponent) {
    const { id, message, data } = interaction;
    const tap = outlineOf({ message, controlId: data.custom_id, sentAt: SnowflakeUtil.timestampFrom(id) });
    tx.put(taps, player, { player, tap, expiresAt });
  } else if (interaction.type !== InteractionType.ApplicationCommandAutocomplete) tx.delete(taps, player);
}
