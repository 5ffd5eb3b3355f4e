import { type Pen, paintSprite, type Sprite, type Stamp } from '../../../sdk/drawing.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, type Point } from '../field.ts';
import type { Facing } from '../position.ts';
import { type Look, paletteOf } from './looks.ts';

export const PIXELS_PER_UNIT = 1.2;
/**
 * The edges of the picture in field units: the farm is above the field, the labels left of and below it, and the
 * scoreboard on its right. A phone shows it at full width, so a taller shape would push the keypad off the screen.
 */
export const VIEW = { left: -55, top: -82, right: FIELD_WIDTH + 190, bottom: FIELD_HEIGHT + 50 } as const;

export const PICTURE = { width: toPixels(VIEW.right - VIEW.left), height: toPixels(VIEW.bottom - VIEW.top) };

/** Something to paint once for each look, in field units, around an origin of its own. */
export interface Art {
  /** The same key must mean the same picture, so it includes any words in it. */
  key: string;
  bounds: readonly [left: number, top: number, right: number, bottom: number];
  paint(pen: Pen, look: Look): void;
}

/** Art, and where on the field its origin goes. */
export interface Placed extends Point {
  art: Art;
}

export interface Pose {
  facing: Facing;
  /** Which feet are forward; 0 is standing. */
  stride: -1 | 0 | 1;
  /** The colour of a dog's scarf. */
  scarf?: string;
}

// No art depends on a field's layout, so a newly generated field paints nothing but its name.
const sprites = new Map<Look, Map<string, Sprite>>();
/** A sprite that has been in a film holds about half as much again as is counted here. */
const MAX_KEPT_BYTES = 10 * 2 ** 20;
let keptBytes = 0;

function toPixels(units: number): number {
  return Math.round(units * PIXELS_PER_UNIT);
}

export function stampOf(look: Look, { art, x, y }: Placed): Stamp {
  return {
    sprite: spriteOf(look, art),
    x: toPixels(x - VIEW.left) + toPixels(art.bounds[0]),
    y: toPixels(y - VIEW.top) + toPixels(art.bounds[1]),
  };
}

function spriteOf(look: Look, art: Art): Sprite {
  const cached = sprites.get(look)?.get(art.key);
  if (cached) return cached;

  const [left, top, right, bottom] = art.bounds;
  const sprite = paintSprite(paletteOf(look), toPixels(right - left), toPixels(bottom - top), (pen) => {
    pen.context.translate(-toPixels(left), -toPixels(top));
    pen.context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
    art.paint(pen, look);
  });
  keep(look, art.key, sprite);
  return sprite;
}

/** Starting afresh when full is rare, and spares every look-up the work of noting what was used last. */
function keep(look: Look, key: string, sprite: Sprite): void {
  if (keptBytes > MAX_KEPT_BYTES) {
    sprites.clear();
    keptBytes = 0;
  }
  sprites.set(look, (sprites.get(look) ?? new Map<string, Sprite>()).set(key, sprite));
  keptBytes += sprite.pixels.length + sprite.opacity.length;
}
