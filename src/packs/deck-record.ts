/** What one player or channel has seen of one list, and how that is stored. */
import type { PlayerId } from '../base/player.ts';
import type { Day, Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { KEY_LENGTH } from './dailies.ts';

interface Sighting {
  day: Day;
  pass: number;
  /** It was already in the deck. */
  isRepeat: boolean;
}

export interface Deck {
  players: PlayerId[];
  serverId: string | null;
  expiresAt: Instant | null;
  /** Counts the times the list has been used up. */
  pass: number;
  /** The last sighting of each card that is still remembered. */
  seen: Map<string, Sighting>;
}

/** The cards that share a sighting, with their keys run together to keep the record small. */
type Batch = [day: Day, pass: number, keys: string, isRepeat?: 1];

interface StoredDeck extends Omit<Deck, 'seen'> {
  batches: Batch[];
  /** From a version 1 record: the pass in which each card was last seen, in the order they were first seen. */
  undated?: Record<string, number>;
}

const REMEMBERED_DAYS = 180;
/** Undated cards are taken to have been seen at a run a day, up to today, so they come back at that rate too. */
const UNDATED_PER_DAY = 5;

const decks: Table<StoredDeck> = {
  name: 'deck',
  version: 2,
  expendable: true,
  migrate(old) {
    const { seen, ...deck } = old as Omit<Deck, 'seen'> & { seen: Record<string, number> };
    return { ...deck, batches: [], undated: seen };
  },
  indexes: (deck) => ownedBy({ ...deck, holdsSecrets: true }),
};

export function emptyDeck(players: PlayerId[], serverId: string | null): Deck {
  return { players, serverId, expiresAt: null, pass: 0, seen: new Map() };
}

export function see(deck: Deck, key: string, day: Day): void {
  deck.seen.set(key, { day, pass: deck.pass, isRepeat: deck.seen.has(key) });
}

/** Leaves out the cards that count as new again, so the next write drops them. */
export async function readDeck(tx: Transaction, id: string, today: Day): Promise<Deck | undefined> {
  const stored = await tx.get(decks, id);
  if (!stored) return undefined;
  const { batches, undated = {}, ...deck } = stored;
  const dated = Object.entries(undated).map(([key, pass], index, all): Batch => {
    const day = today - Math.min(Math.floor((all.length - 1 - index) / UNDATED_PER_DAY), REMEMBERED_DAYS / 2);
    return deck.pass === 0 ? [day, pass, key] : [day, pass, key, 1];
  });

  const seen = new Map<string, Sighting>();
  for (const [day, pass, keys, isRepeat] of [...dated, ...batches]) {
    if (today - day >= REMEMBERED_DAYS) continue;
    const sighting = { day, pass, isRepeat: isRepeat === 1 };
    for (let at = 0; at < keys.length; at += KEY_LENGTH) seen.set(keys.slice(at, at + KEY_LENGTH), sighting);
  }
  return { ...deck, seen };
}

export function writeDeck(tx: Transaction, id: string, { seen, ...deck }: Deck): void {
  const batches = new Map<string, Batch>();
  for (const [key, { day, pass, isRepeat }] of seen) {
    const name = `${day} ${pass} ${isRepeat}`;
    const batch: Batch = batches.get(name) ?? (isRepeat ? [day, pass, '', 1] : [day, pass, '']);
    batch[2] += key;
    batches.set(name, batch);
  }
  tx.put(decks, id, { ...deck, batches: [...batches.values()] });
}
