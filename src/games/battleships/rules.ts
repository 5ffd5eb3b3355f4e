import {
  type Context,
  type GameEvent,
  type Instant,
  isOnGrid,
  type MatchEvent,
  type MatchMove,
  ok,
  otherSeat,
  type PlayerId,
  type Result,
  type Rules,
  SEATS,
  type Seat,
  type Square,
  seatOf,
  squareName,
  type Transition,
} from '../../sdk/pure.ts';
import { afloat, fireAt, isSpent } from './chart.ts';
import { chooseShot } from './computer.ts';
import { type Cell, cellAt, randomFleet, type Size, squareOf } from './fleet.ts';
import { placeInTurn, placeShip } from './placing.ts';
import { outcome } from './score.ts';
import {
  type Difficulty,
  match,
  migrate,
  type Options,
  placedShips,
  type Side,
  type State,
  sizeOf,
  targetOf,
  turnsLeft,
  type View,
  viewOf,
  withSide,
} from './state.ts';
import { text } from './text.ts';

type PlacingMove =
  | { type: 'shuffle' | 'clear' | 'ready' }
  | { type: 'place'; index: number; square: Square; across: boolean; inTurn?: boolean };

export type Move = MatchMove | PlacingMove | { type: 'fire'; square: Square };

/** Events are public and go into the history, so placing a ship makes none. */
export type Event =
  | MatchEvent
  | (GameEvent &
      (
        | { type: 'ready'; player: PlayerId }
        | { type: 'placed-by-clock' }
        | { type: 'shot'; player: PlayerId | null; square: Square; hit: boolean; sankLength: number | null }
      ));

/** The larger boards' turns give a good player the odds they have on size 6. bench/battleships.ts checks them. */
export const SOLO_TURNS: Record<Size, Record<Difficulty, number>> = {
  6: { easy: 18, normal: 15, hard: 12 },
  8: { easy: 35, normal: 30, hard: 24 },
  10: { easy: 57, normal: 47, hard: 36 },
};

export const rules: Rules<State, Move, View, Options, Event> = {
  version: 2,
  migrate,

  setup({ mode, size, difficulty, opponent, minutes, fleet }, context) {
    const chart = { size, shots: [] };
    const solo = mode === 'solo';
    const sides: State['sides'] = [
      { chart, fleet: solo ? [] : randomFleet(size, context.rng), ready: solo },
      { chart, fleet: fleet ?? randomFleet(size, context.rng), ready: mode !== 'duel' },
    ];
    const turns = solo ? SOLO_TURNS[size][difficulty] : null;
    const state = { ...match.setup({ mode, opponent, minutes }, context), difficulty, sides, turns };
    return solo ? match.begin(state, context).state : state;
  },

  play(state, move, context) {
    switch (move.type) {
      case 'fire':
        return fire(state, move.square, context);
      case 'shuffle':
      case 'clear':
      case 'place':
      case 'ready':
        return arrange(state, move, context);
      default:
        return match.play(state, move, context);
    }
  },

  timeUp(state, context) {
    if (state.phase !== 'preparing' || context.interrupted) return match.timeUp(state, context);
    // A complete fleet sails as it stands, being a shuffle unless its owner changed it. Any other is shuffled.
    const settled = SEATS.reduce((next, seat) => {
      const { fleet, chart } = next.sides[seat];
      const complete = fleet.includes(null) ? randomFleet(chart.size, context.rng) : fleet;
      return withSide(next, seat, { ready: true, fleet: complete });
    }, state);
    return openFire(settled, { type: 'placed-by-clock' }, context);
  },

  stop: match.stop,
  deadline: match.deadline,
  rivals: match.rivals,
  view: viewOf,
  outcome,
};

/** The seat, if it may fire now. */
export function seatToFire(state: State, seat: Seat | null): Result<Seat> {
  const isEarly = seat !== null && !state.ending && state.phase !== 'playing';
  return isEarly ? text.refuse('holdFire') : match.seatToMove(state, seat);
}

/** The seat, if it may still move its ships. */
export function seatToPlace(state: State, seat: Seat | null): Result<Seat> {
  if (seat === null) return match.watching;
  if (state.ending) return text.refuse('over');
  if (state.phase === 'invited') return text.refuse('notAccepted');
  return state.sides[seat].ready ? text.refuse('fleetFixed') : ok(seat);
}

function arrange(state: State, move: PlacingMove, context: Context): Result<Transition<State, Event>> {
  const seat = seatToPlace(state, seatOf(state, context.player));
  if (!seat.ok) return seat;
  if (move.type === 'ready') return declareReady(state, seat.value, context);
  const fleet = rearranged(state.sides[seat.value], move, context);
  return fleet.ok ? ok({ state: withSide(state, seat.value, { fleet: fleet.value }), events: [] }) : fleet;
}

function rearranged(side: Side, move: PlacingMove, { rng }: Context): Result<Side['fleet']> {
  if (move.type === 'place')
    return move.inTurn ? placeInTurn(side, move.index, move, rng) : placeShip(side, move.index, move);
  return ok(move.type === 'clear' ? side.fleet.map(() => null) : randomFleet(side.chart.size, rng));
}

function declareReady(state: State, seat: Seat, context: Context): Result<Transition<State, Event>> {
  if (state.sides[seat].fleet.includes(null)) return text.refuse('stillInPort');
  const next = withSide(state, seat, { ready: true });
  const event: Event = { type: 'ready', player: context.player };
  return ok(next.sides[otherSeat(seat)].ready ? openFire(next, event, context) : { state: next, events: [event] });
}

function openFire(state: State, cause: Event, context: Omit<Context, 'player'>): Transition<State, Event> {
  const begun = match.begin(state, context);
  return { state: begun.state, events: [cause, ...begun.events] };
}

function fire(state: State, square: Square, { player, now, rng }: Context): Result<Transition<State, Event>> {
  const seat = seatToFire(state, seatOf(state, player));
  if (!seat.ok) return seat;
  const size = sizeOf(state);
  if (!isOnGrid(square, { columns: size, rows: size })) return text.refuse('offBoard');
  const cell = cellAt(square, size);
  if (isSpent(targetOf(state, seat.value), cell)) return text.refuse('spent', { square: squareName(square) });

  const shot = shoot(state, cell, now);
  if (shot.state.ending || state.mode !== 'computer') return ok(shot);
  const reply = shoot(shot.state, chooseShot(targetOf(shot.state, 1), state.difficulty, rng), now);
  return ok({ state: reply.state, events: [...shot.events, ...reply.events] });
}

/** A shot by whoever's turn it is. */
function shoot(state: State, cell: Cell, now: Instant): Transition<State, Event> {
  const { turn } = state;
  const target = otherSeat(turn);
  const chart = fireAt(placedShips(state.sides[target]), state.sides[target].chart, cell);
  const shot = chart.shots.at(-1);
  const events: Event[] = [
    {
      type: 'shot',
      player: state.players[turn],
      square: squareOf(cell, chart.size),
      hit: shot?.hit ?? false,
      sankLength: shot?.sank?.length ?? null,
    },
  ];

  const next = withSide(state, target, { chart });
  if (afloat(chart).length === 0) return { state: match.finish(next, turn), events };
  if (turnsLeft(next) === 0) return { state: match.finish(next, target), events };
  return { state: state.mode === 'solo' ? next : match.pass(next, now), events };
}
