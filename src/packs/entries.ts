/** What a pack holds, and its limits. */
import type { PackLanguage } from '../text/alphabets.ts';
import { packText } from './text.ts';

export type PackKind = 'words' | 'riddles';

export interface WordEntry {
  word: string;
  clue?: string;
}

export interface RiddleEntry {
  riddle: string;
  /** Never empty. The first is the one shown. */
  answers: string[];
  hint?: string;
  /** From 2 to 6 to choose from, in the file's order. One of them is the first of `answers`. */
  choices?: string[];
  /** A web address, which Discord fetches and the bot never does. */
  image?: string;
  category?: string;
  /** Other entries' answers that would pass for this one's. Added when it is dealt, and never stored in a pack. */
  lookalikes?: string[];
  /** Its list's, if that isn't English. Added when it is dealt, like `strict`. */
  language?: string;
  /** Accents and spelling must be exact. */
  strict?: true;
}

/** How a list is played. Left out, it is in English and forgiving. */
export interface PackSettings {
  language?: PackLanguage | undefined;
  /** Accents and spelling must be exact. */
  strict?: boolean | undefined;
  /** Classic hangman shows the clue from the start. */
  clues?: boolean | undefined;
}

export type EntryOf<Kind extends PackKind> = { words: WordEntry; riddles: RiddleEntry }[Kind];

export const MAX_PACK_BYTES = 2 * 1024 * 1024;
export const MAX_ENTRIES = 10_000;
/** Leaves room for titles and empty rows; entries are counted exactly later. */
export const MAX_ROWS = MAX_ENTRIES * 3;
export const MAX_COLUMNS = 200;
export const MAX_WORD_LENGTH = 30;
export const MAX_CLUE_LENGTH = 200;
export const MAX_RIDDLE_LENGTH = 1000;
export const MAX_ANSWER_LENGTH = 100;
export const MAX_ANSWERS = 50;
export const MAX_HINT_LENGTH = 200;
export const MAX_CHOICES = 6;
export const MAX_CATEGORY_LENGTH = 100;
export const MAX_ADDRESS_LENGTH = 2000;

/** What tells riddles apart. Many may ask “Which flag is this?”, each with its own picture or choices. */
export function identityOf({ riddle, image, choices = [] }: RiddleEntry): string {
  return [riddle, ...(image ? [image] : []), ...choices.toSorted()].join(' ');
}

/** Riddles as they are dealt, each with what the judge must know of its list. */
export function judgedBy(riddles: RiddleEntry[], { language = 'en', strict }: PackSettings): RiddleEntry[] {
  return riddles.map((entry) => ({ ...entry, ...(language !== 'en' && { language }), ...(strict && { strict }) }));
}

export const TOO_LARGE = packText.refuse('tooLarge', { megabytes: MAX_PACK_BYTES / 1024 / 1024 });
export const TOO_MANY_ENTRIES = packText.refuse('tooManyEntries', { most: MAX_ENTRIES });
