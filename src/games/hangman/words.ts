import type { Rng } from '../../engine/rng.ts';
import type { Table } from '../../engine/ui.ts';
import { bundledWords } from '../../packs/bundled.ts';
import { type CardList, deal } from '../../packs/decks.ts';
import type { WordEntry } from '../../packs/entries.ts';
import { letterOf } from '../../packs/letters.ts';
import { loadPack } from '../../packs/shelf.ts';

export const DEFAULT_CATEGORY = 'animals';

const COMMONEST_FIRST = 'EAIRTONSLCUDPMHGBFYWKVXZJQ';
const LEVELS_TO_THE_HARDEST = 12;
/** Each level chooses among this share of the words left, so that runs differ. */
const LEVEL_SPREAD = 1 / LEVELS_TO_THE_HARDEST;

export function wordListId(category: string, serverId: string | null = null): string {
  return serverId ? `words/${serverId}/${category}` : `words/${category}`;
}

/** A bundled category, or else one of the server's packs. */
export async function findWords({ tx, serverId }: Table, category: string): Promise<CardList<WordEntry> | null> {
  const bundled = bundledWords().get(category);
  const cards = bundled ?? (await loadPack(tx, serverId, 'words', category));
  const owner = bundled ? null : serverId;
  return cards ? { id: wordListId(category, owner), cards, serverId: owner, textOf: ({ word }) => word } : null;
}

export function randomCategory(rng: Rng): string {
  return rng.pick([...bundledWords().keys()]);
}

/** With a level, the word is as hard as that level should be. */
export async function dealWord(table: Table, list: CardList<WordEntry>, level?: number): Promise<WordEntry> {
  const choose = level === undefined ? undefined : (unseen: WordEntry[]) => wordForLevel(unseen, level, table.rng);
  const { cards } = await deal(table, list, { count: 1, shared: !table.isPrivate, choose });
  return table.rng.pick(cards);
}

export function wordForLevel(words: readonly WordEntry[], level: number, rng: Rng): WordEntry {
  const easiestFirst = words
    .map((entry) => ({ entry, rating: difficulty(entry.word) }))
    .sort((a, b) => a.rating - b.rating);
  const from = Math.floor(words.length * LEVEL_SPREAD * (Math.min(level, LEVELS_TO_THE_HARDEST) - 1));
  return rng.pick(easiestFirst.slice(from, from + Math.ceil(words.length * LEVEL_SPREAD))).entry;
}

/** Few letters and rare ones make a word hard: this is how little of it the commonest guesses uncover. */
function difficulty(word: string): number {
  const letters = new Set([...word].map(letterOf).filter((letter) => letter !== null));
  const rarity = [...letters].reduce((total, letter) => total + COMMONEST_FIRST.indexOf(letter), 0) / letters.size;
  return rarity - letters.size;
}
