import { type Refusal, refuse } from '../../base/result.ts';
import { MAX_ENTRIES } from '../entries.ts';

/** One entry as a file gives it, whatever the format, before anything in it is checked. */
export interface Draft {
  line: number;
  /** The word or the riddle. */
  prompt: string;
  answers: string[];
  /** The clue or the hint. */
  help: string;
}

export interface Problem {
  line: number;
  reason: string;
}

export type Candidate = Draft | Problem;

export const TOO_MANY_ENTRIES = `The file has more than ${MAX_ENTRIES.toLocaleString('en')} entries. Split it into smaller packs.`;

export function refuseAt(line: number, reason: string): Refusal {
  return refuse(`Line ${line}: ${reason}`);
}

const EXCERPT_LENGTH = 30;

/** Quotes the start of a value, on one line. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, EXCERPT_LENGTH * 4).replace(/[\s\p{C}]+/gu, ' ')];
  return `“${characters.slice(0, EXCERPT_LENGTH).join('').trim()}${characters.length > EXCERPT_LENGTH ? '…' : ''}”`;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
