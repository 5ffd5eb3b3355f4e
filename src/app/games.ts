import type { GameModule } from '../engine/ui.ts';
import { battleships } from '../games/battleships/index.ts';
import { hangman } from '../games/hangman/index.ts';
import { herd } from '../games/herd/index.ts';
import { riddle } from '../games/riddle/index.ts';

export const games: readonly GameModule[] = [hangman, battleships, riddle, herd];
