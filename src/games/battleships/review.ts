import { defineTask, GifEncoder, type Image } from '../../sdk/drawing.ts';
import type { Locale } from '../../sdk/pure.ts';
import type { Chart } from './chart.ts';
import { captioned, composeBoard } from './draw.ts';
import { cellName, type Ship } from './fleet.ts';
import { fairOdds } from './odds.ts';
import { text } from './text.ts';

/** A short game is shown at the slowest pace, and a long one quickens to fit. */
const SHOT_MS = { slowest: 900, fastest: 400 };
const FILM_MS = 25_000;
const ENDING_MS = 3000;

/** The odds as they stood before each shot. */
function hindsight({ size, shots }: Chart) {
  return shots.map(({ cell }, index) => {
    const before = { size, shots: shots.slice(0, index) };
    const odds = fairOdds(before);
    return { cell, before, odds, merit: (odds[cell] ?? 0) / Math.max(...odds) };
  });
}

/** From 0 to 100: each shot's chance of hitting as a share of the best square's, averaged. Luck plays no part. */
export function accuracyOf(chart: Chart): number {
  const total = hindsight(chart).reduce((sum, { merit }) => sum + merit, 0);
  return Math.round((100 * total) / Math.max(1, chart.shots.length));
}

/** Each shot is sighted on the heat map it was chosen from, and lands in the next frame. */
export function drawReview({ chart, ships, locale }: { chart: Chart; ships: Ship[]; locale: Locale }): Image {
  const t = text.in(locale);
  // It opens on the end, for clients that show only a GIF's first frame.
  const ending = captioned(composeBoard({ chart, ships }), { text: t('fleetCaption'), active: false });
  const { palette, width, height } = ending;
  const gif = new GifEncoder({ palette, width, height, loop: true });
  gif.add(ending, 20);

  const shotMs = Math.min(SHOT_MS.slowest, Math.max(SHOT_MS.fastest, FILM_MS / chart.shots.length));
  hindsight(chart).forEach(({ cell, before, odds, merit }, index) => {
    const values = { shot: index + 1, square: cellName(cell, chart.size), merit: Math.round(100 * merit) };
    const board = composeBoard({ chart: before, ships: [], odds, sighted: cell });
    gif.add(captioned(board, { text: t('shotCaption', values), active: false }), shotMs);
  });
  gif.add(ending, ENDING_MS);
  return gif.finish();
}

export const accuracyTask = defineTask(import.meta.url, accuracyOf);
export const reviewTask = defineTask(import.meta.url, drawReview);
