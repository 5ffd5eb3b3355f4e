import { TRANSPARENT } from './palette.ts';

const MAX_CODES = 4096;
const TABLE_BITS = 14;
const NO_PREFIX = -1;

/**
 * GIF's LZW compression. Its output is that of the textbook algorithm, but `skip` crosses a run of
 * transparent pixels a code at a time instead of a pixel at a time, and most of a frame is such runs.
 */
export class LzwEncoder {
  readonly #indexBits: number;
  readonly #clearCode: number;
  /** Open addressing. An entry packs a prefix's code (12 bits), the next index (8) and the code for both (12). */
  readonly #table = new Int32Array(1 << TABLE_BITS);
  /** The code for each length of transparent run. LZW learns them in order, so there are no gaps. */
  readonly #runCodes = new Uint16Array(MAX_CODES);
  #longestRun = 1;
  #nextCode = 0;
  #codeBits = 0;

  #prefix = NO_PREFIX;
  /** The prefix's length if it is all transparent, else 0. */
  #prefixRun = 0;

  readonly #output: Uint8Array;
  #length = 0;
  #pendingBits = 0;
  #pendingCount = 0;

  /** One encoder serves many frames, each of at most `maxPixels`. */
  constructor(indexBits: number, maxPixels: number) {
    this.#indexBits = indexBits;
    this.#clearCode = 1 << indexBits;
    this.#runCodes[1] = TRANSPARENT;
    // At worst a 12-bit code for each pixel, and now and then a clear code.
    this.#output = new Uint8Array(maxPixels * 2 + 8);
  }

  begin(): void {
    this.#length = 0;
    this.#pendingBits = 0;
    this.#pendingCount = 0;
    this.#prefix = NO_PREFIX;
    this.#prefixRun = 0;
    this.#codeBits = this.#indexBits + 1;
    this.#clear();
  }

  push(index: number): void {
    const run = index === TRANSPARENT && this.#prefixRun > 0 ? this.#prefixRun + 1 : 0;
    if (this.#prefix !== NO_PREFIX) {
      const table = this.#table;
      const key = (this.#prefix << 8) | index;
      let slot = Math.imul(key, 0x9e3779b1) >>> (32 - TABLE_BITS);
      for (let entry = table[slot]; entry; entry = table[slot]) {
        if (entry >>> 12 === key) {
          this.#prefix = entry & 0xfff;
          this.#prefixRun = run;
          return;
        }
        slot = (slot + 1) & (table.length - 1);
      }
      this.#write(this.#prefix);
      this.#learn(slot, key, run);
    }
    this.#prefix = index;
    this.#prefixRun = index === TRANSPARENT ? 1 : 0;
  }

  /** The same as pushing `count` transparent pixels. */
  skip(count: number): void {
    let left = count;
    while (left > 0) {
      const jump = this.#prefixRun > 0 ? Math.min(left, this.#longestRun - this.#prefixRun) : 0;
      if (jump > 0) {
        this.#prefixRun += jump;
        this.#prefix = this.#runCodes[this.#prefixRun] ?? TRANSPARENT;
        left -= jump;
      } else {
        this.push(TRANSPARENT);
        left--;
      }
    }
  }

  /** The compressed frame. The next `begin` overwrites it. */
  end(): Uint8Array {
    this.#write(this.#prefix);
    // A decoder learns one more code from that last one, and may widen before it reads the end code.
    this.#widenIfFull();
    this.#write(this.#clearCode + 1);
    if (this.#pendingCount > 0) this.#output[this.#length++] = this.#pendingBits;
    return this.#output.subarray(0, this.#length);
  }

  #learn(slot: number, key: number, run: number): void {
    if (this.#nextCode === MAX_CODES) {
      this.#clear();
      return;
    }
    this.#widenIfFull();
    if (run > 0) {
      this.#runCodes[run] = this.#nextCode;
      this.#longestRun = run;
    }
    this.#table[slot] = (key << 12) | this.#nextCode++;
  }

  #widenIfFull(): void {
    if (this.#nextCode === 1 << this.#codeBits && this.#nextCode < MAX_CODES) this.#codeBits++;
  }

  #clear(): void {
    this.#write(this.#clearCode);
    this.#table.fill(0);
    this.#longestRun = 1;
    this.#nextCode = this.#clearCode + 2;
    this.#codeBits = this.#indexBits + 1;
  }

  #write(code: number): void {
    this.#pendingBits |= code << this.#pendingCount;
    for (this.#pendingCount += this.#codeBits; this.#pendingCount >= 8; this.#pendingCount -= 8) {
      this.#output[this.#length++] = this.#pendingBits;
      this.#pendingBits >>>= 8;
    }
  }
}
