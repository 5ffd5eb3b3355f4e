import { ok, type Refusal, type Result } from '../base/result.ts';
import { MAX_WORD_LENGTH } from './entries.ts';
import { packText } from './text.ts';

/** Unicode doesn't take these apart into a plain letter and an accent. */
const STROKED: Readonly<Record<string, string>> = { Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Ħ: 'H', Ŧ: 'T', Ŀ: 'L' };

/** One square can't stand for two buttons. */
const DOUBLE_LETTERS: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th', ĳ: 'ij' };

/** Normalising a pile of accents takes quadratic time, and no language stacks more than the first group keeps. */
export const EXCESS_ACCENTS = /(\p{M}{8})\p{M}+/gu;

const REVEALED_FROM_THE_START = " -'";

/** The button, A to Z, that reveals a character; null if none does. */
export function letterOf(character: string): string | null {
  if (character.length === 1 && character >= 'a' && character <= 'z') return character.toUpperCase();
  const bare = character.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  return /^[A-Z]$/.test(bare) ? bare : (STROKED[bare] ?? null);
}

/** The word as hangman stores it, or why it can't be won with A to Z. */
export function checkWord(text: string): Result<string> {
  const word = tidyWord(text);
  const characters = [...word];
  if (characters.length > MAX_WORD_LENGTH) {
    return packText.refuse('wordTooLong', { length: characters.length, most: MAX_WORD_LENGTH });
  }
  const unplayable = characters.find((each) => letterOf(each) === null && !REVEALED_FROM_THE_START.includes(each));
  if (unplayable !== undefined) return refuseUnplayable(unplayable);
  if (!characters.some(letterOf)) return packText.refuse('noLetters');
  return ok(word);
}

/** Phones and word processors swap in curly apostrophes, long dashes and invisible characters. */
function tidyWord(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(EXCESS_ACCENTS, '$1')
    .normalize('NFC')
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

function refuseUnplayable(character: string): Refusal {
  const spelling = DOUBLE_LETTERS[character.toLowerCase()];
  if (spelling) return packText.refuse('doubleLetter', { character, spelling });
  return /[\p{C}\p{M}]/u.test(character)
    ? packText.refuse('hiddenCharacter')
    : packText.refuse('unplayable', { character });
}
