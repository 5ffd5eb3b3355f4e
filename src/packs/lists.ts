import type { Reader } from '../store/store.ts';
import { bundledRiddles, bundledWords } from './bundled.ts';
import type { CardList } from './decks.ts';
import { identityOf, type PackKind, type RiddleEntry, type WordEntry } from './entries.ts';
import { listPacks, loadPack } from './shelf.ts';

/** The lists that a game can deal from in one server: the bundled ones, and the server's own packs. */
export interface Packs {
  /** A bundled category, or else the server's pack of that name. */
  words(category: string): Promise<CardList<WordEntry> | null>;
  /** The server's pack of that name, or with none the bundled riddles. A game must check `isHidden`. */
  riddles(pack: string | null): Promise<CardList<RiddleEntry> | null>;
  /** The names of the server's own packs. Hidden ones are left out unless asked for. */
  names(kind: PackKind, options?: { withHidden: boolean }): Promise<string[]>;
}

export const BUNDLED_RIDDLES_ID = 'riddles';

export function bundledWordsId(category: string): string {
  return `words/${category}`;
}

/** About two months of each: the daily word comes from any of the categories. */
const RIDDLES_HELD_BACK = 60;
const WORDS_HELD_BACK = 12;

const wordOf = ({ word }: WordEntry) => word;
const riddleOf = ({ riddle }: RiddleEntry) => riddle;

/** Empty unless the category is a bundled one. */
export function bundledWordList(category: string): CardList<WordEntry> {
  const cards = bundledWords().get(category) ?? [];
  return { id: bundledWordsId(category), cards, serverId: null, heldBack: WORDS_HELD_BACK, textOf: wordOf };
}

export function bundledRiddleList(): CardList<RiddleEntry> {
  const cards = bundledRiddles();
  return { id: BUNDLED_RIDDLES_ID, cards, serverId: null, heldBack: RIDDLES_HELD_BACK, textOf: riddleOf };
}

export function openPacks(reader: Reader, serverId: string | null): Packs {
  return {
    async words(category) {
      if (bundledWords().has(category)) return bundledWordList(category);
      const cards = await loadPack(reader, serverId, 'words', category);
      return cards ? { id: `words/${serverId}/${category}`, cards, serverId, textOf: wordOf } : null;
    },
    async riddles(pack) {
      if (pack === null) return bundledRiddleList();
      const cards = await loadPack(reader, serverId, 'riddles', pack);
      if (!cards) return null;
      const isHidden = (await listPacks(reader, serverId)).some((label) => label.name === pack && label.isHidden);
      return { id: `riddles/${serverId}/${pack}`, cards, serverId, isHidden, textOf: identityOf };
    },
    names: async (kind, options) =>
      (await listPacks(reader, serverId, kind))
        .filter(({ isHidden }) => !isHidden || options?.withHidden)
        .map(({ name }) => name),
  };
}
