import { Bitmap, drawText, encodePng, type Image, type Sprite, theme } from '../../sdk/drawing.ts';
import { columnName, type Square } from '../../sdk/pure.ts';
import {
  AIMED_WATER,
  BORDER_PX,
  CELL_PX,
  emptySea,
  HEAT,
  MARGIN_PX,
  type Marker,
  markerSprite,
  palette,
  ROSTER_CELL_PX,
  ROSTER_PX,
  shipSprite,
} from './art.ts';
import { afloat, type Chart, misses, sunkShips, wounds } from './chart.ts';
import { type Cell, cellsOf, FLEETS, overlap, range, type Ship, type Size, squareOf } from './fleet.ts';

export interface Board {
  chart: Chart;
  /** Ships to show besides the sunk ones. */
  ships: Ship[];
  aimedColumn?: number | null;
  /** The square in the sights, if not the latest shot's. */
  sighted?: Cell;
  /** Each square's chance of hiding a ship. */
  odds?: Float64Array;
}

export interface Caption {
  text: string;
  /** This is the board being fired at. */
  active: boolean;
}

const CAPTION_PX = 54;

export function drawBoard(board: Board): Image {
  return encodePng(composeBoard(board));
}

/** Side by side. */
export function drawBoards(boards: (Board & { caption: Caption })[]): Image {
  const parts = boards.map((board) => captioned(composeBoard(board), board.caption));
  const { width = 1, height = 1 } = parts[0] ?? {};
  const picture = new Bitmap(palette, width * parts.length, height);
  for (const [index, part] of parts.entries()) picture.blit(part, index * width, 0);
  return encodePng(picture);
}

export function captioned(board: Bitmap, { text, active }: Caption): Bitmap {
  const picture = new Bitmap(palette, board.width, board.height + CAPTION_PX);
  picture.fill(theme.paper, 0, 0, board.width, CAPTION_PX);
  picture.blit(board, 0, CAPTION_PX);
  const seaPx = board.width - MARGIN_PX - BORDER_PX;
  if (active) picture.fill(theme.ink, MARGIN_PX - 4, 8, seaPx + 8, CAPTION_PX - 10);
  const colour = active ? theme.gold : theme.ink;
  drawText(picture, text, MARGIN_PX + seaPx / 2, 30, { sizePx: 34, colour, align: 'center' });
  return picture;
}

export function composeBoard({
  chart,
  ships,
  aimedColumn = null,
  sighted = chart.shots.at(-1)?.cell,
  odds,
}: Board): Bitmap {
  const { size } = chart;
  const cellPx = CELL_PX[size];
  const picture = emptySea(size).clone();
  const stamp = (sprite: Sprite, { column, row }: Square, insetPx = 0) =>
    picture.stamp(sprite, MARGIN_PX + column * cellPx + insetPx, MARGIN_PX + row * cellPx + insetPx);
  const mark = (marker: Marker, cells: Cell[]) => {
    const sprite = markerSprite(marker, cellPx);
    for (const cell of cells) stamp(sprite, squareOf(cell, size), (cellPx - sprite.width) / 2);
  };

  if (odds) drawHeat(picture, odds, size);
  if (aimedColumn !== null) drawAim(picture, aimedColumn, size);
  const wrecks = sunkShips(chart);
  for (const ship of ships) {
    if (!wrecks.some((wreck) => overlap(wreck, ship))) stamp(shipSprite(ship, 'afloat', cellPx), ship);
  }
  for (const wreck of wrecks) {
    stamp(shipSprite(wreck, 'sunk', cellPx), wreck);
    mark('hole', cellsOf(wreck, size));
  }
  mark('miss', misses(chart));
  mark('hit', wounds(chart));
  if (sighted !== undefined) mark('sights', [sighted]);
  drawRoster(picture, chart);
  return picture;
}

function fillSquare(picture: Bitmap, { column, row }: Square, size: Size, colour: string): void {
  const cellPx = CELL_PX[size];
  picture.fill(colour, MARGIN_PX + column * cellPx + 1, MARGIN_PX + row * cellPx + 1, cellPx - 2, cellPx - 2);
}

function drawHeat(picture: Bitmap, odds: Float64Array, size: Size): void {
  const best = Math.max(...odds) || 1;
  odds.forEach((chance, cell) => {
    const colour = HEAT[Math.round((chance / best) * (HEAT.length - 1))];
    if (colour) fillSquare(picture, squareOf(cell, size), size, colour);
  });
}

/** A lit channel between rails, under a tab that holds the column's letter. */
function drawAim(picture: Bitmap, column: number, size: Size): void {
  const cellPx = CELL_PX[size];
  const left = MARGIN_PX + column * cellPx;
  for (const row of range(size)) fillSquare(picture, { column, row }, size, AIMED_WATER);
  for (const x of [left, left + cellPx]) picture.fill(theme.ink, x - 2, MARGIN_PX, 4, size * cellPx);
  picture.fill(theme.ink, left - 2, 3, cellPx + 4, MARGIN_PX - 3);
  drawText(picture, columnName(column), left + cellPx / 2, 21, { sizePx: 34, colour: theme.gold, align: 'center' });
}

/** The whole fleet in miniature, the sunk ships struck out. */
function drawRoster(picture: Bitmap, chart: Chart): void {
  const lengths = FLEETS[chart.size];
  const seaPx = picture.width - MARGIN_PX - BORDER_PX;
  const gapPx = Math.min(16, (seaPx - lengths.reduce((sum, length) => sum + length * ROSTER_CELL_PX, 0)) / 5);
  const widthPx = lengths.reduce((sum, length) => sum + length * ROSTER_CELL_PX + gapPx, -gapPx);
  const remaining = afloat(chart);
  const y = picture.height - ROSTER_PX + 6;
  let x = MARGIN_PX + (seaPx - widthPx) / 2;
  for (const length of lengths) {
    const isAfloat = remaining[0] === length;
    if (isAfloat) remaining.shift();
    picture.stamp(shipSprite({ length, across: true }, isAfloat ? 'afloat' : 'sunk', ROSTER_CELL_PX), x, y);
    if (!isAfloat) picture.stamp(markerSprite('hit', 30), x + (length * ROSTER_CELL_PX) / 2 - 15, y - 4);
    x += length * ROSTER_CELL_PX + gapPx;
  }
}
