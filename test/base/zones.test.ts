import { expect, test } from 'vitest';
import { findZone, nearZones } from '../../src/base/zones.ts';
import { carriedTo, currentLength, withDay } from '../../src/scores/streak.ts';

test('a zone is found by its city or offset, and a misspelling gets near matches', () => {
  expect(['new york', 'UTC+2', 'UTC+15'].map(findZone)).toEqual(['America/New_York', 'Etc/GMT-2', undefined]);
  expect(nearZones('Europe/Berln')[0]).toBe('Europe/Berlin');
  expect(['CET', 'pst', 'IST'].map((typed) => nearZones(typed)[0])).toEqual([
    'Europe/Berlin',
    'America/Los_Angeles',
    'Asia/Kolkata',
  ]);
});

test('a streak survives a date that a change of zone skips, but not a missed day', () => {
  const streak = { ...withDay(withDay(null, 99), 100), zone: 'Etc/GMT+12' };
  const lengthAt = (hour) => currentLength(withDay(carriedTo(streak, 102, Date.UTC(1970, 0, 103, hour)), 102), 102);
  expect([lengthAt(0), lengthAt(13)]).toEqual([3, 1]);
});
