import type { Outcome, PlayerResult } from '../../engine/game.ts';
import { sunkShips } from './chart.ts';
import type { Size } from './fleet.ts';
import { type Difficulty, otherSeat, SEATS, type Seat, type State, sizeOf, targetOf, turnsLeft } from './state.ts';

/** What each turn left is worth. Easy's extra turns would be free points, so it is unranked. */
const TURN_VALUE: Record<Difficulty, number | null> = { easy: null, normal: 1, hard: 2 };

const COMPUTER_WIN_VALUE: Record<Difficulty, number> = { easy: 3, normal: 8, hard: 16 };

/** Towards the overall board, for a win. Larger boards take longer. */
const WIN_POINTS: Record<Size, number> = { 6: 10, 8: 15, 10: 20 };
const POINTS_FACTOR: Record<Difficulty, number> = { easy: 0.5, normal: 1, hard: 1.5 };

type Earnings = Pick<PlayerResult, 'score' | 'points' | 'marks'>;

export function outcome(state: State): Outcome | null {
  const { ending, mode, sides } = state;
  if (!ending) return null;
  if (mode === 'duel' && ending.winner === null) return [];

  return SEATS.flatMap((seat) => {
    const { player } = sides[seat];
    if (player === null) return [];
    const won = ending.winner === seat;
    return [{ player, won, ...(mode === 'duel' ? duelEarnings(state, seat) : ownEarnings(state, won)) }];
  });
}

function ownEarnings(state: State, won: boolean): Earnings {
  const { difficulty } = state;
  const left = turnsLeft(state);
  const score = won ? (left ?? COMPUTER_WIN_VALUE[difficulty]) : 0;
  const weight = left === null ? 1 : TURN_VALUE[difficulty];
  if (weight === null) return { score, points: 0, marks: [] };

  const points = won ? Math.round(WIN_POINTS[sizeOf(state)] * POINTS_FACTOR[difficulty]) : 0;
  return { score, points, marks: [{ board: 'battleships', value: score * weight }] };
}

function duelEarnings(state: State, seat: Seat): Earnings {
  const score = sunkShips(targetOf(state, seat)).length;
  const opponent = state.sides[otherSeat(seat)].player;
  const winner = state.ending?.winner;
  if (opponent === null) return { score, points: 0, marks: [] };

  // A point a ship unless the fleet was sunk, or a friend could hand out wins by resigning.
  const points = winner === seat && state.ending?.cause === 'sunk' ? WIN_POINTS[sizeOf(state)] : score;
  return { score, points, marks: [{ board: 'duels', value: winner === seat ? 1 : 0, opponent }] };
}
