import type { Outcome, PlayerResult, Seat } from '../../sdk/pure.ts';
import { sunkShips } from './chart.ts';
import type { Size } from './fleet.ts';
import { type Difficulty, match, type State, sizeOf, targetOf, turnsLeft } from './state.ts';

/** What each turn left is worth. Easy's extra turns would be free points, so it is unranked. */
const TURN_VALUE: Record<Difficulty, number | null> = { easy: null, normal: 1, hard: 2 };

const COMPUTER_WIN_VALUE: Record<Difficulty, number> = { easy: 3, normal: 8, hard: 16 };

/** Towards the overall board, for a win. Larger boards take longer. */
const WIN_POINTS: Record<Size, number> = { 6: 10, 8: 15, 10: 20 };
const POINTS_FACTOR: Record<Difficulty, number> = { easy: 0.5, normal: 1, hard: 1.5 };

type Earnings = Pick<PlayerResult, 'score' | 'points' | 'marks' | 'unranked'>;

export function outcome(state: State): Outcome | null {
  return match.outcome(state, (seat, verdict) =>
    state.mode === 'duel' ? duelEarnings(state, seat, verdict === 'won') : ownEarnings(state, verdict === 'won'),
  );
}

function ownEarnings(state: State, won: boolean): Earnings {
  const { difficulty } = state;
  const left = turnsLeft(state);
  const score = won ? (left ?? COMPUTER_WIN_VALUE[difficulty]) : 0;
  const weight = left === null ? 1 : TURN_VALUE[difficulty];
  if (weight === null) return { score, points: 0, marks: [], unranked: true };

  const points = won ? Math.round(WIN_POINTS[sizeOf(state)] * POINTS_FACTOR[difficulty]) : 0;
  return { score, points, marks: [{ board: 'battleships', value: score * weight }] };
}

function duelEarnings(state: State, seat: Seat, won: boolean): Earnings {
  const score = sunkShips(targetOf(state, seat)).length;
  // A point a ship unless the fleet was sunk, or a friend could hand out wins by resigning.
  const points = won && state.ending?.cause === 'played' ? WIN_POINTS[sizeOf(state)] : score;
  return { score, points, marks: [] };
}
