import { answerCores, guessCores, isOnlyChatter, withoutFillers } from './chatter.ts';
import { isCommonWord } from './dictionary.ts';
import { mendNumber, withDigits } from './numbers.ts';
import { isSamePhrase } from './phrase.ts';
import { isNumeral, toSymbols, toWords, type Words } from './text.ts';

/** Spelling out a number adds a few words. Far more is an essay or a list, and is refused before any costly comparison. */
const MAX_EXTRA_WORDS = 30;
/** Looking for misspelt numbers is the slowest step, so only a short guess gets it. */
const MAX_MENDED_WORDS = 5;
/** Only with both marks, since "left, right" is a list and "copy right" a word. */
const ASKING_IF_RIGHT = /, ?right\?+ ?$/i;
/** "Mercury (planet)", "a clock (or a watch)". */
const WITH_ASIDE = /^([^()]*[^()\s]) \(([^()]+)\)[.!?]*$/;

/** Judges a guess as a fair friend would: forgiving about how it is written, strict about what it says. */
export function isCorrectAnswer(guess: string, accepted: readonly string[]): boolean {
  const answers = accepted.flatMap((answer) => {
    const [, main, aside] = WITH_ASIDE.exec(answer) ?? [];
    return [answer, main, aside?.match(/^or (.+)/i)?.[1]].filter((each) => each !== undefined);
  });
  // "C (sea)" spells out a pun, where "clock (map)" hedges.
  const [, ...parts] = WITH_ASIDE.exec(guess) ?? [];
  return isAmong(guess, answers) || (parts.length > 0 && parts.every((part) => isAmong(part, answers)));
}

function isAmong(guess: string, accepted: readonly string[]): boolean {
  const guesses = guessCores(toWords(guess.replace(ASKING_IF_RIGHT, '')));
  return accepted.some((answer) => {
    const answerWords = toWords(answer);
    if (answerWords.length === 0) return matchesSymbols(guess, answer);
    return matchesWords(guesses, answerWords) && !spellsByAccident(guess, answerWords);
  });
}

/** Whether there is anything to judge. Bare punctuation is not a guess, unless it is the answer. */
export function isReadableAnswer(guess: string, accepted: readonly string[]): boolean {
  const hasPicture = /[\p{So}\p{Extended_Pictographic}]/u.test(guess);
  const hasWords = toWords(guess.replace(/[&+=]/g, '')).length > 0;
  return hasWords || hasPicture || isCorrectAnswer(guess, accepted);
}

function matchesWords(guesses: readonly Words[], answer: Words): boolean {
  const brief = guesses.filter((said) => said.length <= answer.length + MAX_EXTRA_WORDS);
  return answerCores(answer).some((meant) => brief.some((said) => saysTheSame(said, meant)));
}

/** Spaces are forgiven, but "fire, water" is a list and "not ice" a negation, whatever they spell run together. */
function spellsByAccident(guess: string, answer: Words): boolean {
  const parts = guess.split(/[,;/]|(?<=\bnot)\s/i).map(toWords);
  return parts
    .slice(1)
    .some(([next = ''], index) => answer.includes(parts[index]?.at(-1) + next) && isCommonWord(next));
}

function saysTheSame(said: Words, meant: Words): boolean {
  if (isSamePhrase(said, meant)) return true;
  const mayHaveFillers = Math.max(said.length, meant.length) > 2;
  if (mayHaveFillers && isSamePhrase(withoutFillers(said), withoutFillers(meant))) return true;
  const meantInDigits = withDigits(meant);
  if (!meantInDigits.some(isNumeral)) return false;
  const mended = said.length <= MAX_MENDED_WORDS ? said.map(mendNumber) : said;
  return isSamePhrase(withDigits(mended), meantInDigits);
}

/** For an answer with no words in it, such as `?` or an emoji. */
function matchesSymbols(guess: string, answer: string): boolean {
  const symbols = toSymbols(answer);
  if (symbols === '' || !isOnlyChatter(toWords(guess))) return false;
  const said = toSymbols(guess);
  // Around an emoji punctuation is noise, but `?!` is not `?`.
  return said === symbols || said.replace(/[.,!?'"]/g, '') === symbols;
}
