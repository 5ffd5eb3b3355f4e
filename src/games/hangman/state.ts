/** What a game of hangman is at any moment, and how much of that its players see. */
import {
  ALPHABETS,
  type Instant,
  letterOf,
  type PackLanguage,
  type PlayerId,
  spreadOut,
  type WordEntry,
} from '../../sdk/pure.ts';

export type Mode = 'classic' | 'levels' | 'challenge';

export const STANDARD_LIVES = 6;
export const MAX_LIVES = 10;

/** What a word takes from its list. */
export interface Terms {
  /** Whose alphabet it is in. English, if left out. */
  language?: PackLanguage;
  /** A guess at the whole word needs its accents. */
  strict?: true;
  /** Its clue shows from the start, even in a classic game. */
  clues?: true;
}

export interface Options {
  mode: Mode;
  lives: number;
  ranked: boolean;
  entry: WordEntry;
  terms?: Terms;
  category: string | null;
  theme: string | null;
}

/** One word. */
export interface Round extends Terms {
  word: string;
  clue: string | null;
  category: string | null;
  lives: number;
  /** Right and wrong, in alphabetical order. */
  letters: string[];
  wrongWords: string[];
  /** The pack that the run was using, if it had been removed when this word was dealt. */
  removedPack?: string;
}

interface Guesser {
  /** Letters of the word that they uncovered, each counted once. */
  hits: number;
  misses: number;
  guessedAt: Instant;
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
  players: Record<PlayerId, Guesser>;
  /** Its letter is null for a guess at the whole word. */
  lastGuess: { player: PlayerId; letter: string | null; found: number } | null;
  /** `cleared` is the pause between levels. */
  status: 'guessing' | 'cleared' | 'won' | 'hanged' | 'stopped';
  quitter: PlayerId | null;
}

/** A game as version 1 of the rules stored it. */
interface StateV1 extends Omit<State, 'players' | 'lastGuess' | 'quitter'> {
  players: Record<PlayerId, Omit<Guesser, 'guessedAt'>>;
  lastGuessAt: Instant | null;
  finisher: PlayerId | null;
}

export function migrate(old: unknown): State {
  const { players, lastGuessAt, finisher: _, ...state } = old as StateV1;
  const guessers = Object.entries(players).map(([player, each]) => [player, { ...each, guessedAt: lastGuessAt ?? 0 }]);
  return { ...state, players: Object.fromEntries(guessers), lastGuess: null, quitter: null };
}

export function isFinished({ status }: State): boolean {
  return status !== 'guessing' && status !== 'cleared';
}

export function runScore({ cleared }: State): number {
  return cleared.reduce((total, lives) => total + lives, 0);
}

/**
 * A point for each letter uncovered, and on a win a share of the lives left in proportion to those letters. Who made
 * the last guess plays no part, so there is nothing to gain by spelling out a known word or by pouncing on its end.
 */
export function scoreOf({ players, status, round }: State, player: PlayerId): number {
  const hits = players[player]?.hits ?? 0;
  if (status !== 'won' || hits === 0) return hits;
  const allHits = Object.values(players).reduce((total, each) => total + each.hits, 0);
  return hits + Math.round((round.lives * hits) / allHits);
}

export interface View
  extends Pick<
    State,
    'mode' | 'starter' | 'livesPerWord' | 'ranked' | 'status' | 'level' | 'theme' | 'players' | 'lastGuess'
  > {
  language: PackLanguage;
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
  removedPack: string | null;
}

export function viewOf(state: State): View {
  const { mode, starter, livesPerWord, ranked, status, players, lastGuess } = state;
  const { word, clue, category, lives, letters, wrongWords, language = 'en', clues } = state.round;
  const spelt = [...spreadOut(word, language)].map((character) => ({
    character,
    letter: letterOf(character, language),
  }));
  return {
    mode,
    starter,
    livesPerWord,
    ranked,
    status,
    players,
    lastGuess,
    language,
    masked: spelt
      .map(({ character, letter }) => (letter === null || letters.includes(letter) ? character : '_'))
      .join(''),
    word: status === 'guessing' ? null : word,
    clue: mode === 'classic' && status === 'guessing' && !clues ? null : clue,
    category,
    lives,
    used: letters.map((letter) => ({ letter, right: spelt.some((each) => each.letter === letter) })),
    wrongWords,
    level: state.level,
    theme: state.theme,
    runScore: runScore(state),
    removedPack: state.round.removedPack ?? null,
  };
}

export function disguise(state: State): State {
  if (state.status !== 'guessing') return state;
  const { word, clue, letters, language = 'en', clues } = state.round;
  const unused = [...ALPHABETS[language].commonestFirst].findLast((letter) => !letters.includes(letter));
  const other = [...spreadOut(word, language)].map((character) => {
    const letter = letterOf(character, language);
    return letter === null || letters.includes(letter) ? character : unused;
  });
  return {
    ...state,
    round: { ...state.round, word: other.join(''), clue: state.mode === 'classic' && !clues ? '?' : clue },
  };
}
