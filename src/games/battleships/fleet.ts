import { type Rng, type Square, squareName } from '../../sdk/pure.ts';

export const SIZES = [6, 8, 10] as const;
export type Size = (typeof SIZES)[number];

/** The lengths of each board's ships. */
export const FLEETS: Record<Size, readonly number[]> = {
  6: [4, 3, 3, 2, 2],
  8: [4, 4, 3, 3, 2, 2],
  10: [5, 4, 3, 3, 2],
};

/** A square as one number, counted in reading order from 0 at A1. */
export type Cell = number;

/** Its square is its top or left end. */
export interface Ship extends Square {
  length: number;
  across: boolean;
}

export function cellAt({ column, row }: Square, size: Size): Cell {
  return row * size + column;
}

export function squareOf(cell: Cell, size: Size): Square {
  return { column: cell % size, row: Math.floor(cell / size) };
}

export function cellName(cell: Cell, size: Size): string {
  return squareName(squareOf(cell, size));
}

/** From 0 up to, but not including, `count`. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

export function farEnd({ column, row, length, across }: Ship): Square {
  return across ? { column: column + length - 1, row } : { column, row: row + length - 1 };
}

export function cellsOf(ship: Ship, size: Size): Cell[] {
  const first = cellAt(ship, size);
  return range(ship.length).map((offset) => first + offset * (ship.across ? 1 : size));
}

export function overlap(one: Ship, other: Ship): boolean {
  const [oneEnd, otherEnd] = [farEnd(one), farEnd(other)];
  return (
    one.column <= otherEnd.column && other.column <= oneEnd.column && one.row <= otherEnd.row && other.row <= oneEnd.row
  );
}

/** Such as `B2–D2`. */
export function shipSpan(ship: Ship): string {
  return `${squareName(ship)}–${squareName(farEnd(ship))}`;
}

/** Every way a ship can lie on an empty board. */
export function positions(length: number, size: Size): Ship[] {
  return range(size).flatMap((line) =>
    range(size - length + 1).flatMap((start) => [
      { column: start, row: line, length, across: true },
      { column: line, row: start, length, across: false },
    ]),
  );
}

/** Every legal fleet is as likely as any other. `allowed` narrows where a ship may lie. */
export function randomFleet(size: Size, rng: Rng, allowed: (ship: Ship) => boolean = () => true): Ship[] {
  const choices = FLEETS[size].map((length) => positions(length, size).filter(allowed));
  for (;;) {
    // A clash redraws the whole fleet: redrawing one ship would favour fleets whose first ships leave little room.
    const fleet = choices.map((ships) => rng.pick(ships));
    if (fleet.every((ship, index) => !fleet.slice(0, index).some((other) => overlap(ship, other)))) return fleet;
  }
}

export function touchesEdge(ship: Ship, size: Size): boolean {
  const end = farEnd(ship);
  return ship.column === 0 || ship.row === 0 || end.column === size - 1 || end.row === size - 1;
}

export function liesAlongEdge(ship: Ship, size: Size): boolean {
  const line = ship.across ? ship.row : ship.column;
  return line === 0 || line === size - 1;
}
