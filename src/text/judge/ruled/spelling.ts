/**
 * Tells a slip from another word without a dictionary, by forgiving only the edits that seldom make one. The shorter
 * the word, the more of its neighbours are real. `npm run bench -- answers` measures how many get through.
 */
import { type Costs, slipCost, typingOf } from '../shared/distance.ts';
import { remembering } from '../shared/remembering.ts';
import { isNumeral } from '../shared/words.ts';
import type { Numbers } from './numbers.ts';
import type { Ending, LanguageRules } from './rules.ts';
import { listOf, plain } from './words.ts';

/** Unlike in English a vowel is seldom in doubt, and changing one mostly makes another word. */
const COST: Costs = {
  doubling: 3,
  sameSound: 4,
  swap: 5,
  unlikeKey: 5,
  missedVowel: 6,
  missedLetter: 7,
  nearbyKey: 8,
  stutter: 10,
  movedLetter: 10,
  vowel: 10,
  strayLetter: 11,
  strayVowel: 11,
  wrongLetter: 12,
  firstLetter: 4,
};
/** The most a slip may cost, by the length of the word. */
const BUDGETS = [0, 0, 0, 3, 5, 5, 6, 7, 8, 9, 9, 9, 10];
/** What a word that nobody could say may cost at least, from four letters up. */
const UNSPEAKABLE_BUDGET = 11;
/** Extra for a last letter that is lost or changed, since that is where one word is made from another. */
const LAST_LETTER = 2;
const LONGEST_WORD = 45;

interface Spelling {
  /** The same word, whatever its accents or ending. */
  isFormOf(said: string, meant: string): boolean;
  /** That, or a slip of it. */
  isSameWord(said: string, meant: string): boolean;
}

/** `smallWords` are those that the rules list for other ends, and so are known to be real. */
export function spellingOf(rules: LanguageRules, numbers: Numbers, smallWords: ReadonlySet<string>): Spelling {
  const { plurals = [], inflections = [], misspellings = [], standIns = {}, ownLetters = '' } = rules;
  const typing = typingOf(rules.keyboard, rules.sounds, rules.vowels, COST);
  const rivals = new Map<string, string[]>();
  for (const group of (rules.confusables ?? '').split('|').map(listOf)) {
    for (const word of group) rivals.set(word, [...(rivals.get(word) ?? []), ...group.filter((each) => each !== word)]);
  }
  const pluralsOf = remembering((word) => [word, ...inflect(word, plurals)]);
  const formsOf = remembering((word) => [...pluralsOf(word), ...inflect(word, inflections)]);
  const realWords = new Set([...rivals.keys(), ...listOf(rules.nearMisses)]);

  const plainSpellings = remembering((word) => [
    ...new Set([plain(word), plain([...word].map((letter) => standIns[letter] ?? letter).join(''))]),
  ]);
  const addsOwnLetter = (said: string, meant: string) =>
    [...said].some((letter) => ownLetters.includes(letter) && !meant.includes(letter));
  const isSpelling = (said: string, meant: string) =>
    plainSpellings(meant).includes(plain(said)) && !addsOwnLetter(said, meant);

  function namesRival(said: string, meant: string): boolean {
    const isOwn = formsOf(meant).includes(said);
    return (rivals.get(meant) ?? []).some((rival) => rival === said || (!isOwn && pluralsOf(rival).includes(said)));
  }

  function isFormOf(said: string, meant: string): boolean {
    if (said === meant) return true;
    if (isNumeral(said) || isNumeral(meant) || namesRival(said, meant)) return false;
    if (isSpelling(said, meant)) return true;
    // A letter has no plural, and an ending turns one number into another.
    if (meant.length < 2 || said.length < 2 || numbers.isNumberWord(meant) !== numbers.isNumberWord(said)) return false;
    if (smallWords.has(plain(said)) && said.length <= 3) return false;
    const isSingular = () => said.length > 2 && pluralsOf(said).some((form) => isSpelling(form, meant));
    return formsOf(meant).some((form) => isSpelling(said, form)) || isSingular();
  }

  function costOf(said: string, meant: string): number {
    const extra = addsOwnLetter(said, meant) ? COST.missedLetter : 0;
    const costs = plainSpellings(meant).map((each) => slipCost(plain(said), each, typing) + extra);
    const hasAccents = plain(said) !== said || plain(meant) !== meant;
    return Math.min(...costs, ...(hasAccents ? [slipCost(said, meant, typing)] : []));
  }

  function isSlipOf(said: string, meant: string): boolean {
    if (said.length < 3 || meant.length > LONGEST_WORD || Math.abs(said.length - meant.length) > 3) return false;
    const [typed, target] = [plain(said), plain(meant)];
    if (!isWithinReach(typed, target)) return false;
    if (realWords.has(said) || smallWords.has(typed) || numbers.isNumberWord(said)) return false;
    if (inflect(meant, rules.derivations ?? []).includes(said)) return false;
    if (inflect(meant, misspellings).some((each) => isSpelling(said, each))) return true;
    const budget = BUDGETS[Math.min(meant.length, BUDGETS.length - 1)] ?? 0;
    const cost = costOf(said, meant);
    const isUnspeakable = rules.unspeakable?.test(typed) && !rules.unspeakable.test(target);
    if (isUnspeakable && cost <= (meant.length > 3 ? UNSPEAKABLE_BUDGET : COST.nearbyKey)) return true;
    // A slip and a plural at once.
    const isCheapSlipOf = (form: string) => typed.at(-1) === plain(form).at(-1) && costOf(said, form) <= COST.swap;
    const extra = cost > COST.missedVowel && typed.at(-1) !== target.at(-1) ? LAST_LETTER : 0;
    return cost + extra <= budget || (meant.length >= 6 && pluralsOf(meant).slice(1).some(isCheapSlipOf));
  }

  const isSameWord = (said: string, meant: string) =>
    isFormOf(said, meant) || (!isNumeral(said + meant) && isSlipOf(said, meant));
  return { isFormOf, isSameWord };
}

/** A quick test that turns away most wrong guesses: few letters are left over when the two are matched up. */
function isWithinReach(typed: string, meant: string): boolean {
  const left = [...typed].reduce((rest, letter) => rest.replace(letter, ''), meant);
  const strays = typed.length - (meant.length - left.length);
  return left.length + strays <= (meant.length < 6 ? 4 : 5) && (typed[0] === meant[0] || typed.at(-1) === meant.at(-1));
}

function inflect(word: string, endings: readonly Ending[]): string[] {
  return endings.flatMap(([pattern, replacements]) =>
    pattern.test(word) ? listOf(replacements).map((each) => word.replace(pattern, each === '-' ? '' : each)) : [],
  );
}
