/** What a game of hangman is at any moment, and how much of that its players see. */
import { type Instant, letterOf, type PlayerId, type WordEntry } from '../../sdk/pure.ts';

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

export function isFinished({ status }: State): boolean {
  return status !== 'guessing' && status !== 'cleared';
}

export function runScore({ cleared }: State): number {
  return cleared.reduce((total, lives) => total + lives, 0);
}

/** Everyone who guessed; and the starter, unless they set the word. */
export function scoresOf(state: State): { player: PlayerId; score: number }[] {
  const players = new Set([...(state.mode === 'challenge' ? [] : [state.starter]), ...Object.keys(state.players)]);
  const scoreOf = (player: PlayerId) =>
    (state.players[player]?.hits ?? 0) + (player === state.finisher ? state.round.lives : 0);
  return [...players].map((player) => ({ player, score: scoreOf(player) })).sort((a, b) => b.score - a.score);
}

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

export function disguise(state: State): State {
  if (state.status !== 'guessing') return state;
  const { word, clue, letters } = state.round;
  const unused = [...'ZQXJKVBPYGFWMUCLDRHSNIOATE'].find((letter) => !letters.includes(letter));
  const other = [...word].map((character) => {
    const letter = letterOf(character);
    return letter === null || letters.includes(letter) ? character : unused;
  });
  return { ...state, round: { ...state.round, word: other.join(''), clue: state.mode === 'classic' ? '?' : clue } };
}
