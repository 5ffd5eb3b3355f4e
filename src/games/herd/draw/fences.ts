import { box, oval, type Pen, polygon } from '../../../sdk/drawing.ts';
import { CREAM, STONE, STONE_DARK, WOOD, WOOD_DARK, WOOL_SHADE } from './colours.ts';
import type { Look } from './looks.ts';

/** Runs to the right from the origin, which is on the ground. */
export function paintFenceAcross(pen: Pen, { fence, shade }: Look, length: number): void {
  pen.faintly(0.25, () => pen.flat(shade, box(0, -2, length, 6)));
  if (fence === 'wall') {
    for (const x of every(16, length - 8)) pen.solid(STONE_DARK, box(x, -7, 15, 7, 3));
    for (const x of every(16, length - 16)) pen.solid(STONE, box(x + 7, -14 + (x % 3) * 0.6, 15, 7, 3.4));
  } else if (fence === 'rail') {
    for (const y of [-11.5, -5]) pen.stick(WOOD, 2.6, [0, y], [length, y]);
    for (const x of every(24, length)) paintPost(pen, x, 0, 16);
  } else {
    pen.stick(WOOL_SHADE, 2.4, [0, -6], [length, -6]);
    for (const x of every(12, length)) paintPicket(pen, x, 0);
  }
}

/** Runs down from the origin. */
export function paintFenceDown(pen: Pen, { fence, shade }: Look, length: number): void {
  pen.faintly(0.25, () => pen.flat(shade, box(0, 0, 7, length)));
  if (fence === 'wall') {
    for (const y of every(12, length))
      pen.solid(y % 36 === 0 ? STONE_DARK : STONE, box(-4.5 + (y % 5) * 0.3, y - 11, 8, 11, 3.4));
    return;
  }
  pen.stick(fence === 'rail' ? WOOD : WOOL_SHADE, 2.2, [0, -6], [0, length - 6]);
  for (const y of every(fence === 'rail' ? 25 : 12.5, length)) {
    if (fence === 'rail') paintPost(pen, 0, y, 12);
    else paintPicket(pen, 0, y);
  }
}

export function paintPost(pen: Pen, x: number, y: number, height: number): void {
  pen.solid(WOOD_DARK, box(x - 2.5, y - height, 5, height, 2));
  pen.flat(WOOD, oval(x, y - height + 1.8, 2.5, 1.8));
}

function paintPicket(pen: Pen, x: number, y: number): void {
  pen.solid(CREAM, polygon([x - 2.5, y], [x - 2.5, y - 12], [x, y - 15.5], [x + 2.5, y - 12], [x + 2.5, y]));
}

function every(gap: number, upTo: number): number[] {
  return Array.from({ length: Math.floor(upTo / gap) + 1 }, (_, index) => index * gap);
}
