import { isOnGrid, ok, parseSquare, type Result, type Rng, type Square, squareName } from '../../sdk/pure.ts';
import { FLEETS, farEnd, overlap, positions, type Ship, type Size, shipSpan } from './fleet.ts';
import type { Side } from './state.ts';
import { text } from './text.ts';

interface Position {
  square: Square;
  across: boolean;
}

/** The fleet with one of its ships put down or moved. */
export function placeShip({ fleet, chart }: Side, index: number, { square, across }: Position): Result<Side['fleet']> {
  const length = FLEETS[chart.size][index];
  if (length === undefined) return text.refuse('noSuchShip');

  const grid = { columns: chart.size, rows: chart.size };
  const ship: Ship = { column: square.column, row: square.row, length, across };
  if (!isOnGrid(ship, grid)) return text.refuse('offBoard');

  const attempt = { length, direction: directionOf(ship), square: squareName(ship) };
  if (!isOnGrid(farEnd(ship), grid)) return text.refuse('runsOff', attempt);

  const obstacle = fleet.find((other, otherIndex) => other && otherIndex !== index && overlap(ship, other));
  if (obstacle) return text.refuse('crosses', { ...attempt, otherLength: obstacle.length, span: shipSpan(obstacle) });
  return ok(fleet.with(index, ship));
}

/** Follows a ship's index, in the name of a control or a panel, under Place each ship. */
export const IN_TURN = 'each';

/** The sea as Place each ship shows it, with only the ships that come before this one. */
export function upTo(side: Side, index: number): Side {
  return { ...side, fleet: side.fleet.map((ship, other) => (other < index ? ship : null)) };
}

/** Later ships make way, so that the fleet is whole wherever the player leaves off. */
export function placeInTurn(side: Side, index: number, position: Position, rng: Rng): Result<Side['fleet']> {
  const placed = placeShip(upTo(side, index), index, position);
  if (!placed.ok) return placed;
  const next = { ...side, fleet: placed.value };
  for (const [later, ship] of side.fleet.entries()) {
    if (later <= index || !ship) continue;
    const berth = fits(next, later, ship) ? ship : rng.pick(freePlaces(next, later, ship.length));
    next.fleet = next.fleet.with(later, berth);
  }
  return ok(next.fleet);
}

export function fits(side: Side, index: number, ship: Ship): boolean {
  return placeShip(side, index, { square: ship, across: ship.across }).ok;
}

/** Everywhere that the fleet's ship at this index could be put. */
export function freePlaces(side: Side, index: number, length: number): Ship[] {
  return positions(length, side.chart.size).filter((ship) => fits(side, index, ship));
}

export function directionOf({ across }: Ship): 'across' | 'down' {
  return across ? 'across' : 'down';
}

/** In each of Parlour's languages. */
const ACROSS =
  'across|right|horizontal(?:e|mente?)?|waage?recht|quer|poziomo|вправо|(?:по )?горизонтал\\p{L}*|yatay|[arh]';
const DOWN = 'down|vertical(?:e|mente?)?|vertikal|senkrecht|runter|pionowo|вниз|(?:по )?вертикал\\p{L}*|dikey|[dv]';
const POSITION = new RegExp(`^(.{2,8}?)[\\s,]*(?:(${ACROSS})|${DOWN})$`, 'u');

/** Reads `B2 across`, `b2 down`, `b2 h` and `2b, v`. */
export function parsePosition(typed: string, size: Size): Result<Position> {
  const tidy = typed.normalize('NFKC').trim().toLowerCase();
  const match = POSITION.exec(tidy);
  if (!match?.[1]) return text.refuse('unreadablePosition');

  const square = parseSquare(match[1], { columns: size, rows: size });
  return square.ok ? ok({ square: square.value, across: match[2] !== undefined }) : square;
}
