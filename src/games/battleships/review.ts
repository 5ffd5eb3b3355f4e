import { type Bitmap, defineTask, GifEncoder, type Image } from '../../sdk/drawing.ts';
import type { Locale } from '../../sdk/pure.ts';
import type { Chart, Shot } from './chart.ts';
import { captioned, composeBoard } from './draw.ts';
import { cellName, type Ship } from './fleet.ts';
import { fairOdds } from './odds.ts';
import { text } from './text.ts';

/** A short game is shown at the slowest pace, and a long one quickens to fit. */
const SHOT_MS = { slowest: 900, fastest: 400 };
const FILM_MS = 25_000;
const ENDING_MS = 3000;

/** A shot, with the odds as they stood before it. Its merit is its chance of hitting as a share of the best square's. */
export interface Moment extends Shot {
  before: Chart;
  odds: Float64Array;
  merit: number;
}

export function momentOf({ size, shots }: Chart, shot: Shot): Moment {
  const before = { size, shots: shots.slice(0, shots.indexOf(shot)) };
  const odds = fairOdds(before);
  return { ...shot, before, odds, merit: (odds[shot.cell] ?? 0) / Math.max(...odds) };
}

function hindsight(chart: Chart): Moment[] {
  return chart.shots.map((shot) => momentOf(chart, shot));
}

export function captionOf({ cell, before, merit }: Moment, locale: Locale): string {
  const values = { shot: before.shots.length + 1, square: cellName(cell, before.size), merit: Math.round(100 * merit) };
  return text.in(locale)('shotCaption', values);
}

/** The shot is sighted on the heat map it was chosen from. */
export function composeMoment(moment: Moment, locale: Locale): Bitmap {
  const { cell, before, odds } = moment;
  return captioned(composeBoard({ chart: before, ships: [], odds, sighted: cell }), captionOf(moment, locale));
}

/** From 0 to 100: each shot's chance of hitting as a share of the best square's, averaged. Luck plays no part. */
export function accuracyOf(chart: Chart): number {
  const total = hindsight(chart).reduce((sum, { merit }) => sum + merit, 0);
  return Math.round((100 * total) / Math.max(1, chart.shots.length));
}

/** A frame for each shot, which lands in the next. */
export function drawReview({ chart, ships, locale }: { chart: Chart; ships: Ship[]; locale: Locale }): Image {
  const t = text.in(locale);
  // It opens on the end, for clients that show only a GIF's first frame.
  const ending = captioned(composeBoard({ chart, ships }), t('fleetCaption'));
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
