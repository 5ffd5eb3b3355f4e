import type { Box } from './bands.ts';
import { Bitmap } from './bitmap.ts';
import { boxAround, changesBetween } from './changes.ts';
import type { Image } from './image.ts';
import { likenessOf } from './likeness.ts';
import { compress } from './lzw.ts';
import { type Palette, TRANSPARENT } from './palette.ts';

export interface GifOptions {
  palette: Palette;
  width: number;
  height: number;
  /** Without it the GIF plays once and rests on its last frame. */
  loop?: boolean;
}

export interface FrameOptions {
  /** For a frame that passes quickly: beside a strong contrast, a pixel may be a shade out if that saves bytes. */
  lossy?: boolean;
  /** Boxes that hold all that differs from the last frame, if known. It saves searching the rest. */
  changed?: readonly Box[];
}

// Delays are in hundredths of a second. Browsers show anything under 2 as 10.
const MIN_DELAY = 2;
const MAX_DELAY = 0xffff;
const MAX_BLOCK = 255;
const HAS_GLOBAL_PALETTE = 0xf0;
const KEEP_FRAME_AND_USE_TRANSPARENCY = 0b101;
const LOOP_FOR_EVER = Uint8Array.of(0x21, 0xff, 11, ...Buffer.from('NETSCAPE2.0'), 3, 1, 0, 0, 0);
const TRAILER = Uint8Array.of(0x3b);

/**
 * Encodes frames as they come, storing only the pixels that changed. It keeps no frame, so reuse one:
 *
 *     const frame = background.clone();
 *     const gif = new GifEncoder(frame); // or ({ palette, width, height, loop: true })
 *     for (const moment of moments) {
 *       frame.blit(background);
 *       frame.stamp(dog, moment.x, moment.y);
 *       gif.add(frame, 50);
 *     }
 *     return gif.finish();
 *
 * In a GIF, transparent means "as before": a pixel that has been painted can't turn transparent again.
 */
export class GifEncoder {
  readonly #shown: Bitmap;
  readonly #indexBits: number;
  readonly #parts: Uint8Array[] = [];
  #frameCount = 0;
  #owedMs = 0;
  #wasLossy = false;

  constructor({ palette, width, height, loop = false }: GifOptions) {
    this.#shown = new Bitmap(palette, width, height);
    this.#indexBits = Math.max(2, Math.ceil(Math.log2(palette.size)));
    const colours = new Uint8Array(3 << this.#indexBits);
    colours.set(palette.rgb);
    const screen = [...uint16(width), ...uint16(height), HAS_GLOBAL_PALETTE | (this.#indexBits - 1), TRANSPARENT, 0];
    this.#parts.push(Buffer.from('GIF89a'), Uint8Array.from(screen), colours);
    if (loop) this.#parts.push(LOOP_FOR_EVER);
  }

  /** Shows a frame for `delayMs`, 20 at least. GIF counts in tens; the remainder carries over to the next frame. */
  add(frame: Bitmap, delayMs: number, options: FrameOptions = {}): void {
    const { palette, width, height } = this.#shown;
    if (frame.palette !== palette || frame.width !== width || frame.height !== height) {
      throw new Error(`Every frame must be ${width} by ${height} pixels and use the GIF's Palette`);
    }
    const { box, data } = this.#compressChanges(frame, options);
    this.#parts.push(
      Uint8Array.of(0x21, 0xf9, 4, KEEP_FRAME_AND_USE_TRANSPARENCY, ...uint16(this.#delay(delayMs)), TRANSPARENT, 0),
      Uint8Array.of(0x2c, ...[box.x, box.y, box.width, box.height].flatMap(uint16), 0, this.#indexBits),
      inBlocks(data),
    );
    this.#frameCount++;
  }

  finish(): Image {
    if (this.#frameCount === 0) throw new Error('A GIF needs at least one frame');
    return { type: 'gif', bytes: Buffer.concat([...this.#parts, TRAILER]) };
  }

  /** Compresses the rectangle that changed. */
  #compressChanges(frame: Bitmap, { lossy = false, changed }: FrameOptions): { box: Box; data: Uint8Array } {
    const { palette, width, height, pixels: shown } = this.#shown;
    const whole = { x: 0, y: 0, width, height };
    const isFirst = this.#frameCount === 0;
    const likeness = lossy ? likenessOf(palette) : null;
    // An exact frame also mends what lossy ones have left, wherever that is.
    const searchesAll = !changed || isFirst || (this.#wasLossy && !lossy);
    this.#wasLossy = lossy;
    const spans = changesBetween(shown, frame, searchesAll ? [whole] : changed, likeness);
    // Some decoders take the picture's size from its first frame.
    const box = isFirst ? whole : boxAround(spans, width);
    return { box, data: compress({ frame, box, spans, shown, likeness }, this.#indexBits) };
  }

  #delay(delayMs: number): number {
    const wantedMs = Math.min(Math.max(delayMs, MIN_DELAY * 10) + this.#owedMs, MAX_DELAY * 10);
    const delay = Math.round(wantedMs / 10);
    this.#owedMs = wantedMs - delay * 10;
    return delay;
  }
}

/** Each block follows its length, and an empty one ends the series. */
function inBlocks(data: Uint8Array): Uint8Array {
  const blocks = new Uint8Array(data.length + Math.ceil(data.length / MAX_BLOCK) + 1);
  for (let from = 0, to = 0; from < data.length; from += MAX_BLOCK, to += MAX_BLOCK + 1) {
    const block = data.subarray(from, from + MAX_BLOCK);
    blocks[to] = block.length;
    blocks.set(block, to + 1);
  }
  return blocks;
}

function uint16(value: number): [number, number] {
  return [value & 0xff, value >> 8];
}
