/** Where a ship goes when it is dropped, turned, nudged or brought out of port. */
import { isOnGrid, type Square } from '../../../sdk/pure.ts';
import type { Ship, Size } from '../fleet.ts';
import { fits, freePlaces } from '../placing.ts';
import type { Side } from '../state.ts';

/** How many squares a turned ship may shift to find room. Any further, and it would seem to jump. */
const TURNING_ROOM = 3;

/** The nearest squares to a dragged ship. While the finger is over the water, the ship is kept on it too. */
export function dropped(ship: Ship, finger: Square, size: Size): Ship {
  const isKept = finger.column >= 0 && finger.row >= 0 && finger.column < size && finger.row < size;
  const snap = (at: number, span: number) => Math.round(isKept ? Math.max(0, Math.min(size - span, at)) : at);
  const [width, height] = ship.across ? [ship.length, 1] : [1, ship.length];
  return { ...ship, column: snap(ship.column, width), row: snap(ship.row, height) };
}

/** Turned about one of its squares, or as near to that as there is room. */
export function turned(side: Side, index: number, ship: Ship, pivot: Square): Ship | undefined {
  const [right, down] = [pivot.column - ship.column, pivot.row - ship.row];
  const ideal = { column: pivot.column - down, row: pivot.row - right };
  const shift = ({ column, row }: Ship) => Math.hypot(column - ideal.column, row - ideal.row);
  return freePlaces(side, index, ship.length)
    .filter((each) => each.across !== ship.across && shift(each) <= TURNING_ROOM)
    .sort((one, other) => shift(one) - shift(other))[0];
}

/** The next free place in one direction, past any ships in the way. */
export function nudged(side: Side, index: number, ship: Ship, step: Square): Ship | undefined {
  const { size } = side.chart;
  const next = { ...ship, column: ship.column + step.column, row: ship.row + step.row };
  if (!isOnGrid(next, { columns: size, rows: size })) return undefined;
  return fits(side, index, next) ? next : nudged(side, index, next, step);
}
