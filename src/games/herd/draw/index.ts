import { Collage, defineTask, encodePng, GifEncoder, type Image } from '../../../sdk/drawing.ts';
import type { Locale } from '../../../sdk/pure.ts';
import { type Frame, filmFrames, lastFrame, type Script, type Stage } from '../film.ts';
import { STEPS_PER_SECOND } from '../position.ts';
import { drawBackground, type Highlights, type Moment, stampsOf } from './scene.ts';
import { steadier } from './steady.ts';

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
  for (const { sprite, x, y } of stampsOf(stage, moment, locale)) picture.stamp(sprite, x, y);
  return encodePng(picture);
}

/** A GIF that rests on its last frame, or with `loop` pauses there. */
export function drawFilm(film: Film): Image {
  return drawGif(film.script, shotsOf(film), film.locale, film.loop ?? false);
}

export function drawGif(stage: Stage, shots: readonly Shot[], locale: Locale, loop: boolean): Image {
  const collage = new Collage(drawBackground(stage.field, locale));
  const gif = new GifEncoder({ ...collage.picture, loop });
  for (const shot of shots) {
    const changed = collage.arrange(stampsOf(stage, shot, locale));
    gif.add(collage.picture, shot.delayMs, { changed, lossy: shot.beat !== undefined });
  }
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
  const steady = steadier();
  const shots = kept.map((frame, index): Shot => {
    const next = kept[index + 1];
    if (!next) return { frame: { ...frame, route: [] }, delayMs: REST_MS };
    const delayMs = (Math.abs(next.step - frame.step) * 1000) / STEPS_PER_SECOND / speed;
    // Legs keep time with the frames shown, or dropping frames could freeze them.
    const beat = Math.floor(frame.step / Math.max(2, stride));
    return { frame: steady(frame, beat), delayMs, beat };
  });
  return [...frames.slice(-1).map((frame) => ({ frame, delayMs: POSTER_MS })), ...shots];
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
