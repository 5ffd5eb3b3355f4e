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
