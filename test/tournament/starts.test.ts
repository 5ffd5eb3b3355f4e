import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/base/time.ts';
import { parseStart } from '../../src/competitions/tournament/starts.ts';

/** 13:00 in Berlin, on the day before its clocks go forward. */
const now = Date.UTC(2026, 2, 28, 12);
const parse = (typed) => parseStart(typed, now, 'Europe/Berlin');

test.each([
  ['in 30 minutes', 30 * MINUTE],
  ['45', 45 * MINUTE],
  ['1h 30m', 90 * MINUTE],
  ['In an hour', HOUR],
  ['20:00', 7 * HOUR],
  ['at 8pm', 7 * HOUR],
  ['12:00', 22 * HOUR],
])('%s', (typed, wait) => expect(parse(typed)).toEqual({ ok: true, value: now + wait }));

test.each([
  ['2:30', 'skippedTime'],
  ['soon', 'badStart'],
  ['0', 'startOutOfRange'],
  ['9 days', 'startOutOfRange'],
])('%s is refused', (typed, why) => expect(parse(typed).code).toBe(`tournament.${why}`));
