import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { createClient } from '@keyv/redis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { backup } from '../../src/store/backup.ts';
import { NewerDataError, StoreError } from '../../src/store/errors.ts';
import { openStore } from '../../src/store/open.ts';
import { hasRedis } from '../support/redis.ts';
import { contentsOf, newFolder, newRedis, open } from './fixtures.ts';
import { counters, increment } from './tables.ts';

async function command(url: string, ...args: string[]) {
  const client = await createClient({ url }).connect();
  return client.sendCommand<string[]>(args).finally(() => client.destroy());
}

/** Stands between the store and Redis, and can lose the reply to the next commit. */
async function startProxy(url: string) {
  const proxy = { url: '', nextCommit: 'answer' as 'answer' | 'hang up' | 'fall silent' };
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    let fate: typeof proxy.nextCommit = 'answer';
    near.on('data', (data) => {
      if (data.includes('EVALSHA')) [fate, proxy.nextCommit] = [proxy.nextCommit, 'answer'];
      far.write(data);
    });
    far.on('data', (data) => {
      if (fate === 'answer') near.write(data);
      if (fate === 'hang up') near.destroy();
    });
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  proxy.url = `redis://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}

describe.skipIf(!hasRedis)('Redis', () => {
  it('fails every call while it is down, and carries on once it is back', async () => {
    const redis = await newRedis();
    const { store } = await open(redis.url);
    for (const expected of [2, 4]) {
      await increment(store, 'a');
      await redis.stop();
      await expect(store.get(counters, 'a')).rejects.toThrow(StoreError);
      const calls = [increment(store, 'a'), store.list('counters'), store.count('counters'), store.ping()];
      await Promise.all(calls.map((call) => expect(call).rejects.toThrow(StoreError)));
      await redis.start();
      expect(await increment(store, 'a')).toBe(expected);
    }
  });

  it.each(['hang up', 'fall silent'] as const)('applies a commit once if the network should %s', async (fate) => {
    const proxy = await startProxy((await newRedis()).url);
    const { store } = await open(proxy.url);
    await increment(store, 'a');
    proxy.nextCommit = fate;
    await expect(increment(store, 'a')).rejects.toThrow(StoreError);
    expect(await increment(store, 'a')).toBe(3);
  });

  it('is backed up after a flush and a new write', async () => {
    const { url } = await newRedis();
    const { store } = await open(url);
    await command(url, 'FLUSHALL');
    await increment(store, 'a');
    expect(await backup(url, `${newFolder()}/backup.jsonl`)).toBe(1);
  });

  it('when full, says so and cannot save, but is backed up', async () => {
    const { url } = await newRedis();
    const { store } = await open(url);
    await increment(store, 'a');
    await command(url, 'CONFIG', 'SET', 'maxmemory', '1');
    expect(await store.canSave()).toBe(false);
    expect(await backup(url, `${newFolder()}/backup.jsonl`)).toBe(1);
    await command(url, 'CONFIG', 'SET', 'maxmemory', '0');
    expect([await store.canSave(), await backup(url, `${newFolder()}/backup.jsonl`)]).toEqual([true, 1]);
    await command(url, 'CONFIG', 'SET', 'maxmemory', '1');
    await expect(increment(store, 'a')).rejects.toThrow(/out of memory/);
  });

  it('is not waited for again and again once it has stopped answering', async () => {
    const { url } = await newRedis();
    const { store } = await open(url);
    await command(url, 'CLIENT', 'PAUSE', '100000');
    await expect(store.ping()).rejects.toThrow(/no answer/);
    await expect(store.ping()).rejects.toThrow(/no answer/);
    await expect(store.ping()).rejects.toThrow(/stopped answering/);
  });

  it('takes a password, and never repeats it', async () => {
    const redis = await newRedis();
    const withPassword = (password: string) => redis.url.replace('//', `//:${password}@`);
    await command(redis.url, 'CONFIG', 'SET', 'requirepass', 'hunter/2');
    const { store } = await open(`${withPassword('hunter%2F2')}/3`);
    expect(await increment(store, 'a')).toBe(1);
    await expect(openStore(redis.url)).rejects.toThrow(/NOAUTH/);
    await expect(openStore(withPassword('hunter3'))).rejects.toThrow(/^(?!.*hunter).*WRONGPASS.*$/);
    await expect(openStore(withPassword('hunter/2'))).rejects.toThrow(/^(?!.*hunter).*URL-encoded/);
    await redis.stop();
    await expect(openStore(withPassword('hunter3'))).rejects.toThrow(/^(?!.*hunter).*that it is running.*$/);
  });

  it('refuses a newer format untouched', async () => {
    const { url } = await newRedis();
    await command(url, 'SET', 'parlour:format', '99');
    await expect(openStore(url)).rejects.toThrow(NewerDataError);
    expect(await command(url, 'GET', 'parlour:format')).toBe('99');
  });

  it('fails a snapshot that has expired, and keeps nothing of snapshots or deleted records', async () => {
    const { url } = await newRedis();
    const { store, backend } = await open(url);
    await increment(store, 'a');
    await contentsOf(backend);
    const pages = backend.snapshot()[Symbol.asyncIterator]();
    await pages.next();
    await increment(store, 'a');
    for (const key of await command(url, 'KEYS', 'parlour:snapshot:*')) await command(url, 'PEXPIRE', key, '0');
    await store.transact(async (tx) => tx.delete(counters, 'a'));
    expect(await command(url, 'KEYS', '*')).toEqual(['parlour:format']);
    await expect(pages.next()).rejects.toThrow(/expired/);
  });
});
