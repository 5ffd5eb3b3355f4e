import type { Box } from './bands.ts';
import type { Bitmap, Sprite } from './bitmap.ts';
import { dab } from './dabs.ts';

/** A sprite, and the whole pixel that its top left corner goes on. */
export interface Stamp {
  sprite: Sprite;
  x: number;
  y: number;
}

/**
 * Sprites on a background, for the frames of a film. It says what has moved, so that a GIF needn't search the rest:
 *
 *     const collage = new Collage(background);
 *     for (const stamps of frames) {
 *       const changed = collage.arrange(stamps);
 *       gif.add(collage.picture, 50, { changed });
 *     }
 */
export class Collage {
  readonly picture: Bitmap;
  readonly #background: Bitmap;
  #stamps: readonly Stamp[] = [];

  constructor(background: Bitmap) {
    this.#background = background;
    this.picture = background.clone();
  }

  /** Shows these stamps, from back to front, in place of the last. Gives boxes that hold all that changed. */
  arrange(stamps: readonly Stamp[]): Box[] {
    const changed = differences(this.#stamps, stamps).map(({ sprite: { width, height }, x, y }) => ({
      x,
      y,
      width,
      height,
    }));
    this.#stamps = [...stamps];
    // Drawing everything again takes less time than clipping each sprite to what has changed.
    this.picture.blit(this.#background);
    for (const { sprite, x, y } of stamps) dab(this.picture, sprite, x, y);
    return changed;
  }
}

/** The stamps of both lists, but for those that have kept their sprite, their place and their order. */
function differences(before: readonly Stamp[], after: readonly Stamp[]): Stamp[] {
  const different: Stamp[] = [];
  let next = 0;
  for (const stamp of after) {
    let match = next;
    while (match < before.length && !isSame(before[match] as Stamp, stamp)) match++;
    if (match === before.length) different.push(stamp);
    else {
      while (next < match) different.push(before[next++] as Stamp);
      next++;
    }
  }
  return [...different, ...before.slice(next)];
}

function isSame(a: Stamp, b: Stamp): boolean {
  return a.sprite === b.sprite && a.x === b.x && a.y === b.y;
}
