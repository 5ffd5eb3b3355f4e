import { type GridSize, isOnGrid, type Square, squareName } from '../base/grid.ts';
import { ok, type Result } from '../base/result.ts';
import { defineText } from '../text/catalogue.ts';

const text = defineText('squares', {
  unreadable: 'Type a letter and a number, from A1 to {last}.',
  offGrid: '{square} is off the grid, which runs from A1 to {last}.',
});

/** What a Russian or Turkish keyboard gives for the letters on the board. */
const LOOKALIKES: Record<string, string> = { А: 'A', В: 'B', С: 'C', Е: 'E', Н: 'H', К: 'K', İ: 'I' };

/** Reads `b4`, `B 4`, `4b` and `b,4`. */
export function parseSquare(typed: string, grid: GridSize): Result<Square> {
  const last = squareName({ column: grid.columns - 1, row: grid.rows - 1 });
  const tidy = typed
    .normalize('NFKC')
    .trim()
    .toUpperCase()
    .replace(/[АВСЕНКİ]/g, (letter) => LOOKALIKES[letter] ?? letter);
  const match = /^([A-Z])[\s,.:-]*(\d{1,3})$/.exec(tidy) ?? /^(\d{1,3})[\s,.:-]*([A-Z])$/.exec(tidy);
  if (!match) return text.refuse('unreadable', { last });

  const square = { column: tidy.replace(/[^A-Z]/g, '').charCodeAt(0) - 65, row: Number(tidy.replace(/\D/g, '')) - 1 };
  return isOnGrid(square, grid) ? ok(square) : text.refuse('offGrid', { square: squareName(square), last });
}
