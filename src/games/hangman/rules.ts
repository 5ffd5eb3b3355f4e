import {
  type Context,
  checkWord,
  type GameEvent,
  type Instant,
  isProfane,
  letterOf,
  MINUTE,
  type Outcome,
  ok,
  type PlayerId,
  type Refusal,
  type Result,
  type Rules,
  type Transition,
  type WordEntry,
} from '../../sdk/pure.ts';
import { isFinished, type Options, type Round, runScore, type State, scoresOf, type View, viewOf } from './state.ts';
import { text } from './text.ts';

export type Move = { type: 'guess'; text: string } | { type: 'next'; entry: WordEntry; category: string };

export type Event = GameEvent &
  (
    | { type: 'letter'; player: PlayerId; letter: string; found: number }
    | { type: 'word'; player: PlayerId; guess: string; right: boolean }
    | { type: 'cleared'; level: number; word: string; lives: number }
    | { type: 'hanged'; word: string }
  );

const MISSES_BEFORE_SITTING_OUT = 2;
const POINTS_PER_LIFE_IN_A_RUN = 2;
const MAX_POINTS_FOR_A_RUN = 40;

export const rules: Rules<State, Move, View, Options, Event> = {
  version: 1,

  setup: ({ mode, lives, ranked, entry, category, theme }, { player }) => ({
    mode,
    starter: player,
    livesPerWord: lives,
    ranked,
    round: newRound(entry, category, lives),
    level: 1,
    theme,
    cleared: [],
    players: {},
    lastGuessAt: null,
    status: 'guessing',
    finisher: null,
  }),

  play(state, move, context) {
    if (move.type === 'guess') return guess(state, move.text, context);
    if (state.status !== 'cleared') return text.refuse('wordUnfinished');
    const round = newRound(move.entry, move.category, state.livesPerWord);
    return ok({ state: { ...state, round, level: state.level + 1, status: 'guessing' }, events: [] });
  },

  stop: (state) => ({ ...state, status: 'stopped' }),
  view: viewOf,
  outcome: outcomeOf,
};

function newRound({ word, clue }: WordEntry, category: string | null, lives: number): Round {
  return { word, clue: clue ?? null, category, lives, letters: [], wrongWords: [] };
}

/** A word as the buttons spell it: no accents, spaces or punctuation. */
function spelling(word: string): string {
  return [...word].map((character) => letterOf(character) ?? '').join('');
}

function guess(state: State, typed: string, { player, now }: Context): Result<Transition<State, Event>> {
  const barred = whyBarred(state, player, now);
  if (barred) return barred;
  const checked = checkWord(typed);
  if (!checked.ok) return text.refuse('unreadableGuess');

  const { round } = state;
  const secret = spelling(round.word);
  const guessed = spelling(checked.value);
  const isLetter = guessed.length === 1;
  if ((isLetter ? round.letters : round.wrongWords.map(spelling)).includes(guessed)) {
    return text.refuse('triedAlready', { guess: isLetter ? guessed : checked.value.toUpperCase() });
  }

  const right = isLetter ? secret.includes(guessed) : secret === guessed;
  // A wrong word stays on the message for all to read.
  if (!right && !isLetter && isProfane(checked.value)) return text.refuse('rudeGuess');
  const played: Round = {
    ...round,
    lives: round.lives - Number(!right),
    letters: isLetter ? [...round.letters, guessed].sort() : round.letters,
    wrongWords: isLetter || right ? round.wrongWords : [...round.wrongWords, checked.value],
  };
  const { hits = 0, misses = 0 } = state.players[player] ?? {};
  const record = { hits: hits + Number(right && isLetter), misses: misses + Number(!right) };
  const event: Event = isLetter
    ? { type: 'letter', player, letter: guessed, found: secret.split(guessed).length - 1 }
    : { type: 'word', player, guess: checked.value, right };

  const solved = right && (!isLetter || [...secret].every((letter) => played.letters.includes(letter)));
  const after = { ...state, round: played, players: { ...state.players, [player]: record }, lastGuessAt: now };
  return ok(conclude(after, solved ? player : null, event));
}

function conclude(state: State, solver: PlayerId | null, event: Event): Transition<State, Event> {
  const { word, lives } = state.round;
  if (lives === 0) return { state: { ...state, status: 'hanged' }, events: [event, { type: 'hanged', word }] };
  if (!solver) return { state, events: [event] };
  if (state.mode !== 'levels') return { state: { ...state, status: 'won', finisher: solver }, events: [event] };

  const cleared = [...state.cleared, lives];
  return {
    state: { ...state, status: 'cleared', cleared },
    events: [event, { type: 'cleared', level: state.level, word, lives }],
  };
}

export function whyBarred(state: State | View, player: PlayerId, now: Instant): Refusal | null {
  if (state.status === 'cleared') return text.refuse('wordSolved');
  if (player === state.starter) return state.mode === 'challenge' ? text.refuse('ownWord') : null;
  if ((state.players[player]?.misses ?? 0) < MISSES_BEFORE_SITTING_OUT) return null;
  if (state.mode !== 'challenge') return text.refuse('sittingOut');

  // A challenge's starter can't guess, so with everyone else sitting out it could never end.
  const isStalled = now - (state.lastGuessAt ?? now) >= MINUTE;
  return isStalled ? null : text.refuse('sittingOutForNow');
}

function outcomeOf(state: State): Outcome | null {
  if (!isFinished(state)) return null;
  const { ranked, status } = state;

  if (state.mode === 'levels') {
    const score = runScore(state);
    const marks = ['hangman-high-scores', 'hangman-average'].map((board) => ({ board, value: score }));
    const points = Math.min(MAX_POINTS_FOR_A_RUN, score * POINTS_PER_LIFE_IN_A_RUN);
    const verdict = status === 'hanged' && state.cleared.length > 0 ? 'won' : 'lost';
    return [{ player: state.starter, verdict, score, points: ranked ? points : 0, marks: ranked ? marks : [] }];
  }
  return scoresOf(state).map(({ player, score }) => ({
    player,
    verdict: status === 'won' ? 'won' : 'lost',
    score,
    points: ranked ? score : 0,
    marks: ranked ? [{ board: 'hangman', value: score }] : [],
  }));
}
