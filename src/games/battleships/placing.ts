import { isOnGrid, ok, parseSquare, type Result, refuse, type Square, squareName } from '../../sdk/pure.ts';
import { FLEETS, farEnd, overlap, type Ship, type Size, shipName, shipSpan } from './fleet.ts';
import type { Side } from './state.ts';

export interface Position {
  square: Square;
  across: boolean;
}

/** The fleet with one of its ships put down or moved. */
export function placeShip({ fleet, chart }: Side, index: number, { square, across }: Position): Result<Side['fleet']> {
  const length = FLEETS[chart.size][index];
  if (length === undefined) return refuse('Your fleet has no such ship.');

  const grid = { columns: chart.size, rows: chart.size };
  const ship: Ship = { column: square.column, row: square.row, length, across };
  if (!isOnGrid(ship, grid)) return refuse('That square is off the board.');

  const attempt = `A ${shipName(length)} going ${across ? 'across' : 'down'} from ${squareName(ship)}`;
  if (!isOnGrid(farEnd(ship), grid)) return refuse(`${attempt} would run off the board: it is ${length} squares long.`);

  const obstacle = fleet.find((other, otherIndex) => other && otherIndex !== index && overlap(ship, other));
  if (obstacle) return refuse(`${attempt} would cross your ${shipName(obstacle.length)} at ${shipSpan(obstacle)}.`);
  return ok(fleet.with(index, ship));
}

/** Reads `B2 across`, `b2 down`, `b2 h` and `2b, v`. */
export function parsePosition(text: string, size: Size): Result<Position> {
  const tidy = text.normalize('NFKC').trim().toLowerCase();
  const match = /^(.{2,8}?)[\s,]*(?:(across|right|horizontal|[arh])|down|vertical|[dv])$/.exec(tidy);
  if (!match?.[1]) return refuse('Type the ship’s top or left square and a direction: `B2 across` or `B2 down`.');

  const square = parseSquare(match[1], { columns: size, rows: size });
  return square.ok ? ok({ square: square.value, across: match[2] !== undefined }) : square;
}
