/** Unlike `shared/words.ts` this keeps accents, which tell words apart in these languages. */
import { remembering } from '../shared/remembering.ts';
import { fold, lowerCase, type Words } from '../shared/words.ts';
import type { LanguageRules } from './rules.ts';

// A number keeps its sign and separators, as in English.
const TOKEN = /(?:(?<![\p{L}\d-])-)?\d+(?:[.,:/]\d+)*|\p{L}[\p{L}\p{M}]*|[+=#]/gu;
const THOUSANDS = /(?<![\d.,])[1-9]\d{0,2}(?:[. ]\d{3})+(?!\d)/g;

/** A word without its accents. */
export const plain = remembering(fold);

export function listOf(list = ''): Words {
  return list.match(/\S+/g) ?? [];
}

export function foldedSet(list = ''): ReadonlySet<string> {
  return new Set(listOf(fold(list)));
}

/** Lower-case words, with their accents. A decimal comma becomes a point. */
export function wordsOf(text: string, { language, elisions, and }: LanguageRules): Words {
  const lower = lowerCase(text.replace(/[™®©ℹ]/g, ' '), language);
  const tokens = (elisions ? lower.replace(elisions, '$1 ') : lower)
    .replaceAll("'", '')
    .replaceAll('&', ` ${listOf(and)[0] ?? ''} `)
    .replace(THOUSANDS, (number) => number.replace(/\D/g, ''))
    .match(TOKEN);
  return (tokens ?? []).map((token) => token.replace(',', '.'));
}
