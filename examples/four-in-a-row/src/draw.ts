import { Bitmap, box, drawText, encodePng, oval, Palette, paintBitmap, rampsTo, star, theme } from 'parlour/game';
import { type Board, COLUMNS, HEIGHT, WIDTH, winningCells } from './board.ts';

const { ink, paper, seaDark, red, gold, white } = theme;
const palette = new Palette([], [...rampsTo(ink, [paper, seaDark, red, gold]), ...rampsTo(white, [seaDark, ink])]);
const CELL_PX = 56;
const MIDDLE = CELL_PX / 2;

/** Painting takes milliseconds and copying doesn't, so each kind of cell is painted once. */
const tiles: Record<string, Bitmap> = {};

/** One side has discs and the other stars, so that they differ without colour. */
function paintTile(seat: number | null, isRinged: boolean): Bitmap {
  return paintBitmap(palette, CELL_PX, CELL_PX, (pen) => {
    pen.flat(seaDark, box(0, 0, CELL_PX, CELL_PX));
    if (isRinged) pen.flat(white, oval(MIDDLE, MIDDLE, 27));
    pen.inked(seat === null ? paper : seat === 0 ? red : ink, oval(MIDDLE, MIDDLE, 22));
    if (seat === 1) pen.flat(gold, star(MIDDLE, MIDDLE, 20));
  });
}

export function drawBoard(board: Board) {
  const picture = new Bitmap(palette, WIDTH * CELL_PX, (HEIGHT + 1) * CELL_PX);
  picture.fill(seaDark);
  const style = { sizePx: 32, colour: white, align: 'center' } as const;
  for (const column of COLUMNS)
    drawText(picture, String(column + 1), column * CELL_PX + MIDDLE, HEIGHT * CELL_PX + MIDDLE, style);

  const ringed = [board.last, ...winningCells(board)];
  board.cells.forEach((seat, cell) => {
    const key = `${seat} ${ringed.includes(cell)}`;
    tiles[key] ??= paintTile(seat, ringed.includes(cell));
    picture.blit(tiles[key], (cell % WIDTH) * CELL_PX, Math.floor(cell / WIDTH) * CELL_PX);
  });
  return encodePng(picture);
}
