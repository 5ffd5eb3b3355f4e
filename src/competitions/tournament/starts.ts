import { dayIn, formatTime, instantOn, parseTime, timeExists, type Zone } from '../../base/calendar.ts';
import { ok, type Result } from '../../base/result.ts';
import { DAY, HOUR, type Instant, MINUTE } from '../../base/time.ts';
import { ENGLISH } from '../../text/catalogue.ts';
import { text } from './text.ts';
import { LONGEST_NOTICE_MS } from './tournament.ts';

/** In each of Parlour's languages. */
const DAYS = 'd|days?|tagen?|tag|d[ií]as?|jours?|j|dni|dzień|д|дн\\p{L}*|день|gün';
const HOURS = 'h|hours?|hrs?|std|stunden?|horas?|heures?|godz\\p{L}*|ч|час\\p{L}*|sa|saat';
const MINUTES = 'm|min\\p{L}*|м|мин\\p{L}*|dk|dakika';
const FROM_NOW = /^(in|en|dentro de|dans|em|daqui a|za|через) | sonra$/g;
const AT = /^(at|um|a las?|à|às|o|в|saat) /;
const LENGTH = new RegExp(
  `^(?:(\\d+) ?(?:${DAYS}) ?)?(?:(\\d+(?:\\.\\d+)?) ?(?:${HOURS}) ?)?(?:(\\d+) ?(?:${MINUTES})?)?$`,
  'u',
);
/** In French and Portuguese this is how the clock is written, and nobody waits that long for a tournament. */
const CLOCK_WITH_H = /^([7-9]|[012]\d)h(\d\d)?$/;

/** Reads a length, such as `in 30 minutes`, `2h` or `45`, or else the next time that the zone's clocks show. */
export function parseStart(typed: string, now: Instant, zone: Zone, locale = ENGLISH): Result<Instant> {
  const words = typed.trim().toLowerCase().replace(/\s+/g, ' ');
  const [isLength, days = 0, hours = 0, minutes = 0] =
    LENGTH.exec(words.replace(FROM_NOW, '').replace(/^an? /, '1 ')) ?? [];
  if (isLength && !(['fr', 'pt-BR'].includes(locale) && CLOCK_WITH_H.test(words))) {
    const wait = Math.round(Number(days) * DAY + Number(hours) * HOUR + Number(minutes) * MINUTE);
    const isInRange = wait >= MINUTE && wait <= LONGEST_NOTICE_MS;
    return isInRange ? ok(now + wait) : text.refuse('startOutOfRange', { days: LONGEST_NOTICE_MS / DAY });
  }

  const time = parseTime(words.replace(AT, ''));
  if (time === null) return text.refuse('badStart');
  const today = dayIn(now, zone);
  const day = instantOn(today, time, zone) > now ? today : today + 1;
  if (!timeExists(day, time, zone)) return text.refuse('skippedTime', { time: formatTime(time), zone });
  return ok(instantOn(day, time, zone));
}
