import { type Board, duration } from '../../sdk/index.ts';
import { RIDDLES_IN_A_GAME } from './setup.ts';
import { text } from './text.ts';

export const boards: Board[] = [
  {
    id: 'riddle',
    kind: 'best',
    title: text.phrase('title'),
    description: text.phrase('board'),
    rows: 25,
    format: ({ value, tiebreak = 0 }, locale) =>
      text.in(locale)('boardRow', { right: value, count: RIDDLES_IN_A_GAME, time: duration(tiebreak, locale) }),
  },
];
