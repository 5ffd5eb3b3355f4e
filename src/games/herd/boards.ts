import type { Board } from '../../sdk/index.ts';
import { text } from './text.ts';

export const board: Board = {
  id: 'herd',
  kind: 'best-by-part',
  title: text.phrase('boardTitle'),
  description: text.phrase('boardDescription'),
  // A mark is in tenths of a second, and its part is its level.
  format: ({ value, parts = {} }, locale) =>
    text.in(locale)('boardRow', { seconds: value / 10, levels: Object.keys(parts).length }),
};
