import {
  ALPHABETS,
  type Context,
  capitals,
  checkWord,
  type GameEvent,
  type Instant,
  MINUTE,
  type Outcome,
  ok,
  PACK_LANGUAGE_NAMES,
  type PlayerId,
  type PlayerResult,
  type Refusal,
  type Result,
  type Rules,
  type Transition,
  type WordEntry,
} from '../../sdk/pure.ts';
import { fittedTo, identityOf, isPlainlyTyped, spelling } from './spelling.ts';
import {
  isFinished,
  migrate,
  type Options,
  type Round,
  runScore,
  type State,
  scoreOf,
  type Terms,
  type View,
  viewOf,
} from './state.ts';
import { text } from './text.ts';

export type Move =
  /** A listed word means itself, and never another with its accents left off. */
  | { type: 'guess'; text: string; isRude?: true; isListed?: true }
  | { type: 'next'; entry: WordEntry; terms?: Terms; category: string; removedPack?: string };

/** With the word's language unless that is English, since languages differ in how they write capitals. */
export type Event = GameEvent &
  Pick<Terms, 'language'> &
  (
    | { type: 'letter'; player: PlayerId; letter: string; found: number }
    | { type: 'word'; player: PlayerId; guess: string; right: boolean }
    | { type: 'cleared'; level: number; word: string; lives: number }
    | { type: 'hanged'; word: string }
    | { type: 'pack-removed'; pack: string }
  );

const MISSES_BEFORE_SITTING_OUT = 2;
/** For how long after a guess its player counts as still guessing. */
const STILL_GUESSING_MS = MINUTE;
const POINTS_PER_LIFE_IN_A_RUN = 2;
const MAX_POINTS_FOR_A_RUN = 40;

export const rules: Rules<State, Move, View, Options, Event> = {
  version: 2,
  migrate,

  setup: ({ mode, lives, ranked, entry, terms, category, theme }, { player }) => ({
    mode,
    starter: player,
    livesPerWord: lives,
    ranked,
    round: newRound(entry, category, lives, terms),
    level: 1,
    theme,
    cleared: [],
    players: {},
    lastGuess: null,
    status: 'guessing',
    quitter: null,
  }),

  play(state, move, context) {
    if (move.type === 'guess') return guess(state, move, context);
    if (state.status !== 'cleared') return text.refuse('wordUnfinished');
    const { entry, terms, category, removedPack } = move;
    const round = newRound(entry, category, state.livesPerWord, terms);
    const next: State = { ...state, round, level: state.level + 1, lastGuess: null, status: 'guessing' };
    if (removedPack === undefined) return ok({ state: next, events: [] });
    return ok({
      state: { ...next, theme: null, round: { ...round, removedPack } },
      events: [{ type: 'pack-removed', pack: removedPack }],
    });
  },

  stop: (state, quitter) => ({ ...state, status: 'stopped', quitter }),
  view: viewOf,
  outcome: outcomeOf,
};

function newRound({ word, clue }: WordEntry, category: string | null, lives: number, terms?: Terms): Round {
  return { ...terms, word, clue: clue ?? null, category, lives, letters: [], wrongWords: [] };
}

function guess(
  state: State,
  move: Move & { type: 'guess' },
  { player, now }: Context,
): Result<Transition<State, Event>> {
  const barred = whyBarred(state, player, now);
  if (barred) return barred;
  const { round } = state;
  const { language = 'en' } = round;
  const checked = checkWord(move.text, language);
  if (!checked.ok && language === 'en') return text.refuse('unreadableGuess');
  if (!checked.ok) return text.refuse('foreignGuess', { language: PACK_LANGUAGE_NAMES[language] });

  const secret = spelling(round.word, language);
  const isLetter = spelling(checked.value, language).length === 1;
  const attempt = isLetter ? checked.value : fittedTo(round.word, checked.value, round);
  if (attempt === null) return text.refuse('wrongLength', { letters: secret.length });
  const guessed = isLetter ? spelling(attempt, language) : identityOf(attempt, round);
  if ((isLetter ? round.letters : round.wrongWords.map((word) => identityOf(word, round))).includes(guessed)) {
    return text.refuse('triedAlready', { guess: isLetter ? guessed : capitals(attempt, language) });
  }

  const right = isLetter
    ? secret.includes(guessed)
    : identityOf(round.word, round) === guessed || (!move.isListed && isPlainlyTyped(round.word, attempt, round));
  // A wrong word stays on the message for all to read.
  if (!right && !isLetter && move.isRude) return text.refuse('rudeGuess');
  const played: Round = {
    ...round,
    lives: round.lives - Number(!right),
    letters: isLetter
      ? [...ALPHABETS[language].letters].filter((each) => each === guessed || round.letters.includes(each))
      : round.letters,
    wrongWords: isLetter || right ? round.wrongWords : [...round.wrongWords, attempt],
  };
  const hidden = [...new Set(secret)].filter((letter) => !round.letters.includes(letter)).length;
  const uncovered = right ? (isLetter ? 1 : hidden) : 0;
  const { hits = 0, misses = 0 } = state.players[player] ?? {};
  const guesser = { hits: hits + uncovered, misses: misses + Number(!right), guessedAt: now };
  const found = secret.split(guessed).length - 1;
  const event: Event = isLetter
    ? { type: 'letter', player, letter: guessed, found }
    : { type: 'word', player, guess: attempt, right };

  const lastGuess = { player, letter: isLetter ? guessed : null, found };
  const after = { ...state, round: played, players: { ...state.players, [player]: guesser }, lastGuess };
  const { state: concluded, events } = conclude(after, uncovered === hidden, event);
  return ok({ state: concluded, events: language === 'en' ? events : events.map((each) => ({ ...each, language })) });
}

function conclude(state: State, isSolved: boolean, event: Event): Transition<State, Event> {
  const { word, lives } = state.round;
  if (lives === 0) return { state: { ...state, status: 'hanged' }, events: [event, { type: 'hanged', word }] };
  if (!isSolved) return { state, events: [event] };
  if (state.mode !== 'levels') return { state: { ...state, status: 'won' }, events: [event] };

  const cleared = [...state.cleared, lives];
  return {
    state: { ...state, status: 'cleared', cleared },
    events: [event, { type: 'cleared', level: state.level, word, lives }],
  };
}

export function whyBarred(
  { status, mode, starter, players }: State | View,
  player: PlayerId,
  now: Instant,
): Refusal | null {
  if (status === 'cleared') return text.refuse('wordSolved');
  if (player === starter && mode === 'challenge') return text.refuse('ownWord');
  const isInPlay = (each: PlayerId) => each === starter || (players[each]?.misses ?? 0) < MISSES_BEFORE_SITTING_OUT;
  if (isInPlay(player)) return null;

  // Sitting out saves the lives for the others, so it has no point once none of them is guessing.
  const isAnotherGuessing = Object.entries(players).some(
    ([other, { guessedAt }]) => isInPlay(other) && now - guessedAt < STILL_GUESSING_MS,
  );
  return isAnotherGuessing ? text.refuse('sittingOut') : null;
}

/** Giving up counts against the quitter alone, and a game that just stopped counts only for those who guessed. */
function playersWithResults({ mode, status, starter, quitter, players }: State): PlayerId[] {
  const guessers = Object.keys(players);
  if (quitter) return mode === 'challenge' ? [] : [quitter];
  return status === 'stopped' || mode === 'challenge' ? guessers : [...new Set([starter, ...guessers])];
}

function outcomeOf(state: State): Outcome | null {
  if (!isFinished(state)) return null;
  const results = playersWithResults(state).map((player): PlayerResult => {
    if (state.mode !== 'levels') {
      const score = scoreOf(state, player);
      const verdict = state.status === 'won' ? 'won' : 'lost';
      return { player, verdict, score, points: score, marks: [{ board: 'hangman', value: score }] };
    }
    const score = runScore(state);
    const marks = ['hangman-high-scores', 'hangman-average'].map((board) => ({ board, value: score }));
    const points = Math.min(MAX_POINTS_FOR_A_RUN, score * POINTS_PER_LIFE_IN_A_RUN);
    return { player, verdict: 'cleared', levels: state.cleared.length, score, points, marks };
  });
  return results
    .map((result) => (state.ranked ? result : { ...result, unranked: true, points: 0, marks: [] }))
    .sort((a, b) => b.score - a.score);
}
