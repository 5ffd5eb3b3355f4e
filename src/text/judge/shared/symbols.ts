/** Answers with no words in them, such as `?` or an emoji. The caller checks that the guess's words are only chatter. */
import { toSymbols, toWords } from './words.ts';

/** False for an answer that has words. */
export function matchesEmoji(guess: string, answer: string): boolean {
  return toWords(answer).length === 0 && matchesSymbols(guess, answer);
}

export function matchesSymbols(guess: string, answer: string): boolean {
  const [said, symbols] = [toSymbols(guess), toSymbols(answer)];
  // Around an emoji punctuation is noise, but `?!` is not `?`.
  return symbols !== '' && (said === symbols || said.replace(/[.,!?'"]/g, '') === symbols);
}
