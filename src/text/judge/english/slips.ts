/** Tells a typing or spelling mistake from another word, by the dictionary. */

import { slipCost } from '../shared/distance.ts';
import { isCommonWord, isPlayableWord, looksEnglish, lookUp } from './dictionary.ts';
import { COST, TYPING } from './typing.ts';

/** The most a slip may cost, by the length of the word. From about seven letters there is room for two. */
const BUDGETS = [0, 0, 0, 5, 7, 9, 11, 13, 15, 17, 18, 19, 20];
/** "Dpg" can only be a slip, where "dag" might be a word that the dictionary lacks. */
const GIBBERISH_ALLOWANCE = 4;
const LONGEST_WORD = 45;
const MAX_EDITS = 3;
/** Real words that are typed far more often by mistake for another. */
const MISTAKEN = new Map(Object.entries({ lightening: 'lightning', breathe: 'breath', loosing: 'losing' }));
/** Everyday words that are newer than the dictionaries. */
const NEW_WORDS = new Set(['wifi', 'ipad', 'ipod', 'iphone', 'xbox', 'lego', 'uber', 'ebook', 'vape', 'emoji', 'vlog']);

/** Whether `typed` is an attempt at `meant`, rather than some other word. */
export function isSlipOf(typed: string, meant: string): boolean {
  if (!isWithinReach(typed, meant) || NEW_WORDS.has(typed)) return false;
  if (MISTAKEN.get(typed) === meant) return true;
  const entry = lookUp(typed);
  // Whoever types "calender" means the calendar, not the machine for pressing cloth.
  if (entry) return entry.rarity >= 55 && isCommonWord(meant) && differsInWeakEnding(typed, meant);
  if (isRomanNumeral(typed) && isRomanNumeral(meant)) return false;
  const cost = slipCost(typed, meant, TYPING);
  if (cost > budgetFor(typed, meant) || isInflection(typed, meant)) return false;
  if (isPlayableWord(typed) && !isLikelierSlip(typed, meant, cost)) return false;
  if (cost <= COST.sameSound) return true;
  if (isShortening(typed, meant) || inflectsAnotherWord(typed, meant)) return false;
  if (cost > COST.missedLetter) return !hasPartSwapped(typed, meant, 3);
  // A likely slip often makes a short word by chance, as in "carpit", so it takes longer parts to count.
  return typed.length !== meant.length || !hasPartSwapped(typed, meant, 4);
}

/** A quick test that turns away most wrong guesses. */
function isWithinReach(typed: string, meant: string): boolean {
  if (meant.length < 3 || meant.length > LONGEST_WORD || typed.length < 3) return false;
  if (Math.abs(typed.length - meant.length) > MAX_EDITS) return false;
  return [...typed].filter((letter) => !meant.includes(letter)).length <= MAX_EDITS;
}

function budgetFor(typed: string, meant: string): number {
  // With no dictionary for other scripts, only swapped and doubled letters are safe to forgive.
  if (!/^[a-z]+$/.test(meant)) return /^[\p{Script=Cyrillic}\p{Script=Greek}]{5,}$/u.test(meant) ? COST.swap : 0;
  const budget = BUDGETS[Math.min(meant.length, BUDGETS.length - 1)] ?? 0;
  // The dictionary has no names either, so nothing else would tell Ireland from Iceland.
  if (!lookUp(meant)) return Math.min(budget, meant.length < 8 ? COST.nearbyKey : 2 * COST.vowel);
  return looksEnglish(typed) ? budget : budget + GIBBERISH_ALLOWANCE;
}

/** "Mistery" is a word to a Scrabble player, and a slip to everyone else. Short words have too many neighbours to tell. */
function isLikelierSlip(typed: string, meant: string, cost: number): boolean {
  return meant.length >= 6 && typed[0] === meant[0] && cost <= COST.vowel;
}

function differsInWeakEnding(one: string, other: string): boolean {
  const blurred = (word: string) => word.replace(/(?<=.{5})[aeo](r|nt|nce)(s?)$/, '_$1$2');
  return blurred(one) === blurred(other);
}

function isRomanNumeral(word: string): boolean {
  return /^[ivxl]+$/.test(word);
}

/** Words that no dictionary lists but that mean something else: "unshadow", "pianoed". */
function isInflection(typed: string, meant: string): boolean {
  const stem = meant.replace(/e$/, '');
  const hasSuffix = ['ed', 'er', 'ing', 'ish'].some((suffix) => typed === stem + suffix);
  return hasSuffix || ['un', 'non', 'no', 'not', 're', 'de'].some((prefix) => typed === prefix + meant);
}

/** "Fam" and "div" are more often abbreviations than slips for "fame" and "dive". */
function isShortening(typed: string, meant: string): boolean {
  return typed.length <= 3 && meant.startsWith(typed);
}

/** "Frogging" is in no list, but it comes from "frog" and not from "flog". */
function inflectsAnotherWord(typed: string, meant: string): boolean {
  const [, stem, suffix = ''] = /^(.{3,}?)(s|ed|ing)$/.exec(typed) ?? [];
  if (!stem || !meant.endsWith(suffix)) return false;
  const stems = suffix === 's' ? [stem] : [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')];
  return stems.some((word) => !meant.startsWith(word.slice(0, -1)) && lookUp(word) !== undefined);
}

/** "Toothcrush" for "toothbrush": one half is kept and the other is a different word. */
function hasPartSwapped(typed: string, meant: string, shortestPart: number): boolean {
  for (let cut = shortestPart; cut <= meant.length - shortestPart; cut++) {
    const head = meant.slice(0, cut);
    const tail = meant.slice(cut);
    if (!typed.startsWith(head) && !typed.endsWith(tail)) continue;
    const swapped = typed.startsWith(head) ? typed.slice(cut) : typed.slice(0, -tail.length);
    if (swapped.length >= shortestPart && [head, tail, swapped].every(isCommonWord)) return true;
  }
  return false;
}
