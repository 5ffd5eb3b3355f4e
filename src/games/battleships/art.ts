/** The parts of a board, painted once for each size. */
import { columnName } from '../../engine/grid.ts';
import type { Bitmap, Sprite } from '../../render/bitmap.ts';
import { type Context, font } from '../../render/canvas.ts';
import { paintBitmap, paintSprite } from '../../render/paint.ts';
import { mix, Palette, rampsTo } from '../../render/palette.ts';
import { box, filled, inked, oval, path, placed, stroked } from '../../render/shapes.ts';
import { theme } from '../../render/theme.ts';
import { range, type Ship, type Size } from './fleet.ts';

/** Left of and above the sea, for its labels. */
export const MARGIN_PX = 42;
export const BORDER_PX = 10;
export const ROSTER_PX = 42;
export const ROSTER_CELL_PX = 22;
export const CELL_PX: Record<Size, number> = { 6: 70, 8: 52, 10: 42 };

export const WATER = '#3585b8';
export const AIMED_WATER = '#74bfe0';
const GRID_LINE = '#62abd3';
/** From no chance of a ship to the best. It brightens all the way, so it reads without colour. */
export const HEAT = [
  ...range(4).map((step) => mix('#1f3a63', theme.plum, step / 4)),
  ...range(4).map((step) => mix(theme.plum, theme.orange, step / 4)),
  ...range(4).map((step) => mix(theme.orange, '#ffe9a0', step / 3)),
];

const LIVERIES = {
  afloat: { hull: '#c9d3da', deck: '#8d9ca8', fittings: theme.white },
  sunk: { hull: '#7a4a48', deck: '#54393b', fittings: '#a8766c' },
};
export type Condition = keyof typeof LIVERIES;

export const palette = new Palette(
  [GRID_LINE, ...HEAT],
  [
    ...rampsTo(theme.ink, [theme.paper, theme.gold, theme.red, WATER, AIMED_WATER]),
    ...rampsTo(theme.ink, [...Object.values(LIVERIES.afloat), ...Object.values(LIVERIES.sunk)], 2),
    ...rampsTo(theme.white, [theme.red, WATER, AIMED_WATER, HEAT[0] ?? WATER]),
    [theme.red, theme.paper],
    [theme.gold, theme.paper, 1],
  ],
);

/** Ships and markers are designed for a square this wide, and scaled. */
export const UNIT = 48;

export const MARKERS = {
  miss(context: Context) {
    stroked(oval(context, 0, 0, 10), theme.white, 4.5);
  },
  hit(context: Context) {
    const spike = (index: number): [number, number] => {
      const [radius, angle] = [index % 2 ? 16.5 : 22, (index * Math.PI) / 10];
      return [radius * Math.sin(angle), radius * Math.cos(angle)];
    };
    path(context, spike(0), ...range(20).map(spike)).closePath();
    inked(context, theme.red);
    stroked(cross(context, 7.5), theme.white, 5);
  },
  /** A hit on a sunk ship, small enough to leave the ship in view. */
  hole(context: Context) {
    stroked(cross(context, 5), theme.ink, 7);
    stroked(cross(context, 5), theme.white, 3.5);
  },
  sights(context: Context) {
    for (const quarter of range(4)) {
      placed(context, 0, 0, (quarter * Math.PI) / 2, () => {
        stroked(path(context, [-20.5, -11], [-20.5, -20.5], [-11, -20.5]), theme.ink, 7);
        stroked(context, theme.gold, 4);
      });
    }
  },
};
export type Marker = keyof typeof MARKERS;

/** As a share of a square. Stamping costs by area, so a sprite is cut close. */
const MARKER_SPANS: Record<Marker, number> = { miss: 0.54, hit: 1, hole: 0.38, sights: 1 };

const sprites = new Map<string, Sprite>();
const seas = new Map<Size, Bitmap>();

export function markerSprite(marker: Marker, cellPx: number): Sprite {
  const span = MARKER_SPANS[marker];
  return scaledSprite(marker, span, span, cellPx, MARKERS[marker]);
}

export function shipSprite(ship: Pick<Ship, 'length' | 'across'>, condition: Condition, cellPx: number): Sprite {
  const { length, across } = ship;
  return scaledSprite(condition, across ? length : 1, across ? 1 : length, cellPx, (context) => {
    if (!across) context.rotate(-Math.PI / 2);
    paintShip(context, length, condition);
  });
}

/** The labelled sea, with room for the roster below. Clone it before drawing on it. */
export function emptySea(size: Size): Bitmap {
  const sidePx = MARGIN_PX + size * CELL_PX[size] + BORDER_PX;
  const sea = seas.get(size) ?? paintBitmap(palette, sidePx, sidePx + ROSTER_PX, (context) => paintSea(context, size));
  seas.set(size, sea);
  return sea;
}

/** The painter's origin is the sprite's centre. */
function scaledSprite(name: string, columns: number, rows: number, cellPx: number, paint: (context: Context) => void) {
  const key = `${name} ${columns} ${rows} ${cellPx}`;
  const [halfWidth, halfHeight] = [Math.ceil((columns * cellPx) / 2), Math.ceil((rows * cellPx) / 2)];
  const sprite =
    sprites.get(key) ??
    paintSprite(palette, 2 * halfWidth, 2 * halfHeight, (context) => {
      context.translate(halfWidth, halfHeight);
      context.scale(cellPx / UNIT, cellPx / UNIT);
      paint(context);
    });
  sprites.set(key, sprite);
  return sprite;
}

export function paintSea(context: Context, size: Size): void {
  const cellPx = CELL_PX[size];
  const seaPx = size * cellPx;
  context.fillStyle = theme.paper;
  context.fillRect(0, 0, 2 * seaPx, 2 * seaPx);
  context.translate(MARGIN_PX, MARGIN_PX);
  filled(box(context, -4, -4, seaPx + 8, seaPx + 8, 6), theme.ink);
  filled(box(context, 0, 0, seaPx, seaPx, 0), WATER);

  context.fillStyle = GRID_LINE;
  for (let line = 1; line < size; line++) {
    context.fillRect(line * cellPx - 1, 0, 2, seaPx);
    context.fillRect(0, line * cellPx - 1, seaPx, 2);
  }
  context.fillStyle = theme.ink;
  context.font = font(30);
  context.textAlign = 'center';
  for (const line of range(size)) {
    context.fillText(columnName(line), (line + 0.5) * cellPx, -12);
    context.fillText(String(line + 1), -22, (line + 0.5) * cellPx + 10);
  }
}

/** Seen from above, its bow to the right. */
export function paintShip(context: Context, length: number, condition: Condition): void {
  const { hull, deck, fittings } = LIVERIES[condition];
  const half = (length * UNIT) / 2 - 4;
  const outline = (inset: number) => {
    const [stern, bow, beam] = [inset - half, half - 2 * inset, 18 - inset];
    const shoulder = half - 36;
    return path(
      context,
      [stern + 14, -beam],
      [shoulder, -beam],
      [bow - 12, -beam, bow, 0],
      [bow - 12, beam, shoulder, beam],
      [stern + 14, beam],
      [stern, beam, stern, 0],
      [stern, -beam, stern + 14, -beam],
    );
  };
  inked(outline(0), hull);
  filled(outline(5), deck);
  if (length === 5) {
    context.setLineDash([11, 13]);
    stroked(path(context, [18 - half, 2], [half - 26, 2]), fittings, 3);
    context.setLineDash([]);
    inked(box(context, 9, -20, 32, 14, 4), fittings);
    return;
  }

  const turret = (x: number, facing: number) => {
    for (const y of [-3, 3]) stroked(path(context, [x, y], [x + 15 * facing, y]), theme.ink, 3);
    inked(oval(context, x, 0, 7), fittings);
  };
  const bridgeHalf = 9 * length - 6;
  const bridgeX = length === 2 ? -17 : -3;
  turret(half - 33, 1);
  if (length > 2) turret(27 - half, -1);
  inked(box(context, bridgeX - bridgeHalf, -9, 2 * bridgeHalf, 18, 6), fittings);
  for (const funnel of range(length - 1)) {
    filled(oval(context, bridgeX + (funnel - (length - 2) / 2) * 15, 0, 4), theme.ink);
  }
}

function cross(context: Context, reach: number): Context {
  path(context, [-reach, -reach], [reach, reach]).moveTo(reach, -reach);
  context.lineTo(-reach, reach);
  return context;
}
