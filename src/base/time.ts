/** Milliseconds since 1970, UTC. */
export type Instant = number;
export type Clock = () => Instant;
/** A date, as whole days since 1970. `dayOf` gives UTC's, and calendar.ts a time zone's. */
export type Day = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function dayOf(instant: Instant): Day {
  return Math.floor(instant / DAY);
}

export function isoDate(day: Day): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}
