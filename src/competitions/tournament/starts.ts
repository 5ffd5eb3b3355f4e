import { dayIn, formatTime, instantOn, parseTime, timeExists, type Zone } from '../../base/calendar.ts';
import { ok, type Result } from '../../base/result.ts';
import { DAY, HOUR, type Instant, MINUTE } from '../../base/time.ts';
import { text } from './text.ts';
import { LONGEST_NOTICE_MS } from './tournament.ts';

const LENGTH = /^(?:(\d+) ?d(?:ays?)? ?)?(?:(\d+(?:\.\d+)?) ?h(?:ours?|rs?)? ?)?(?:(\d+) ?(?:m|mins?|minutes?)?)?$/;

/** Reads a length, such as `in 30 minutes`, `2h` or `45`, or else the next time that the zone's clocks show. */
export function parseStart(typed: string, now: Instant, zone: Zone): Result<Instant> {
  const words = typed.trim().toLowerCase().replace(/\s+/g, ' ');
  const [isLength, days = 0, hours = 0, minutes = 0] =
    LENGTH.exec(words.replace(/^in /, '').replace(/^an? /, '1 ')) ?? [];
  if (isLength) {
    const wait = Math.round(Number(days) * DAY + Number(hours) * HOUR + Number(minutes) * MINUTE);
    const isInRange = wait >= MINUTE && wait <= LONGEST_NOTICE_MS;
    return isInRange ? ok(now + wait) : text.refuse('startOutOfRange', { days: LONGEST_NOTICE_MS / DAY });
  }

  const time = parseTime(words.replace(/^at /, ''));
  if (time === null) return text.refuse('badStart');
  const today = dayIn(now, zone);
  const day = instantOn(today, time, zone) > now ? today : today + 1;
  if (!timeExists(day, time, zone)) return text.refuse('skippedTime', { time: formatTime(time), zone });
  return ok(instantOn(day, time, zone));
}
