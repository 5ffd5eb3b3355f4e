/**
 * The order in which a bundled list's cards become daily puzzles. It is shuffled once and stored, so every process
 * agrees on it and the source code doesn't give it away. Knowing it lets ordinary games keep clear of the coming ones.
 */
import { hash } from 'node:crypto';
import type { Rng } from '../base/rng.ts';
import type { Day } from '../base/time.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';

export interface CardList<Card> {
  /** Names the list among a player's decks. */
  id: string;
  cards: readonly Card[];
  /** The server whose pack it is; null for a bundled list. */
  serverId: string | null;
  /** How many of its coming daily puzzles are kept out of ordinary games. None, if left out. */
  heldBack?: number;
  /** A pack kept for quiz hosts, so that its answers can't be read beforehand. */
  isHidden?: boolean;
  textOf(card: Card): string;
}

interface Order {
  /** The next first. */
  coming: string[];
  /** The last day on which each card was the puzzle. */
  drawn: Record<string, Day>;
}

const orders: Table<Order> = { name: 'daily-order', version: 1, expendable: true };
/** In UTC days. A puzzle can still be played on the day after its own, which west of UTC runs into a third. */
const PLAYABLE_DAYS = 3;
/** An attempt left open lasts a month. */
const RECENT_DAYS = 32;
export const KEY_LENGTH = 7;
/** By a list's keys, the last stored order that was found to need no change. */
const fitting = new WeakMap<string[], string>();
const keysByList = new WeakMap<readonly unknown[], string[]>();

/** Cards are stored as a hash of their text, so that lists can grow and be reordered. */
export function keyOf(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, KEY_LENGTH);
}

export function keysOf<Card>({ cards, textOf }: CardList<Card>): string[] {
  const known = keysByList.get(cards);
  const keys = known?.length === cards.length ? known : cards.map((card) => keyOf(textOf(card)));
  keysByList.set(cards, keys);
  return keys;
}

/** The day's card, however often it is asked for. `settled` is one that players have already been given that day. */
export async function drawDaily<Card>(
  tx: Transaction,
  list: CardList<Card>,
  { day, rng, settled }: { day: Day; rng: Rng; settled?: Card | undefined },
): Promise<Card> {
  const keys = keysOf(list);
  const { coming, drawn } = await orderOf(tx, list, rng);
  const key = settled ? keyOf(list.textOf(settled)) : (keys.find((each) => drawn[each] === day) ?? coming[0] ?? '');
  const card = list.cards[keys.indexOf(key)];
  if (card === undefined) throw new RangeError(`The list ${list.id} has no card to draw`);
  if (drawn[key] === day) return card;

  const at = coming.indexOf(key);
  const order = { coming: coming.filter((_, index) => index !== at), drawn: { ...drawn, [key]: day } };
  tx.put(orders, list.id, fitted(order, list, rng));
  return card;
}

/** `held` are the coming puzzles and those still being played; `recent` those that players may well remember. */
export async function dailyKeys<Card>(
  tx: Transaction,
  list: CardList<Card>,
  today: Day,
  rng: Rng,
): Promise<Record<'held' | 'recent', Set<string>>> {
  if (!list.heldBack) return { held: new Set(), recent: new Set() };
  const { coming, drawn } = await orderOf(tx, list, rng);
  const within = (days: number) => Object.entries(drawn).flatMap(([key, day]) => (today - day < days ? [key] : []));
  return {
    held: new Set([...coming.slice(0, list.heldBack), ...within(PLAYABLE_DAYS)]),
    recent: new Set(within(RECENT_DAYS)),
  };
}

/** Every deal reads this record, so it is written only when the list has changed. */
async function orderOf<Card>(tx: Transaction, list: CardList<Card>, rng: Rng): Promise<Order> {
  const stored = (await tx.get(orders, list.id)) ?? { coming: [], drawn: {} };
  const [keys, json] = [keysOf(list), JSON.stringify([list.heldBack, stored])];
  if (fitting.get(keys) === json) return stored;
  const order = fitted(stored, list, rng);
  if (order.coming.join() === stored.coming.join()) fitting.set(keys, json);
  else tx.put(orders, list.id, order);
  return order;
}

/** Drops cards that have left the list, shuffles new ones in behind those held back, and starts another pass in time. */
function fitted<Card>({ coming, drawn }: Order, list: CardList<Card>, rng: Rng): Order {
  const { heldBack = 0 } = list;
  const [keys, queued] = [new Set(keysOf(list)), new Set(coming)];
  const added = [...keys].filter((key) => !queued.has(key) && !(key in drawn));
  let order = coming.filter((key) => keys.has(key));
  if (added.length > 0) order = [...order.slice(0, heldBack), ...rng.shuffled([...order.slice(heldBack), ...added])];
  if (order.length > heldBack) return { coming: order, drawn };

  // The last cards of one pass come last in the next too, so that none is drawn twice in quick succession.
  const earlier = [...keys].filter((key) => !order.includes(key));
  return { coming: [...order, ...rng.shuffled(earlier), ...rng.shuffled([...new Set(order)])], drawn };
}
