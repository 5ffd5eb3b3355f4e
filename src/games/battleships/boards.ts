import type { Board } from '../../sdk/index.ts';
import { text } from './text.ts';

export const boards: Board[] = [
  { id: 'battleships', kind: 'points', title: text.phrase('title'), description: text.phrase('pointsBoard') },
  { id: 'duels', kind: 'rating', title: text.phrase('duelsTitle'), description: text.phrase('duelsBoard') },
];
