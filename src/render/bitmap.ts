import type { Box } from './bands.ts';
import { type Palette, SOLID } from './palette.ts';

/** Up to this many pixels, a loop copies a row in less time than `subarray` takes to describe it. */
const MAX_COPIED_BY_HAND = 128;
const FOUR_SOLID = SOLID * 0x01010101;

/** A shape with soft edges and no colour of its own, such as a letter. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  /** For each pixel, row by row: 0 to SOLID. */
  readonly opacity: Uint8Array;
}

/** A picture with soft edges or see-through parts, to `stamp` on a bitmap of the same palette. */
export interface Sprite extends Mask {
  readonly palette: Palette;
  readonly pixels: Uint8Array;
}

/**
 * A picture of palette indices. Paint the parts once (paint.ts), compose each picture from them here,
 * and hand it to `encodePng` or a `GifEncoder`:
 *
 *     const picture = background.clone();
 *     picture.stamp(sheep, 120, 80);
 *     drawText(picture, '15', 20, 30, { sizePx: 24, colour: theme.ink });
 *     return encodePng(picture);
 *
 * Positions are top-left corners and are rounded to whole pixels. What falls outside is clipped, as is what
 * falls outside the box `within`.
 */
export class Bitmap {
  readonly palette: Palette;
  readonly width: number;
  readonly height: number;
  /** Row by row. */
  readonly pixels: Uint8Array;

  /** Starts transparent. */
  constructor(palette: Palette, width: number, height: number) {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= 0xffff)) {
      throw new RangeError(`A bitmap can't be ${width} by ${height} pixels`);
    }
    this.palette = palette;
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(width * height);
  }

  clone(): Bitmap {
    return this.crop(0, 0, this.width, this.height);
  }

  /** A copy of one rectangle. */
  crop(x: number, y: number, width: number, height: number): Bitmap {
    const part = new Bitmap(this.palette, width, height);
    part.blit(this, -Math.round(x), -Math.round(y));
    return part;
  }

  /** Fills a rectangle, or else everything, with a `#rrggbb` colour. */
  fill(colour: string, x = 0, y = 0, width = this.width, height = this.height): void {
    const index = this.palette.indexOf(colour);
    const { to, columns, rows } = this.#clip({ width: Math.round(width), height: Math.round(height) }, x, y);
    for (let row = 0, start = to; row < rows; row++, start += this.width)
      this.pixels.fill(index, start, start + columns);
  }

  /** Copies a tile or background over what is there. `frame.blit(background)` resets a frame in microseconds. */
  blit(source: Bitmap, x = 0, y = 0, within?: Box): void {
    this.#checkPalette(source);
    const { from, to, columns, rows } = this.#clip(source, x, y, within);
    if (columns === this.width && columns === source.width) {
      this.pixels.set(source.pixels.subarray(from, from + rows * columns), to);
      return;
    }
    const [sourceWords, words] = [wordsOf(source.pixels), wordsOf(this.pixels)];
    for (let row = 0; row < rows; row++) {
      const start = from + row * source.width;
      const end = start + columns;
      const shift = to + row * this.width - start;
      if (columns > MAX_COPIED_BY_HAND) this.pixels.set(source.pixels.subarray(start, end), start + shift);
      else {
        let at = start;
        for (; at + 4 <= end; at += 4) words.setInt32(at + shift, sourceWords.getInt32(at, true), true);
        for (; at < end; at++) this.pixels[at + shift] = source.pixels[at] as number;
      }
    }
  }

  /** Draws a sprite, blending its edges and see-through parts with what is there. */
  stamp(sprite: Sprite, x: number, y: number, within?: Box): void {
    this.#checkPalette(sprite);
    const { from, to, columns, rows } = this.#clip(sprite, x, y, within);
    const { pixels, palette, width } = this;
    const { opacity: opacities, pixels: indices } = sprite;
    const opacityWords = wordsOf(opacities);
    const indexWords = wordsOf(indices);
    const pixelWords = wordsOf(pixels);
    for (let row = 0; row < rows; row++) {
      let source = from + row * sprite.width;
      const end = source + columns;
      const shift = to + row * width - source;
      while (source < end) {
        // Most of a sprite is clear or solid, which can be done four pixels at a time.
        if (source + 4 <= end) {
          const four = opacityWords.getInt32(source, true);
          if (four === FOUR_SOLID) pixelWords.setInt32(source + shift, indexWords.getInt32(source, true), true);
          if (four === FOUR_SOLID || four === 0) {
            source += 4;
            continue;
          }
        }
        for (const stop = Math.min(source + 4, end); source < stop; source++) {
          const opacity = opacities[source] as number;
          if (opacity === 0) continue;
          const over = indices[source] as number;
          pixels[source + shift] =
            opacity === SOLID ? over : palette.blend(pixels[source + shift] as number, over, opacity);
        }
      }
    }
  }

  /** Draws a shape in a `#rrggbb` colour. */
  stencil(mask: Mask, x: number, y: number, colour: string): void {
    const over = this.palette.indexOf(colour);
    const { from, to, columns, rows } = this.#clip(mask, x, y);
    const { pixels, palette } = this;
    const opacities = mask.opacity;
    for (let row = 0; row < rows; row++) {
      let source = from + row * mask.width;
      let target = to + row * this.width;
      for (const end = source + columns; source < end; source++, target++) {
        const opacity = opacities[source];
        if (!opacity) continue;
        pixels[target] = opacity === SOLID ? over : palette.blend(pixels[target] ?? 0, over, opacity);
      }
    }
  }

  /** The part of `source` that lands on this bitmap, with the offset of its first pixel in each. */
  #clip(source: { width: number; height: number }, exactX: number, exactY: number, within?: Box) {
    const x = Math.round(exactX);
    const y = Math.round(exactY);
    const left = Math.max(x, 0, within?.x ?? 0);
    const top = Math.max(y, 0, within?.y ?? 0);
    const columns = Math.min(x + source.width, this.width, within ? within.x + within.width : this.width) - left;
    const rows = Math.min(y + source.height, this.height, within ? within.y + within.height : this.height) - top;
    if (!(columns > 0 && rows > 0)) return { from: 0, to: 0, columns: 0, rows: 0 };
    return { from: (top - y) * source.width + left - x, to: top * this.width + left, columns, rows };
  }

  #checkPalette(source: { palette: Palette }): void {
    if (source.palette !== this.palette) throw new Error('Both pictures must share one Palette');
  }
}

const views = new WeakMap<Uint8Array, DataView>();

/** For reading and writing four pixels at a time. */
export function wordsOf(bytes: Uint8Array): DataView {
  let view = views.get(bytes);
  if (!view) {
    view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    views.set(bytes, view);
  }
  return view;
}
