/** Judging each shot with what was known when it was fired, for the review in chat and in the page. */
import type { Locale } from '../../sdk/pure.ts';
import type { Chart, Shot } from './chart.ts';
import { cellName } from './fleet.ts';
import { fairOdds } from './odds.ts';
import { text } from './text.ts';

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

export function hindsight(chart: Chart): Moment[] {
  return chart.shots.map((shot) => momentOf(chart, shot));
}

export function captionOf({ cell, before, merit }: Moment, locale: Locale): string {
  const values = { shot: before.shots.length + 1, square: cellName(cell, before.size), merit: Math.round(100 * merit) };
  return text.in(locale)('shotCaption', values);
}

/** From 0 to 100: each shot's chance of hitting as a share of the best square's, averaged. Luck plays no part. */
export function accuracyOver(moments: readonly Moment[]): number {
  const total = moments.reduce((sum, { merit }) => sum + merit, 0);
  return Math.round((100 * total) / Math.max(1, moments.length));
}
