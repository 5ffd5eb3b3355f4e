import type { Context, Game, GameEvent, PlayerId, Step } from '../../engine/game.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { type Instant, MINUTE } from '../../engine/time.ts';
import type { WordEntry } from '../../packs/entries.ts';
import { checkWord, letterOf } from '../../packs/letters.ts';
import { isProfane } from '../../packs/profanity.ts';
import { outcomeOf } from './scoring.ts';
import type { Options, Round, State } from './state.ts';
import { type View, viewOf } from './view.ts';

export type Move = { type: 'guess'; text: string } | { type: 'next'; entry: WordEntry; category: string };

export type Event = GameEvent &
  (
    | { type: 'letter'; player: PlayerId; letter: string; found: number }
    | { type: 'word'; player: PlayerId; guess: string; right: boolean }
    | { type: 'cleared'; level: number; word: string; lives: number }
    | { type: 'hanged'; word: string }
  );

const MISSES_BEFORE_SITTING_OUT = 2;

export const rules: Game<State, Move, View, Options, Event> = {
  id: 'hangman',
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
    if (state.status !== 'cleared') return refuse('Finish this word first.');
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

function guess(state: State, text: string, { player, now }: Context): Result<Step<State, Event>> {
  const barred = whyBarred(state, player, now);
  if (barred) return refuse(barred);
  const checked = checkWord(text);
  if (!checked.ok) return refuse('A guess is one letter or the whole word, in letters from A to Z. That cost nothing.');

  const { round } = state;
  const secret = spelling(round.word);
  const guessed = spelling(checked.value);
  const isLetter = guessed.length === 1;
  if ((isLetter ? round.letters : round.wrongWords.map(spelling)).includes(guessed)) {
    return refuse(`**${isLetter ? guessed : checked.value.toUpperCase()}** has been tried already. That cost nothing.`);
  }

  const right = isLetter ? secret.includes(guessed) : secret === guessed;
  // A wrong word stays on the message for all to read.
  if (!right && !isLetter && isProfane(checked.value)) return refuse('Not that word, please. It cost nothing.');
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

function conclude(state: State, solver: PlayerId | null, event: Event): Step<State, Event> {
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

export function whyBarred(state: State | View, player: PlayerId, now: Instant): string | null {
  if (state.status === 'cleared') return 'That word is solved. Press **Next level** for another.';
  if (player === state.starter)
    return state.mode === 'challenge' ? 'You set this word, so leave it to the others!' : null;
  if ((state.players[player]?.misses ?? 0) < MISSES_BEFORE_SITTING_OUT) return null;
  if (state.mode !== 'challenge') return 'Two misses, so you sit out the rest of this word. Cheer them on!';

  // A challenge's starter can't guess, so with everyone else sitting out it could never end.
  const isStalled = now - (state.lastGuessAt ?? now) >= MINUTE;
  return isStalled ? null : 'Two misses, so you sit out, unless nobody guesses for a minute.';
}
