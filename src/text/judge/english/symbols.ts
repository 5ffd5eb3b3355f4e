/** Answers with no words in them, such as `?` or an emoji. The ruled judge borrows this, English chatter and all. */
import { toSymbols, toWords } from '../shared/words.ts';
import { isOnlyChatter } from './chatter.ts';

/** False for an answer that has words. */
export function matchesEmoji(guess: string, answer: string): boolean {
  return toWords(answer).length === 0 && matchesSymbols(guess, answer);
}

export function matchesSymbols(guess: string, answer: string): boolean {
  const symbols = toSymbols(answer);
  if (symbols === '' || !isOnlyChatter(toWords(guess))) return false;
  const said = toSymbols(guess);
  // Around an emoji punctuation is noise, but `?!` is not `?`.
  return said === symbols || said.replace(/[.,!?'"]/g, '') === symbols;
}
