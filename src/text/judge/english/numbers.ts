import { slipCost } from '../shared/distance.ts';
import { remembering } from '../shared/remembering.ts';
import { isNumeral, type Words } from '../shared/words.ts';
import { lookUp } from './dictionary.ts';
import { isSlipOf } from './slips.ts';
import { TYPING } from './typing.ts';

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const CARDINALS = new Map<string, number>([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ...Object.entries({ nought: 0, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
]);
const IRREGULAR_ORDINALS = new Map(
  Object.entries({
    one: 'first',
    two: 'second',
    three: 'third',
    five: 'fifth',
    eight: 'eighth',
    nine: 'ninth',
    twelve: 'twelfth',
  }),
);
const ORDINALS = new Map(
  [...CARDINALS].map(([word, value]) => [IRREGULAR_ORDINALS.get(word) ?? `${word.replace(/y$/, 'ie')}th`, value]),
);
const NUMBER_WORDS = [...CARDINALS.keys(), ...ORDINALS.keys()];
const RUN_TOGETHER = new RegExp(`^(${TENS.join('|')})(.+)$`);

interface Reading {
  numeral: string;
  /** The index of the first word after the number. */
  end: number;
}

/** Rewrites numbers in words as digits: "minus twenty one" as `-21`, "a hundred and first" as `101st`. */
export function withDigits(words: Words): Words {
  const spelt = words.flatMap(splitRunTogether);
  const result: string[] = [];
  for (let index = 0; index < spelt.length; ) {
    const reading = readSigned(spelt, index, result.at(-1));
    result.push(reading?.numeral ?? spelt[index] ?? '');
    index = reading?.end ?? index + 1;
  }
  return result;
}

/** The number word that a misspelling is nearest to, so "fourty" gives "forty". Any other word is left alone. */
export const mendNumber = remembering((word): string => {
  if (isNumeral(word) || lookUp(word)) return word;
  const candidates = NUMBER_WORDS.filter((number) => number[0] === word[0] && isSlipOf(word, number));
  return candidates.sort((a, b) => slipCost(word, a, TYPING) - slipCost(word, b, TYPING))[0] ?? word;
});

export function isNumberWord(word: string): boolean {
  return CARDINALS.has(word) || ORDINALS.has(word);
}

function splitRunTogether(word: string): string[] {
  const [, tens, units] = RUN_TOGETHER.exec(word) ?? [];
  return tens && units && isNumberWord(units) ? [tens, units] : [word];
}

function readSigned(words: Words, start: number, previous = ''): Reading | undefined {
  const isNegative = /^(minus|negative)$/.test(words[start] ?? '') && !/\d/.test(previous);
  const whole = readWhole(words, isNegative ? start + 1 : start);
  if (!whole) return undefined;
  const { numeral, end } = withDecimals(whole, words);
  return { numeral: isNegative ? `-${numeral}` : numeral, end };
}

function withDecimals(whole: Reading, words: Words): Reading {
  if (words[whole.end] !== 'point') return whole;
  let decimals = '';
  let end = whole.end + 1;
  for (let digit = CARDINALS.get(words[end] ?? ''); digit !== undefined && digit < 10; ) {
    decimals += digit;
    digit = CARDINALS.get(words[++end] ?? '');
  }
  return decimals ? { numeral: `${whole.numeral}.${decimals}`, end } : whole;
}

function readWhole(words: Words, start: number): Reading | undefined {
  const first = words[start] ?? '';
  if (!/^\d+$/.test(first)) return readYear(words, start) ?? readSpelt(words, start);
  const scale = CARDINALS.get(words[start + 1] ?? '') ?? 0;
  if (scale < 100) return { numeral: first, end: start + 1 };
  return { numeral: first + String(scale).slice(1), end: start + 2 };
}

/** "Nineteen eighty-four". Earlier centuries are left out, because "ten twenty" is more likely two guesses. */
function readYear(words: Words, start: number): Reading | undefined {
  const century = CARDINALS.get(words[start] ?? '') ?? 0;
  if (century < 14 || century > 20) return undefined;
  const rest = readSpelt(words, start + 1);
  return rest && /^\d\d$/.test(rest.numeral) ? { numeral: century + rest.numeral, end: rest.end } : undefined;
}

function readSpelt(words: Words, start: number): Reading | undefined {
  let total = 0;
  let group = 0;
  // The next word must be worth less than this, so that "one two" stays two numbers and is not three.
  let room = Number.POSITIVE_INFINITY;
  let lastScale = Number.POSITIVE_INFINITY;
  let end = start;
  for (let index = start; index < words.length; index++) {
    const word = words[index] ?? '';
    const isFirst = end === start;
    if (word === 'and' && !isFirst && room >= 100) continue;
    const value = CARDINALS.get(word) ?? ORDINALS.get(word);
    if (value === undefined || (value === 0 && !isFirst)) break;
    if (value < 100) {
      if (value >= room) break;
      group += value;
      room = value >= 20 ? 10 : 0;
    } else {
      const count = isFirst ? 1 : group;
      if (count === 0 || value >= lastScale || (value === 100 && count >= 100)) break;
      group = value === 100 ? count * 100 : 0;
      if (value > 100) [total, lastScale] = [total + count * value, value];
      room = 100;
    }
    end = index + 1;
    if (ORDINALS.has(word)) return { numeral: toOrdinal(total + group), end };
  }
  return end > start ? { numeral: String(total + group), end } : undefined;
}

function toOrdinal(value: number): string {
  const isTeen = Math.floor(value / 10) % 10 === 1;
  return value + (isTeen ? 'th' : (['th', 'st', 'nd', 'rd'][value % 10] ?? 'th'));
}
