/** An ending, and with spaces between them the things it may become. `$&` keeps what was matched, and `-` is nothing. */
export type Ending = readonly [pattern: RegExp, replacements: string];

/**
 * What the judge knows of a language other than English. Lists have spaces between their words, and a guess need not
 * have their accents. Patterns see a word without its accents, except for endings.
 */
export interface LanguageRules {
  language: string;

  /** A word for each row. */
  keyboard: string;
  vowels: string;
  /** Spellings that are mistaken for each other, with a bar between groups. */
  sounds: string;
  /** Those that belong to one place in a word. */
  misspellings?: readonly Ending[];
  /** Letters in their own right. Leaving one's mark off is laziness, but adding it makes another word. */
  ownLetters?: string;
  /** What is typed for a letter that the keyboard lacks, besides the letter without its mark. */
  standIns?: Readonly<Record<string, string>>;
  /** Matches what the language's words hardly ever contain, so that a word with it must be a slip. */
  unspeakable?: RegExp;
  /** Real words that would pass for each other, with a bar between groups. None is ever taken for a slip. */
  confusables?: string;
  /** More real words that are a slip away from a likely answer. */
  nearMisses?: string;
  /** Endings that turn a word into another real one, as “-dor” does into “-do”. */
  derivations?: readonly Ending[];

  /** From singular to plural. They are read both ways. */
  plurals?: readonly Ending[];
  /** Cases, diminutives and the like, which a guess may have and the answer lack. */
  inflections?: readonly Ending[];
  /** What an apostrophe joins to the next word. Any other apostrophe is dropped. */
  elisions?: RegExp;

  /** With the possessives and demonstratives that stand in their place. */
  articles?: string;
  /** Small words inside an answer that a guess may leave out. */
  links?: string;
  /** What may stand before or after an answer without changing it. */
  chatter?: string;
  /** Chatter that holds a negation or a hedge, with commas between phrases. */
  asides?: string;
  /** Ask for agreement at the very end, as "oder?" does. */
  tags?: string;
  /** End a subject, as in "the fourth child is". */
  copulas?: string;
  yes?: string;
  negations?: string;
  /** They bring in a second guess. */
  hedges?: string;
  and?: string;
  /** They start a reason or a relative clause, or show that a clause says something and is no second guess. */
  reasons?: string;
  prepositions?: string;
  /** "A piece of", "a pair of". */
  measures?: string;
  /** Matches a word that only describes. */
  adjectives?: RegExp;
  /** Whether one may also follow its noun. */
  adjectivesFollow?: boolean;

  /** Each value, then its words. Those of a compound, such as "einundzwanzig", are enough. */
  cardinals?: string;
  /** The same, with the stems of ordinals. */
  ordinals?: string;
  ordinalEndings?: string;
  /** What makes digits an ordinal: "2e", "2-й". */
  ordinalMarks?: string;
  minus?: string;
  point?: string;
}
