import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Bitmap } from '../../src/render/bitmap.ts';
import { paintBitmap, paintSprite } from '../../src/render/paint.ts';
import { mix, Palette, SOLID, TRANSPARENT } from '../../src/render/palette.ts';
import { box } from '../../src/render/shapes.ts';

const [BLACK, GREY, WHITE, RED] = ['#000000', '#808080', '#ffffff', '#ff0000'];
const palette = new Palette([RED], [[BLACK, WHITE]]);
const indices = (...colours: string[]) => colours.map((colour) => palette.indexOf(colour));

describe('Palette', () => {
  it('holds transparent, each colour once and the shades of each ramp', () => {
    expect([...new Palette([WHITE], [[BLACK, WHITE, 1]]).rgb]).toEqual([
      0, 0, 0, 255, 255, 255, 0, 0, 0, 128, 128, 128,
    ]);
  });

  it('gives the nearest colour, and never transparent for black', () => {
    expect(palette.indexOf('#f01010')).toBe(palette.indexOf(RED));
    expect(palette.indexOf(BLACK)).not.toBe(TRANSPARENT);
    expect(mix(BLACK, WHITE, 0.5)).toBe(GREY);
  });

  it('refuses too many colours and unreadable ones', () => {
    expect(() => new Palette([], [[BLACK, WHITE, 254]])).toThrow('not 256');
    expect(() => new Palette(['red'])).toThrow('#rrggbb');
  });
});

describe('Bitmap', () => {
  it('clips blits, stamps, fills and crops at every edge', () => {
    const side = fc.integer({ min: 1, max: 6 });
    const position = fc.double({ min: -8, max: 8, noNaN: true });
    fc.assert(
      fc.property(side, side, position, position, (width, height, x, y) => {
        const source = new Bitmap(palette, width, height);
        source.pixels.set(source.pixels.map((_, at) => 1 + (at % 5)));
        const expected = Array.from({ length: 20 }, (_, at) => {
          const [column, row] = [(at % 5) - Math.round(x), Math.floor(at / 5) - Math.round(y)];
          return column >= 0 && column < width && row >= 0 && row < height ? source.pixels[row * width + column] : 0;
        });
        const [blitted, stamped, coloured] = [0, 1, 2].map(() => new Bitmap(palette, 5, 4));
        blitted.blit(source, x, y);
        stamped.stamp({ ...source, opacity: source.pixels.map(() => SOLID) }, x, y);
        coloured.fill(RED, x, y, width, height);
        expect([...blitted.pixels]).toEqual(expected);
        expect([...stamped.pixels]).toEqual(expected);
        expect([...coloured.pixels]).toEqual(expected.map((index) => index && palette.indexOf(RED)));
        expect([...source.crop(-Math.round(x), -Math.round(y), 5, 4).pixels]).toEqual(expected);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('keeps a blit or a stamp within a box', () => {
    const source = new Bitmap(palette, 3, 1);
    source.fill(RED);
    const bitmap = new Bitmap(palette, 3, 1);
    bitmap.blit(source, 0, 0, { x: 0, y: 0, width: 1, height: 1 });
    bitmap.stamp({ ...source, opacity: source.pixels.map(() => SOLID) }, 0, 0, { x: 2, y: 0, width: 1, height: 1 });
    expect([...bitmap.pixels]).toEqual([...indices(RED), TRANSPARENT, ...indices(RED)]);
  });

  it('refuses an impossible size, and parts made with another palette', () => {
    expect(() => new Bitmap(palette, 1.5, 2)).toThrow('1.5 by 2');
    expect(() => new Bitmap(palette, 1, 1).blit(new Bitmap(new Palette([RED]), 1, 1))).toThrow('share one Palette');
  });
});

describe('painting', () => {
  it('indexes what the canvas drew and leaves the rest transparent', () => {
    const bitmap = paintBitmap(palette, 3, 1, (pen) => {
      pen.flat(BLACK, box(0, 0, 1, 1));
      pen.flat(RED, box(1, 0, 1, 1));
    });
    expect([...bitmap.pixels]).toEqual([...indices(BLACK, RED), TRANSPARENT]);
  });

  it('blends the edge of a sprite with what it lands on', () => {
    const sprite = paintSprite(palette, 3, 1, ({ context }) => context.fillRect(0, 0, 1.5, 1));
    const bitmap = new Bitmap(palette, 3, 1);
    bitmap.fill(WHITE);
    bitmap.stamp(sprite, 0, 0);
    expect([...bitmap.pixels]).toEqual(indices(BLACK, GREY, WHITE));
  });
});
