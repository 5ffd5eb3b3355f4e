import { hash } from 'node:crypto';
import type { Location, PlayerId } from '../base/player.ts';
import type { Rng } from '../base/rng.ts';
import { DAY, type Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';

/** What one player or channel has seen of one list. */
interface Deck {
  players: PlayerId[];
  serverId: string | null;
  expiresAt: Instant | null;
  /** Counts the times the list has been used up. */
  pass: number;
  /** The pass in which each card was last seen, by a hash of its text, so that lists can grow and be reordered. */
  seen: Record<string, number>;
}

export interface CardList<Card> {
  /** Names the list among a player's decks. */
  id: string;
  cards: readonly Card[];
  /** The server whose pack it is; null for a bundled list. */
  serverId: string | null;
  textOf(card: Card): string;
}

export interface Deal<Card> {
  count: number;
  /** The channel is to see no repeats either. */
  shared: boolean;
  /** Chooses among the cards not yet seen; at random if left out. */
  choose?(unseen: Card[]): Card;
}

/** Remembers what each player and channel has seen, so that nothing repeats until a list is used up. */
export interface Decks {
  /** `allNew` says that the player has never seen any of the cards. */
  deal<Card>(list: CardList<Card>, deal: Deal<Card>): Promise<{ cards: Card[]; allNew: boolean }>;
  /** For players who saw bundled cards without being dealt them: in someone else's game, or as the daily puzzle. */
  markSeen(players: PlayerId[], listId: string, texts: string[]): Promise<void>;
  /** Takes back bundled cards that were dealt but never shown. */
  returnUnseen(player: PlayerId, listId: string, texts: string[]): Promise<void>;
}

interface Dealer {
  player: PlayerId;
  location: Location;
  now: Instant;
  rng: Rng;
}

const decks: Table<Deck> = {
  name: 'deck',
  version: 1,
  expendable: true,
  indexes: (deck) => ownedBy({ ...deck, holdsSecrets: true }),
};
const CHANNEL_DECK_DAYS = 365;
const keysByList = new WeakMap<readonly unknown[], string[]>();

function keyOf(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, 7);
}

function emptyDeck(players: PlayerId[], serverId: string | null): Deck {
  return { players, serverId, expiresAt: null, pass: 0, seen: {} };
}

export function openDecks(tx: Transaction, dealer: Dealer): Decks {
  return {
    deal: (list, options) => deal(tx, dealer, list, options),
    markSeen: (players, listId, texts) => markSeen(tx, players, listId, texts),
    returnUnseen: (player, listId, texts) => returnUnseen(tx, player, listId, texts),
  };
}

async function deal<Card>(
  tx: Transaction,
  { rng, player, location: { channelId, serverId }, now }: Dealer,
  list: CardList<Card>,
  { count, shared, choose = (unseen) => rng.pick(unseen) }: Deal<Card>,
): Promise<{ cards: Card[]; allNew: boolean }> {
  const [ownId, channelsId] = [`player/${player}/${list.id}`, `channel/${channelId}/${list.id}`];
  const [storedOwn, storedChannels] = await Promise.all([
    tx.get(decks, ownId),
    shared ? tx.get(decks, channelsId) : undefined,
  ]);
  const own = storedOwn ?? emptyDeck([player], list.serverId);
  // Outside a server the channel may be the player's DM, and then its deck is theirs to delete.
  const channels = shared ? (storedChannels ?? emptyDeck(serverId ? [] : [player], serverId)) : null;

  const keys = keysByList.get(list.cards) ?? list.cards.map((card) => keyOf(list.textOf(card)));
  keysByList.set(list.cards, keys);
  let undealt = list.cards.map((card, index) => ({ card, key: keys[index] ?? '' }));
  const cards: Card[] = [];
  let allNew = true;

  while (cards.length < count && undealt.length > 0) {
    let candidates = undealt;
    // The channel comes first: if what it has left is all known to the starter, the others still get a fresh card.
    for (const deck of channels ? [channels, own] : [own]) {
      if (undealt.every(({ key }) => deck.seen[key] === deck.pass)) deck.pass++;
      const unseen = candidates.filter(({ key }) => deck.seen[key] !== deck.pass);
      if (unseen.length > 0) candidates = unseen;
    }
    const neverSeen = candidates.filter(({ key }) => !(key in own.seen));
    const card = choose((neverSeen.length > 0 ? neverSeen : candidates).map((each) => each.card));
    const key = keyOf(list.textOf(card));
    allNew &&= neverSeen.length > 0;
    for (const deck of [own, channels]) if (deck) deck.seen[key] = deck.pass;
    undealt = undealt.filter((each) => each.card !== card);
    cards.push(card);
  }

  tx.put(decks, ownId, own);
  if (channels) tx.put(decks, channelsId, { ...channels, expiresAt: now + CHANNEL_DECK_DAYS * DAY });
  return { cards, allNew };
}

async function markSeen(tx: Transaction, players: PlayerId[], listId: string, texts: string[]): Promise<void> {
  const keys = texts.map(keyOf);
  await Promise.all(
    players.map(async (player) => {
      const id = `player/${player}/${listId}`;
      const deck = (await tx.get(decks, id)) ?? emptyDeck([player], null);
      if (keys.every((key) => deck.seen[key] === deck.pass)) return;
      for (const key of keys) deck.seen[key] = deck.pass;
      tx.put(decks, id, deck);
    }),
  );
}

/** Only the first pass through a list knows that the cards were new. */
async function returnUnseen(tx: Transaction, player: PlayerId, listId: string, texts: string[]): Promise<void> {
  const id = `player/${player}/${listId}`;
  const deck = await tx.get(decks, id);
  if (deck?.pass !== 0 || texts.length === 0) return;
  for (const text of texts) delete deck.seen[keyOf(text)];
  tx.put(decks, id, deck);
}
