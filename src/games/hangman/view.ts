import type { PlayerId } from '../../engine/game.ts';
import { letterOf } from '../../packs/letters.ts';
import { isFinished, runScore, scoresOf } from './scoring.ts';
import type { State } from './state.ts';

export interface View
  extends Pick<
    State,
    'mode' | 'starter' | 'livesPerWord' | 'ranked' | 'status' | 'level' | 'theme' | 'players' | 'lastGuessAt'
  > {
  /** The word with `_` for each letter still hidden. */
  masked: string;
  /** Null while it is a secret. */
  word: string | null;
  clue: string | null;
  category: string | null;
  lives: number;
  used: { letter: string; right: boolean }[];
  wrongWords: string[];
  runScore: number;
  /** Empty until the end. */
  scores: { player: PlayerId; score: number }[];
}

export function viewOf(state: State): View {
  const { mode, starter, livesPerWord, ranked, status, players, lastGuessAt } = state;
  const { word, clue, category, lives, letters, wrongWords } = state.round;
  const spelt = [...word].map((character) => ({ character, letter: letterOf(character) }));
  return {
    mode,
    starter,
    livesPerWord,
    ranked,
    status,
    players,
    lastGuessAt,
    masked: spelt
      .map(({ character, letter }) => (letter === null || letters.includes(letter) ? character : '_'))
      .join(''),
    word: status === 'guessing' ? null : word,
    clue: mode === 'classic' && status === 'guessing' ? null : clue,
    category,
    lives,
    used: letters.map((letter) => ({ letter, right: spelt.some((each) => each.letter === letter) })),
    wrongWords,
    level: state.level,
    theme: state.theme,
    runScore: runScore(state),
    scores: isFinished(state) ? scoresOf(state) : [],
  };
}
