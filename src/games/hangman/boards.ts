import type { Board } from '../../sdk/index.ts';
import { text } from './text.ts';

export const boards: Board[] = [
  { id: 'hangman', kind: 'points', title: text.phrase('title'), description: text.phrase('pointsBoard') },
  {
    id: 'hangman-high-scores',
    kind: 'runs',
    title: text.phrase('highScoresTitle'),
    description: text.phrase('highScoresBoard'),
  },
  {
    id: 'hangman-average',
    kind: 'average',
    title: text.phrase('averagesTitle'),
    description: text.phrase('averagesBoard'),
  },
];
