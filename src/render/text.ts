import { LRUCache } from 'lru-cache';
import type { Bitmap, Mask } from './bitmap.ts';
import { type Context, createCanvas, font, type Weight } from './canvas.ts';
import { hasGlyphs, withPlainSpaces } from './coverage.ts';
import { paintMask } from './paint.ts';

export interface TextStyle {
  sizePx: number;
  /** `#rrggbb`. Give the palette a ramp from it to the background. */
  colour: string;
  /** Bold unless given. */
  weight?: Weight;
  /** Which part of the text is at `x`: its left end unless given. */
  align?: 'left' | 'center' | 'right';
  /** The picture's language. Give it for every line, and they will all be in one font. */
  locale?: string;
}

type Face = Pick<TextStyle, 'sizePx' | 'weight' | 'locale'>;

interface Glyph {
  mask: Mask;
  advancePx: number;
}

// In ems. Ink can reach beyond a glyph's advance, and accents rise above capitals.
const MARGIN = 0.2;
const ASCENT = 1.1;
const DESCENT = 0.35;
const CAPITAL_HEIGHT = 0.7;

const SHRINK_STEP_PX = 4;

const glyphs = new LRUCache<string, Glyph>({ max: 2000 });
let ruler: Context | undefined;

/** Writes one line from cached glyphs. Capitals and digits are centred on `y`. */
export function drawText(bitmap: Bitmap, text: string, x: number, y: number, style: TextStyle): void {
  const { sizePx, colour, align = 'left' } = style;
  const top = Math.round(y + (sizePx * CAPITAL_HEIGHT) / 2) - Math.ceil(sizePx * ASCENT);
  let pen = x - textWidth(text, style) * { left: 0, center: 0.5, right: 1 }[align];
  for (const { mask, advancePx } of glyphsOf(text, style)) {
    bitmap.stencil(mask, pen - Math.ceil(sizePx * MARGIN), top, colour);
    pen += advancePx;
  }
}

/** How wide `drawText` makes a line, in pixels. */
export function textWidth(text: string, face: Face): number {
  return glyphsOf(text, face).reduce((width, { advancePx }) => width + advancePx, 0);
}

/** Shrinks a line by up to a third until it fits, then cuts it short. */
export function fitText(text: string, maxWidthPx: number, face: Face): { text: string; sizePx: number } {
  let { sizePx } = face;
  const fits = (line: string) => textWidth(line, { ...face, sizePx }) <= maxWidthPx;
  // Large steps, because each size has its own glyphs to paint and keep.
  while (!fits(text) && sizePx - SHRINK_STEP_PX >= (face.sizePx * 2) / 3) sizePx -= SHRINK_STEP_PX;
  if (fits(text)) return { text, sizePx };
  let kept = '';
  for (const character of text) {
    if (!fits(`${kept}${character}…`)) break;
    kept += character;
  }
  return { text: `${kept.trimEnd()}…`, sizePx };
}

/**
 * A user's text as the fonts can spell it, since a server may have no other to fall back on.
 * Fancy letters become plain, and emoji and accents that the fonts lack are dropped. Null if that
 * leaves nothing, or would lose a letter: half a name is worse than none.
 */
export function drawableText(text: string): string | null {
  const characters = [...text.normalize('NFKC')].map((character) =>
    hasGlyphs(character) ? character : character.normalize('NFD').replace(/\p{M}/gu, ''),
  );
  if (characters.some((character) => /\p{L}/u.test(character) && !hasGlyphs(character))) return null;
  const spelt = characters.map((character) => (hasGlyphs(character) ? character : ' '));
  return spelt.join('').replace(/ +/g, ' ').trim() || null;
}

function glyphsOf(text: string, { sizePx, weight, locale }: Face): Glyph[] {
  const line = withPlainSpaces(text);
  const face = font(sizePx, weight, line, locale);
  return [...line].map((character) => glyphOf(character, face, sizePx));
}

function glyphOf(character: string, face: string, sizePx: number): Glyph {
  const key = `${face} ${character}`;
  const cached = glyphs.get(key);
  if (cached) return cached;

  ruler ??= createCanvas(1, 1).getContext('2d');
  ruler.font = face;
  const advancePx = ruler.measureText(character).width;
  const margin = Math.ceil(sizePx * MARGIN);
  const baseline = Math.ceil(sizePx * ASCENT);
  const mask = paintMask(Math.ceil(advancePx) + 2 * margin, baseline + Math.ceil(sizePx * DESCENT), ({ context }) => {
    context.font = face;
    context.fillText(character, margin, baseline);
  });
  const glyph = { mask, advancePx };
  glyphs.set(key, glyph);
  return glyph;
}
