import { SECOND } from '../base/time.ts';
import { defineText, type Locale } from './catalogue.ts';

const text = defineText('duration', {
  seconds: '{seconds, number, ::.0} s',
  minutes: '{minutes} min {seconds} s',
  hours: '{hours} h {minutes} min',
});

/** `42.3 s`, `2 min 5 s` or `3 h 20 min`. */
export function duration(ms: number, locale: Locale): string {
  const t = text.in(locale);
  const tenths = Math.round(ms / 100);
  if (tenths < 600) return t('seconds', { seconds: tenths / 10 });
  const seconds = Math.round(ms / SECOND);
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? t('minutes', { minutes, seconds: seconds % 60 })
    : t('hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
