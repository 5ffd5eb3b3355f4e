import { fork } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ascending } from '../../src/store/sort-key.ts';
import { DATABASES, newUrl, open } from './fixtures.ts';
import { counters } from './tables.ts';

async function startIncrementer(url: string, callers: number, rounds: number) {
  const child = fork(new URL('incrementer.ts', import.meta.url), [url, String(callers), String(rounds)], {
    execArgv: ['--import', 'tsx'],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child, 'message');
  return async ({ killAfter = Infinity } = {}) => {
    child.send('go');
    let output = '';
    for await (const chunk of child.stdout ?? []) {
      output += chunk;
      if (output.split('\n').length > killAfter) child.kill('SIGKILL');
    }
    return output.trim().split('\n').map(Number);
  };
}

describe.each(DATABASES)('processes on %s', (kind) => {
  it('create one store together, and lose no increment of one record', async () => {
    const url = await newUrl(kind);
    const runs = await Promise.all([startIncrementer(url, 60, 3), startIncrementer(url, 60, 3)]);
    const values = (await Promise.all(runs.map((run) => run()))).flat();
    expect(values.sort((a, b) => a - b)).toEqual(Array.from({ length: 360 }, (_, i) => i + 1));
    expect(await (await open(url)).store.getMany(counters, ['a', 'b'])).toEqual([360, 360]);
  });

  it('leave whole commits, and all that they reported, when killed', async () => {
    const url = await newUrl(kind);
    const run = await startIncrementer(url, 8, Infinity);
    const reported = Math.max(...(await run({ killAfter: 50 })));
    const { store } = await open(url);
    const [a = 0, b] = await store.getMany(counters, ['a', 'b']);
    expect(reported).toBeGreaterThanOrEqual(50);
    expect(a).toBeGreaterThanOrEqual(reported);
    expect(b).toBe(a);
    expect((await store.list('counters')).map(({ sort }) => sort)).toEqual([ascending(a), ascending(a)]);
  });
});
