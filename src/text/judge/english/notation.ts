/** One spelling for what can be written in several ways: Roman numerals, units, contractions, fractions and dates. */

import { remembering } from '../shared/remembering.ts';
import { fromRoman } from '../shared/roman.ts';
import { isNumeral, type Words } from '../shared/words.ts';
import { withDigits } from './numbers.ts';

const tableOf = (list: string): ReadonlyMap<string, Words> =>
  new Map(list.split(/,\s*/).map((line) => [line.split(' ')[0] ?? '', line.split(' ').slice(1)]));

/** Only before another word. */
const TITLES = tableOf('st saint, mt mount, dr doctor, mr mister, ft fort, prof professor, ww world war');
/** Only after a number. */
const UNITS = tableOf(`km kilometres, cm centimetres, mm millimetres, kg kilograms, kilo kilograms, kilos kilograms,
  g grams, lb pounds, lbs pounds, oz ounces, ft feet, mi miles, l litres, ml millilitres, mph miles per hour,
  h hours, hr hours, hrs hours, min minutes, mins minutes, sec seconds, secs seconds, yr years, yrs years,
  m metres, bn billion, k thousand, pc percent`);
const ANYWHERE =
  tableOf(`wwi world war 1, wwii world war 2, jr junior, vs versus, xmas christmas, hes he is, shes she is,
  theyre they are, youre you are, doesnt does not, didnt did not, dont do not, isnt is not`);
const MONTHS = 'january february march april may june july august september october november december'.split(' ');

/** Spells out the signs that `toWords` would drop or misread. */
export function withSignsSpelt(text: string): string {
  return text
    .replace(/(?<=\d) ?%|\bper cent\b/gi, ' percent')
    .replace(/(?<=[£$€][\d.]{1,9}) ?m\b/gi, ' million')
    .replace(/(?<![\d,.])(\d+),(\d{1,2})(?![\d,.])/g, '$1.$2');
}

const isNotation = remembering((word) => isNumeral(word) || rewritten(['name', word, 'name'])[1] !== word);

export function inPlainNotation(words: Words): Words {
  return words.some(isNotation) ? rewritten(words) : words;
}

function rewritten(words: Words): Words {
  const spelt = words.flatMap((word, index) => {
    const followsNumber = index > 0 && isNumeral(withDigits([words[index - 1] ?? ''])[0] ?? '');
    const unit = followsNumber ? UNITS.get(word) : undefined;
    return unit ?? (index < words.length - 1 ? TITLES.get(word) : undefined) ?? ANYWHERE.get(word) ?? [word];
  });
  const digits = withDigits(spelt).map((word, index) => fromRoman(word, index > 0) ?? fromFraction(word));
  return asDate(digits) ?? withRegnalNumber(digits);
}

/** Only halves, quarters and the like, since "9/11" and "24/7" are no sums. */
function fromFraction(word: string): string {
  const [, top, bottom] = /^(\d)\/(2|4|5|8|10)$/.exec(word) ?? [];
  return top && bottom && Number(top) < Number(bottom) ? String(Number(top) / Number(bottom)) : word;
}

/** "The 4th of July 1776" and "July 4, 1776" are both `july 4 1776`. */
function asDate(words: Words): Words | undefined {
  const [number, ...year] = words.filter(isNumeral);
  const names = words.filter((word) => !isNumeral(word) && word !== 'of' && word !== 'the');
  const month = names.length === 1 && MONTHS.find((each) => each === names[0] || each.slice(0, 3) === names[0]);
  return month && number ? [month, cardinal(number), ...year] : undefined;
}

/** "Henry the 8th" is "Henry 8". */
function withRegnalNumber(words: Words): Words {
  const last = words.at(-1) ?? '';
  if (words.length < 2 || cardinal(last) === last) return words;
  const name = words.slice(0, words.at(-2) === 'the' ? -2 : -1);
  return name.length > 0 && !name.some(isNumeral) ? [...name, cardinal(last)] : words;
}

function cardinal(numeral: string): string {
  return numeral.replace(/(?<=\d)(st|nd|rd|th)$/, '');
}
