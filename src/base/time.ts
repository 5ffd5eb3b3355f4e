/** Milliseconds since 1970, UTC. */
export type Instant = number;
export type Clock = () => Instant;
/** Whole UTC days since 1970. */
export type Day = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function dayOf(instant: Instant): Day {
  return Math.floor(instant / DAY);
}

/** The Monday that begins an instant's week. Day 0 was a Thursday. */
export function mondayOf(instant: Instant): Day {
  const day = dayOf(instant);
  return day - ((day + 3) % 7);
}

export function isoDate(day: Day): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}
