import type { Location, PlayerId } from '../base/player.ts';
import type { Rng } from '../base/rng.ts';
import { DAY, dayOf, type Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { type CardList, dailyKeys, keyOf, keysOf } from './dailies.ts';

export type { CardList };

/** What one player or channel has seen of one list. */
interface Deck {
  players: PlayerId[];
  serverId: string | null;
  expiresAt: Instant | null;
  /** Counts the times the list has been used up. */
  pass: number;
  /** The pass in which each card was last seen. */
  seen: Record<string, number>;
}

export interface Deal<Card> {
  count: number;
  /** The channel will see these cards, and is to see no repeats either. */
  shared: boolean;
  /**
   * For a game that ranks only cards new to its player. Those come first, and among them the ones that the player
   * can't have watched: neither shown in this channel nor a recent daily puzzle.
   */
  ranked?: boolean;
  /** Chooses among the cards not yet seen; at random if left out. */
  choose?(unseen: Card[]): Card;
}

/**
 * Remembers what each player and channel has seen, so that nothing repeats until a list is used up.
 * The coming daily puzzles are never dealt.
 */
export interface Decks {
  /** `allNew` says that the player has never seen any of the cards. */
  deal<Card>(list: CardList<Card>, deal: Deal<Card>): Promise<{ cards: Card[]; allNew: boolean }>;
  /** For players who saw bundled cards without being dealt them: in someone else's game, or as the daily puzzle. */
  markSeen(players: PlayerId[], listId: string, texts: string[]): Promise<void>;
  /** Takes back bundled cards that were dealt but never shown. `shared` is as it was for the deal. */
  returnUnseen(player: PlayerId, listId: string, texts: string[], shared?: boolean): Promise<void>;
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

function emptyDeck(players: PlayerId[], serverId: string | null): Deck {
  return { players, serverId, expiresAt: null, pass: 0, seen: {} };
}

export function openDecks(tx: Transaction, dealer: Dealer): Decks {
  return {
    deal: (list, options) => deal(tx, dealer, list, options),
    markSeen: (players, listId, texts) => markSeen(tx, players, listId, texts),
    async returnUnseen(player, listId, texts, shared = false) {
      await returnUnseen(tx, `player/${player}/${listId}`, texts);
      if (shared) await returnUnseen(tx, `channel/${dealer.location.channelId}/${listId}`, texts);
    },
  };
}

async function deal<Card>(
  tx: Transaction,
  { rng, player, location: { channelId, serverId }, now }: Dealer,
  list: CardList<Card>,
  { count, shared, ranked = false, choose = (unseen) => rng.pick(unseen) }: Deal<Card>,
): Promise<{ cards: Card[]; allNew: boolean }> {
  const [ownId, channelsId] = [`player/${player}/${list.id}`, `channel/${channelId}/${list.id}`];
  const [storedOwn, storedChannels, dailies] = await Promise.all([
    tx.get(decks, ownId),
    shared || ranked ? tx.get(decks, channelsId) : undefined,
    dailyKeys(tx, list, dayOf(now), rng),
  ]);
  const own = storedOwn ?? emptyDeck([player], list.serverId);
  // Outside a server the channel may be the player's DM, and then its deck is theirs to delete.
  const channels = storedChannels ?? emptyDeck(serverId ? [] : [player], serverId);
  const watching = shared ? [own, channels] : [own];

  const isLeftIn = (deck: Deck) => (key: string) => deck.seen[key] !== deck.pass;
  const isNew = (key: string) => !(key in own.seen);
  // Each preference narrows the choice, unless it would leave nothing. In a game for the whole channel the channel
  // comes first: if what it has left is all known to the starter, the others still get a fresh card.
  const preferences = ranked
    ? [isNew, isLeftIn(own), isLeftIn(channels), (key: string) => !dailies.recent.has(key)]
    : [isLeftIn(channels), isLeftIn(own), isNew];

  const keys = keysOf(list);
  let undealt = list.cards
    .map((card, index) => ({ card, key: keys[index] ?? '' }))
    .filter(({ key }) => !dailies.held.has(key));
  const cards: Card[] = [];
  let allNew = true;

  while (cards.length < count && undealt.length > 0) {
    for (const deck of watching) if (undealt.every(({ key }) => deck.seen[key] === deck.pass)) deck.pass++;
    let candidates = undealt;
    for (const isPreferred of preferences) {
      const preferred = candidates.filter(({ key }) => isPreferred(key));
      if (preferred.length > 0) candidates = preferred;
    }
    const card = choose(candidates.map((each) => each.card));
    const key = keyOf(list.textOf(card));
    allNew &&= isNew(key);
    for (const deck of watching) deck.seen[key] = deck.pass;
    undealt = undealt.filter((each) => each.card !== card);
    cards.push(card);
  }

  tx.put(decks, ownId, own);
  if (shared) tx.put(decks, channelsId, { ...channels, expiresAt: now + CHANNEL_DECK_DAYS * DAY });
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
async function returnUnseen(tx: Transaction, id: string, texts: string[]): Promise<void> {
  const deck = await tx.get(decks, id);
  if (deck?.pass !== 0 || texts.length === 0) return;
  for (const text of texts) delete deck.seen[keyOf(text)];
  tx.put(decks, id, deck);
}
