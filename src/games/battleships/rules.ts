import type { Context, Game, PlayerId, Step } from '../../engine/game.ts';
import { isOnGrid, ok, type Result, refuse, type Square, squareName } from '../../sdk/pure.ts';
import { afloat, fireAt, isSpent } from './chart.ts';
import { chooseShot } from './computer.ts';
import { answerInvitation, deadline, openFire, restartClock, timeUp, withFreshClock } from './duel.ts';
import { type Cell, cellAt, randomFleet, type Size, squareOf } from './fleet.ts';
import { placeShip } from './placing.ts';
import { outcome } from './score.ts';
import {
  type Difficulty,
  type Event,
  ended,
  type Move,
  type Options,
  otherSeat,
  placedShips,
  SEATS,
  type Seat,
  type Side,
  type State,
  seatOf,
  sizeOf,
  targetOf,
  turnsLeft,
  type View,
  withSide,
} from './state.ts';

/** The larger boards' turns give a good player the odds they have on size 6. bench/battleships.ts checks them. */
export const SOLO_TURNS: Record<Size, Record<Difficulty, number>> = {
  6: { easy: 18, normal: 15, hard: 12 },
  8: { easy: 35, normal: 30, hard: 24 },
  10: { easy: 57, normal: 47, hard: 36 },
};

const FIRST_PHASE = { solo: 'firing', computer: 'placing', duel: 'invited' } as const;

export const rules: Game<State, Move, View, Options, Event> = {
  id: 'battleships',
  version: 1,
  deadline,
  timeUp,
  outcome,

  setup({ mode, size, difficulty, opponent, fleet }, { player, now, rng }) {
    const chart = { size, shots: [] };
    const solo = mode === 'solo';
    const sides: State['sides'] = [
      { player, chart, fleet: solo ? [] : randomFleet(size, rng), ready: solo },
      { player: opponent ?? null, chart, fleet: fleet ?? randomFleet(size, rng), ready: mode !== 'duel' },
    ];
    const turns = solo ? SOLO_TURNS[size][difficulty] : null;
    const phase = FIRST_PHASE[mode];
    return withFreshClock({ mode, difficulty, phase, sides, turn: 0, turns, clock: null, ending: null }, now);
  },

  play(state, move, context) {
    if (move.type === 'fire') return fire(state, move.square, context);
    if (move.type === 'unpause') return restartClock(state, context);
    if (move.type === 'accept' || move.type === 'decline') {
      return answerInvitation(state, move.type === 'accept', context);
    }
    const seat = seatToPlace(state, seatOf(state, context.player));
    if (!seat.ok) return seat;
    if (move.type === 'ready') return declareReady(state, seat.value, context);

    const fleet = rearranged(state.sides[seat.value], move, context);
    return fleet.ok ? ok({ state: withSide(state, seat.value, { fleet: fleet.value }), events: [] }) : fleet;
  },

  stop(state, quitter) {
    const seat = seatOf(state, quitter);
    if (seat === null || (state.mode === 'duel' && state.phase !== 'firing')) return ended(state, 'stopped');
    return ended(state, 'gave-up', otherSeat(seat));
  },

  rivals({ phase, sides }): PlayerId[] {
    return phase === 'invited' || sides[1].player === null ? [] : [sides[1].player];
  },

  view(state, viewer) {
    const seat = seatOf(state, viewer);
    const isRevealed = state.ending !== null && state.phase === 'firing';
    const hidden = SEATS.filter((other) => !isRevealed && other !== seat);
    return { ...hidden.reduce((shown, other) => withSide(shown, other, { fleet: [] }), state), seat };
  },
};

export const BYSTANDER = 'You’re watching this one. Start your own with /battleships.';

/** The seat, if it may fire now. */
export function seatToFire(state: State, seat: Seat | null): Result<Seat> {
  if (seat === null) return refuse(BYSTANDER);
  if (state.ending) return refuse('This game is over.');
  if (state.phase !== 'firing') return refuse('Hold your fire until both fleets are ready.');
  return seat === state.turn ? ok(seat) : refuse('It’s not your turn yet.');
}

/** The seat, if it may still move its ships. */
export function seatToPlace(state: State, seat: Seat | null): Result<Seat> {
  if (seat === null) return refuse(BYSTANDER);
  if (state.ending) return refuse('This game is over.');
  if (state.phase === 'invited') return refuse('Fleets are placed once the invitation is accepted.');
  return state.sides[seat].ready ? refuse('Your fleet is ready, and stays where it is.') : ok(seat);
}

function rearranged(side: Side, move: Move, { rng }: Context): Result<Side['fleet']> {
  if (move.type === 'place') return placeShip(side, move.index, move);
  return ok(move.type === 'clear' ? side.fleet.map(() => null) : randomFleet(side.chart.size, rng));
}

function declareReady(state: State, seat: Seat, { player, now, rng }: Context): Result<Step<State, Event>> {
  if (state.sides[seat].fleet.includes(null)) {
    return refuse('Some of your ships are still in port. Place them or shuffle, under **My fleet**.');
  }
  const next = withSide(state, seat, { ready: true });
  const events: Event[] = [{ type: 'ready', player }];
  if (!next.sides[otherSeat(seat)].ready) return ok({ state: next, events });

  const opening = openFire(next, now, rng);
  return ok({ state: opening.state, events: [...events, ...opening.events] });
}

function fire(state: State, square: Square, { player, now, rng }: Context): Result<Step<State, Event>> {
  const seat = seatToFire(state, seatOf(state, player));
  if (!seat.ok) return seat;
  const size = sizeOf(state);
  if (!isOnGrid(square, { columns: size, rows: size })) return refuse('That square is off the board.');
  const cell = cellAt(square, size);
  if (isSpent(targetOf(state, seat.value), cell)) {
    return refuse(`You’ve already fired at ${squareName(square)}. Pick another square.`);
  }

  const shot = shoot(state, cell);
  if (shot.state.ending) return ok(shot);
  if (state.mode !== 'computer') return ok({ ...shot, state: withFreshClock(shot.state, now) });

  const reply = shoot(shot.state, chooseShot(targetOf(shot.state, 1), state.difficulty, rng));
  return ok({ state: reply.state, events: [...shot.events, ...reply.events] });
}

/** A shot by whoever's turn it is. */
function shoot(state: State, cell: Cell): Step<State, Event> {
  const { turn } = state;
  const target = otherSeat(turn);
  const chart = fireAt(placedShips(state.sides[target]), state.sides[target].chart, cell);
  const shot = chart.shots.at(-1);
  const events: Event[] = [
    {
      type: 'shot',
      player: state.sides[turn].player,
      square: squareOf(cell, chart.size),
      hit: shot?.hit ?? false,
      sankLength: shot?.sank?.length ?? null,
    },
  ];

  const next = withSide(state, target, { chart });
  if (afloat(chart).length === 0) return { state: ended(next, 'sunk', turn), events };
  if (turnsLeft(next) === 0) return { state: ended(next, 'out-of-turns', target), events };
  return { state: state.mode === 'solo' ? next : { ...next, turn: target }, events };
}
