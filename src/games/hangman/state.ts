import type { PlayerId } from '../../engine/game.ts';
import type { Instant } from '../../engine/time.ts';
import type { WordEntry } from '../../packs/entries.ts';

export type Mode = 'classic' | 'levels' | 'challenge';

export const STANDARD_LIVES = 6;
export const MAX_LIVES = 10;

export interface Options {
  mode: Mode;
  lives: number;
  ranked: boolean;
  entry: WordEntry;
  category: string | null;
  theme: string | null;
}

/** One word. */
export interface Round {
  word: string;
  clue: string | null;
  category: string | null;
  lives: number;
  /** Right and wrong, in alphabetical order. */
  letters: string[];
  wrongWords: string[];
}

export interface State {
  mode: Mode;
  starter: PlayerId;
  livesPerWord: number;
  ranked: boolean;
  round: Round;
  level: number;
  /** The category that a run keeps to, if the player chose one. */
  theme: string | null;
  /** The lives left on each level cleared. */
  cleared: number[];
  players: Record<PlayerId, { hits: number; misses: number }>;
  lastGuessAt: Instant | null;
  /** `cleared` is the pause between levels. */
  status: 'guessing' | 'cleared' | 'won' | 'hanged' | 'stopped';
  finisher: PlayerId | null;
}
