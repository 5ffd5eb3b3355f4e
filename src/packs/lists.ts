import type { Reader } from '../store/store.ts';
import { bundledRiddles, bundledWords } from './bundled.ts';
import type { CardList } from './decks.ts';
import type { PackKind, RiddleEntry, WordEntry } from './entries.ts';
import { listPacks, loadPack } from './shelf.ts';

/** The lists that a game can deal from in one server: the bundled ones, and the server's own packs. */
export interface Packs {
  /** A bundled category, or else the server's pack of that name. */
  words(category: string): Promise<CardList<WordEntry> | null>;
  /** The server's pack of that name, or with none the bundled riddles. */
  riddles(pack: string | null): Promise<CardList<RiddleEntry> | null>;
  /** The names of the server's own packs. */
  names(kind: PackKind): Promise<string[]>;
}

export const BUNDLED_RIDDLES_ID = 'riddles';

export function bundledWordsId(category: string): string {
  return `words/${category}`;
}

export function openPacks(reader: Reader, serverId: string | null): Packs {
  return {
    async words(category) {
      const textOf = ({ word }: WordEntry) => word;
      const bundled = bundledWords().get(category);
      if (bundled) return { id: bundledWordsId(category), cards: bundled, serverId: null, textOf };
      const cards = await loadPack(reader, serverId, 'words', category);
      return cards ? { id: `words/${serverId}/${category}`, cards, serverId, textOf } : null;
    },
    async riddles(pack) {
      const textOf = ({ riddle }: RiddleEntry) => riddle;
      if (pack === null) return { id: BUNDLED_RIDDLES_ID, cards: bundledRiddles(), serverId: null, textOf };
      const cards = await loadPack(reader, serverId, 'riddles', pack);
      return cards ? { id: `riddles/${serverId}/${pack}`, cards, serverId, textOf } : null;
    },
    names: async (kind) => (await listPacks(reader, serverId, kind)).map(({ name }) => name),
  };
}
