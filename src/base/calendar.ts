import { DAY, type Day, dayOf, HOUR, type Instant, isoDate, MINUTE, SECOND } from './time.ts';

/** A name that `Intl.DateTimeFormat` accepts, such as Europe/Berlin. */
export type Zone = string;

export const UTC: Zone = 'UTC';

/** Clocks change on a quarter of an hour, so one reading of a zone's offset holds for the whole quarter. */
const QUARTER = 15 * MINUTE;

const readings = new Map<Zone, { format: Intl.DateTimeFormat; quarter: number; offset: number }>();

/** How far a zone's clocks are ahead of UTC, in milliseconds. */
function offsetAt(instant: Instant, zone: Zone): number {
  if (zone === UTC) return 0;
  const quarter = Math.floor(instant / QUARTER);
  const last = readings.get(zone);
  if (last?.quarter === quarter) return last.offset;

  const format = last?.format ?? new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' });
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(quarter * QUARTER)) ?? [];
  const size = Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND;
  const offset = sign === '-' ? -size : size;
  readings.set(zone, { format, quarter, offset });
  return offset;
}

/** The date on a zone's calendars. */
export function dayIn(instant: Instant, zone: Zone): Day {
  return dayOf(instant + offsetAt(instant, zone));
}

/** A time that the clocks skip moves forward by as much as they do. One that comes twice is the first. */
export function instantOn(day: Day, minutesAfterMidnight: number, zone: Zone): Instant {
  const wall = day * DAY + minutesAfterMidnight * MINUTE;
  const before = wall - offsetAt(wall - DAY, zone);
  const after = wall - offsetAt(wall + DAY, zone);
  return [before, after].find((instant) => instant + offsetAt(instant, zone) === wall) ?? before;
}

export function startOfDay(day: Day, zone: Zone): Instant {
  return instantOn(day, 0, zone);
}

export function timeExists(day: Day, minutes: number, zone: Zone): boolean {
  const instant = instantOn(day, minutes, zone);
  return instant + offsetAt(instant, zone) === day * DAY + minutes * MINUTE;
}

/** 0 is Monday. Day 0 was a Thursday. */
export function weekdayOf(day: Day): number {
  return (((day + 3) % 7) + 7) % 7;
}

export function mondayOfDay(day: Day): Day {
  return day - weekdayOf(day);
}

/** As YYYY-MM. */
export function monthOfDay(day: Day): string {
  return isoDate(day).slice(0, 7);
}

/** Minutes after midnight, from a time such as 20:00, 8pm, 8:30 pm, 20.30 or 20h. */
export function parseTime(text: string): number | null {
  const match = /^(\d{1,2})(?:[:.h](\d{2}))?\s*(?:h|uhr|([ap])\.?m\.?)?$/.exec(text.trim().toLowerCase());
  if (!match) return null;
  const hours = Number(match[1]);
  const minutes = Number(match[2] ?? 0);
  const half = match[3];
  if (minutes > 59) return null;
  if (!half) return hours > 23 ? null : hours * 60 + minutes;
  if (hours < 1 || hours > 12) return null;
  return ((hours % 12) + (half === 'p' ? 12 : 0)) * 60 + minutes;
}

/** As 08:30. */
export function formatTime(minutes: number): string {
  return new Date(minutes * MINUTE).toISOString().slice(11, 16);
}
