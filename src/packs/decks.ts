import type { Location, PlayerId } from '../base/player.ts';
import type { Rng } from '../base/rng.ts';
import { DAY, type Day, dayOf, type Instant } from '../base/time.ts';
import type { Transaction } from '../store/store.ts';
import { type CardList, dailyKeys, keyOf, keysOf } from './dailies.ts';
import { type Deck, emptyDeck, readDeck, see, writeDeck } from './deck-record.ts';

export type { CardList };

interface Deal<Card> {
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
 * Remembers what each player and channel has seen, so that nothing repeats until a list is used up. A card last seen
 * 180 days ago counts as new. The coming daily puzzles are never dealt.
 */
export interface Decks {
  /** `allNew` says that every card is new to the player. */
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

const CHANNEL_DECK_DAYS = 365;

export function openDecks(tx: Transaction, dealer: Dealer): Decks {
  const today = dayOf(dealer.now);
  return {
    deal: (list, options) => deal(tx, dealer, list, options),
    markSeen: (players, listId, texts) => markSeen(tx, players, listId, texts, today),
    async returnUnseen(player, listId, texts, shared = false) {
      await returnUnseen(tx, `player/${player}/${listId}`, texts, today);
      if (shared) await returnUnseen(tx, `channel/${dealer.location.channelId}/${listId}`, texts, today);
    },
  };
}

async function deal<Card>(
  tx: Transaction,
  { rng, player, location: { channelId, serverId }, now }: Dealer,
  list: CardList<Card>,
  { count, shared, ranked = false, choose = (unseen) => rng.pick(unseen) }: Deal<Card>,
): Promise<{ cards: Card[]; allNew: boolean }> {
  const today = dayOf(now);
  const [ownId, channelsId] = [`player/${player}/${list.id}`, `channel/${channelId}/${list.id}`];
  const [storedOwn, storedChannels, dailies] = await Promise.all([
    readDeck(tx, ownId, today),
    shared || ranked ? readDeck(tx, channelsId, today) : undefined,
    dailyKeys(tx, list, today, rng),
  ]);
  const own = storedOwn ?? emptyDeck([player], list.serverId);
  // Outside a server the channel may be the player's DM, and then its deck is theirs to delete.
  const channels = storedChannels ?? emptyDeck(serverId ? [] : [player], serverId);
  const watching = shared ? [own, channels] : [own];

  const isLeftIn = (deck: Deck) => (key: string) => deck.seen.get(key)?.pass !== deck.pass;
  const isNew = (key: string) => !own.seen.has(key);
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
    for (const deck of watching) if (!undealt.some(({ key }) => isLeftIn(deck)(key))) deck.pass++;
    let candidates = undealt;
    for (const isPreferred of preferences) {
      const preferred = candidates.filter(({ key }) => isPreferred(key));
      if (preferred.length > 0) candidates = preferred;
    }
    const card = choose(candidates.map((each) => each.card));
    const key = keyOf(list.textOf(card));
    allNew &&= isNew(key);
    for (const deck of watching) see(deck, key, today);
    undealt = undealt.filter((each) => each.card !== card);
    cards.push(card);
  }

  writeDeck(tx, ownId, own);
  if (shared) writeDeck(tx, channelsId, { ...channels, expiresAt: now + CHANNEL_DECK_DAYS * DAY });
  return { cards, allNew };
}

async function markSeen(
  tx: Transaction,
  players: PlayerId[],
  listId: string,
  texts: string[],
  today: Day,
): Promise<void> {
  const keys = texts.map(keyOf);
  await Promise.all(
    players.map(async (player) => {
      const id = `player/${player}/${listId}`;
      const deck = (await readDeck(tx, id, today)) ?? emptyDeck([player], null);
      const news = keys.filter((key) => deck.seen.get(key)?.pass !== deck.pass || deck.seen.get(key)?.day !== today);
      for (const key of news) see(deck, key, today);
      if (news.length > 0) writeDeck(tx, id, deck);
    }),
  );
}

/** A card that had been seen before it was dealt stays seen. */
async function returnUnseen(tx: Transaction, id: string, texts: string[], today: Day): Promise<void> {
  const deck = await readDeck(tx, id, today);
  const unseen = texts.map(keyOf).filter((key) => deck?.seen.get(key)?.isRepeat === false);
  if (!deck || unseen.length === 0) return;
  for (const key of unseen) deck.seen.delete(key);
  writeDeck(tx, id, deck);
}
