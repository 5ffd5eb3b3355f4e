/** Pictures are wider than tall, with the roster beside the sea, so that on a phone the keypad fits under them. */
import { Bitmap, drawText, encodePng, fitText, type Image, type Sprite, theme } from '../../sdk/drawing.ts';
import { columnName, type Locale, type Square } from '../../sdk/pure.ts';
import {
  AIMED_WATER,
  BORDER_PX,
  CELL_PX,
  emptySea,
  GRID_LINE,
  heatOf,
  MARGIN_PX,
  type Marker,
  markerSprite,
  palette,
  shipSprite,
  WATER,
} from './art.ts';
import { type Chart, misses, rosterOf, sunkShips, survivors, wounds } from './chart.ts';
import { type Cell, cellsOf, range, type Ship, type Size, squareOf } from './fleet.ts';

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

const CAPTION_PX = 54;
const ROSTER_WIDTH_PX = 188;
const ROSTER_CELL_PX = 27;
const INSET_WIDTH_PX = 228;
const INSET_SEA_PX = 210;
const INSET_CAPTION_PX = 46;

export function drawBoard(board: Board): Image {
  return encodePng(composeBoard(board));
}

/** The target at full size under any title, and the other sea in a corner under its caption. */
export function drawBoards(target: Board, other: Board, caption: string, locale: Locale, title?: string): Image {
  const picture = composeSea(target, INSET_WIDTH_PX);
  const { size } = other.chart;
  const cellPx = Math.floor(INSET_SEA_PX / size);
  const seaPx = size * cellPx;
  const [left, top] = [picture.width - BORDER_PX - seaPx, picture.height - BORDER_PX - seaPx];
  drawRoster(picture, target.chart, left, 6, top - INSET_CAPTION_PX - 6);
  const { text, sizePx } = fitText(caption, seaPx, { sizePx: 30, locale });
  drawText(picture, text, left + seaPx / 2, top - 22, { sizePx, colour: theme.ink, align: 'center', locale });

  picture.fill(theme.ink, left - 3, top - 3, seaPx + 6, seaPx + 6);
  picture.fill(WATER, left, top, seaPx, seaPx);
  for (const line of range(size).slice(1)) {
    picture.fill(GRID_LINE, left + line * cellPx, top, 1, seaPx);
    picture.fill(GRID_LINE, left, top + line * cellPx, seaPx, 1);
  }
  drawPieces(picture, other, left, top, cellPx);
  return encodePng(title ? captioned(picture, title, locale) : picture);
}

export function captioned(board: Bitmap, caption: string, locale: Locale): Bitmap {
  const picture = new Bitmap(palette, board.width, board.height + CAPTION_PX);
  picture.fill(theme.paper, 0, 0, board.width, CAPTION_PX);
  picture.blit(board, 0, CAPTION_PX);
  const { text, sizePx } = fitText(caption, board.width - 2 * BORDER_PX, { sizePx: 34, locale });
  drawText(picture, text, board.width / 2, 30, { sizePx, colour: theme.ink, align: 'center', locale });
  return picture;
}

export function composeBoard(board: Board): Bitmap {
  const picture = composeSea(board, ROSTER_WIDTH_PX);
  const left = picture.width - ROSTER_WIDTH_PX + 4;
  drawRoster(picture, board.chart, left, MARGIN_PX, picture.height - MARGIN_PX - BORDER_PX);
  return picture;
}

/** The sea, with this much blank paper to its right. */
function composeSea(board: Board, sparePx: number): Bitmap {
  const { chart, odds, aimedColumn = null } = board;
  const sea = emptySea(chart.size);
  const picture = new Bitmap(palette, sea.width + sparePx, sea.height);
  picture.fill(theme.paper, sea.width, 0, sparePx);
  picture.blit(sea);
  if (odds) drawHeat(picture, odds, chart.size);
  if (aimedColumn !== null) drawAim(picture, aimedColumn, chart.size);
  drawPieces(picture, board, MARGIN_PX, MARGIN_PX, CELL_PX[chart.size]);
  return picture;
}

function drawPieces(picture: Bitmap, board: Board, left: number, top: number, cellPx: number): void {
  const { chart, ships, sighted = chart.shots.at(-1)?.cell } = board;
  const stamp = (sprite: Sprite, { column, row }: Square, insetPx = 0) =>
    picture.stamp(sprite, left + column * cellPx + insetPx, top + row * cellPx + insetPx);
  const mark = (marker: Marker, cells: Cell[]) => {
    const sprite = markerSprite(marker, cellPx);
    for (const cell of cells) stamp(sprite, squareOf(cell, chart.size), (cellPx - sprite.width) / 2);
  };

  for (const ship of survivors(chart, ships)) stamp(shipSprite(ship, 'afloat', cellPx), ship);
  for (const wreck of sunkShips(chart)) {
    stamp(shipSprite(wreck, 'sunk', cellPx), wreck);
    mark('hole', cellsOf(wreck, chart.size));
  }
  mark('miss', misses(chart));
  mark('hit', wounds(chart));
  if (sighted !== undefined) mark('sights', [sighted]);
}

function fillSquare(picture: Bitmap, { column, row }: Square, size: Size, colour: string): void {
  const cellPx = CELL_PX[size];
  picture.fill(colour, MARGIN_PX + column * cellPx + 1, MARGIN_PX + row * cellPx + 1, cellPx - 2, cellPx - 2);
}

function drawHeat(picture: Bitmap, odds: Float64Array, size: Size): void {
  for (const [cell, colour] of heatOf(odds).entries()) fillSquare(picture, squareOf(cell, size), size, colour);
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

/** The whole fleet in miniature, each ship beside its length, the sunk ones struck out. */
function drawRoster(picture: Bitmap, chart: Chart, left: number, top: number, heightPx: number): void {
  const roster = rosterOf(chart);
  roster.forEach(({ length, isAfloat }, index) => {
    const [x, y] = [left + 36, top + ((index + 0.5) * heightPx) / roster.length];
    const ship = shipSprite({ length, across: true }, isAfloat ? 'afloat' : 'sunk', ROSTER_CELL_PX);
    picture.stamp(ship, x, y - ship.height / 2);
    if (isAfloat) drawText(picture, String(length), left + 16, y, { sizePx: 30, colour: theme.ink, align: 'center' });
    else picture.stamp(markerSprite('hit', 32), left, y - 16);
  });
}
