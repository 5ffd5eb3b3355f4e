import { otherSeat, type Rng, type Seat } from 'parlour/game';
import { type Board, drop, isOpen, LINES_THROUGH } from './board.ts';

const DISCS_AHEAD = 5;
const WIN = 10_000;
/** What a disc earns in a line that only one side has used, by how many discs were there already. */
const MERIT = [1, 3, 9, 0];
/** The best columns are usually central, and trying them first lets the search skip more. */
const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];

export function chooseColumn(board: Board, seat: Seat, rng: Rng): number {
  const open = CENTRE_FIRST.filter((column) => isOpen(board, column));
  // A little noise settles near ties, so that games differ.
  const values = open.map((column) => judge(drop(board, column, seat), seat, DISCS_AHEAD) + 3 * rng.next());
  return open[values.indexOf(Math.max(...values))] ?? 0;
}

/** What the last disc gains for its seat, less the best reply: negamax, with alpha-beta bounds `low` and `high`. */
function judge(board: Board, seat: Seat, depth: number, low = -Infinity, high = Infinity): number {
  const rival = otherSeat(seat);
  let gain = 0;
  for (const line of LINES_THROUGH[board.last] ?? []) {
    const count = (side: Seat) => line.reduce((sum, cell) => sum + Number(board.cells[cell] === side), 0);
    const [own, theirs] = [count(seat) - 1, count(rival)];
    if (own === 3) return WIN * depth;
    if (own === 0 || theirs === 0) gain += MERIT[own + theirs] ?? 0;
  }
  if (depth === 1 || !board.cells.includes(null)) return gain;

  for (const column of CENTRE_FIRST) {
    if (high <= low || !isOpen(board, column)) continue;
    high = Math.min(high, gain - judge(drop(board, column, rival), rival, depth - 1, gain - high, gain - low));
  }
  return high;
}
