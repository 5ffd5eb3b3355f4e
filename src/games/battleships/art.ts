/** The parts of a board, painted once for each size. */

import {
  type Bitmap,
  box,
  font,
  mix,
  oval,
  Palette,
  type Pen,
  paintBitmap,
  paintSprite,
  path,
  rampsTo,
  type Shape,
  type Sprite,
  star,
  theme,
} from '../../sdk/drawing.ts';
import { columnName } from '../../sdk/pure.ts';
import { range, type Ship, type Size } from './fleet.ts';

/** Left of and above the sea, for its labels. */
export const MARGIN_PX = 42;
export const BORDER_PX = 10;
export const CELL_PX: Record<Size, number> = { 6: 70, 8: 52, 10: 42 };

export const WATER = '#3585b8';
export const AIMED_WATER = '#74bfe0';
export const GRID_LINE = '#62abd3';
/** From no chance of a ship to the best. It brightens all the way, so it reads without colour. */
const HEAT = [
  ...range(4).map((step) => mix('#1f3a63', theme.plum, step / 4)),
  ...range(4).map((step) => mix(theme.plum, theme.orange, step / 4)),
  ...range(4).map((step) => mix(theme.orange, '#ffe9a0', step / 3)),
];

/** Each square's colour on a heat map. */
export function heatOf(odds: Float64Array): string[] {
  const best = Math.max(...odds) || 1;
  return Array.from(odds, (chance) => HEAT[Math.round((chance / best) * (HEAT.length - 1))] ?? WATER);
}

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
  miss(pen: Pen) {
    pen.edge(theme.white, 4.5, oval(0, 0, 10));
  },
  hit(pen: Pen) {
    pen.inked(theme.red, star(0, 0, 22, 10, 0.75));
    pen.edge(theme.white, 5, cross(7.5));
  },
  /** A hit on a sunk ship, small enough to leave the ship in view. */
  hole(pen: Pen) {
    pen.edge(theme.ink, 7, cross(5));
    pen.edge(theme.white, 3.5, cross(5));
  },
  sights(pen: Pen) {
    for (const quarter of range(4)) {
      pen.at(
        0,
        0,
        () => {
          const corner = path([-20.5, -11], [-20.5, -20.5], [-11, -20.5]);
          pen.edge(theme.ink, 7, corner);
          pen.edge(theme.gold, 4, corner);
        },
        { turn: (quarter * Math.PI) / 2 },
      );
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
  return scaledSprite(condition, across ? length : 1, across ? 1 : length, cellPx, (pen) => {
    if (!across) pen.context.rotate(-Math.PI / 2);
    paintShip(pen, length, condition);
  });
}

/** The labelled sea. It is shared, so draw only on a copy. */
export function emptySea(size: Size): Bitmap {
  const sidePx = MARGIN_PX + size * CELL_PX[size] + BORDER_PX;
  const sea = seas.get(size) ?? paintBitmap(palette, sidePx, sidePx, (pen) => paintSea(pen, size));
  seas.set(size, sea);
  return sea;
}

/** The painter's origin is the sprite's centre. */
function scaledSprite(name: string, columns: number, rows: number, cellPx: number, paint: (pen: Pen) => void) {
  const key = `${name} ${columns} ${rows} ${cellPx}`;
  const [halfWidth, halfHeight] = [Math.ceil((columns * cellPx) / 2), Math.ceil((rows * cellPx) / 2)];
  const sprite =
    sprites.get(key) ??
    paintSprite(palette, 2 * halfWidth, 2 * halfHeight, (pen) => {
      pen.context.translate(halfWidth, halfHeight);
      pen.context.scale(cellPx / UNIT, cellPx / UNIT);
      paint(pen);
    });
  sprites.set(key, sprite);
  return sprite;
}

export function paintSea(pen: Pen, size: Size): void {
  const cellPx = CELL_PX[size];
  const seaPx = size * cellPx;
  pen.context.fillStyle = theme.paper;
  pen.context.fillRect(0, 0, 2 * seaPx, 2 * seaPx);
  pen.context.translate(MARGIN_PX, MARGIN_PX);
  pen.flat(theme.ink, box(-4, -4, seaPx + 8, seaPx + 8, 6));
  pen.flat(WATER, box(0, 0, seaPx, seaPx));

  pen.context.fillStyle = GRID_LINE;
  for (let line = 1; line < size; line++) {
    pen.context.fillRect(line * cellPx - 1, 0, 2, seaPx);
    pen.context.fillRect(0, line * cellPx - 1, seaPx, 2);
  }
  pen.context.fillStyle = theme.ink;
  pen.context.font = font(30);
  pen.context.textAlign = 'center';
  for (const line of range(size)) {
    pen.context.fillText(columnName(line), (line + 0.5) * cellPx, -12);
    pen.context.fillText(String(line + 1), -22, (line + 0.5) * cellPx + 10);
  }
}

/** Seen from above, its bow to the right. */
export function paintShip(pen: Pen, length: number, condition: Condition): void {
  const { hull, deck, fittings } = LIVERIES[condition];
  const half = (length * UNIT) / 2 - 4;
  const outline = (inset: number) => {
    const [stern, bow, beam] = [inset - half, half - 2 * inset, 18 - inset];
    const shoulder = half - 36;
    return path(
      [stern + 14, -beam],
      [shoulder, -beam],
      [bow - 12, -beam, bow, 0],
      [bow - 12, beam, shoulder, beam],
      [stern + 14, beam],
      [stern, beam, stern, 0],
      [stern, -beam, stern + 14, -beam],
    );
  };
  pen.inked(hull, outline(0));
  pen.flat(deck, outline(5));
  if (length === 5) {
    pen.context.setLineDash([11, 13]);
    pen.edge(fittings, 3, path([18 - half, 2], [half - 26, 2]));
    pen.context.setLineDash([]);
    pen.inked(fittings, box(9, -20, 32, 14, 4));
    return;
  }

  const turret = (x: number, facing: number) => {
    for (const y of [-3, 3]) pen.edge(theme.ink, 3, path([x, y], [x + 15 * facing, y]));
    pen.inked(fittings, oval(x, 0, 7));
  };
  const bridgeHalf = 9 * length - 6;
  const bridgeX = length === 2 ? -17 : -3;
  turret(half - 33, 1);
  if (length > 2) turret(27 - half, -1);
  pen.inked(fittings, box(bridgeX - bridgeHalf, -9, 2 * bridgeHalf, 18, 6));
  for (const funnel of range(length - 1)) {
    pen.flat(theme.ink, oval(bridgeX + (funnel - (length - 2) / 2) * 15, 0, 4));
  }
}

function cross(reach: number): Shape {
  return path([-reach, -reach], [reach, reach], [0, 0], [reach, -reach], [-reach, reach]);
}
