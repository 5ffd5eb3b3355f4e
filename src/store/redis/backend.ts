import { randomUUID } from 'node:crypto';
import { type Backend, type OpenOptions, STORE_FORMAT, type StoredRecord } from '../backend.ts';
import { NewerDataError, StoreError } from '../errors.ts';
import { createLink, type Link } from './link.ts';
import {
  CLOSE_SNAPSHOT,
  COMMIT,
  FORMAT_KEY,
  INDEX_PREFIX,
  LIST,
  OPEN_SNAPSHOT,
  RANK,
  READ_SNAPSHOT,
  type Script,
} from './scripts.ts';

export async function openRedis(url: string, options: OpenOptions): Promise<Backend> {
  const link = createLink(url);
  try {
    await checkFormat(link, options);
  } catch (error) {
    await link.close();
    throw error;
  }

  return {
    read: (keys) => link.use(({ read }) => read(keys)),
    async commit({ checks, puts, deletes }) {
      const applied = await run<number>(link, COMMIT, [
        String(checks.length),
        ...checks.flatMap(({ key, revision }) => [key, revision]),
        ...puts.flatMap(({ key, entries, text }) => [key, JSON.stringify(entries), text]),
        ...deletes.flatMap((key) => [key, '', '']),
      ]);
      return applied === 1;
    },
    list: (index, { offset = 0, limit = Number.MAX_SAFE_INTEGER, below }) =>
      run(link, LIST, [index, below === undefined ? '+' : `(${below}`, String(offset), String(offset + limit)]),
    rank: async (index, key) => (await run<number | null>(link, RANK, [index, key])) ?? undefined,
    count: (index) => link.use(({ client }) => client.zCard(INDEX_PREFIX + index)),
    snapshot: () => snapshot(link),
    async ping() {
      await link.use(({ client }) => client.ping());
    },
    close: link.close,
  };
}

async function checkFormat(link: Link, { mustExist }: OpenOptions): Promise<void> {
  const format = await link.use(({ client }) => client.get(FORMAT_KEY));
  if (Number(format) > STORE_FORMAT) throw new NewerDataError(`The data in Redis at ${link.address}`);
  if (mustExist && format === null)
    throw new StoreError(`Redis at ${link.address} holds no Parlour data. Check DATABASE_URL.`);
  if (mustExist || Number(format) === STORE_FORMAT) return;
  await link.use(({ client }) => client.set(FORMAT_KEY, String(STORE_FORMAT)));
}

function run<Reply>(link: Link, script: Script, args: string[]): Promise<Reply> {
  return link.use(async ({ client }) => {
    try {
      return await client.sendCommand<Reply>(['EVALSHA', script.sha, '0', ...args]);
    } catch (error) {
      // The one error that is safe to retry, as it proves that the script didn't run.
      if (!(error instanceof Error && error.message.startsWith('NOSCRIPT'))) throw error;
      return client.sendCommand<Reply>(['EVAL', script.source, '0', ...args]);
    }
  });
}

type Page = [lastKey: string, records: [key: string, text: string, entries: string][]];

async function* snapshot(link: Link): AsyncGenerator<StoredRecord[]> {
  const id = randomUUID();
  await run(link, OPEN_SNAPSHOT, [id]);
  try {
    let after = '';
    do {
      const [lastKey, records]: Page = await run<Page>(link, READ_SNAPSHOT, [id, after]);
      if (records.length > 0) yield records.map(([key, text, json]) => ({ key, text, entries: JSON.parse(json) }));
      after = lastKey;
    } while (after !== '');
  } finally {
    // If this fails, the snapshot expires by itself.
    await run(link, CLOSE_SNAPSHOT, [id]).catch(() => undefined);
  }
}
