import { describe, expect, it, vi } from 'vitest';
import { createStore, type Store } from '../../src/store/store.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { counters, increment } from './tables.ts';

/** Two processes on one database. The first has counted `a` up to 1. */
async function twoProcesses() {
  const backend = createMemoryBackend();
  const [first, second] = [createStore(backend), createStore(backend)];
  await increment(first, 'a');
  return { first, second, read: vi.spyOn(backend, 'read'), commit: vi.spyOn(backend, 'commit') };
}

const look = (store: Store) => store.transact((tx) => tx.get(counters, 'a'));

describe('a record that this process has just written', () => {
  it('is changed again without being read', async () => {
    const { first, read } = await twoProcesses();
    await increment(first, 'a');
    expect(read).not.toHaveBeenCalled();
    expect(await first.get(counters, 'a')).toBe(2);
  });

  it('keeps another process’s change', async () => {
    const { first, second } = await twoProcesses();
    await increment(second, 'a');
    await increment(first, 'a');
    expect(await first.get(counters, 'a')).toBe(3);
  });

  it('is up to date in a transaction that writes nothing', async () => {
    const { first, second } = await twoProcesses();
    await increment(second, 'a');
    expect(await look(first)).toBe(2);
    await second.transact(async (tx) => tx.delete(counters, 'a'));
    expect(await look(first)).toBeUndefined();
  });

  it('fails a transaction only for what is really stored', async () => {
    const { first, second } = await twoProcesses();
    const demandTwo = () =>
      first.transact(async (tx) => {
        if ((await tx.get(counters, 'a')) !== 2) throw new Error('Not two');
      });
    await expect(demandTwo()).rejects.toThrow('Not two');
    await increment(second, 'a');
    await expect(demandTwo()).resolves.toBeUndefined();
  });

  it('costs few wasted commits when two processes take turns at it', async () => {
    const { first, second, commit } = await twoProcesses();
    for (let turn = 0; turn < 400; turn++) await increment(turn % 2 ? first : second, 'a');
    expect(await first.get(counters, 'a')).toBe(401);
    expect(commit.mock.calls.length).toBeLessThanOrEqual(410);
  });
});
