import type { Phrase, Refusal } from '../../base/result.ts';
import type { PackLanguage } from '../../text/alphabets.ts';
import { MAX_ENTRIES } from '../entries.ts';
import { packText } from '../text.ts';

/** One entry as a file gives it, whatever the format, before anything in it is checked. */
export interface Draft {
  line: number;
  /** The word or the riddle. */
  prompt: string;
  answers: string[];
  /** The clue or the hint. */
  help: string;
  ballot?: Ballot | undefined;
  image?: string;
  category?: string;
  /** The labels of filled columns that have no use. */
  ignored?: string[];
  /** The file says that it holds no HTML. */
  isPlain?: boolean;
}

/** A multiple-choice question's options. The draft's first answers are the key, which says which is right. */
export interface Ballot {
  /** With any blank ones, since a letter or number counts those too. */
  options: string[];
  keyCount: number;
  /** What the header says of the key: that it is a text, a letter or number, or an index; or that all options are wrong. */
  style: 'text' | 'place' | 'index' | 'unknown' | 'wrong';
  /** A list in JSON or YAML, which a program may count from 0. */
  isList: boolean;
  isKeyFirst: boolean;
}

/** Worth telling, though no entry is lost. */
export interface Note {
  note: Phrase;
  /** What the header calls the words or answers, if that is a language. */
  language?: PackLanguage | undefined;
}

export interface Problem {
  line: number;
  reason: Phrase;
}

export type Candidate = Draft | Problem | Note;

export type TreeFormat = 'JSON' | 'YAML';

/** JSON or YAML with every value as it was typed, every repeated key kept, and line numbers. */
export type Tree = Text | { type: 'list'; line: number; items: Tree[] } | { type: 'map'; line: number; pairs: Pair[] };

interface Text {
  type: 'text';
  line: number;
  text: string;
  /** An unquoted `null` or `~` in YAML: a fair answer, but no hint. */
  mayBeNull?: boolean;
}

export interface Pair {
  line: number;
  key: string;
  value: Tree;
}

export const MAX_DEPTH = 20;
export const MAX_TOKENS = MAX_ENTRIES * 100;
/** Leaves room for a header and such keys as AUTHOR; entries are counted exactly later. */
export const MAX_ITEMS = MAX_ENTRIES + 100;

/** A refusal as the reason for something else, without its `ok`. */
export function reasonOf({ code, args }: Phrase): Phrase {
  return args ? { code, args } : { code };
}

export function refuseAt(line: number, reason: Phrase): Refusal {
  return packText.refuse('atLine', { line, reason: reasonOf(reason) });
}

const EXCERPT_LENGTH = 30;

/** The start of a value, on one line, for a sentence to quote. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, EXCERPT_LENGTH * 4).replace(/[\s\p{C}]+/gu, ' ')];
  return `${characters.slice(0, EXCERPT_LENGTH).join('').trim()}${characters.length > EXCERPT_LENGTH ? '…' : ''}`;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

const MAX_LABELS_SHOWN = 8;

export function ignoredColumns(labels: readonly string[]): Phrase {
  const shown = labels.slice(0, MAX_LABELS_SHOWN).map(excerpt);
  if (labels.length > shown.length) shown.push('…');
  return packText.phrase('ignoredColumns', { count: labels.length, labels: shown.join(', ') });
}
