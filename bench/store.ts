import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRng } from '../src/base/rng.ts';
import { openStore } from '../src/store/open.ts';
import { ascending, descending } from '../src/store/sort-key.ts';
import type { Store } from '../src/store/store.ts';
import type { Table } from '../src/store/table.ts';
import { hasRedis, startRedis } from '../test/support/redis.ts';
import { medianMsAsync, printTable } from './support/report.ts';

const CALLERS = 32;
const SECONDS_PER_RUN = 3;
const BOARD_SIZES = [1000, 100_000];

interface Session {
  owner: string;
  moves: number;
  log: { player: string; at: number; letter: string }[];
}

/** About 3 KB, with five entries of which a move changes one. */
const sessions: Table<Session> = {
  name: 'session',
  version: 1,
  indexes: ({ owner, moves }) => ({
    deadlines: ascending(moves),
    [`open:${owner}`]: '',
    [`player:${owner}`]: '',
    [`channel:${owner}`]: '',
    server: owner,
  }),
};
const log = Array.from({ length: 47 }, (_, i) => ({ player: '123456789012345678', at: 1.8e12 + i, letter: 'e' }));

const scores: Table<{ board: string; player: string; points: number }> = {
  name: 'score',
  version: 1,
  indexes: ({ board, player, points }) => ({ [board]: descending(points), [`scores:${board}:${player}`]: '' }),
};

function move(store: Store, owner: string): Promise<void> {
  return store.transact(async (tx) => {
    const session = (await tx.get(sessions, owner)) ?? { owner, moves: 0, log };
    tx.put(sessions, owner, { ...session, moves: session.moves + 1 });
  });
}

async function throughput(callers: number, task: (caller: number) => Promise<void>) {
  const loopBefore = performance.eventLoopUtilization();
  const start = performance.now();
  let done = 0;
  await Promise.all(
    Array.from({ length: callers }, async (_, caller) => {
      for (; performance.now() - start < SECONDS_PER_RUN * 1000; done++) await task(caller);
    }),
  );
  return {
    perSecond: Math.round((done * 1000) / (performance.now() - start)).toLocaleString('en-GB'),
    mainThreadMicroseconds: ((performance.eventLoopUtilization(loopBefore).active * 1000) / done).toFixed(0),
  };
}

async function measure(url: string): Promise<Map<string, string>> {
  const rows = new Map<string, string>();
  const rng = createRng('store');
  const store = await openStore(url);

  const crowd = await throughput(CALLERS, (caller) => move(store, `player${caller}`));
  rows.set(`Transactions a second, ${CALLERS} callers on their own 3 KB records`, crowd.perSecond);
  rows.set('Main-thread µs for each of those', crowd.mainThreadMicroseconds);
  const contended = await throughput(CALLERS, () => move(store, 'shared'));
  rows.set(`Transactions a second, ${CALLERS} callers on one record`, contended.perSecond);
  rows.set('One transaction alone, ms', (await medianMsAsync(300, () => move(store, 'alone'))).toFixed(2));

  for (const size of BOARD_SIZES) {
    const board = `board${size}`;
    for (let from = 0; from < size; from += 1000) {
      await store.transact(async (tx) => {
        for (let i = from; i < from + 1000; i++) {
          tx.put(scores, `${board}:${i}`, { board, player: String(i), points: rng.below(5000) });
        }
      });
    }
    const tasks = {
      rank: () => store.rank(board, scores, `${board}:${rng.below(size)}`),
      count: () => store.count(board),
      '10 from a random offset': () => store.list(board, { offset: rng.below(size), limit: 10 }),
      'open and close the store': async () => (await openStore(url)).close(),
    };
    for (const [name, task] of Object.entries(tasks)) {
      rows.set(`${size.toLocaleString('en-GB')} entries: ${name}, ms`, (await medianMsAsync(200, task)).toFixed(2));
    }
  }
  await store.close();
  return rows;
}

const folder = await mkdtemp(join(tmpdir(), 'parlour-bench-'));
const sqlite = await measure(`sqlite://${folder}/bench.sqlite`).finally(() => rm(folder, { recursive: true }));
const server = hasRedis ? await startRedis() : undefined;
const redis = server && (await measure(server.url).finally(server.close));

printTable(
  ['Store, every commit synced to disk; times are medians', 'SQLite', 'Redis'],
  [...sqlite].map(([name, figure]) => [name, figure, redis?.get(name) ?? 'not installed']),
);
