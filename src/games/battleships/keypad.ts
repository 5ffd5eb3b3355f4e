/**
 * The keys that fire, which never move. A column only aims, and stays aimed after a shot. A row or a shortcut fires,
 * and is then disabled where it lies, so a double tap has nothing else to fire at.
 */
import { type Button, columnName, evenRows, type Scene } from '../../sdk/index.ts';
import { type Chart, isSpent, leads, openCells, wounds } from './chart.ts';
import { type Cell, cellAt, cellName, range, squareOf } from './fleet.ts';

/** As many as fit on a phone beside Type a square and More. */
const SHORTCUTS = 2;
const BLANK = '·';

/** The column just picked, or else that of the last shot. Null if there is neither, or nothing is left in it. */
export function aimedColumn(target: Chart, focus: string | null): number | null {
  const column = range(target.size).find((each) => String(each) === focus) ?? lastColumn(target);
  return column !== null && openColumns(target).has(column) ? column : null;
}

export function keypad(target: Chart, aimed: number | null, scene: Scene): Button[][] {
  const { size } = target;
  const open = openColumns(target);
  const columns = range(size).map(
    (column): Button => ({
      // Aiming is harmless at any stage, so a tap that beats the redraw of the last shot still counts.
      id: scene.fixedId('aim', column),
      label: columnName(column),
      style: column === aimed ? 'success' : 'primary',
      disabled: !open.has(column),
    }),
  );
  const rows = range(size).map((row): Button => {
    const label = String(row + 1);
    const cell = aimed === null ? null : cellAt({ column: aimed, row }, size);
    if (cell === null || isSpent(target, cell)) return { id: scene.id('row', row), label, disabled: true };
    return { id: scene.id('fire', cellName(cell, size)), label, style: 'danger' };
  });
  return [...evenRows(columns), ...evenRows(rows)];
}

export function shortcutButtons(target: Chart, scene: Scene): Button[] {
  return shortcuts(target).map((cell, place) => {
    if (cell === null) return { id: scene.id('blank', place), label: BLANK, disabled: true };
    const square = cellName(cell, target.size);
    return { id: scene.id('shortcut', square), label: square, style: 'danger' };
  });
}

/**
 * What each shortcut fires at. The place that offered the last shot is left blank. Finding that place takes the
 * shortcuts before that shot, and so on back, which is why the game is replayed.
 */
export function shortcuts({ size, shots }: Chart): (Cell | null)[] {
  let places: (Cell | null)[] = range(SHORTCUTS).map(() => null);
  for (const [index, { cell }] of shots.entries()) {
    const offers = worthAShortcut({ size, shots: shots.slice(0, index + 1) });
    places = places.map((offered) => (offered === cell ? null : (offers.shift() ?? null)));
  }
  return places;
}

/** Squares beside a hit that no row key reaches, those that extend a line of hits first. */
function worthAShortcut(chart: Chart): Cell[] {
  const { size } = chart;
  const hits = wounds(chart).map((cell) => squareOf(cell, size));
  const isHit = (column: number, row: number) => hits.some((hit) => hit.column === column && hit.row === row);
  const extendsLine = (cell: Cell) => {
    const { column, row } = squareOf(cell, size);
    const across = (step: number) => isHit(column + step, row) && isHit(column + 2 * step, row);
    const down = (step: number) => isHit(column, row + step) && isHit(column, row + 2 * step);
    return [-1, 1].some((step) => across(step) || down(step));
  };
  const cells = leads(chart).filter((cell) => squareOf(cell, size).column !== lastColumn(chart));
  return [...new Set([...cells.filter(extendsLine), ...cells])];
}

function lastColumn({ size, shots }: Chart): number | null {
  const last = shots.at(-1);
  return last ? squareOf(last.cell, size).column : null;
}

function openColumns(target: Chart): Set<number> {
  return new Set(openCells(target).map((cell) => squareOf(cell, target.size).column));
}
