import type { Square } from '../../../src/base/grid.ts';
import type { Result } from '../../../src/base/result.ts';
import { createRng } from '../../../src/base/rng.ts';
import { dealPuzzle, LEVELS, type Puzzle } from '../../../src/games/herd/levels.ts';
import { type Move, rules } from '../../../src/games/herd/rules.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../src/games/herd/settings.ts';
import { solve } from '../../../src/games/herd/solver.ts';
import type { State } from '../../../src/games/herd/state.ts';
import { ENGLISH, translate } from '../../../src/text/catalogue.ts';

export const context = { player: 'shepherd', now: 0, rng: createRng('context') };

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(translate(result, ENGLISH));
  return result.value;
}

/** A refusal's English, or null if it wasn't one. */
export function refusalOf(result: Result<unknown>): string | null {
  return result.ok ? null : translate(result, ENGLISH);
}

export function stored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_, part) => Object.freeze(part));
}

export function square(name: string): Square {
  return { column: name.charCodeAt(0) - 65, row: Number(name.slice(1)) - 1 };
}

export function order(...names: string[]): Move {
  return { type: 'order', path: names.map(square) };
}

export function puzzleOf(level: number, settings: Partial<Settings> = {}, seed = 'test'): Puzzle {
  return dealPuzzle(LEVELS[level - 1] ?? LEVELS[0], { ...DEFAULT_SETTINGS, ...settings }, createRng(seed));
}

export function begin(level: number | null = 1, puzzle = puzzleOf(level ?? 1)): State {
  return stored(rules.setup({ level, puzzle }, context));
}

/** Stores the state as frozen JSON between moves, as the engine does, and stops when the game does. */
export function after(state: State, ...moves: Move[]): State {
  return moves.reduce(
    (now, move) => (rules.outcome(now) ? now : stored(unwrap(rules.play(now, move, context)).state)),
    state,
  );
}

export function won(state: State): State {
  const { orders } = solve({ ...state.puzzle, settings: state.settings, start: state.position });
  return after(state, ...orders.map(({ path }): Move => ({ type: 'order', path })));
}

export function lost(state: State): State {
  return after(state, ...Array.from({ length: 100 }, () => order()));
}
