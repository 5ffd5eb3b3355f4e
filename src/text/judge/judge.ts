/**
 * The way in to judging a typed answer. There are two judges, and an entry's language chooses between them:
 *
 * - `english/` has a dictionary, so it knows a slip from another word, and a description from a second guess.
 * - `ruled/` has none. It serves every other language, from that language's file in `ruled/languages/`.
 *
 * Both take the same steps, in files of the same names. `judge.ts` decides, `sentence.ts` finds what a guess puts forward,
 * `numbers.ts` turns number words into digits, and `spelling.ts` compares two words. What both use is in `shared/`.
 */

import { english } from './english/judge.ts';
import { judgeBy } from './ruled/judge.ts';
import { german } from './ruled/languages/de.ts';
import { greek } from './ruled/languages/el.ts';
import { spanish } from './ruled/languages/es.ts';
import { french } from './ruled/languages/fr.ts';
import { polish } from './ruled/languages/pl.ts';
import { portuguese } from './ruled/languages/pt-BR.ts';
import { russian } from './ruled/languages/ru.ts';
import { turkish } from './ruled/languages/tr.ts';
import { ukrainian } from './ruled/languages/uk.ts';
import type { Judge } from './shared/contract.ts';
import { remembering } from './shared/remembering.ts';
import { toWords } from './shared/words.ts';
import { isSameSpelling, isSpeltAsIn } from './strict.ts';

/** How an entry's answers are to be judged. */
export interface Marking {
  /** Such as `de` or `pt-BR`. English if it is absent, or has no judge. */
  language?: string | undefined;
  /** Accents and spelling must be exact. */
  strict?: boolean | undefined;
}

const RULES = new Map(
  Object.entries({
    de: german,
    el: greek,
    es: spanish,
    fr: french,
    pl: polish,
    'pt-BR': portuguese,
    ru: russian,
    tr: turkish,
    uk: ukrainian,
  }),
);

/** A language's tables are built when its first answer is judged. */
const judgeOf = remembering((language): Judge => {
  const rules = RULES.get(language);
  return rules ? judgeBy(rules()) : english;
});

/**
 * Judges a guess as a fair friend would: forgiving about how it is written, strict about what it says.
 * `others` are other entries' answers in the same pack, which are never taken for a slip or a description of this one.
 */
export function isCorrectAnswer(
  guess: string,
  accepted: readonly string[],
  others: readonly string[] = [],
  { language = 'en', strict }: Marking = {},
): boolean {
  const judge = judgeOf(language);
  if (!judge.accepts(guess, accepted, others)) return false;
  return !strict || accepted.flatMap(judge.alternativesOf).some((each) => isSpeltAsIn(guess, each, judge, language));
}

/** Whether a guess was made before. A part of an earlier list wasn't, or one list would buy many tries. */
export function isRepeatedGuess(
  guess: string,
  earlier: readonly string[],
  { language = 'en', strict }: Marking = {},
): boolean {
  // Where spelling is what is marked, another spelling is another try.
  if (strict) return earlier.some((each) => isSameSpelling(guess, each, language));
  return judgeOf(language).repeats(guess, earlier);
}

/** Whether there is anything to judge. Bare punctuation is not a guess, unless it is the answer. */
export function isReadableAnswer(guess: string, accepted: readonly string[], marking: Marking = {}): boolean {
  const hasPicture = /[\p{So}\p{Extended_Pictographic}]/u.test(guess);
  const hasWords = toWords(guess.replace(/[&+=]/g, '')).length > 0;
  return hasWords || hasPicture || isCorrectAnswer(guess, accepted, [], marking);
}
