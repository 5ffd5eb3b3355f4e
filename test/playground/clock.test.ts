import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/base/time.ts';
import { timed } from '../../src/community/alarms.ts';
import { timetableOf } from '../../src/jobs/skipping.ts';
import { PlaygroundClock } from '../../src/playground/clock.ts';
import { createStore } from '../../src/store/store.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { makeFolder } from '../support/program.ts';

const bells = timed({ name: 'bell', version: 1 }, ({ at }) => at);
const ignore = () => {};

/** A clock with one bell, which rings after each of these delays in turn. Notes how late each ring was. */
async function withBell(delays, path) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const clock = await PlaygroundClock.open(path, ignore, ignore);
  const store = createStore(createMemoryBackend());
  const times = delays.map((delay) => clock.now() + delay);
  const lateness = [];
  const setNext = () => store.transact(async (tx) => tx.put(bells, 'bell', { at: times.shift() ?? null }));
  async function run() {
    const { at } = await store.get(bells, 'bell');
    if (at === null || at > clock.now()) return;
    lateness.push(clock.now() - at);
    await setNext();
  }
  await setNext();
  clock.timetable = timetableOf(store, { bell: { cron: '', run } }, async () => {});
  return { clock, lateness };
}

test('a long jump does each thing on the way at its own time', async () => {
  const { clock, lateness } = await withBell([90 * MINUTE, 91 * MINUTE, 3 * DAY + 5, 8 * DAY]);
  await clock.jump(7 * DAY);
  expect([lateness, clock.skippedMs]).toEqual([[0, 0, 0], 7 * DAY]);
});

test('a jump to the next scheduled thing stops there, or says that there is none', async () => {
  const { clock, lateness } = await withBell([DAY + MINUTE]);
  await clock.jump('next');
  await expect(clock.jump('next')).rejects.toThrow('Nothing is scheduled.');
  expect([lateness, clock.skippedMs]).toEqual([[0], DAY + MINUTE]);
});

test('jumps and interactions take turns', async () => {
  const { clock } = await withBell([]);
  const interact = () => clock.between(() => new Promise((done) => setTimeout(() => done(clock.skippedMs), 20)));
  const [before, , between, , after] = await Promise.all([
    interact(),
    clock.jump(DAY),
    interact(),
    clock.jump(HOUR),
    interact(),
  ]);
  expect([before, between, after]).toEqual([0, DAY, DAY + HOUR]);
});

test('what was skipped is kept, and a damaged file is reported', async () => {
  const folder = makeFolder();
  onTestFinished(folder.remove);
  const path = join(folder.path, 'data/clock');
  await (await withBell([], path)).clock.jump(HOUR);
  const warnings = [];
  const reopen = () => PlaygroundClock.open(path, (line) => warnings.push(line), ignore);
  expect([(await reopen()).skippedMs, warnings]).toEqual([HOUR, []]);
  writeFileSync(path, 'soon');
  expect([(await reopen()).skippedMs, warnings]).toEqual([0, [expect.stringContaining('damaged')]]);
});
