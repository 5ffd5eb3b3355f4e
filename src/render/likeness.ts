import { type Palette, squaredDistance, TRANSPARENT } from './palette.ts';

/** The furthest that a colour may stray, out of 255: two shades of a seven-shade ramp from an outline to a light fill. */
export const MAX_SLACK = 56;

/** How far apart each two indices look, from 0 to 255, at `a << 8 | b`. Nothing looks like transparent. */
export type Likeness = Uint8Array;

const known = new WeakMap<Palette, Likeness>();

export function likenessOf(palette: Palette): Likeness {
  const likeness = known.get(palette) ?? compare(palette);
  known.set(palette, likeness);
  return likeness;
}

/**
 * How far a pixel's colour may stray unnoticed. A wrong shade is a speck in a flat area and frays a faint line, but
 * beside a strong contrast it passes for smoothing.
 */
export function slackAt(pixels: Uint8Array, at: number, likeness: Likeness): number {
  if (at === 0 || at === pixels.length - 1) return 0;
  const row = (pixels[at] as number) << 8;
  const contrast = larger(
    likeness[row | (pixels[at - 1] as number)] as number,
    likeness[row | (pixels[at + 1] as number)] as number,
  );
  return smaller(MAX_SLACK, contrast >> 1);
}

/** `Math.max` for small integers. That one branches, and on pixels the processor guesses wrong half of the time. */
export function larger(a: number, b: number): number {
  const gap = a - b;
  return a - (gap & (gap >> 31));
}

function smaller(a: number, b: number): number {
  return a + b - larger(a, b);
}

function compare({ rgb, size }: Palette): Likeness {
  const bytes = Buffer.from(rgb);
  const colours = Array.from({ length: size }, (_, index) => bytes.readUIntBE(3 * index, 3));
  const likeness = new Uint8Array(1 << 16).fill(255);
  for (let a = TRANSPARENT + 1; a < size; a++) {
    for (let b = TRANSPARENT + 1; b < size; b++)
      likeness[(a << 8) | b] = Math.ceil(Math.sqrt(squaredDistance(colours[a] ?? 0, colours[b] ?? 0)) / 3);
  }
  return likeness;
}
