import { DAY, HOUR, type Instant, MINUTE, SECOND } from '../../base/time.ts';

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};
const UNITS = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

/** One of Discord's timestamp styles, in the seat's language and the browser's zone. */
export function formatTimestamp(instant: Instant, style: string, now: Instant, locale: string): string {
  if (style !== 'R') return new Date(instant).toLocaleString(locale, FORMATS[style]);
  const [unit, unitMs] = UNITS.find(([, length]) => Math.abs(instant - now) >= length) ?? ['second', SECOND];
  return new Intl.RelativeTimeFormat(locale).format(Math.round((instant - now) / unitMs), unit);
}

/** A message from another day shows its date too. */
export function formatSentAt(instant: Instant, now: Instant, locale: string): string {
  const isToday = new Date(instant).toDateString() === new Date(now).toDateString();
  return formatTimestamp(instant, isToday ? 't' : 's', now, locale);
}
