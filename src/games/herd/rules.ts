import {
  isOnGrid,
  type Outcome,
  ok,
  type Refusal,
  type Result,
  type Rules,
  type Square,
  squareName,
  type Transition,
} from '../../sdk/pure.ts';
import { type Field, GRID, obstacleOn } from './field.ts';
import { LEVELS, type Puzzle, withSettings } from './levels.ts';
import { STEPS_PER_SECOND } from './position.ts';
import { changedSettings, parseSettings, type Settings } from './settings.ts';
import { runOrder } from './simulation.ts';
import { highestOnOffer, migrate, type Options, type State, upgradedPuzzle, type View, viewOf } from './state.ts';
import { text } from './text.ts';

export const LONGEST_PATH = 12;

export type Move =
  /** An empty path waits. */
  | { type: 'order'; path: Square[] }
  | { type: 'hint'; square: Square }
  | { type: 'settings'; settings: Settings }
  | { type: 'level'; level: number; puzzle: Puzzle };

export type Event =
  | { type: 'ran'; path: Square[]; seconds: number; penned: number }
  | { type: 'hinted'; square: Square }
  /** `timeWaits` if the clock had started, and keeps the time that it was given. */
  | { type: 'adjusted'; settings: Settings; timeWaits?: boolean }
  | { type: 'switched'; level: number };

type Played = Result<Transition<State, Event>>;

export const rules: Rules<State, Move, View, Options, Event> = {
  version: 2,
  migrate,

  setup: ({ level, puzzle, levelReached }, { player }) => ({
    player,
    level,
    ...(levelReached && { levelReached }),
    // The day's field is stored with no version, and may have been made by a release that stored version 1.
    puzzle: upgradedPuzzle(puzzle),
    orders: [],
    position: puzzle.start,
    settings: puzzle.settings,
    hint: null,
    hinted: false,
    justRan: false,
    stopped: false,
  }),

  play(state, move, { player }) {
    if (player !== state.player) return text.refuse('notYourDog');
    if (move.type === 'order') return giveOrder(state, move.path);
    if (move.type === 'level') return switchLevel(state, move.level, move.puzzle);
    return move.type === 'hint' ? takeHint(state, move.square) : adjust(state, move.settings);
  },

  stop: (state) => ({ ...state, hint: null, justRan: false, stopped: true }),
  view: viewOf,
  outcome: (state) => outcomeOf(viewOf(state)),
};

function giveOrder(state: State, path: Square[]): Played {
  if (path.length > LONGEST_PATH) return text.refuse('pathTooLong', { most: LONGEST_PATH, length: path.length });
  const problem = path.map((square) => whyNot(state.puzzle.field, square)).find(Boolean);
  if (problem) return problem;

  const { settings, position: before } = state;
  const lastUsed = state.orders.findLast((order) => order.settings)?.settings ?? state.puzzle.settings;
  const order = changedSettings(settings, lastUsed).length > 0 ? { path, settings } : { path };
  const position = runOrder({ ...state.puzzle, settings }, before, path);
  const seconds = (position.step - before.step) / STEPS_PER_SECOND;
  return ok({
    state: { ...state, orders: [...state.orders, order], position, hint: null, justRan: true },
    events: [{ type: 'ran', path, seconds, penned: before.sheep.length - position.sheep.length }],
  });
}

function whyNot(field: Field, square: Square): Refusal | null {
  if (!isOnGrid(square, GRID)) return text.refuse('offGrid');
  const obstacle = obstacleOn(field, square);
  return obstacle ? text.refuse(`${obstacle.kind}InTheWay`, { square: squareName(square) }) : null;
}

function takeHint(state: State, square: Square): Played {
  if (state.hint) return text.refuse('sameHint', { square: squareName(state.hint) });
  const problem = whyNot(state.puzzle.field, square);
  if (problem) return problem;
  return ok({ state: { ...state, hint: square, hinted: true, justRan: false }, events: [{ type: 'hinted', square }] });
}

function adjust(state: State, wanted: Settings): Played {
  if (state.level === null) return text.refuse('dailyHasNoSettings');
  const parsed = parseSettings(wanted);
  if (!parsed.ok) return parsed;
  const settings = parsed.value;
  if (changedSettings(settings, state.settings).length === 0) return text.refuse('sameSettings');
  const puzzle = state.orders.length === 0 ? withSettings(state.puzzle, settings) : state.puzzle;
  return ok({
    state: { ...state, puzzle, settings, hint: null, justRan: false },
    events: [{ type: 'adjusted', settings, ...(settings.time !== puzzle.settings.time && { timeWaits: true }) }],
  });
}

export function whyNotLevel(state: State, level: number): Refusal | null {
  const reached = highestOnOffer(state);
  if (state.level === null) return text.refuse('dailyHasOneTry');
  if (reached === 0) return text.refuse('levelUnfinished');
  if (level > reached) return text.refuse('levelLocked', { level, reached });
  return level === state.level ? text.refuse('sameLevel', { level }) : null;
}

function switchLevel(state: State, level: number, puzzle: Puzzle): Played {
  const fresh = { level, puzzle, position: puzzle.start, hint: null, hinted: false };
  return (
    whyNotLevel(state, level) ??
    ok({ state: { ...state, ...fresh, levelReached: highestOnOffer(state) }, events: [{ type: 'switched', level }] })
  );
}

/** The daily field, which has no level, pays as the generated ones do. */
export function pointsFor(level: number | null, secondsLeft: number): number {
  return 6 + Math.min(level ?? Number.POSITIVE_INFINITY, LEVELS.length + 1) + Math.floor(secondsLeft / 5);
}

function outcomeOf({ player, level, status, secondsLeft, unranked }: View): Outcome | null {
  if (status === 'playing') return null;
  const terms = unranked && { unranked: true };
  if (status === 'lost') return [{ player, verdict: 'lost', ...terms, score: 0, points: 0, marks: [] }];

  const onBoard = !unranked && level !== null && level <= LEVELS.length;
  return [
    {
      player,
      verdict: 'won',
      ...terms,
      score: Math.floor(secondsLeft),
      points: unranked ? 0 : pointsFor(level, secondsLeft),
      marks: onBoard ? [{ board: 'herd', part: String(level), value: Math.round(secondsLeft * 10) }] : [],
      ...(level !== null && { unlocks: level + 1 }),
    },
  ];
}
