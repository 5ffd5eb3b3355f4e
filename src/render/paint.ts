/**
 * Paint once on a canvas, and keep the result as palette indices. A call costs milliseconds, so keep
 * what it returns, and make it on first use rather than on import: that keeps start-up quick.
 */
import { Bitmap, type Mask, type Sprite } from './bitmap.ts';
import { createCanvas } from './canvas.ts';
import { type Palette, SOLID, TRANSPARENT } from './palette.ts';
import { Pen } from './pen.ts';

export type Painter = (pen: Pen) => void;

/** A background or tile, to `blit`. It has no soft edges: a pixel less than half painted is transparent. */
export function paintBitmap(palette: Palette, width: number, height: number, painter: Painter): Bitmap {
  const bitmap = new Bitmap(palette, width, height);
  bitmap.pixels.set(indicesOf(paint(width, height, painter), palette, 128));
  return bitmap;
}

/** A figure or marker, to `stamp` on any background. Soft edges and see-through shadows are kept. */
export function paintSprite(palette: Palette, width: number, height: number, painter: Painter): Sprite {
  const rgba = paint(width, height, painter);
  return { palette, width, height, pixels: indicesOf(rgba, palette, 1), opacity: opacityOf(rgba) };
}

/** A shape, to `stencil` in any colour on any palette. */
export function paintMask(width: number, height: number, painter: Painter): Mask {
  return { width, height, opacity: opacityOf(paint(width, height, painter)) };
}

function paint(width: number, height: number, painter: Painter): DataView {
  const context = createCanvas(width, height).getContext('2d');
  painter(new Pen(context));
  const { data } = context.getImageData(0, 0, width, height);
  return new DataView(data.buffer, data.byteOffset, data.byteLength);
}

function indicesOf(rgba: DataView, palette: Palette, leastAlpha: number): Uint8Array {
  const indices = new Uint8Array(rgba.byteLength / 4);
  let previous = 0;
  let index = TRANSPARENT;
  for (let at = 0; at < indices.length; at++) {
    const pixel = rgba.getInt32(at * 4);
    // Most pixels repeat their neighbour, which saves the look-up.
    if (pixel !== previous) index = (pixel & 0xff) < leastAlpha ? TRANSPARENT : palette.nearest(pixel >>> 8);
    previous = pixel;
    indices[at] = index;
  }
  return indices;
}

function opacityOf(rgba: DataView): Uint8Array {
  return new Uint8Array(rgba.byteLength / 4).map((_, at) => Math.round((rgba.getUint8(at * 4 + 3) * SOLID) / 255));
}
