/** What a game of battleships is at any moment, and how much of that each viewer sees. */
import { type Match, matchRules, otherSeat, type PlayerId, SEATS, type Seat, seatOf } from '../../sdk/pure.ts';
import { type Chart, misses } from './chart.ts';
import type { Ship, Size } from './fleet.ts';

export const MODES = ['solo', 'computer', 'duel'] as const;
type Mode = (typeof MODES)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const match = matchRules({ game: 'battleships', board: 'duels', prepares: true });

export interface Options {
  mode: Mode;
  size: Size;
  difficulty: Difficulty;
  /** Who is invited to a duel. Without one, anyone may accept. */
  opponent?: PlayerId;
  /** For each turn of a duel, where the server has chosen. */
  minutes?: number;
  /** The hidden fleet of a daily puzzle. */
  fleet?: Ship[];
}

export interface Side {
  /** In the order of `FLEETS`, with null for a ship not yet placed. A solo player has none. */
  fleet: (Ship | null)[];
  /** The shots fired at this side. */
  chart: Chart;
  ready: boolean;
}

/** Ships are placed while the match is `preparing`. In a solo game, seat 1 is the hidden fleet and never fires. */
export interface State extends Match {
  mode: Mode;
  difficulty: Difficulty;
  sides: [Side, Side];
  /** The misses that lose a solo game. */
  turns: number | null;
}

/** The state with each fleet emptied unless it is the viewer's own or the game is over. */
export interface View extends State {
  /** The viewer's, if they have one. */
  seat: Seat | null;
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

export function viewOf(state: State, viewer: PlayerId | null): View {
  const seat = seatOf(state, viewer);
  const isRevealed = state.ending !== null && state.phase === 'playing';
  const hidden = SEATS.filter((other) => !isRevealed && other !== seat);
  return { ...hidden.reduce((shown, other) => withSide(shown, other, { fleet: [] }), state), seat };
}

export function disguise(state: State, viewer: PlayerId | null): State {
  const decoy: Ship = { column: 0, row: 0, length: 2, across: true };
  const hidden = SEATS.filter((seat) => seat !== seatOf(state, viewer));
  return hidden.reduce((next, seat) => withSide(next, seat, { fleet: next.sides[seat].fleet.map(() => decoy) }), state);
}

interface StateV1 extends Omit<State, 'players' | 'phase' | 'turnsPlayed' | 'sides' | 'ending'> {
  phase: 'invited' | 'placing' | 'firing';
  sides: [Side & { player: PlayerId }, Side & { player: PlayerId | null }];
  ending: { winner: Seat | null; cause: NonNullable<Match['ending']>['cause'] | 'sunk' | 'out-of-turns' } | null;
}

/** Version 1 keeps each player on their side, and has names of its own for the phases and endings. */
export function migrate(old: unknown): State {
  const { phase, sides, ending, ...rest } = old as StateV1;
  const [{ player: starter, ...first }, { player: rival, ...second }] = sides;
  return {
    ...rest,
    players: [starter, rival],
    phase: ({ invited: 'invited', placing: 'preparing', firing: 'playing' } as const)[phase],
    turnsPlayed: first.chart.shots.length + second.chart.shots.length,
    sides: [first, second],
    ending: ending && {
      winner: ending.winner,
      cause: ending.cause === 'sunk' || ending.cause === 'out-of-turns' ? 'played' : ending.cause,
    },
  };
}
