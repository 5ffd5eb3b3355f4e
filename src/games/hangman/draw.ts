import { type Context, font } from '../../render/canvas.ts';
import type { Image } from '../../render/image.ts';
import { paintBitmap } from '../../render/paint.ts';
import { mix, Palette, rampsTo } from '../../render/palette.ts';
import { encodePng } from '../../render/png.ts';
import { box, filled, inked, oval, path, placed, stroked } from '../../render/shapes.ts';
import { theme } from '../../render/theme.ts';
import { type Mood, PARTS, paintCrow, paintScarecrow } from './scarecrow.ts';

export interface Gallows {
  misses: number;
  /** How many the player began with: 1 to 10. */
  lives: number;
  ending: 'won' | 'lost' | null;
}

const WIDTH = 640;
const HEIGHT = 260;
const GROUND_Y = 232;
const BEAM_Y = 20;
const ROPE_X = 230;
const FACE_Y = 92;
const HEARTS_X = 478;
const HEART_PITCH = 48;

type Light = Record<'sky' | 'sun' | 'hills' | 'ground', string>;

const DAY: Light = { sun: theme.gold, sky: theme.sky, hills: mix(theme.grass, theme.sky, 0.5), ground: theme.grass };
const DUSK: Light = {
  sun: theme.orange,
  sky: mix(theme.plum, theme.pink, 0.5),
  hills: mix(theme.plum, theme.pink, 0.25),
  ground: theme.grassDark,
};

// The picture is uploaded on every press, and each extra shade along an edge makes it larger.
const { ink, sand, gold, red, wood, seaDark, plum, white, pink, orange, woodDark } = theme;
const paletteFor = ({ sky, hills, ground }: Light) =>
  new Palette(
    [pink, orange, woodDark, hills, ground, white],
    [...rampsTo(ink, [sky, sand], 2), ...rampsTo(ink, [gold, red, wood, seaDark, plum], 1)],
  );
const palettes = { day: paletteFor(DAY), dusk: paletteFor(DUSK) };

/** There are fewer than 200 different pictures, so all are kept. */
const pictures = new Map<string, Image>();

/** A scarecrow is put together on the gallows, miss by miss. It nods off if the game is lost and is freed if won. */
export function drawGallows({ misses, lives, ending }: Gallows): Image {
  if (!Number.isInteger(lives) || lives < 1 || lives > PARTS.length || !Number.isInteger(misses) || misses < 0) {
    throw new RangeError(`Can't draw ${misses} misses of ${lives} lives`);
  }
  const gallows = { misses: Math.min(misses, lives), lives, ending };
  const key = `${gallows.misses}/${lives}/${ending}`;
  let picture = pictures.get(key);
  if (!picture) {
    const palette = ending === 'lost' ? palettes.dusk : palettes.day;
    picture = encodePng(
      paintBitmap(palette, WIDTH, HEIGHT, (context) => paintScene(context, gallows)),
      'small',
    );
    pictures.set(key, picture);
  }
  return picture;
}

function paintScene(context: Context, gallows: Gallows): void {
  paintField(context, gallows.ending === 'lost' ? DUSK : DAY);
  paintFrame(context);
  if (gallows.ending === 'won') paintFreed(context);
  else paintHanging(context, gallows);
  paintHearts(context, gallows);
}

function paintField(context: Context, { sky, sun, hills, ground }: Light): void {
  filled(box(context, 0, 0, WIDTH, HEIGHT, 0), sky);
  filled(oval(context, 570, 168, 32), sun);
  filled(oval(context, 560, 250, 190, 76), hills);
  filled(oval(context, 20, 256, 150, 60), hills);
  filled(box(context, 0, GROUND_Y, WIDTH, HEIGHT - GROUND_Y, 0), ground);
  for (const y of [204, 220]) filled(box(context, 470, y, 170, 6, 0), white);
  for (let x = 478; x < WIDTH; x += 36) filled(box(context, x, 194, 10, 42, 3), white);
  stroked(path(context, [440, 216], [440, 207, 446, 204]), ink, 5);
  inked(oval(context, 440, 230, 23, 17), orange);
  stroked(oval(context, 440, 230, 9, 17), ink, 2);
}

function paintFrame(context: Context): void {
  inked(path(context, [88, 72], [134, 26], [150, 26], [88, 88]), woodDark);
  inked(box(context, 76, 10, 20, 228, 4), wood);
  inked(box(context, 60, BEAM_Y, 200, 16, 4), wood);
  inked(box(context, 46, 230, 80, 16, 4), woodDark);
}

function paintRope(context: Context, endY: number): void {
  inked(box(context, ROPE_X - 4, BEAM_Y, 8, endY - BEAM_Y, 3), sand);
  inked(box(context, ROPE_X - 8, BEAM_Y - 3, 16, 22, 4), sand);
}

function paintHanging(context: Context, { misses, lives, ending }: Gallows): void {
  const parts = ending === 'lost' ? PARTS : PARTS.slice(0, Math.floor((misses * PARTS.length) / lives));
  const mood: Mood = ending === 'lost' ? 'asleep' : misses * 2 > lives ? 'worried' : 'calm';
  paintRope(context, FACE_Y - 26);
  if (parts.length === 0) paintHook(context);
  placed(context, ROPE_X, FACE_Y, 0, () => paintScarecrow(context, parts, mood));
  if (parts.includes('crow')) placed(context, 440, 214, 0, () => paintCrow(context));
  if (parts.includes('secondCrow')) placed(context, 356, 242, 0, () => paintCrow(context));
  if (mood === 'asleep') paintSnores(context);
}

function paintHook(context: Context): void {
  placed(context, ROPE_X, FACE_Y - 26, 0, () =>
    stroked(path(context, [0, 0], [0, 8], [11, 10, 10, 19], [9, 27, 0, 27], [-9, 27, -10, 18]), ink, 5),
  );
}

function paintSnores(context: Context): void {
  context.fillStyle = white;
  for (const step of [0, 1]) {
    context.font = font(22 + 10 * step);
    context.fillText('z', 278 + 18 * step, 108 - 18 * step);
  }
}

function paintFreed(context: Context): void {
  paintRope(context, 54);
  const confetti = [
    [132, 122],
    [136, 186],
    [172, 76],
    [176, 160],
    [196, 206],
    [300, 30],
    [366, 110],
    [372, 160],
    [340, 196],
  ] as const;
  confetti.forEach(([x, y], index) => {
    placed(context, x, y, index, () => filled(box(context, -7, -4, 14, 8, 2), [red, gold, plum][index % 3] ?? red));
  });
  placed(context, 266, 112, 0.06, () => paintScarecrow(context, PARTS, 'cheering'));
}

function paintHearts(context: Context, { misses, lives }: Gallows): void {
  const perRow = lives <= 6 ? lives : Math.ceil(lives / 2);
  for (let heart = 0; heart < lives; heart++) {
    const x = HEARTS_X + ((heart % perRow) - (perRow - 1) / 2) * HEART_PITCH;
    const y = 48 + Math.floor(heart / perRow) * HEART_PITCH;
    placed(context, x, y, 0, () => paintHeart(context, heart < lives - misses));
  }
}

/** A spent heart is smaller, hollow and cracked, so that colour isn't needed to tell. */
function paintHeart(context: Context, isFull: boolean): void {
  if (!isFull) context.scale(0.8, 0.8);
  path(
    context,
    [0, 18],
    [-20, 4, -20, -7],
    [-19, -17, -10, -17],
    [-3, -17, 0, -9],
    [3, -17, 10, -17],
    [19, -17, 20, -7],
    [20, 4, 0, 18],
  );
  if (isFull) {
    inked(context, red);
    filled(oval(context, -10, -8, 3), white);
  } else {
    stroked(context, ink, 3);
    stroked(path(context, [0, -9], [-4, -1], [4, 5], [0, 18]), ink, 3);
  }
}
