import { defineTask, encodePng, GifEncoder, type Image } from '../../../sdk/drawing.ts';
import { lastFrame, type Script } from '../film.ts';
import { PICTURE } from './art.ts';
import { lookOf, paletteOf } from './looks.ts';
import { drawShots, type Film, shotsOf } from './reel.ts';
import { drawBackground, drawMoment, type Highlights } from './scene.ts';

/** A PNG of the position a script ends in. */
export function drawStill(script: Script, highlights: Highlights = {}): Image {
  const picture = drawBackground(script.field);
  drawMoment(picture, script, { ...highlights, frame: lastFrame(script) });
  return encodePng(picture);
}

/** A GIF that rests on its last frame, or with `loop` pauses there. */
export function drawFilm(film: Film): Image {
  const { script, loop = false } = film;
  const gif = new GifEncoder({ ...PICTURE, palette: paletteOf(lookOf(script.field)), loop });
  for (const [picture, { delayMs }] of drawShots(script, shotsOf(film))) gif.add(picture, delayMs);
  return gif.finish();
}

export const filmTask = defineTask(import.meta.url, drawFilm);
