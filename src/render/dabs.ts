/**
 * A sprite as lists of writes, for one that is stamped in frame after frame. `Bitmap.stamp` spends most of its time
 * asking whether each pixel is clear, soft or solid, and this asks once.
 */
import { type Bitmap, type Sprite, wordsOf } from './bitmap.ts';
import { SOLID } from './palette.ts';

/** Each list holds pairs: an offset from the sprite's corner in a picture of `pictureWidth`, and what goes there. */
interface Dabs {
  pictureWidth: number;
  /** Four solid pixels side by side. */
  fours: Int32Array;
  /** Any other pixel that shows, as `opacity << 8 | index`. */
  singles: Int32Array;
}

const known = new WeakMap<Sprite, Dabs>();

/** Draws what `picture.stamp` would. The sprite must not change once it has been used. */
export function dab(picture: Bitmap, sprite: Sprite, x: number, y: number): void {
  const { pixels, palette, width, height } = picture;
  const fits = x >= 0 && y >= 0 && x + sprite.width <= width && y + sprite.height <= height;
  // Clipping, and refusing another palette, are left to `stamp`.
  if (!fits || sprite.palette !== palette) {
    picture.stamp(sprite, x, y);
    return;
  }
  const { fours, singles } = dabsOf(sprite, width);
  const words = wordsOf(pixels);
  const corner = Math.round(y) * width + Math.round(x);
  for (let at = 0; at < fours.length; at += 2)
    words.setInt32(corner + (fours[at] as number), fours[at + 1] as number, true);
  for (let at = 0; at < singles.length; at += 2) {
    const target = corner + (singles[at] as number);
    const paint = singles[at + 1] as number;
    pixels[target] = palette.blend(pixels[target] as number, paint & 0xff, paint >> 8);
  }
}

function dabsOf(sprite: Sprite, pictureWidth: number): Dabs {
  const cached = known.get(sprite);
  if (cached?.pictureWidth === pictureWidth) return cached;
  const dabs = listDabs(sprite, pictureWidth);
  known.set(sprite, dabs);
  return dabs;
}

function listDabs({ width, height, pixels, opacity }: Sprite, pictureWidth: number): Dabs {
  const words = wordsOf(pixels);
  const fours: number[] = [];
  const singles: number[] = [];
  for (let y = 0; y < height; y++) {
    const shift = y * (pictureWidth - width);
    const rowEnd = (y + 1) * width;
    for (let at = y * width; at < rowEnd; ) {
      let solidEnd = at;
      while (solidEnd < rowEnd && opacity[solidEnd] === SOLID) solidEnd++;
      if (solidEnd - at >= 4) {
        for (; at < solidEnd; at += 4) {
          // The last four overlap those before, so that none is left over.
          const from = Math.min(at, solidEnd - 4);
          fours.push(from + shift, words.getInt32(from, true));
        }
        at = solidEnd;
      } else {
        if (opacity[at] !== 0) singles.push(at + shift, ((opacity[at] as number) << 8) | (pixels[at] as number));
        at++;
      }
    }
  }
  return { pictureWidth, fours: new Int32Array(fours), singles: new Int32Array(singles) };
}
