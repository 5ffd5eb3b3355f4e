import { fork } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ascending } from '../../src/store/sort-key.ts';
import { chooseDriver, DRIVERS } from '../../src/store/sqlite/driver.ts';
import { DATABASES, newUrl, open } from './fixtures.ts';
import { counters } from './tables.ts';

async function startIncrementer(url: string, callers: number, rounds: number, driver?: string) {
  const child = fork(new URL('incrementer.ts', import.meta.url), [url, String(callers), String(rounds)], {
    execArgv: ['--import', 'tsx'],
    env: { ...process.env, ...(driver && { PARLOUR_SQLITE: driver }) },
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

function hasBothDrivers(): boolean {
  try {
    for (const name of DRIVERS) chooseDriver(name);
    return true;
  } catch (error) {
    // CI's second run is on a release that has both.
    if (process.env.CI && Number.parseInt(process.versions.node, 10) > 20) throw error;
    console.warn(`Skipping the tests of two SQLite drivers together. ${error}`);
    return false;
  }
}

describe.runIf(hasBothDrivers())('processes with different SQLite drivers', () => {
  it('lose no increment of one record', async () => {
    const url = await newUrl('sqlite');
    const runs = await Promise.all(DRIVERS.map((driver) => startIncrementer(url, 60, 3, driver)));
    const values = (await Promise.all(runs.map((run) => run()))).flat();
    expect(values.sort((a, b) => a - b)).toEqual(Array.from({ length: 360 }, (_, i) => i + 1));
  });

  it.each([DRIVERS, DRIVERS.toReversed()])('what %s made, and left when killed, %s carries on', async (one, other) => {
    const url = await newUrl('sqlite');
    const reported = Math.max(...(await (await startIncrementer(url, 8, Infinity, one))({ killAfter: 50 })));
    const [next = 0] = await (await startIncrementer(url, 1, 1, other))();
    expect(next).toBeGreaterThan(reported);
    expect(await (await startIncrementer(url, 1, 1, one))()).toEqual([next + 1]);
  });
});
