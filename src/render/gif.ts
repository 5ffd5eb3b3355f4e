import { Bitmap } from './bitmap.ts';
import type { Image } from './image.ts';
import { LzwEncoder } from './lzw.ts';
import { type Palette, TRANSPARENT } from './palette.ts';

export interface GifOptions {
  palette: Palette;
  width: number;
  height: number;
  /** Without it the GIF plays once and rests on its last frame. */
  loop?: boolean;
}

// Delays are in hundredths of a second. Browsers show anything under 2 as 10.
const MIN_DELAY = 2;
const MAX_DELAY = 0xffff;
// Short gaps between changes are sent as they are: whole sprites repeat, and so compress better than scraps of them.
const MAX_BRIDGED_GAP = 16;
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
  readonly #lzw: LzwEncoder;
  readonly #parts: Uint8Array[] = [];
  #frameCount = 0;
  #owedMs = 0;

  constructor({ palette, width, height, loop = false }: GifOptions) {
    this.#shown = new Bitmap(palette, width, height);
    this.#indexBits = Math.max(2, Math.ceil(Math.log2(palette.size)));
    this.#lzw = new LzwEncoder(this.#indexBits, width * height);
    const colours = new Uint8Array(3 << this.#indexBits);
    colours.set(palette.rgb);
    const screen = [...uint16(width), ...uint16(height), HAS_GLOBAL_PALETTE | (this.#indexBits - 1), TRANSPARENT, 0];
    this.#parts.push(Buffer.from('GIF89a'), Uint8Array.from(screen), colours);
    if (loop) this.#parts.push(LOOP_FOR_EVER);
  }

  /** Shows a frame for `delayMs`, 20 at least. GIF counts in tens; the remainder carries over to the next frame. */
  add(frame: Bitmap, delayMs: number): void {
    const { palette, width, height, pixels: shown } = this.#shown;
    if (frame.palette !== palette || frame.width !== width || frame.height !== height) {
      throw new Error(`Every frame must be ${width} by ${height} pixels and use the GIF's Palette`);
    }
    const { top, rows } = this.#compressChanges(frame.pixels);
    shown.set(frame.pixels);
    this.#parts.push(
      Uint8Array.of(0x21, 0xf9, 4, KEEP_FRAME_AND_USE_TRANSPARENCY, ...uint16(this.#delay(delayMs)), TRANSPARENT, 0),
      Uint8Array.of(0x2c, ...uint16(0), ...uint16(top), ...uint16(width), ...uint16(rows), 0, this.#indexBits),
      inBlocks(this.#lzw.end()),
    );
    this.#frameCount++;
  }

  finish(): Image {
    if (this.#frameCount === 0) throw new Error('A GIF needs at least one frame');
    return { type: 'gif', bytes: Buffer.concat([...this.#parts, TRAILER]) };
  }

  /** Compresses the band of rows that changed. Its sides aren't trimmed: skipping them costs next to nothing. */
  #compressChanges(pixels: Uint8Array): { top: number; rows: number } {
    const { width, height, pixels: shown } = this.#shown;
    const lzw = this.#lzw;
    const nextChange = changeFinder(shown, pixels);
    let at = nextChange(0);
    // Some decoders take the picture's size from its first frame.
    const isFirst = this.#frameCount === 0;
    const top = isFirst || at === pixels.length ? 0 : Math.floor(at / width);
    let done = top * width;
    lzw.begin();
    while (at < pixels.length) {
      if (at - done > MAX_BRIDGED_GAP) {
        lzw.skip(at - done);
        done = at;
      }
      while (at < pixels.length && pixels[at] !== shown[at]) at++;
      for (; done < at; done++) lzw.push(pixels[done] ?? TRANSPARENT);
      at = nextChange(at);
    }
    const bottom = isFirst ? height : Math.max(Math.ceil(done / width), top + 1);
    lzw.skip(bottom * width - done);
    return { top, rows: bottom - top };
  }

  #delay(delayMs: number): number {
    const wantedMs = Math.min(Math.max(delayMs, MIN_DELAY * 10) + this.#owedMs, MAX_DELAY * 10);
    const delay = Math.round(wantedMs / 10);
    this.#owedMs = wantedMs - delay * 10;
    return delay;
  }
}

/** Finds the next pixel that differs, or else the end, comparing four at a time where it can. */
function changeFinder(before: Uint8Array, after: Uint8Array): (from: number) => number {
  const wordCount = after.length >> 2;
  const beforeWords = new Int32Array(before.buffer, 0, wordCount);
  const afterWords = new Int32Array(after.buffer, 0, wordCount);
  return (from) => {
    let at = from;
    for (; at & 3 && at < after.length; at++) if (before[at] !== after[at]) return at;
    let word = at >> 2;
    while (word < wordCount && beforeWords[word] === afterWords[word]) word++;
    at = Math.max(at, word << 2);
    while (at < after.length && before[at] === after[at]) at++;
    return at;
  };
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
