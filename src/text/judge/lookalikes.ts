import { isCorrectAnswer, type Marking } from './judge.ts';
import { toWords } from './shared/words.ts';

interface Entry extends Marking {
  answers: readonly string[];
}

interface Outline {
  answer: string;
  /** The start of each word, which a plural shares. */
  stems: string[];
  length: number;
  /** A bit for each letter that it has. */
  letters: number;
}

const MAX_LOOKALIKES = 20;
/** A pack of 10,000 answers that all share a word must not hold up the deal. */
const MAX_JUDGED = 200;
const outlinesByPack = new WeakMap<readonly Entry[], Outline[]>();

/**
 * The answers of a pack's other entries that would pass for this one's: "alarm clock" for "clock", "Gambia" for
 * "Zambia". A game keeps these few for the judge, where it couldn't keep the whole pack.
 */
export function lookalikesOf(entry: Entry, pack: readonly Entry[]): string[] {
  const { answers } = entry;
  const outlines = outlinesByPack.get(pack) ?? [...new Set(pack.map((each) => each.answers[0] ?? ''))].map(outlineOf);
  outlinesByPack.set(pack, outlines);
  const own = answers.map(outlineOf);
  const stems = new Set(own.flatMap((each) => each.stems));
  return outlines
    .filter((other) => other.stems.some((stem) => stems.has(stem)) || own.some((each) => isSpeltAlike(each, other)))
    .slice(0, MAX_JUDGED)
    .map(({ answer }) => answer)
    .filter((other) => isCorrectAnswer(other, answers, [], entry) && !isCorrectAnswer(other, answers, [other], entry))
    .slice(0, MAX_LOOKALIKES);
}

function outlineOf(answer: string): Outline {
  const words = toWords(answer).filter((word) => !/^(a|an|the|of|and)$/.test(word));
  const joined = words.join('');
  const letters = [...joined].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) % 32)), 0);
  return { answer, stems: words.map((word) => word.replace(/s$/, '').slice(0, 5)), length: joined.length, letters };
}

/** At most two letters are in one and not the other. */
function isSpeltAlike(one: Outline, other: Outline): boolean {
  const withoutOne = (bits: number) => bits & (bits - 1);
  return Math.abs(one.length - other.length) <= 2 && withoutOne(withoutOne(one.letters ^ other.letters)) === 0;
}
