import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { Bitmap } from '../../src/render/bitmap.ts';
import { Collage } from '../../src/render/collage.ts';
import { GifEncoder } from '../../src/render/gif.ts';
import { Palette } from '../../src/render/palette.ts';
import { encodePng } from '../../src/render/png.ts';
import { decodeGif, decodePng, rgbaOf } from './decode.ts';

const greys = (count: number) =>
  new Palette(Array.from({ length: count }, (_, level) => `#${(level + 1).toString(16).padStart(2, '0').repeat(3)}`));

const scenes = fc.record({
  colours: fc.constantFrom(1, 2, 3, 4, 15, 16, 100, 255),
  width: fc.integer({ min: 1, max: 130 }),
  height: fc.integer({ min: 1, max: 90 }),
  changes: fc.array(fc.constantFrom(0, 0.001, 0.02, 0.5, 1), { minLength: 1, maxLength: 4 }),
  seed: fc.string(),
});

function scribble(bitmap: Bitmap, share: number, seed: string) {
  const rng = createRng(seed);
  for (let at = 0; at < bitmap.pixels.length; at++) {
    if (rng.next() < share) bitmap.pixels[at] = 1 + rng.below(bitmap.palette.size - 1);
  }
}

describe('encodePng', () => {
  it('decodes to the bitmap, transparency included', () => {
    fc.assert(
      fc.property(scenes, fc.constantFrom('fast', 'small'), ({ colours, width, height, changes, seed }, aim) => {
        const bitmap = new Bitmap(greys(colours), width, height);
        scribble(bitmap, changes[0], seed);
        const decoded = decodePng(encodePng(bitmap, aim));
        expect([decoded.width, decoded.height]).toEqual([width, height]);
        expect(decoded.data.equals(rgbaOf(bitmap))).toBe(true);
      }),
      { seed: 1, numRuns: 80 },
    );
  });
});

describe('GifEncoder', () => {
  it('decodes to the frames that were added', () => {
    // omggif only logs a stream that is too long or too short.
    const complaints = vi.spyOn(console, 'log');
    fc.assert(
      fc.property(scenes, ({ colours, width, height, changes, seed }) => {
        const frame = new Bitmap(greys(colours), width, height);
        const gif = new GifEncoder(frame);
        const drawn = changes.map((share, index) => {
          scribble(frame, share, `${seed}:${index}`);
          gif.add(frame, 50);
          return rgbaOf(frame);
        });
        const { frames } = decodeGif(gif.finish());
        expect(frames.map(({ data }, index) => data.equals(drawn[index]))).toEqual(drawn.map(() => true));
      }),
      { seed: 2, numRuns: 200 },
    );
    expect(complaints).not.toHaveBeenCalled();
  });

  it('stores only what changed', () => {
    const frame = new Bitmap(greys(255), 200, 200);
    scribble(frame, 1, 'noise');
    const gif = new GifEncoder(frame);
    gif.add(frame, 50);
    const stillBytes = gif.finish().bytes.length;
    frame.fill('#ffffff', 90, 90, 4, 4);
    gif.add(frame, 50);
    expect(gif.finish().bytes.length - stillBytes).toBeLessThan(120);
  });

  it.each([
    { asked: [25, 25, 25, 25], given: [30, 20, 30, 20] },
    { asked: [0, 1000, 1e9], given: [20, 1000, 655_350] },
  ])('turns delays of $asked ms into $given', ({ asked, given }) => {
    const frame = new Bitmap(greys(1), 2, 2);
    const gif = new GifEncoder(frame);
    for (const delayMs of asked) gif.add(frame, delayMs);
    expect(decodeGif(gif.finish()).frames.map(({ delayMs }) => delayMs)).toEqual(given);
  });

  it.each([undefined, true])('loops only when asked (%s)', (loop) => {
    const frame = new Bitmap(greys(1), 2, 2);
    const gif = new GifEncoder({ ...frame, loop });
    gif.add(frame, 20);
    expect(decodeGif(gif.finish()).loops).toBe(loop === true);
  });

  it('refuses a frame that does not match, and a GIF with none', () => {
    const frame = new Bitmap(greys(1), 2, 2);
    const gif = new GifEncoder(frame);
    expect(() => gif.add(frame.crop(0, 0, 1, 2), 20)).toThrow('2 by 2');
    expect(() => gif.add(new Bitmap(greys(1), 2, 2), 20)).toThrow('Palette');
    expect(() => gif.finish()).toThrow('at least one frame');
  });
});

describe('a lossy frame', () => {
  const palette = greys(255);
  /** Stripes of dark and light with uneven edges above, and faint noise below. */
  function speckled(seed: string) {
    const rng = createRng(seed);
    const frame = new Bitmap(palette, 200, 200);
    frame.pixels.forEach((_, at) => {
      frame.pixels[at] = (at < 20_000 && at % 2 ? 220 : 10) + (at < 19_000 ? rng.below(30) : rng.below(2));
    });
    return frame;
  }
  function encode() {
    const frames = [speckled('a'), speckled('b')];
    const gif = new GifEncoder(frames[0]);
    for (const frame of frames) gif.add(frame, 50, { lossy: true });
    gif.add(frames[1], 50, { changed: [] });
    return { drawn: rgbaOf(frames[1]), shown: decodeGif(gif.finish()).frames };
  }

  it('strays only beside a strong contrast, and is mended by the next exact frame', () => {
    const { drawn, shown } = encode();
    const errors = drawn.map((level, at) => Math.abs(level - shown[1].data[at]));
    const worst = (part: Uint8Array) => part.reduce((a, b) => Math.max(a, b));
    expect(worst(errors)).toBeGreaterThan(0);
    expect(worst(errors)).toBeLessThan(30);
    expect(worst(errors.subarray(4 * 20_001))).toBe(0);
    expect(shown[2].data.equals(drawn)).toBe(true);
  });

  it('is smaller', () => {
    const sizeOf = (lossy: boolean) => {
      const gif = new GifEncoder(speckled('a'));
      gif.add(speckled('a'), 50, { lossy });
      return gif.finish().bytes.length;
    };
    expect(sizeOf(true)).toBeLessThan(0.6 * sizeOf(false));
  });
});

describe('Collage', () => {
  it('draws one sprite on pictures of different widths, painted or not, and refuses another palette', () => {
    const palette = greys(100);
    const square = new Bitmap(palette, 11, 2);
    scribble(square, 1, 'square');
    const opacity = Uint8Array.from('08888883888' + '88808888888', Number);
    const sprite = { ...square, opacity };
    for (const width of [12, 31, 12]) {
      const afresh = new Bitmap(palette, width, 4);
      scribble(afresh, 0.5, 'background');
      const collage = new Collage(afresh.clone());
      collage.arrange([{ sprite, x: 0.6, y: 1.5 }]);
      afresh.stamp(sprite, 0.6, 1.5);
      expect(collage.picture.pixels).toEqual(afresh.pixels);
    }
    expect(() => new Collage(new Bitmap(greys(100), 20, 20)).arrange([{ sprite, x: 0, y: 0 }])).toThrow('Palette');
  });

  it('gives the frames that drawing afresh would, and says where they changed', () => {
    fc.assert(
      fc.property(scenes, ({ colours, width, height, seed }) => {
        const rng = createRng(seed);
        const background = new Bitmap(greys(colours), width, height);
        scribble(background, 1, seed);
        const sprites = [3, 13, 30].map((side) => {
          const square = background.crop(0, 0, side, side);
          scribble(square, 1, `${seed} ${side}`);
          return { ...square, opacity: square.pixels.map(() => rng.pick([0, 3, 8, 8, 8, 8])) };
        });
        const anywhere = () => ({
          sprite: rng.pick(sprites),
          x: rng.below(width + 20) - 20,
          y: rng.below(height + 20) - 20,
        });
        const collage = new Collage(background);
        const gif = new GifEncoder(background);
        let stamps = Array.from({ length: 8 }, anywhere);
        const drawn = Array.from({ length: 6 }, (_, index) => {
          stamps =
            index === 3 ? stamps.toReversed() : stamps.with(rng.below(stamps.length), anywhere()).slice(index % 2);
          gif.add(collage.picture, 50, { changed: collage.arrange(stamps) });
          const afresh = background.clone();
          for (const { sprite, x, y } of stamps) afresh.stamp(sprite, x, y);
          return rgbaOf(afresh);
        });
        const { frames } = decodeGif(gif.finish());
        expect(frames.map(({ data }, index) => data.equals(drawn[index]))).toEqual(drawn.map(() => true));
      }),
      { seed: 3, numRuns: 40 },
    );
  });
});
