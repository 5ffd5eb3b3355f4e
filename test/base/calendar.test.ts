import { expect, test } from 'vitest';
import { dayIn, instantOn, mondayOfDay, parseTime, startOfDay, timeExists } from '../../src/base/calendar.ts';
import { dayOf } from '../../src/base/time.ts';

const day = (date) => dayOf(Date.parse(date));

test('a skipped time moves forward, and a repeated one is the first', () => {
  expect(instantOn(day('2026-03-29'), 150, 'Europe/Berlin')).toBe(Date.parse('2026-03-29T03:30+02:00'));
  expect(timeExists(day('2026-03-29'), 150, 'Europe/Berlin')).toBe(false);
  expect(instantOn(day('2026-10-25'), 150, 'Europe/Berlin')).toBe(Date.parse('2026-10-25T02:30+02:00'));
  expect(timeExists(day('2026-10-25'), 150, 'Europe/Berlin')).toBe(true);
});

test.each(['UTC', 'America/Santiago', 'America/Havana', 'Asia/Kathmandu', 'Pacific/Kiritimati', 'Etc/GMT+12'])(
  'every day of a year in %s starts when its date does',
  (zone) => {
    const format = new Intl.DateTimeFormat('sv-SE', { timeZone: zone });
    for (let date = day('2026-01-01'); date < day('2027-01-01'); date++) {
      const start = startOfDay(date, zone);
      expect([day(format.format(start - 1)), day(format.format(start))]).toEqual([date - 1, date]);
      expect([dayIn(start - 1, zone), dayIn(start, zone)]).toEqual([date - 1, date]);
    }
  },
);

test('times are read as people write them', () => {
  expect(['20:00', '8pm', '8:30 PM', '20.30', '20h', '12am'].map(parseTime)).toEqual([1200, 1200, 1230, 1230, 1200, 0]);
  for (const text of ['', '24:00', '8:60', '13pm', 'soon']) expect(parseTime(text)).toBeNull();
});

test('a week runs from Monday to Sunday', () => {
  expect(['2026-01-04', '2026-01-05'].map(day).map(mondayOfDay)).toEqual(['2025-12-29', '2026-01-05'].map(day));
});
