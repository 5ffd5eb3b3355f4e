import { dayIn, UTC, type Zone } from '../base/calendar.ts';
import type { Day, Instant } from '../base/time.ts';

interface Run {
  first: Day;
  last: Day;
}

export interface Streak {
  latest: Run;
  /** Kept because yesterday's puzzle can be finished after today's, and close the gap. */
  previous: Run | null;
  best: number;
  /** Where its last puzzle was played. UTC, if left out. */
  zone?: Zone;
}

function lengthOf({ first, last }: Run): number {
  return last - first + 1;
}

export function withDay(streak: Streak | null, day: Day): Streak {
  const known = [streak?.previous, streak?.latest, { first: day, last: day }].filter((run) => !!run);
  const runs: Run[] = [];
  for (const run of known.sort((a, b) => a.first - b.first)) {
    const before = runs.at(-1);
    if (before && run.first <= before.last + 1) before.last = Math.max(before.last, run.last);
    else runs.push({ ...run });
  }
  return {
    latest: runs.at(-1) ?? { first: day, last: day },
    previous: runs.at(-2) ?? null,
    best: Math.max(streak?.best ?? 0, ...runs.map(lengthOf)),
  };
}

/** Moving east can skip a date. A streak that is still alive in its own zone moves up to meet `day`, at the same length. */
export function carriedTo(streak: Streak | null, day: Day, now: Instant): Streak | null {
  if (!streak) return null;
  const { first, last } = streak.latest;
  const skipped = day - last - 1;
  if (skipped <= 0 || dayIn(now, streak.zone ?? UTC) > last + 1) return streak;
  return { ...streak, latest: { first: first + skipped, last: last + skipped } };
}

/** As a player in this zone is told it. */
export function lengthIn(streak: Streak | null | undefined, zone: Zone, now: Instant): number {
  const today = dayIn(now, zone);
  return currentLength(carriedTo(streak ?? null, today, now), today);
}

/** A streak lasts until a whole day has passed without a puzzle. */
export function currentLength(streak: Streak | null | undefined, today: Day): number {
  return streak && streak.latest.last >= today - 1 ? lengthOf(streak.latest) : 0;
}
