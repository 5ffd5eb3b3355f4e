/** The stretches of time that a board is kept for. */
import { dayIn, mondayOfDay, monthOfDay, UTC, type Zone } from '../base/calendar.ts';
import { DAY, type Day, type Instant } from '../base/time.ts';

/** All time, the week that begins on this Monday, a month or a season. */
export type Period = 'all' | Day | `month-${string}` | `season-${number}`;

/** Long enough to name a week's winners after a fortnight's downtime. */
const WEEKS_KEPT = 3;
/** From a month's first day: the month itself, and about one more. */
const MONTH_DAYS_KEPT = 62;
const MONTH = 'month-';

export function seasonPeriod(number: number): Period {
  return `season-${number}`;
}

function monthPeriod(day: Day): Period {
  return `${MONTH}${monthOfDay(day)}`;
}

export function currentPeriod(span: 'all' | 'week' | 'month', now: Instant, zone: Zone = UTC): Period {
  if (span === 'all') return span;
  return (span === 'week' ? mondayOfDay : monthPeriod)(dayIn(now, zone));
}

/** Those that a result counts for. */
export function periodsAt(now: Instant, zone?: Zone, season?: number): Period[] {
  const periods = (['all', 'week', 'month'] as const).map((span) => currentPeriod(span, now, zone));
  return season === undefined ? periods : [...periods, seasonPeriod(season)];
}

/** Null for all time and seasons, whose rows last as long as their server. */
export function expiryOf(period: Period): Instant | null {
  if (typeof period === 'number') return (period + 7 * WEEKS_KEPT) * DAY;
  return period.startsWith(MONTH) ? Date.parse(period.slice(MONTH.length)) + MONTH_DAYS_KEPT * DAY : null;
}

/** Every week and month that may have rows, in whichever zone they were earned. */
export function periodsKept(now: Instant): Period[] {
  const tomorrow = dayIn(now, UTC) + 1;
  const days = Array.from({ length: MONTH_DAYS_KEPT }, (_, daysAgo) => tomorrow - daysAgo);
  const periods = new Set([...days.map(mondayOfDay), ...days.map(monthPeriod)]);
  return [...periods].filter((period) => (expiryOf(period) ?? 0) > now);
}
