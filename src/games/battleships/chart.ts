import { isOnGrid } from '../../sdk/pure.ts';
import { type Cell, cellAt, cellsOf, FLEETS, overlap, type Ship, type Size, squareOf } from './fleet.ts';

export interface Shot {
  cell: Cell;
  hit: boolean;
  /** A ship's position is given away when it sinks. */
  sank: Ship | null;
}

/** All that is known of a sea to whoever is firing at it. */
export interface Chart {
  size: Size;
  /** Oldest first. */
  shots: Shot[];
}

/** The chart after one more shot at a fleet. */
export function fireAt(fleet: readonly Ship[], chart: Chart, cell: Cell): Chart {
  const { size, shots } = chart;
  const struck = fleet.find((ship) => cellsOf(ship, size).includes(cell));
  const isHit = (part: Cell) => part === cell || isSpent(chart, part);
  const sank = struck && cellsOf(struck, size).every(isHit) ? struck : null;
  return { size, shots: [...shots, { cell, hit: struck !== undefined, sank }] };
}

export function isSpent(chart: Chart, cell: Cell): boolean {
  return chart.shots.some((shot) => shot.cell === cell);
}

export function openCells({ size, shots }: Chart): Cell[] {
  const spent = new Uint8Array(size * size);
  for (const { cell } of shots) spent[cell] = 1;
  const open: Cell[] = [];
  for (let cell = 0; cell < spent.length; cell++) if (!spent[cell]) open.push(cell);
  return open;
}

export function misses(chart: Chart): Cell[] {
  return chart.shots.filter((shot) => !shot.hit).map((shot) => shot.cell);
}

export function sunkShips(chart: Chart): Ship[] {
  return chart.shots.map((shot) => shot.sank).filter((ship) => ship !== null);
}

/** The lengths of the ships not yet sunk, longest first. */
export function afloat(chart: Chart): number[] {
  const lengths = [...FLEETS[chart.size]];
  for (const ship of sunkShips(chart)) lengths.splice(lengths.indexOf(ship.length), 1);
  return lengths;
}

/** Those of these ships that haven't been sunk. */
export function survivors(chart: Chart, ships: readonly Ship[]): Ship[] {
  const wrecks = sunkShips(chart);
  return ships.filter((ship) => !wrecks.some((wreck) => overlap(wreck, ship)));
}

/** The whole fleet, longest first. Among ships of one length, those afloat come first. */
export function rosterOf(chart: Chart): { length: number; isAfloat: boolean }[] {
  const remaining = afloat(chart);
  return FLEETS[chart.size].map((length) => {
    const isAfloat = remaining[0] === length;
    if (isAfloat) remaining.shift();
    return { length, isAfloat };
  });
}

/** Hits on ships still afloat, oldest first. */
export function wounds(chart: Chart): Cell[] {
  let cells: Cell[] = [];
  for (const { cell, hit, sank } of chart.shots) {
    if (hit) cells.push(cell);
    if (!sank) continue;
    const wreck = cellsOf(sank, chart.size);
    cells = cells.filter((wound) => !wreck.includes(wound));
  }
  return cells;
}

export function openNeighbours(chart: Chart, cell: Cell): Cell[] {
  const { size } = chart;
  const { column, row } = squareOf(cell, size);
  const around = [
    { column, row: row - 1 },
    { column: column - 1, row },
    { column: column + 1, row },
    { column, row: row + 1 },
  ];
  return around
    .filter((square) => isOnGrid(square, { columns: size, rows: size }))
    .map((square) => cellAt(square, size))
    .filter((neighbour) => !isSpent(chart, neighbour));
}

/** Open squares next to a wound, the newest wound's first. */
export function leads(chart: Chart): Cell[] {
  const newestFirst = wounds(chart).reverse();
  return [...new Set(newestFirst.flatMap((wound) => openNeighbours(chart, wound)))];
}
