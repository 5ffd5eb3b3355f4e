import { getPriority } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { cardTask, drawCard } from '../../src/chat/card.ts';
import { createPool, type PoolOptions } from '../../src/workers/pool.ts';
import { defineTask, inlineWorkers, WorkersBusyError } from '../../src/workers/task.ts';
import { decodePng } from '../render/decode.ts';
import * as tasks from './tasks.js';

const [echo, describeThread, fail, die, drawForEver] = [
  tasks.echo,
  tasks.describeThread,
  tasks.fail,
  tasks.die,
  tasks.drawForEver,
].map((run) => defineTask(tasks.moduleUrl, run));

function open(options: PoolOptions = {}) {
  const pool = createPool({ threads: 1, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

const fakeTimeouts = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
afterEach(() => vi.useRealTimers());

describe('createPool', () => {
  it('runs the built twin of a source task', async () => {
    const card = { locale: 'en', name: 'Bo Peep', games: [], rating: null, streak: 0, bestStreak: 0 };
    expect(decodePng(await open().run(cardTask, card)).height).toBe(decodePng(drawCard(card)).height);
  });

  it('uses no more threads than it was given', async () => {
    const pool = open({ threads: 2 });
    const threads = await Promise.all(Array.from({ length: 12 }, (_, n) => pool.run(describeThread, n)));
    expect(new Set(threads.map(({ threadId }) => threadId)).size).toBeLessThanOrEqual(2);
  });

  it.runIf(process.platform === 'linux')('lowers the priority of its threads alone', async () => {
    const before = getPriority();
    expect((await open().run(describeThread, null)).priority).toBe(Math.min(before + 10, 19));
    expect(getPriority()).toBe(before);
  });

  it('refuses at once when the queue is full, and takes work again afterwards', async () => {
    const pool = open({ maxQueue: 2 });
    const finished: number[] = [];
    const accepted = [1, 2, 3].map(async (input) => finished.push(await pool.run(echo, input)));
    await expect(pool.run(echo, 4)).rejects.toBeInstanceOf(WorkersBusyError);
    expect(finished).toEqual([]);
    await Promise.all(accepted);
    expect(finished).toEqual([1, 2, 3]);
    expect(await pool.run(echo, 5)).toBe(5);
  });

  it.each([
    ['throws', fail, null, 'No such square'],
    ['kills its thread', die, null, 'exited'],
    ['is not exported', defineTask(tasks.moduleUrl, function hidden() {}), null, 'no function named hidden'],
    ['is given what cannot be copied', echo, () => {}, 'could not be cloned'],
  ])('rejects a task that %s, and runs the one behind it', async (_, task, input, message) => {
    const pool = open();
    const [bad, good] = [pool.run(task, input), pool.run(echo, 'next')];
    await expect(bad).rejects.toThrow(message);
    expect(await good).toBe('next');
  });

  it.each([
    ['throws', 'could not start: No room for a thread'],
    ['exits', 'could not start: it exited'],
  ])('gives the cause at once when a thread %s on start, each time', async (fate, cause) => {
    fakeTimeouts();
    const pool = open({ entryUrl: new URL(`./${fate}-on-start.js`, import.meta.url).href });
    for (const input of [1, 2]) await expect(pool.run(echo, input)).rejects.toThrow(cause);
  });

  it('serves players in turn, and refuses only the one who asks for too much', async () => {
    const pool = open();
    const finished: string[] = [];
    const ask = async (name: string) => finished.push(await pool.for(name.charAt(0)).run(echo, name));
    const results = await Promise.allSettled(['a1', 'a2', 'a3', 'a4', 'a5', 'b1', 'c1', 'b2'].map(ask));
    expect(finished).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3', 'a4']);
    expect(results[4].reason).toBeInstanceOf(WorkersBusyError);
  });

  it('draws the same picture once, however many ask and whether or not it is finished', async () => {
    const pool = open();
    const draw = defineTask(tasks.moduleUrl, tasks.drawCount);
    const ask = async (input: string) => (await pool.for('a').run(draw, input)).bytes[0];
    expect(await Promise.all(Array.from({ length: 20 }, () => ask('replay')))).toEqual(Array(20).fill(1));
    expect([await ask('another'), await ask('replay')]).toEqual([2, 1]);
  });

  it('gives each sharer of a run a copy of its own', async () => {
    const pool = open();
    const [first, second] = await Promise.all([pool.run(echo, [1]), pool.run(echo, [1])]);
    expect(first).toEqual(second);
    expect(first).not.toBe(second);
  });

  it('survives stopping threads in mid-drawing, and does not count time in the queue', async () => {
    fakeTimeouts();
    const pool = open({ timeoutMs: 1000 });
    for (let round = 0; round < 3; round++) {
      const begun = new Int32Array(new SharedArrayBuffer(4));
      const [stuck, next] = [pool.run(drawForEver, begun), pool.run(echo, round)];
      while (Atomics.load(begun, 0) === 0) await Promise.race([stuck, setImmediate()]);
      vi.advanceTimersByTime(1000);
      await expect(stuck).rejects.toThrow('drawForEver took over 1000 ms');
      expect(await next).toBe(round);
    }
  });

  it('keeps a thread between tasks and lets an idle one go', async () => {
    fakeTimeouts();
    const pool = open();
    const threadAfter = async (idleMs: number) => {
      vi.advanceTimersByTime(idleMs);
      return (await pool.run(describeThread, null)).threadId;
    };
    const first = await threadAfter(0);
    expect(await threadAfter(59_000)).toBe(first);
    expect(await threadAfter(61_000)).not.toBe(first);
  });

  it('rejects unfinished and later tasks once closed', async () => {
    const pool = open();
    const unfinished = Promise.allSettled([pool.run(echo, 1), pool.run(echo, 2)]);
    await pool.close();
    expect((await unfinished).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    await expect(pool.run(echo, 3)).rejects.toThrow('closed');
  });
});

describe('inlineWorkers', () => {
  it('copies as a real worker does', async () => {
    const input = { flock: [1, 2] };
    const output = await inlineWorkers.run(echo, input);
    expect(output).toEqual(input);
    expect(output).not.toBe(input);
    await expect(inlineWorkers.run(echo, () => {})).rejects.toThrow('could not be cloned');
  });
});

it('refuses to make a task of an unnamed function', () => {
  expect(() => defineTask(import.meta.url, () => 1)).toThrow('named, exported');
});
