import type { Game, Outcome, PlayerId, Step } from '../../engine/game.ts';
import { isOnGrid, ok, type Result, refuse, type Square, squareName } from '../../sdk/pure.ts';
import { type Field, GRID, obstacleOn } from './field.ts';
import type { Order } from './film.ts';
import { LEVELS, type Puzzle } from './levels.ts';
import { type Position, STEPS_PER_SECOND } from './position.ts';
import { changedSettings, parseSettings, type Settings } from './settings.ts';
import { isOver, runOrder } from './simulation.ts';

export const LONGEST_PATH = 12;

export interface HerdOptions {
  /** Null for the daily field. */
  level: number | null;
  puzzle: Puzzle;
}

/** One attempt at one level. `puzzle` never changes: with `orders` it gives the replay. */
export interface HerdState extends HerdOptions {
  player: PlayerId;
  orders: Order[];
  position: Position;
  /** For the next order, and the next level. */
  settings: Settings;
  /** The solver's suggestion for this position, if the player asked. */
  hint: Square | null;
  hinted: boolean;
  /** Whether the latest move was an order, and so has a stretch of play to show. */
  justRan: boolean;
  stopped: boolean;
}

export type HerdMove =
  /** An empty path waits. */
  { type: 'order'; path: Square[] } | { type: 'hint'; square: Square } | { type: 'settings'; settings: Settings };

export type HerdEvent =
  | { type: 'ran'; path: Square[]; seconds: number; penned: number }
  | { type: 'hinted'; square: Square }
  | { type: 'adjusted'; settings: Settings };

/** Herding has no secrets. */
export interface HerdView extends HerdState {
  status: 'playing' | 'won' | 'lost';
  /** To a tenth, rounded down. */
  secondsLeft: number;
  unranked: 'hint' | 'settings' | null;
}

type Played = Result<Step<HerdState, HerdEvent>>;

export const rules: Game<HerdState, HerdMove, HerdView, HerdOptions, HerdEvent> = {
  id: 'herd',
  version: 1,

  setup: ({ level, puzzle }, { player }) => ({
    player,
    level,
    puzzle,
    orders: [],
    position: puzzle.start,
    settings: puzzle.settings,
    hint: null,
    hinted: false,
    justRan: false,
    stopped: false,
  }),

  play(state, move, { player }) {
    if (player !== state.player) return refuse('This dog only listens to its own shepherd. Start a game with /herd.');
    if (move.type === 'order') return giveOrder(state, move.path);
    return move.type === 'hint' ? takeHint(state, move.square) : adjust(state, move.settings);
  },

  stop: (state) => ({ ...state, hint: null, justRan: false, stopped: true }),
  view: viewOf,
  outcome: (state) => outcomeOf(viewOf(state)),
};

function giveOrder(state: HerdState, path: Square[]): Played {
  if (path.length > LONGEST_PATH)
    return refuse(`A path holds up to ${LONGEST_PATH} squares, and that one has ${path.length}.`);
  const problem = path.map((square) => whyNot(state.puzzle.field, square)).find(Boolean);
  if (problem) return refuse(problem);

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

function whyNot(field: Field, square: Square): string | null {
  if (!isOnGrid(square, GRID)) return 'That square is off the grid, which runs from A1 to H10.';
  const obstacle = obstacleOn(field, square);
  return obstacle ? `The dog can't stand on ${squareName(square)}: the ${obstacle.kind} is in the way.` : null;
}

function takeHint(state: HerdState, square: Square): Played {
  if (state.hint) return refuse(`The hint is still ${squareName(state.hint)}.`);
  const problem = whyNot(state.puzzle.field, square);
  if (problem) return refuse(problem);
  return ok({ state: { ...state, hint: square, hinted: true, justRan: false }, events: [{ type: 'hinted', square }] });
}

function adjust(state: HerdState, wanted: Settings): Played {
  if (state.level === null) return refuse('The daily field is the same for everyone, settings included.');
  const parsed = parseSettings(wanted);
  if (!parsed.ok) return parsed;
  const settings = parsed.value;
  if (changedSettings(settings, state.settings).length === 0) return refuse('Those are your settings already.');
  return ok({ state: { ...state, settings, hint: null, justRan: false }, events: [{ type: 'adjusted', settings }] });
}

function viewOf(state: HerdState): HerdView {
  const { puzzle, position } = state;
  const ended = state.stopped || isOver(puzzle, position);
  const adjusted =
    [puzzle.settings, state.settings].some((settings) => changedSettings(settings).length > 0) ||
    state.orders.some((order) => order.settings);
  return {
    ...state,
    status: position.sheep.length === 0 ? 'won' : ended ? 'lost' : 'playing',
    secondsLeft: Math.floor(((puzzle.stepsAllowed - position.step) * 10) / STEPS_PER_SECOND) / 10,
    unranked: state.hinted ? 'hint' : adjusted ? 'settings' : null,
  };
}

function outcomeOf({ player, level, status, secondsLeft, unranked }: HerdView): Outcome | null {
  if (status === 'playing') return null;
  if (status === 'lost') return [{ player, won: false, score: 0, points: 0, marks: [] }];

  const onBoard = !unranked && level !== null && level <= LEVELS.length;
  const difficulty = Math.min(level ?? Number.POSITIVE_INFINITY, LEVELS.length + 1);
  return [
    {
      player,
      won: true,
      score: Math.floor(secondsLeft),
      points: unranked ? 0 : 6 + difficulty + Math.floor(secondsLeft / 5),
      marks: onBoard ? [{ board: 'herd', part: String(level), value: Math.round(secondsLeft * 10) }] : [],
      ...(level !== null && { unlocks: level + 1 }),
    },
  ];
}
