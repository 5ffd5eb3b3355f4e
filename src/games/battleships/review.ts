import { type Bitmap, defineTask, GifEncoder, type Image } from '../../sdk/drawing.ts';
import type { Locale } from '../../sdk/pure.ts';
import type { Chart } from './chart.ts';
import { captioned, composeBoard } from './draw.ts';
import type { Ship } from './fleet.ts';
import { accuracyOver, captionOf, hindsight, type Moment } from './moments.ts';
import { text } from './text.ts';

/** A short game is shown at the slowest pace, and a long one quickens to fit. */
const SHOT_MS = { slowest: 900, fastest: 400 };
const FILM_MS = 25_000;
const ENDING_MS = 3000;

/** The shot is sighted on the heat map it was chosen from. */
export function composeMoment(moment: Moment, locale: Locale): Bitmap {
  const { cell, before, odds } = moment;
  return captioned(composeBoard({ chart: before, ships: [], odds, sighted: cell }), captionOf(moment, locale), locale);
}

export function accuracyOf(chart: Chart): number {
  return accuracyOver(hindsight(chart));
}

/** A frame for each shot, which lands in the next. */
export function drawReview({ chart, ships, locale }: { chart: Chart; ships: Ship[]; locale: Locale }): Image {
  const t = text.in(locale);
  // It opens on the end, for clients that show only a GIF's first frame.
  const ending = captioned(composeBoard({ chart, ships }), t('fleetCaption'), locale);
  const { palette, width, height } = ending;
  const gif = new GifEncoder({ palette, width, height, loop: true });
  gif.add(ending, 20);

  const shotMs = Math.min(SHOT_MS.slowest, Math.max(SHOT_MS.fastest, FILM_MS / chart.shots.length));
  for (const moment of hindsight(chart)) gif.add(composeMoment(moment, locale), shotMs);
  gif.add(ending, ENDING_MS);
  return gif.finish();
}

export const accuracyTask = defineTask(import.meta.url, accuracyOf);
export const reviewTask = defineTask(import.meta.url, drawReview);
