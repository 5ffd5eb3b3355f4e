import { ok, type Result, refuse } from './result.ts';

/** Counted from 0 at the top left: B4 is column 1, row 3. */
export interface Square {
  column: number;
  row: number;
}

export interface GridSize {
  columns: number;
  rows: number;
}

export function columnName(column: number): string {
  return String.fromCharCode(65 + column);
}

export function squareName({ column, row }: Square): string {
  return `${columnName(column)}${row + 1}`;
}

export function isOnGrid({ column, row }: Square, grid: GridSize): boolean {
  const within = (value: number, bound: number) => Number.isInteger(value) && value >= 0 && value < bound;
  return within(column, grid.columns) && within(row, grid.rows);
}

/** Reads `b4`, `B 4`, `4b` and `b,4`. */
export function parseSquare(text: string, grid: GridSize): Result<Square> {
  const last = squareName({ column: grid.columns - 1, row: grid.rows - 1 });
  const tidy = text.normalize('NFKC').trim().toUpperCase();
  const match = /^([A-Z])[\s,.:-]*(\d{1,3})$/.exec(tidy) ?? /^(\d{1,3})[\s,.:-]*([A-Z])$/.exec(tidy);
  if (!match) return refuse(`Type a letter and a number, from A1 to ${last}.`);

  const square = { column: tidy.replace(/[^A-Z]/g, '').charCodeAt(0) - 65, row: Number(tidy.replace(/\D/g, '')) - 1 };
  return isOnGrid(square, grid)
    ? ok(square)
    : refuse(`${squareName(square)} is off the grid, which runs from A1 to ${last}.`);
}
