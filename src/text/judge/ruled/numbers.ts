/** Numbers in any language's words, read from its table. */
import { fromRoman } from '../shared/roman.ts';
import type { Words } from '../shared/words.ts';
import type { LanguageRules } from './rules.ts';
import { foldedSet, listOf, plain } from './words.ts';

/** Follows an ordinal's digits. */
export const ORDINAL = '°';

interface Part {
  value: number;
  isOrdinal: boolean;
}
/** A number's parts, with `and` where the language says it. */
type Parts = readonly (Part | 'and')[];

const LONGEST_NUMBER_WORD = 80;

export interface Numbers {
  words: readonly string[];
  isNumberWord(word: string): boolean;
  /** Rewrites every number as digits, with a decimal point. */
  withDigits(words: Words): Words;
}

export function numbersOf(rules: LanguageRules): Numbers {
  const table = new Map<string, Part | 'and'>([
    ...listOf(rules.and).map((word) => [plain(word), 'and'] as const),
    ...entriesOf(rules.ordinals, listOf(rules.ordinalEndings), true),
    ...entriesOf(rules.cardinals, ['-'], false),
  ]);
  const [marks, minus, point] = [foldedSet(rules.ordinalMarks), foldedSet(rules.minus), foldedSet(rules.point)];
  const partsOf = (word: string) => (word.length > LONGEST_NUMBER_WORD ? undefined : split(plain(word), table));

  /** The longest run of words from `start` that is one number. */
  function read(words: Words, start: number): { numeral: string; end: number } | undefined {
    const first = words[start] ?? '';
    const isDigits = /^\d+$/.test(first);
    if (isDigits && marks.has(plain(words[start + 1] ?? ''))) return { numeral: first + ORDINAL, end: start + 2 };
    let best = isDigits ? { numeral: first, end: start + 1 } : undefined;
    let parts: Parts = isDigits ? [{ value: Number(first), isOrdinal: false }] : [];
    for (let index = start + parts.length; index < words.length; index++) {
      const more = partsOf(words[index] ?? '');
      if (!more) break;
      parts = [...parts, ...more];
      const numeral = numeralOf(parts, rules.language);
      if (numeral) best = { numeral, end: index + 1 };
    }
    return best;
  }

  function withDigits(words: Words): Words {
    const result: string[] = [];
    for (let index = 0; index < words.length; ) {
      const word = words[index] ?? '';
      const number = read(words, index);
      const [before = '', whole = ''] = [result.at(-1), result.at(-2)];
      if (!number) result.push(fromRoman(word, index > 0) ?? word);
      else if (point.has(plain(before)) && /^-?\d+$/.test(whole)) result.splice(-2, 2, `${whole}.${number.numeral}`);
      else if (minus.has(plain(before)) && !/\d/.test(whole)) result.splice(-1, 1, `-${number.numeral}`);
      else result.push(number.numeral);
      index = number?.end ?? index + 1;
    }
    return result;
  }

  const isNumberWord = (word: string) => numeralOf(partsOf(word) ?? [], rules.language) !== undefined;
  return { words: [...table.keys()].filter(isNumberWord), isNumberWord, withDigits };
}

function entriesOf(list: string | undefined, endings: Words, isOrdinal: boolean): [string, Part][] {
  let value = 0;
  return listOf(list).flatMap((stem) => {
    if (!/^\d/.test(stem))
      return endings.map((ending): [string, Part] => [plain(stem + ending.replace('-', '')), { value, isOrdinal }]);
    value = Number(stem);
    return [];
  });
}

/** Cuts a word into the table's words, longest first. */
function split(word: string, table: ReadonlyMap<string, Part | 'and'>): Parts | undefined {
  const from: (Parts | undefined)[] = [];
  from[word.length] = [];
  for (let start = word.length - 1; start >= 0; start--) {
    for (let end = word.length; end > start && !from[start]; end--) {
      const rest = from[end];
      const part = rest && table.get(word.slice(start, end));
      if (part) from[start] = [part, ...rest];
    }
  }
  return from[0];
}

/** Nothing, if the parts are no single number: "one two" is not three. */
function numeralOf(parts: Parts, language: string): string | undefined {
  const last = parts.at(-1);
  if (!last || last === 'and' || parts[0] === 'and') return undefined;
  let total = 0;
  let group = 0;
  // The next part must be worth less than this.
  let room = Number.POSITIVE_INFINITY;
  let lastScale = Number.POSITIVE_INFINITY;
  for (const [index, part] of parts.entries()) {
    if (part === 'and') continue;
    const { value } = part;
    const units = group % 100;
    if ((value === 0 && parts.length > 1) || (part.isOrdinal && !last.isOrdinal)) return undefined;
    if (value >= 1000 && /^10+$/.test(String(value))) {
      if (value >= lastScale) return undefined;
      [total, group, room, lastScale] = [total + (group || 1) * value, 0, 1000, value];
    } else if (value === 100 && group > 0 && group < 20) [group, room] = [group * 100, 100];
    else if (language === 'fr' && value === 20 && units === 4) [group, room] = [group + 76, 20];
    else if (language === 'de' && parts[index - 1] === 'and' && units > 0 && units < 10 && value >= 20 && value < 100)
      [group, room] = [group + value, 0];
    else if (value < room) [group, room] = [group + value, roomAfter(value, language)];
    else return undefined;
  }
  return total + group + (last.isOrdinal ? ORDINAL : '');
}

function roomAfter(value: number, language: string): number {
  if (value % 100 === 0) return 100;
  // "Soixante-douze".
  if (language === 'fr' && value === 60) return 20;
  return value % 10 === 0 ? 10 : 0;
}
