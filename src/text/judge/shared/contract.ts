/** What both judges provide, and the limits that both keep to. */

export interface Judge {
  /** `others` are other entries' answers, which are never taken for one of the `accepted`. */
  accepts(guess: string, accepted: readonly string[], others: readonly string[]): boolean;
  /** Whether a guess says what an earlier one did. */
  repeats(guess: string, earlier: readonly string[]): boolean;
  /** Every answer that a pack's author packed into one, with the whole first. */
  alternativesOf(answer: string): string[];
  isArticle(word: string): boolean;
}

/** Spelling out a number adds a few words. Far more is an essay or a list, and is refused before any costly comparison. */
export const MAX_EXTRA_WORDS = 30;
export const MAX_CLAUSES = 6;
/** How many more words than the answer the same phrase may have: "A T M" is two longer than "ATM". */
export const MAX_FILLERS = 4;
