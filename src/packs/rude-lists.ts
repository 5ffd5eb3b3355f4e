/**
 * The filter for languages other than English, from each one's rude.txt. A line matches whole words, `*` at either end
 * stands for any letters, and a line that starts with `!` excuses an innocent word.
 */
import { readFileSync } from 'node:fs';
import { packagePath } from '../paths.ts';
import { capitals, letterOf, spreadOut } from '../text/alphabets.ts';
import type { Language } from '../text/languages.ts';

/** Three or more lone letters, as in “w o r d”. */
const SPELT_OUT = /(?<!\p{L})\p{L}(?: \p{L}(?!\p{L})){2,}/gu;

const filters = new Map<Language, Record<'rude' | 'innocent', RegExp>>();

export function isOnRudeList(text: string, language: Exclude<Language, 'en'>): boolean {
  const filter = filters.get(language) ?? readFilter(language);
  filters.set(language, filter);
  const words = folded(text, language).replace(/\P{L}+/gu, ' ');
  const joined = words.replace(SPELT_OUT, (letters) => letters.replaceAll(' ', ''));
  return [words, joined].some((each) => filter.rude.test(each.replace(filter.innocent, '-')));
}

function readFilter(language: Language): Record<'rude' | 'innocent', RegExp> {
  const lines = readFileSync(packagePath(`assets/languages/${language}/rude.txt`), 'utf8').match(/\S.*/g) ?? [];
  const anyOf = (chosen: string[], flags: string) => {
    const patterns = chosen.map((line) =>
      folded(line, language)
        .replace(/[^\p{L}*]+/gu, ' ')
        .trim()
        .replaceAll('*', '[^ ]*'),
    );
    return new RegExp(`(?<![^ ])(?:${patterns.join('|') || '(?!)'})(?![^ ])`, flags);
  };
  const isExcuse = (line: string) => line.startsWith('!');
  const rude = lines.filter((line) => !isExcuse(line));
  return { rude: anyOf(rude, ''), innocent: anyOf(lines.filter(isExcuse), 'g') };
}

/** As the keys would spell it, so that neither case nor a missing accent gets a word through. */
function folded(text: string, language: Language): string {
  const plain = spreadOut(text.normalize('NFKC').replace(/[\p{M}\p{Cf}]/gu, ''), language);
  return [...plain].map((character) => letterOf(character, language) ?? capitals(character)).join('');
}
