import { type Palette, SOLID } from './palette.ts';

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
 * Positions are top-left corners and are rounded to whole pixels. What falls outside is clipped.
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
  blit(source: Bitmap, x = 0, y = 0): void {
    this.#checkPalette(source);
    const { from, to, columns, rows } = this.#clip(source, x, y);
    if (columns === this.width && columns === source.width) {
      this.pixels.set(source.pixels.subarray(from, from + rows * columns), to);
      return;
    }
    for (let row = 0; row < rows; row++) {
      const start = from + row * source.width;
      this.pixels.set(source.pixels.subarray(start, start + columns), to + row * this.width);
    }
  }

  /** Draws a sprite, blending its edges and see-through parts with what is there. */
  stamp(sprite: Sprite, x: number, y: number): void {
    this.#checkPalette(sprite);
    this.#blend(sprite, x, y, sprite.pixels, 0);
  }

  /** Draws a shape in a `#rrggbb` colour. */
  stencil(mask: Mask, x: number, y: number, colour: string): void {
    this.#blend(mask, x, y, null, this.palette.indexOf(colour));
  }

  #blend(mask: Mask, x: number, y: number, indices: Uint8Array | null, flatIndex: number): void {
    const { from, to, columns, rows } = this.#clip(mask, x, y);
    const { pixels, palette } = this;
    const opacities = mask.opacity;
    for (let row = 0; row < rows; row++) {
      let source = from + row * mask.width;
      let target = to + row * this.width;
      for (const end = source + columns; source < end; source++, target++) {
        const opacity = opacities[source];
        if (!opacity) continue;
        const over = indices ? (indices[source] ?? 0) : flatIndex;
        pixels[target] = opacity === SOLID ? over : palette.blend(pixels[target] ?? 0, over, opacity);
      }
    }
  }

  /** The part of `source` that lands on this bitmap, with the offset of its first pixel in each. */
  #clip(source: { width: number; height: number }, exactX: number, exactY: number) {
    const x = Math.round(exactX);
    const y = Math.round(exactY);
    const left = Math.max(x, 0);
    const top = Math.max(y, 0);
    const columns = Math.min(x + source.width, this.width) - left;
    const rows = Math.min(y + source.height, this.height) - top;
    if (!(columns > 0 && rows > 0)) return { from: 0, to: 0, columns: 0, rows: 0 };
    return { from: (top - y) * source.width + left - x, to: top * this.width + left, columns, rows };
  }

  #checkPalette(source: { palette: Palette }): void {
    if (source.palette !== this.palette) throw new Error('Both pictures must share one Palette');
  }
}
