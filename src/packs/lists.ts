import type { Reader } from '../store/store.ts';
import { type Language, languageOf } from '../text/languages.ts';
import { bundledCategories, bundledRiddles, bundledWords } from './bundled.ts';
import type { CardList } from './decks.ts';
import { identityOf, judgedBy, type PackKind, type PackSettings, type RiddleEntry, type WordEntry } from './entries.ts';
import { listPacks, loadPack } from './shelf.ts';

export type WordList = CardList<WordEntry> & PackSettings;

/** The lists that a game can deal from in one server: the bundled ones in its language, and the server's own packs. */
export interface Packs {
  /** A bundled category, or else the server's pack of that name. */
  words(category: string): Promise<WordList | null>;
  /** The server's pack of that name, or with none the bundled riddles. A game must check `isHidden`. */
  riddles(pack: string | null): Promise<CardList<RiddleEntry> | null>;
  /** The names of the server's own packs. Hidden ones are left out unless asked for. */
  names(kind: PackKind, options?: { withHidden: boolean }): Promise<string[]>;
}

/** Ids are stored in decks and in the order of dailies, where English's have no language. */
const idIn = (language: string, kind: PackKind) => (language === 'en' ? kind : `${kind}@${language}`);

export function bundledRiddlesId(language = 'en'): string {
  return idIn(language, 'riddles');
}

export function bundledWordsId(category: string, language = 'en'): string {
  return `${idIn(language, 'words')}/${category}`;
}

/** About two months of each in English, and less from the smaller banks. The daily word comes from any category. */
const heldBackIn = (language: Language) => (language === 'en' ? { words: 12, riddles: 60 } : { words: 3, riddles: 14 });

const wordOf = ({ word }: WordEntry) => word;
const riddleOf = ({ riddle }: RiddleEntry) => riddle;

/** Empty unless the category is a bundled one. */
export function bundledWordList(category: string, language: Language = 'en'): WordList {
  const [id, cards] = [bundledWordsId(category, language), bundledWords(language).get(category) ?? []];
  return { id, cards, serverId: null, heldBack: heldBackIn(language).words, textOf: wordOf, language };
}

export function bundledRiddleList(language: Language = 'en'): CardList<RiddleEntry> {
  const [id, cards] = [bundledRiddlesId(language), bundledRiddles(language)];
  return { id, cards, serverId: null, heldBack: heldBackIn(language).riddles, textOf: riddleOf };
}

export function openPacks(reader: Reader, serverId: string | null, locale = 'en'): Packs {
  const language = languageOf(locale);
  const labelOf = async (name: string) => (await listPacks(reader, serverId)).find((label) => label.name === name);
  return {
    async words(category) {
      if (bundledCategories().includes(category)) return bundledWordList(category, language);
      const cards = await loadPack(reader, serverId, 'words', category);
      if (!cards) return null;
      const { settings } = (await labelOf(category)) ?? {};
      return { ...settings, id: `words/${serverId}/${category}`, cards, serverId, textOf: wordOf };
    },
    async riddles(pack) {
      if (pack === null) return bundledRiddleList(language);
      const entries = await loadPack(reader, serverId, 'riddles', pack);
      if (!entries) return null;
      const { isHidden = false, settings = {} } = (await labelOf(pack)) ?? {};
      const cards = judgedBy(entries, settings);
      return { id: `riddles/${serverId}/${pack}`, cards, serverId, isHidden, textOf: identityOf };
    },
    names: async (kind, options) =>
      (await listPacks(reader, serverId, kind))
        .filter(({ isHidden }) => !isHidden || options?.withHidden)
        .map(({ name }) => name),
  };
}
