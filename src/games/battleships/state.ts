import type { GameEvent, PlayerId } from '../../engine/game.ts';
import type { Instant, Square } from '../../sdk/pure.ts';
import { type Chart, misses } from './chart.ts';
import type { Ship, Size } from './fleet.ts';

export const MODES = ['solo', 'computer', 'duel'] as const;
export type Mode = (typeof MODES)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Options {
  mode: Mode;
  size: Size;
  difficulty: Difficulty;
  /** Who is invited to a duel. Without one, anyone may accept. */
  opponent?: PlayerId;
  /** The hidden fleet of a daily puzzle. */
  fleet?: Ship[];
}

/** The starter has seat 0. Seat 1 is the hidden fleet, the computer or the other duellist. */
export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export type Pair<T> = [T, T];

export interface Side {
  /** Null for the computer, and until an open invitation is taken up. */
  player: PlayerId | null;
  /** In the order of `FLEETS`, with null for a ship not yet placed. A solo player has none. */
  fleet: (Ship | null)[];
  /** The shots fired at this side. */
  chart: Chart;
  ready: boolean;
}

export interface Ending {
  winner: Seat | null;
  cause: 'sunk' | 'out-of-turns' | 'gave-up' | 'out-of-time' | 'stopped' | 'declined' | 'lapsed';
}

export interface State {
  mode: Mode;
  difficulty: Difficulty;
  /** A finished game keeps the phase it ended in. */
  phase: 'invited' | 'placing' | 'firing';
  sides: Pair<Side>;
  turn: Seat;
  /** The misses that lose a solo game. */
  turns: number | null;
  /** Only a running duel has one, and not while it is paused. */
  clock: { endsAt: Instant; warned: boolean } | null;
  ending: Ending | null;
}

/** The state with each fleet emptied unless it is the viewer's own or the game is over. */
export interface View extends State {
  /** The viewer's, if they have one. */
  seat: Seat | null;
}

export type Move =
  | { type: 'accept' | 'decline' | 'shuffle' | 'clear' | 'ready' | 'unpause' }
  | { type: 'place'; index: number; square: Square; across: boolean }
  | { type: 'fire'; square: Square };

/** Events are public and go into the history, so placing a ship makes none. */
export type Event = GameEvent &
  (
    | {
        type: 'accepted' | 'declined' | 'ready' | 'opens' | 'hurry' | 'out-of-time' | 'unpaused';
        player: PlayerId | null;
      }
    | { type: 'lapsed' | 'placed-by-clock' | 'paused' }
    | { type: 'shot'; player: PlayerId | null; square: Square; hit: boolean; sankLength: number | null }
  );

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function seatOf(state: State, player: PlayerId | null): Seat | null {
  if (player === null) return null;
  return SEATS.find((seat) => state.sides[seat].player === player) ?? null;
}

export function sizeOf(state: State): Size {
  return state.sides[0].chart.size;
}

export function placedShips(side: Side): Ship[] {
  return side.fleet.filter((ship) => ship !== null);
}

/** The chart of the shots that a seat has fired. */
export function targetOf(state: State, seat: Seat): Chart {
  return state.sides[otherSeat(seat)].chart;
}

export function turnsLeft(state: State): number | null {
  return state.turns === null ? null : state.turns - misses(targetOf(state, 0)).length;
}

export function withSide(state: State, seat: Seat, change: Partial<Side>): State {
  const [first, second] = state.sides;
  return { ...state, sides: seat === 0 ? [{ ...first, ...change }, second] : [first, { ...second, ...change }] };
}

export function ended(state: State, cause: Ending['cause'], winner: Seat | null = null): State {
  return { ...state, clock: null, ending: { winner, cause } };
}
