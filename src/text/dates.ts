import { DAY, type Day, isoDate } from '../base/time.ts';
import type { Locale } from './catalogue.ts';
import { languageOf } from './languages.ts';

/** English gets 2026-01-07, since Britain and America disagree about any other order. */
export function dateIn(day: Day, locale: Locale): string {
  if (languageOf(locale) === 'en') return isoDate(day);
  return new Date(day * DAY).toLocaleDateString(locale, { timeZone: 'UTC' });
}
