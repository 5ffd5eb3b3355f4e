import { type Pen, paintSprite, type Sprite } from '../../../sdk/drawing.ts';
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

/** A sprite, and the pixel its top left corner goes on. */
export interface Stamp extends Point {
  sprite: Sprite;
}

// No art depends on a field's layout, so a newly generated field paints nothing but its name.
const sprites = new Map<string, Sprite>();
const MAX_KEPT_BYTES = 16 * 2 ** 20;
let keptBytes = 0;

function toPixels(units: number): number {
  return Math.round(units * PIXELS_PER_UNIT);
}

export function stampOf(look: Look, { art, x, y }: Placed): Stamp {
  const [left, top] = art.bounds;
  return {
    sprite: spriteOf(look, art),
    x: toPixels(x - VIEW.left) + toPixels(left),
    y: toPixels(y - VIEW.top) + toPixels(top),
  };
}

function spriteOf(look: Look, art: Art): Sprite {
  const key = `${look.id} ${art.key}`;
  const cached = sprites.get(key);
  if (cached) {
    // A map keeps the order of insertion, so this leaves the sprite longest unused at the front.
    sprites.delete(key);
    sprites.set(key, cached);
    return cached;
  }

  const [left, top, right, bottom] = art.bounds;
  const sprite = paintSprite(paletteOf(look), toPixels(right - left), toPixels(bottom - top), (pen) => {
    pen.context.translate(-toPixels(left), -toPixels(top));
    pen.context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
    art.paint(pen, look);
  });
  keep(key, sprite);
  return sprite;
}

function keep(key: string, sprite: Sprite): void {
  const bytesOf = ({ pixels, opacity }: Sprite) => pixels.length + opacity.length;
  sprites.set(key, sprite);
  keptBytes += bytesOf(sprite);
  for (const [oldKey, old] of sprites) {
    if (keptBytes <= MAX_KEPT_BYTES) return;
    sprites.delete(oldKey);
    keptBytes -= bytesOf(old);
  }
}
