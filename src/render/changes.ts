import { type Box, bandsOver } from './bands.ts';
import { type Bitmap, wordsOf } from './bitmap.ts';
import { type Likeness, MAX_SLACK, slackAt } from './likeness.ts';

/** Pixels side by side in one row, as offsets into a bitmap's. `end` is one past the last. */
export interface Span {
  start: number;
  end: number;
}

/** A frame's pixels and those shown, by the byte and four at a time. */
interface Pair {
  pixels: Uint8Array;
  shown: Uint8Array;
  words: DataView;
  shownWords: DataView;
  likeness: Likeness | null;
}

// Short gaps between changes are sent as they are: whole sprites repeat, and so compress better than scraps of them.
const MAX_BRIDGED_GAP = 16;

/** Where `frame` differs from what is shown, within some boxes, in order. With a `likeness`, near enough will do. */
export function changesBetween(
  shown: Uint8Array,
  frame: Bitmap,
  within: readonly Box[],
  likeness: Likeness | null,
): Span[] {
  const { pixels, width } = frame;
  const pair: Pair = { pixels, shown, words: wordsOf(pixels), shownWords: wordsOf(shown), likeness };
  const spans: Span[] = [];
  for (const band of bandsOver(within, frame)) {
    const { y: top, height } = band[0];
    for (let y = top; y < top + height; y++)
      for (const box of band) search(pair, y * width + box.x, y * width + box.x + box.width, spans);
  }
  return spans;
}

function search({ pixels, shown, words, shownWords, likeness }: Pair, from: number, to: number, spans: Span[]): void {
  for (let at = from; at < to; at++) {
    while (at + 4 < to && words.getInt32(at, true) === shownWords.getInt32(at, true)) at += 4;
    if (!differs(pixels, shown, at, likeness)) continue;
    const start = at;
    // Looking back from the furthest pixel in reach crosses a changed figure in a few strides.
    for (let last = -1; last !== at; ) {
      last = at;
      at = Math.min(last + MAX_BRIDGED_GAP + 1, to - 1);
      while (at > last && !differs(pixels, shown, at, likeness)) at--;
    }
    spans.push({ start, end: at + 1 });
    at += MAX_BRIDGED_GAP + 1;
  }
}

function differs(pixels: Uint8Array, shown: Uint8Array, at: number, likeness: Likeness | null): boolean {
  const index = pixels[at] as number;
  const old = shown[at] as number;
  if (index === old || likeness === null) return index !== old;
  const distance = likeness[(index << 8) | old] as number;
  return distance > MAX_SLACK || distance > slackAt(pixels, at, likeness);
}

/** The smallest rectangle that holds the spans. With none it is one pixel, as a GIF's frame can't be empty. */
export function boxAround(spans: readonly Span[], width: number): Box {
  const rowOf = (span?: Span) => Math.floor((span?.start ?? 0) / width);
  let left = (spans[0]?.start ?? 0) % width;
  let right = left + 1;
  for (const { start, end } of spans) {
    const x = start % width;
    left = Math.min(left, x);
    right = Math.max(right, x + end - start);
  }
  const top = rowOf(spans[0]);
  return { x: left, y: top, width: right - left, height: rowOf(spans.at(-1)) + 1 - top };
}
