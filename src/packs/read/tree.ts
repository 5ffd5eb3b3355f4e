import { MAX_ENTRIES } from '../entries.ts';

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

export const TOO_DEEP = 'Lists and maps are nested too deeply here.';
export const TOO_MANY_VALUES = 'The file has too many values. Split it into smaller packs.';
