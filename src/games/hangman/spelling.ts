/** Comparing a guess at the whole word with the word. */
import { capitals, letterOf, type PackLanguage, spreadOut } from '../../sdk/pure.ts';
import type { Terms } from './state.ts';

const ARTICLES: Partial<Record<PackLanguage, RegExp>> = {
  en: /^(?:an?|the) /i,
  de: /^(?:der|die|das|eine?) /i,
  es: /^(?:el|l[ao]s|la|una?) /i,
  fr: /^(?:(?:les?|la|une?) |l')/i,
  'pt-BR': /^(?:[ao]s?|uma?) /i,
  tr: /^b[iİ]r /i,
  el: /^(?:ο|η|το) /i,
};
/** How a letter is typed on a keyboard that lacks it, besides by leaving off its accent. */
const STAND_INS: Partial<Record<PackLanguage, Record<string, string>>> = {
  de: { Ä: 'AE', Ö: 'OE', Ü: 'UE' },
  // Such a keyboard's small i is read as İ.
  tr: { I: 'İ' },
};

/** A word as the buttons spell it: no accents, spaces or punctuation. */
export function spelling(word: string, language: PackLanguage): string {
  return [...spreadOut(word, language)].map((character) => letterOf(character, language) ?? '').join('');
}

/** What makes two guesses at the whole word the same. */
export function identityOf(word: string, { language = 'en', strict }: Terms): string {
  if (!strict) return spelling(word, language);
  // Greek capitals would lose the accents that are being marked.
  return (language === 'el' ? word.toUpperCase() : capitals(word, language)).replace(/[ '-]/g, '');
}

/**
 * A guess at the whole word, less any “a” or “the” that the word has no room for; null if it doesn't fit the blanks.
 * Only the blanks decide, so that a refusal, which is free, tells nothing of the letters.
 */
export function fittedTo(word: string, typed: string, { language = 'en', strict }: Terms): string | null {
  const bare = typed.replace(ARTICLES[language] ?? '', '');
  const readings = /[ ']/.test(word) ? [typed, bare] : [bare];
  const fits = (reading: string) => {
    const spelt = spelling(reading, language);
    const pairs = language === 'de' && !strict ? (spelt.match(/[AOU]E/g)?.length ?? 0) : 0;
    const spare = spelt.length - spelling(word, language).length;
    return spare >= 0 && spare <= pairs;
  };
  return readings.find(fits) ?? null;
}

/** Whether this is the word with some of its special letters typed plainly: “maedchen” or “madchen” for “Mädchen”. */
export function isPlainlyTyped(word: string, typed: string, { language = 'en', strict }: Terms): boolean {
  if (strict) return false;
  const squares = [...spelling(word, language)].map((letter) => {
    const ways = new Set([letter, letterOf(letter) ?? letter, STAND_INS[language]?.[letter] ?? letter]);
    return `(?:${[...ways].join('|')})`;
  });
  return new RegExp(`^${squares.join('')}$`).test(spelling(typed, language));
}
