import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Backend } from '../../src/store/backend.ts';
import { openBackend } from '../../src/store/open.ts';
import { createStore, type Store } from '../../src/store/store.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { hasRedis, startRedis } from '../support/redis.ts';

export type Kind = 'memory' | 'sqlite' | 'redis';

export const DATABASES: Kind[] = hasRedis ? ['sqlite', 'redis'] : ['sqlite'];
export const KINDS: Kind[] = ['memory', ...DATABASES];

// Everything made here is cleared away when the test that asked for it ends.

export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function newRedis() {
  const redis = await startRedis();
  onTestFinished(redis.close);
  return redis;
}

export async function newUrl(kind: Kind): Promise<string> {
  return kind === 'redis' ? (await newRedis()).url : `sqlite://${join(newFolder(), 'parlour.sqlite')}`;
}

export async function open(url: string): Promise<{ store: Store; backend: Backend }> {
  const backend = await openBackend(url);
  const store = createStore(backend);
  onTestFinished(store.close);
  return { store, backend };
}

export async function newStore(kind: Kind): Promise<{ store: Store; backend: Backend }> {
  if (kind !== 'memory') return open(await newUrl(kind));
  const backend = createMemoryBackend();
  return { store: createStore(backend), backend };
}

export async function contentsOf(backend: Backend) {
  const records = [];
  for await (const page of backend.snapshot()) records.push(...page);
  return records.sort((a, b) => (a.key < b.key ? -1 : 1));
}

export function plant(backend: Backend, key: string, text: string, entries = {}) {
  return backend.commit({ checks: [], puts: [{ key, text, entries }], deletes: [] });
}
