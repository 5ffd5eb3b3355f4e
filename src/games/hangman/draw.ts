import {
  box,
  encodePng,
  font,
  type Image,
  mix,
  oval,
  Palette,
  type Pen,
  paintBitmap,
  path,
  rampsTo,
  theme,
} from '../../sdk/drawing.ts';
import { type Mood, PARTS, paintCrow, paintScarecrow } from './scarecrow.ts';

interface Gallows {
  misses: number;
  /** How many the player began with: 1 to 10. */
  lives: number;
  ending: 'won' | 'lost' | null;
  /** A strip with only the hearts, for when the text needs the room. */
  heartsOnly?: boolean;
}

/** Wide and low, since a phone scales it to the message's width and the keypad has to fit below. */
const WIDTH = 840;
const HEIGHT = 260;
const STRIP_HEIGHT = 64;
/** The scene's coordinates begin this far in from the left. */
const MARGIN = 80;
const GROUND_Y = 232;
const BEAM_Y = 20;
const ROPE_X = 230;
const FACE_Y = 92;
const HEARTS_X = 550;
const HEART_PITCH = 62;
const HEART_SCALE = 1.3;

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

/** There are fewer than 400 different pictures, so all are kept. */
const pictures = new Map<string, Image>();

/** A scarecrow is put together on the gallows, miss by miss. It nods off if the game is lost and is freed if won. */
export function drawGallows({ misses, lives, ending, heartsOnly = false }: Gallows): Image {
  if (!Number.isInteger(lives) || lives < 1 || lives > PARTS.length || !Number.isInteger(misses) || misses < 0) {
    throw new RangeError(`Can't draw ${misses} misses of ${lives} lives`);
  }
  const gallows = { misses: Math.min(misses, lives), lives, ending };
  const key = `${gallows.misses}/${lives}/${ending}/${heartsOnly}`;
  let picture = pictures.get(key);
  if (!picture) {
    const palette = ending === 'lost' ? palettes.dusk : palettes.day;
    const bitmap = heartsOnly
      ? paintBitmap(palette, WIDTH, STRIP_HEIGHT, (pen) => paintStrip(pen, gallows))
      : paintBitmap(palette, WIDTH, HEIGHT, (pen) => pen.at(MARGIN, 0, () => paintScene(pen, gallows)));
    picture = encodePng(bitmap, 'small');
    pictures.set(key, picture);
  }
  return picture;
}

function paintScene(pen: Pen, gallows: Gallows): void {
  paintField(pen, gallows.ending === 'lost' ? DUSK : DAY);
  paintFrame(pen);
  if (gallows.ending === 'won') paintFreed(pen);
  else paintHanging(pen, gallows);
  const { lives } = gallows;
  pen.at(HEARTS_X, 46, () => paintHearts(pen, gallows, lives <= 6 ? lives : Math.ceil(lives / 2)));
}

function paintStrip(pen: Pen, gallows: Gallows): void {
  pen.flat((gallows.ending === 'lost' ? DUSK : DAY).sky, box(0, 0, WIDTH, STRIP_HEIGHT));
  pen.at(WIDTH / 2, STRIP_HEIGHT / 2, () => paintHearts(pen, gallows, gallows.lives));
}

function paintField(pen: Pen, { sky, sun, hills, ground }: Light): void {
  pen.flat(sky, box(-MARGIN, 0, WIDTH, HEIGHT));
  pen.flat(sun, oval(660, 174, 32));
  pen.flat(hills, oval(620, 250, 250, 76));
  pen.flat(hills, oval(20, 256, 150, 60));
  pen.flat(ground, box(-MARGIN, GROUND_Y, WIDTH, HEIGHT - GROUND_Y));
  for (const y of [204, 220]) pen.flat(white, box(470, y, WIDTH, 6));
  for (let x = 478; x < WIDTH; x += 36) pen.flat(white, box(x, 194, 10, 42, 3));
  pen.edge(ink, 5, path([440, 216], [440, 207, 446, 204]));
  pen.inked(orange, oval(440, 230, 23, 17));
  pen.edge(ink, 2, oval(440, 230, 9, 17));
}

function paintFrame(pen: Pen): void {
  pen.inked(woodDark, path([88, 72], [134, 26], [150, 26], [88, 88]));
  pen.inked(wood, box(76, 10, 20, 228, 4));
  pen.inked(wood, box(60, BEAM_Y, 200, 16, 4));
  pen.inked(woodDark, box(46, 230, 80, 16, 4));
}

function paintRope(pen: Pen, endY: number): void {
  pen.inked(sand, box(ROPE_X - 4, BEAM_Y, 8, endY - BEAM_Y, 3));
  pen.inked(sand, box(ROPE_X - 8, BEAM_Y - 3, 16, 22, 4));
}

function paintHanging(pen: Pen, { misses, lives, ending }: Gallows): void {
  const parts = ending === 'lost' ? PARTS : PARTS.slice(0, Math.floor((misses * PARTS.length) / lives));
  const mood: Mood = ending === 'lost' ? 'asleep' : misses * 2 > lives ? 'worried' : 'calm';
  paintRope(pen, FACE_Y - 26);
  if (parts.length === 0) paintHook(pen);
  pen.at(ROPE_X, FACE_Y, () => paintScarecrow(pen, parts, mood));
  if (parts.includes('crow')) pen.at(440, 214, () => paintCrow(pen));
  if (parts.includes('secondCrow')) pen.at(356, 242, () => paintCrow(pen));
  if (mood === 'asleep') paintSnores(pen);
}

function paintHook(pen: Pen): void {
  pen.at(ROPE_X, FACE_Y - 26, () =>
    pen.edge(ink, 5, path([0, 0], [0, 8], [11, 10, 10, 19], [9, 27, 0, 27], [-9, 27, -10, 18])),
  );
}

function paintSnores(pen: Pen): void {
  pen.context.fillStyle = white;
  for (const step of [0, 1]) {
    pen.context.font = font(22 + 10 * step);
    pen.context.fillText('z', 278 + 18 * step, 108 - 18 * step);
  }
}

function paintFreed(pen: Pen): void {
  paintRope(pen, 54);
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
    pen.at(x, y, () => pen.flat([red, gold, plum][index % 3] ?? red, box(-7, -4, 14, 8, 2)), { turn: index });
  });
  pen.at(266, 112, () => paintScarecrow(pen, PARTS, 'cheering'), { turn: 0.06 });
}

/** The origin is the middle of the first row. */
function paintHearts(pen: Pen, { misses, lives }: Gallows, perRow: number): void {
  for (let heart = 0; heart < lives; heart++) {
    const x = ((heart % perRow) - (perRow - 1) / 2) * HEART_PITCH;
    pen.at(x, Math.floor(heart / perRow) * HEART_PITCH, () => paintHeart(pen, heart < lives - misses));
  }
}

/** A spent heart is smaller, hollow and cracked, so that colour isn't needed to tell. */
function paintHeart(pen: Pen, isFull: boolean): void {
  const scale = HEART_SCALE * (isFull ? 1 : 0.8);
  pen.context.scale(scale, scale);
  const heart = path(
    [0, 18],
    [-20, 4, -20, -7],
    [-19, -17, -10, -17],
    [-3, -17, 0, -9],
    [3, -17, 10, -17],
    [19, -17, 20, -7],
    [20, 4, 0, 18],
  );
  if (isFull) {
    pen.inked(red, heart);
    pen.flat(white, oval(-10, -8, 3));
  } else {
    pen.edge(ink, 3, heart);
    pen.edge(ink, 3, path([0, -9], [-4, -1], [4, 5], [0, 18]));
  }
}
