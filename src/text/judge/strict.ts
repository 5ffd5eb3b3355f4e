/** Marking for teachers. It only narrows what the judge accepts, so a list or a negation is still refused. */
import type { Judge } from './shared/contract.ts';
import { lowerCase } from './shared/words.ts';

/** Words, and the hyphens and apostrophes inside them, which are part of a spelling. */
const PIECE = /[\p{L}\p{M}\p{N}]+|(?<=[\p{L}\p{N}])['-](?=[\p{L}\p{N}])/gu;

/** Whether the guess has the answer letter for letter. The answer's article may be left out, but not changed. */
export function isSpeltAsIn(guess: string, answer: string, { isArticle }: Judge, language?: string): boolean {
  const said = piecesOf(guess, language);
  // ß has no everyday capital.
  const meant = piecesOf(/[\p{Ll}ẞ]/u.test(guess) ? answer : answer.replaceAll('ß', 'ss'), language);
  const bare = meant.length > 1 && isArticle(meant[0] ?? '') ? meant.slice(meant[1] === "'" ? 2 : 1) : meant;
  const isAt = (pieces: string[], start: number) => pieces.every((piece, index) => said[start + index] === piece);
  const followsArticle = (start: number) => isArticle(said[start - (said[start - 1] === "'" ? 2 : 1)] ?? '');
  return meant.length === 0 || said.some((_, at) => isAt(meant, at) || (isAt(bare, at) && !followsArticle(at)));
}

export function isSameSpelling(one: string, other: string, language?: string): boolean {
  const [first, second] = [one, other].map((text) => piecesOf(text, language).join(' ') || text);
  return first === second;
}

function piecesOf(text: string, language?: string): string[] {
  return lowerCase(text, language).match(PIECE) ?? [];
}
