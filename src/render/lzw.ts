/**
 * GIF's LZW compression, with two changes to the textbook's. It crosses a run of transparent pixels a code at a time
 * instead of a pixel at a time, and most of a frame is such runs. And it may lengthen a match with a near shade.
 *
 * A frame is compressed in one go, so every GIF shares this module's tables. V8 reads them faster than an object's.
 */
import type { Box } from './bands.ts';
import type { Bitmap } from './bitmap.ts';
import type { Span } from './changes.ts';
import { type Likeness, larger, slackAt } from './likeness.ts';
import { TRANSPARENT } from './palette.ts';

const MAX_CODES = 4096;
/** A full dictionary is at its best, so it serves for this many more codes before it is cleared. */
const USES_WHEN_FULL = 1500;
const TABLE_BITS = 14;
/** Before the first pixel. No code has this number, so nothing is found after it. */
const NO_PREFIX = MAX_CODES;

/** Open addressing. An entry packs a prefix's code (12 bits), the next index (8) and the code for both (12). */
const table = new Int32Array(1 << TABLE_BITS);
/** Lists of the codes that are one pixel longer than each code. An entry packs the code (12) and that pixel's index (8). */
const firstLonger = new Int32Array(MAX_CODES + 1);
const nextLonger = new Int32Array(MAX_CODES);
/** The code for each length of transparent run. LZW learns them in order, so there are no gaps. */
const runCodes = new Uint16Array(MAX_CODES);
/** The other way about, and 0 for a code that isn't all transparent. */
const runLengths = new Uint16Array(MAX_CODES + 1);

const dictionary = { indexBits: 0, codeBits: 0, nextCode: 0, longestRun: 0, usesLeft: 0 };
const output = { bytes: new Uint8Array(1 << 16), length: 0, bits: 0, bitCount: 0 };

export interface Patch {
  frame: Bitmap;
  /** The rectangle to compress, and the parts of it to send. The rest is transparent. */
  box: Box;
  spans: readonly Span[];
  /** What a viewer sees. It is brought up to date. */
  shown: Uint8Array;
  /** Null to send every pixel exactly. */
  likeness: Likeness | null;
}

/** The next call overwrites what this one gives. */
export function compress(
  { frame: { pixels, width }, box, spans, shown, likeness }: Patch,
  indexBits: number,
): Uint8Array {
  begin(indexBits);
  let prefix = NO_PREFIX;
  let done = 0;
  for (const { start, end } of spans) {
    const row = (start / width) | 0;
    const startInBox = (row - box.y) * box.width + start - row * width - box.x;
    prefix = push(skip(prefix, startInBox - done), pixels, start, end, shown, likeness);
    done = startInBox + end - start;
  }
  write(skip(prefix, box.width * box.height - done));
  // A decoder learns one more code from that last one, and may widen before it reads the end code.
  widenIfFull();
  write((1 << indexBits) + 1);
  return output.bytes.subarray(0, output.length + Math.ceil(output.bitCount / 8));
}

function begin(indexBits: number): void {
  output.length = 0;
  output.bits = 0;
  output.bitCount = 0;
  dictionary.indexBits = indexBits;
  dictionary.codeBits = indexBits + 1;
  runLengths.fill(0, 0, 1 << indexBits);
  runLengths[TRANSPARENT] = 1;
  runCodes[1] = TRANSPARENT;
  clear();
}

/** Takes and gives the code of the match so far, as does `skip`. */
function push(
  from: number,
  pixels: Uint8Array,
  start: number,
  end: number,
  shown: Uint8Array,
  likeness: Likeness | null,
): number {
  let prefix = from;
  for (let at = start; at < end; at++) {
    let index = pixels[at] as number;
    const slot = slotOf(prefix, index);
    let code = (table[slot] as number) & 0xfff;
    if (code === 0 && likeness !== null && firstLonger[prefix] !== 0) {
      const old = shown[at] as number;
      const entry = nearest(prefix, index, old, likeness, slackAt(pixels, at, likeness));
      code = entry >> 8;
      if (code !== 0) index = entry & 0xff || old;
    }
    shown[at] = index;
    if (code === 0) endMatch(prefix, index, slot);
    prefix = code === 0 ? index : code;
  }
  return prefix;
}

function skip(from: number, count: number): number {
  let prefix = from;
  for (let left = count; left > 0; ) {
    const run = runLengths[prefix] as number;
    const jump = run > 0 ? Math.min(left, dictionary.longestRun - run) : 0;
    if (jump > 0) {
      prefix = runCodes[run + jump] as number;
      left -= jump;
      continue;
    }
    const slot = slotOf(prefix, TRANSPARENT);
    const entry = table[slot] as number;
    if (entry === 0) endMatch(prefix, TRANSPARENT, slot);
    prefix = entry === 0 ? TRANSPARENT : entry & 0xfff;
    left--;
  }
  return prefix;
}

/** Where the entry is, or else the empty slot where it would go. */
function slotOf(prefix: number, index: number): number {
  const key = (prefix << 8) | index;
  let slot = Math.imul(key, 0x9e3779b1 | 0) >>> (32 - TABLE_BITS);
  for (let entry = table[slot] as number; entry !== 0 && entry >>> 12 !== key; entry = table[slot] as number)
    slot = (slot + 1) & ((1 << TABLE_BITS) - 1);
  return slot;
}

/** The longer code whose last pixel looks most like `index`, or 0 if none is within the slack. A transparent one shows `old`. */
function nearest(prefix: number, index: number, old: number, likeness: Likeness, slack: number): number {
  if (slack === 0) return 0;
  // The slack to spare goes above an entry's 20 bits, so that the largest is the nearest.
  let best = 0;
  for (let entry = firstLonger[prefix] as number; entry !== 0; entry = nextLonger[entry >> 8] as number) {
    const distance = likeness[(index << 8) | (entry & 0xff || old)] as number;
    best = larger(best, ((slack - distance) << 20) | entry);
  }
  return best & 0xfffff;
}

/** Writes the prefix, and learns a code for it followed by `index`. */
function endMatch(prefix: number, index: number, slot: number): void {
  if (prefix === NO_PREFIX) return;
  write(prefix);
  if (dictionary.nextCode === MAX_CODES) {
    if (dictionary.usesLeft-- === 0) clear();
    return;
  }
  widenIfFull();
  const code = dictionary.nextCode++;
  const run = index === TRANSPARENT ? (runLengths[prefix] as number) : 0;
  runLengths[code] = run > 0 ? run + 1 : 0;
  if (run > 0) {
    dictionary.longestRun = run + 1;
    runCodes[run + 1] = code;
  }
  table[slot] = (prefix << 20) | (index << 12) | code;
  nextLonger[code] = firstLonger[prefix] as number;
  firstLonger[prefix] = (code << 8) | index;
}

function widenIfFull(): void {
  if (dictionary.nextCode === 1 << dictionary.codeBits && dictionary.nextCode < MAX_CODES) dictionary.codeBits++;
}

function clear(): void {
  const clearCode = 1 << dictionary.indexBits;
  // Room for all that can be written before the next clearing, at under two bytes a code.
  if (output.length + 2 * (MAX_CODES + USES_WHEN_FULL) > output.bytes.length) {
    const larger = new Uint8Array(2 * output.bytes.length);
    larger.set(output.bytes);
    output.bytes = larger;
  }
  write(clearCode);
  table.fill(0);
  firstLonger.fill(0);
  dictionary.longestRun = 1;
  dictionary.usesLeft = USES_WHEN_FULL;
  dictionary.nextCode = clearCode + 2;
  dictionary.codeBits = dictionary.indexBits + 1;
}

/** Always stores three bytes, which is quicker than asking how many are needed. The next code rewrites the unfinished ones. */
function write(code: number): void {
  const { bytes, length } = output;
  const bits = output.bits | (code << output.bitCount);
  const bitCount = output.bitCount + dictionary.codeBits;
  bytes[length] = bits;
  bytes[length + 1] = bits >> 8;
  bytes[length + 2] = bits >> 16;
  output.length = length + (bitCount >> 3);
  output.bits = bits >> (bitCount & ~7);
  output.bitCount = bitCount & 7;
}
