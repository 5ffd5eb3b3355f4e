import fc from 'fast-check';
import { expect, test } from 'vitest';
import { currentLength, withDay } from '../../src/scores/streak.ts';

test('a streak is the days in a row up to today or yesterday, though a puzzle may be finished a day late', () => {
  const plays = fc.array(fc.record({ daysLater: fc.nat(3), isLate: fc.boolean() }), { minLength: 1, maxLength: 40 });
  const matchesACount = fc.property(plays, (steps) => {
    const days = new Set();
    let [today, streak] = [100, null];
    for (const { daysLater, isLate } of steps) {
      today += daysLater;
      days.add(today - Number(isLate));
      streak = withDay(streak, today - Number(isLate));
      for (const when of [today, today + 1, today + 2]) {
        let length = 0;
        for (let day = days.has(when) ? when : when - 1; days.has(day); day--) length++;
        expect(currentLength(streak, when)).toBe(length);
      }
    }
  });
  fc.assert(matchesACount, { seed: 1, numRuns: 300 });
});
