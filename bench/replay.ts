/** A 120-frame replay of 30 sheep, made as the game makes it and in the usual way. */
import { createRequire } from 'node:module';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { createRng } from '../src/base/rng.ts';
import { PICTURE } from '../src/games/herd/draw/art.ts';
import { drawFilm, drawStill, shotsOf } from '../src/games/herd/draw/index.ts';
import { drawBackground, stampsOf } from '../src/games/herd/draw/scene.ts';
import type { Script } from '../src/games/herd/film.ts';
import { dealPuzzle, LEVELS } from '../src/games/herd/levels.ts';
import { DEFAULT_SETTINGS } from '../src/games/herd/settings.ts';
import type { Bitmap, Sprite } from '../src/render/bitmap.ts';
import { SOLID } from '../src/render/palette.ts';
import { ENGLISH } from '../src/text/catalogue.ts';
import { medianMsAsync, printTable } from './support/report.ts';

type Colours = number[][];
interface Gifenc {
  quantize(rgba: Uint8ClampedArray, colours: number): Colours;
  applyPalette(rgba: Uint8ClampedArray, palette: Colours): Uint8Array;
  GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: { palette: Colours; delay: number }): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
const gifenc: Gifenc = createRequire(import.meta.url)('gifenc');

const FRAMES = 120;
const SHEEP = 30;
const ROUNDS = 3;

// The dog runs to and fro between the flock and the gate, so that all 30 stay in the picture.
const sweep = [{ path: [{ column: 0, row: 4 }] }, { path: [{ column: 7, row: 6 }] }];
const script = findScript();

function findScript(): Script {
  for (let deal = 0; deal < 50; deal++) {
    const candidate = {
      ...dealPuzzle(LEVELS[2], DEFAULT_SETTINGS, createRng(`bench ${deal}`)),
      // Every other step is shown, and the end position opens and closes the film.
      stepsAllowed: 2 * (FRAMES - 2),
      orders: Array.from({ length: 6 }, () => sweep).flat(),
    };
    const shots = shotsOf({ script: candidate });
    if (shots.length === FRAMES && shots.every(({ frame }) => frame.sheepLeft === SHEEP)) return candidate;
  }
  throw new Error(`No deal gives ${FRAMES} frames of ${SHEEP} sheep`);
}

const canvases = new Map<Bitmap | Sprite, Canvas>();
const background = drawBackground(script.field, ENGLISH);

/** The same artwork for both ways, so that only the way differs. */
function canvasOf(source: Bitmap | Sprite): Canvas {
  const cached = canvases.get(source);
  if (cached) return cached;
  const canvas = createCanvas(source.width, source.height);
  const context = canvas.getContext('2d');
  const image = context.createImageData(source.width, source.height);
  for (const [at, index] of source.pixels.entries()) {
    image.data.set(source.palette.rgb.subarray(3 * index, 3 * index + 3), 4 * at);
    image.data[4 * at + 3] = 'opacity' in source ? ((source.opacity[at] ?? 0) * 255) / SOLID : 255;
  }
  context.putImageData(image, 0, 0);
  canvases.set(source, canvas);
  return canvas;
}

function usualWay(): Uint8Array {
  const { width, height } = PICTURE;
  const context = createCanvas(width, height).getContext('2d');
  const gif = gifenc.GIFEncoder();
  for (const shot of shotsOf({ script })) {
    context.drawImage(canvasOf(background), 0, 0);
    for (const { sprite, x, y } of stampsOf(script, shot, ENGLISH)) context.drawImage(canvasOf(sprite), x, y);
    const { data } = context.getImageData(0, 0, width, height);
    const palette = gifenc.quantize(data, 256);
    gif.writeFrame(gifenc.applyPalette(data, palette), width, height, { palette, delay: shot.delayMs });
  }
  gif.finish();
  return gif.bytes();
}

/** The median, after one run that fills the caches. */
async function measure(make: () => Uint8Array, rounds: number): Promise<{ ms: number; bytes: number }> {
  const bytes = make().length;
  return { ms: await medianMsAsync(rounds, make), bytes };
}

const ours = await measure(() => drawFilm({ script, locale: ENGLISH }).bytes, ROUNDS);
const still = await measure(() => drawStill({ ...script, orders: [] }, ENGLISH, { aimedColumn: 3 }).bytes, 51);
const usual = await measure(usualWay, ROUNDS);
const row = (name: string, { ms, bytes }: typeof ours) => [name, ms.toFixed(1), Math.round(bytes / 1000)];

printTable(
  [`${FRAMES} frames, ${SHEEP} sheep, ${PICTURE.width}×${PICTURE.height}`, 'ms', 'KB'],
  [
    row('Canvas, cached sprites, gifenc with a palette per frame', usual),
    row('Parlour', ours),
    row('Parlour, one still as a PNG', still),
  ],
);
console.log(
  `${(usual.ms / ours.ms).toFixed(1)}× faster, at ${Math.round((100 * ours.bytes) / usual.bytes)}% of the size.`,
);
