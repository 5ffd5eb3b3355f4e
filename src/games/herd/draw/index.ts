import { type Bitmap, defineTask, encodePng, GifEncoder, type Image } from '../../../sdk/drawing.ts';
import type { Locale } from '../../../sdk/pure.ts';
import { type Frame, filmFrames, lastFrame, type Script, type Stage } from '../film.ts';
import { STEPS_PER_SECOND } from '../position.ts';
import { PICTURE } from './art.ts';
import { lookOf, paletteOf } from './looks.ts';
import { drawBackground, drawMoment, type Highlights, type Moment } from './scene.ts';

export interface Film {
  script: Script;
  /** Of the words in the picture. */
  locale: Locale;
  backward?: boolean;
  speed?: 1 | 2;
  loop?: boolean;
}

interface Shot extends Moment {
  delayMs: number;
}

/** The shortest delay that browsers honour. */
const POSTER_MS = 20;
const REST_MS = 2000;
const MAX_FRAMES = 400;
/** A GIF's size follows the number of figures drawn, summed over its frames. Up to this many, it shows every step. */
const SMOOTH_FIGURES = 800;
/** Frames are dropped to keep to this many. A figure costs about 500 bytes at worst, so a GIF stays under 4 MB. */
const MAX_FIGURES = 6500;
/** A swarm changes about as many pixels as this many sheep. */
const FIGURES_PER_SWARM = 2;

/** A PNG of the position a script ends in. */
export function drawStill(script: Script, locale: Locale, highlights: Highlights = {}): Image {
  return drawPng(script, { ...highlights, frame: lastFrame(script) }, locale);
}

export function drawPng(stage: Stage, moment: Moment, locale: Locale): Image {
  const picture = drawBackground(stage.field, locale);
  drawMoment(picture, stage, moment, locale);
  return encodePng(picture);
}

/** A GIF that rests on its last frame, or with `loop` pauses there. */
export function drawFilm(film: Film): Image {
  return drawGif(film.script, shotsOf(film), film.locale, film.loop ?? false);
}

export function drawGif(stage: Stage, shots: readonly Shot[], locale: Locale, loop: boolean): Image {
  const gif = new GifEncoder({ ...PICTURE, palette: paletteOf(lookOf(stage.field)), loop });
  for (const [picture, { delayMs }] of drawShots(stage, shots, locale)) gif.add(picture, delayMs);
  return gif.finish();
}

export const filmTask = defineTask(import.meta.url, drawFilm);

export function shotsOf({ script, backward, speed }: Omit<Film, 'locale'>): Shot[] {
  return chooseShots(filmFrames(script, 1), backward, speed);
}

/** Which steps to show and for how long, opening with the end position for clients that show only a still. */
export function chooseShots(frames: readonly Frame[], backward = false, speed = 1): Shot[] {
  const stride = Math.max(speed, strideFor(frames));
  const kept = frames.filter((_, index) => index % stride === 0 || index === frames.length - 1);
  if (backward) kept.reverse();
  const shots = kept.map((frame, index): Shot => {
    const next = kept[index + 1];
    if (!next) return { frame: { ...frame, route: [] }, delayMs: REST_MS };
    const delayMs = (Math.abs(next.step - frame.step) * 1000) / STEPS_PER_SECOND / speed;
    // Legs keep time with the frames shown, or dropping frames could freeze them.
    return { frame, delayMs, beat: Math.floor(frame.step / Math.max(2, stride)) };
  });
  return [...frames.slice(-1).map((frame) => ({ frame, delayMs: POSTER_MS })), ...shots];
}

/** Draws each shot in turn on one bitmap, so use it before asking for the next. */
export function* drawShots(stage: Stage, shots: readonly Shot[], locale: Locale): Generator<[Bitmap, Shot]> {
  const background = drawBackground(stage.field, locale);
  const picture = background.clone();
  for (const shot of shots) {
    picture.blit(background);
    drawMoment(picture, stage, shot, locale);
    yield [picture, shot];
  }
}

function strideFor(frames: readonly Frame[]): number {
  const figures = frames.reduce(
    (sum, { sheep, bees, otherDogs = [] }) =>
      sum + 2 * (1 + otherDogs.length) + sheep.length + FIGURES_PER_SWARM * bees.length,
    0,
  );
  if (figures <= SMOOTH_FIGURES) return 1;
  return Math.max(2, Math.ceil(figures / MAX_FIGURES), Math.ceil(frames.length / MAX_FRAMES));
}
