import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { BusyError, FairQueue, isBusy, KeyedQueue } from '../../src/base/queue.ts';
import { newStore } from './fixtures.ts';
import { counters, increment, put } from './tables.ts';

it('a key’s line has a bound, which spares other keys and lifts as it drains', async () => {
  const queue = new KeyedQueue();
  const accepted = Array.from({ length: 2500 }, () => queue.run(['race'], () => setImmediate()));
  const [refused, other] = [queue.run(['race'], async () => 1), queue.run(['duel'], async () => 2)];
  await expect(refused).rejects.toThrow(BusyError);
  await Promise.all(accepted);
  expect([await other, await queue.run(['race'], async () => 3)]).toEqual([2, 3]);
});

it('a fair queue leaves a place free for others, however much one owner asks for', async () => {
  const queue = new FairQueue({ atOnce: 2, maxWaiting: 4, maxEach: 9 });
  const started = [];
  const ask = (owner) => queue.run(owner, () => setImmediate(started.push(owner))).catch(() => 'busy');
  const results = Promise.all([...'aaaabcde'].map(ask));
  expect((await results).map((result) => result === 'busy')).toEqual([0, 0, 0, 1, 0, 0, 0, 1].map(Boolean));
  expect(started.join('')).toBe('abcdaa');
});

it('SQLite refuses commits past its bound as busy, and takes more afterwards', async () => {
  const { store } = await newStore('sqlite');
  const results = await Promise.allSettled(Array.from({ length: 10_005 }, (_, n) => put(store, counters, `${n}`, n)));
  expect(results.flatMap((result) => (result.status === 'rejected' ? isBusy(result.reason) : []))).toEqual(
    Array(5).fill(true),
  );
  expect(await increment(store, '7')).toBe(8);
});
