import { expect, it, onTestFinished, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { Uptime } from '../../src/discord/uptime.ts';
import { scheduleJobs } from '../../src/jobs/index.ts';

async function scheduled() {
  vi.useFakeTimers({ now: Date.UTC(2026, 0, 7, 12, 0, 10) });
  const [second, minute] = [vi.fn(async () => {}), vi.fn(async () => {})];
  const log = { warn: vi.fn(), error: vi.fn() };
  const stop = scheduleJobs(
    { second: { cron: '* * * * * *', run: second }, minute: { cron: '5 * * * * *', run: minute } },
    log,
  );
  onTestFinished(() => {
    stop();
    vi.useRealTimers();
  });
  const runsIn = async (ms) => {
    vi.clearAllMocks();
    await vi.advanceTimersByTimeAsync(ms);
    return [second, minute, log.warn].map(({ mock }) => mock.calls.length);
  };
  await runsIn(0);
  return { runsIn, log, stop };
}

it('runs jobs on their schedules until stopped', async () => {
  const { runsIn, stop } = await scheduled();
  expect(await runsIn(2 * MINUTE)).toEqual([120, 2, 0]);
  stop();
  expect(vi.getTimerCount()).toBe(0);
});

it.each([-HOUR, 7 * DAY])('carries on at once, and says so, when the clock moves by %i ms', async (step) => {
  const { runsIn, log } = await scheduled();
  vi.setSystemTime(Date.now() + step);
  expect(await runsIn(SECOND)).toEqual([1, 1, 1]);
  expect(log.warn.mock.calls[0][0]).toEqual({ seconds: step / SECOND });
  expect(await runsIn(2 * MINUTE)).toEqual([120, 2, 0]);
});

it('does not count the hour after a step back as an outage', () => {
  let now = DAY;
  const uptime = new Uptime(() => now);
  const location = { serverId: '1', channelId: '1' };
  uptime.shardUp(0);
  now -= HOUR;
  now += MINUTE;
  expect(uptime.wasInterrupted(location, now - MINUTE)).toBe(false);
});
