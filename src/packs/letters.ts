import { ok, type Refusal, type Result } from '../base/result.ts';
import { letterOf, PACK_LANGUAGE_NAMES, PACK_LANGUAGES, type PackLanguage, spreadOut } from '../text/alphabets.ts';
import { MAX_WORD_LENGTH } from './entries.ts';
import { packText } from './text.ts';

/** One square can't stand for two buttons. */
const DOUBLE_LETTERS: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th', ĳ: 'ij' };

/** Normalising a pile of accents takes quadratic time, and no language stacks more than the first group keeps. */
export const EXCESS_ACCENTS = /(\p{M}{8})\p{M}+/gu;
/** Textbooks mark the stressed vowel, which is no part of the spelling. */
const STRESS_MARK = /(?<=\p{Script=Cyrillic})\u0301/gu;

const REVEALED_FROM_THE_START = " -'";

/** The word as hangman stores it, or why it can't be won with the language's letters. */
export function checkWord(text: string, language: PackLanguage = 'en'): Result<string> {
  const word = tidyWord(text);
  const characters = [...spreadOut(word, language)];
  if (characters.length > MAX_WORD_LENGTH) {
    return packText.refuse('wordTooLong', { length: characters.length, most: MAX_WORD_LENGTH });
  }
  const isLetter = (character: string) => letterOf(character, language) !== null;
  const unplayable = characters.find((each) => !isLetter(each) && !REVEALED_FROM_THE_START.includes(each));
  if (unplayable !== undefined) return refuseUnplayable(unplayable, language);
  if (!characters.some(isLetter)) return packText.refuse('noLetters');
  return ok(word);
}

/** Whether any of the alphabets can play it. */
export function couldBeWord(text: string): boolean {
  const languages = /\P{ASCII}/u.test(text) ? PACK_LANGUAGES : (['en'] as const);
  return languages.some((language) => checkWord(text, language).ok);
}

/** Phones and word processors swap in curly apostrophes, long dashes and invisible characters. */
function tidyWord(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(EXCESS_ACCENTS, '$1')
    .normalize('NFC')
    .replace(STRESS_MARK, '')
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

function refuseUnplayable(character: string, language: PackLanguage): Refusal {
  if (/[\p{C}\p{M}]/u.test(character)) return packText.refuse('hiddenCharacter');
  if (language !== 'en')
    return packText.refuse('notInAlphabet', { character, language: PACK_LANGUAGE_NAMES[language] });
  const spelling = DOUBLE_LETTERS[character.toLowerCase()];
  return spelling
    ? packText.refuse('doubleLetter', { character, spelling })
    : packText.refuse('unplayable', { character });
}
