import type { Seat } from 'parlour/game';

export const WIDTH = 7;
export const HEIGHT = 6;
export const COLUMNS = [...Array(WIDTH).keys()];

/** Cells are in reading order, from the top left. `last` is the cell of the latest disc. */
export type Board = { cells: (Seat | null)[]; last: number };
export const EMPTY: Board = { cells: Array(WIDTH * HEIGHT).fill(null), last: -1 };

/** The fours that begin at a cell: down, and across and diagonally where the edges leave room. */
function linesFrom(first: number): number[][] {
  const column = first % WIDTH;
  const steps = [WIDTH, ...(column + 3 < WIDTH ? [1, WIDTH + 1] : []), ...(column >= 3 ? [WIDTH - 1] : [])];
  const lines = steps.map((step) => [first, first + step, first + 2 * step, first + 3 * step]);
  return lines.filter((line) => line.every((cell) => cell < WIDTH * HEIGHT));
}
const LINES = EMPTY.cells.flatMap((_, cell) => linesFrom(cell));
export const LINES_THROUGH = EMPTY.cells.map((_, cell) => LINES.filter((line) => line.includes(cell)));

export const isOpen = ({ cells }: Board, column: number) => cells[column] === null;

export function drop({ cells }: Board, column: number, seat: Seat): Board {
  const last = cells.findLastIndex((disc, cell) => disc === null && cell % WIDTH === column);
  return { cells: cells.with(last, seat), last };
}

export function winningCells({ cells, last }: Board): number[] {
  return (LINES_THROUGH[last] ?? []).filter((line) => line.every((cell) => cells[cell] === cells[last])).flat();
}

export function winner(board: Board): Seat | 'draw' | null {
  if (winningCells(board).length > 0) return board.cells[board.last] ?? null;
  return board.cells.includes(null) ? null : 'draw';
}
