import type { GameModule } from '../engine/ui.ts';
import { battleships } from './battleships/index.ts';
import { hangman } from './hangman/index.ts';
import { herd } from './herd/index.ts';
import { riddle } from './riddle/index.ts';

export const games: readonly GameModule[] = [hangman, battleships, riddle, herd];
