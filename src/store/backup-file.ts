import { createHash } from 'node:crypto';
import { createReadStream, type ReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { PAGE_BYTES, PAGE_RECORDS, type StoredRecord } from './backend.ts';
import { encodingOf } from './encoding.ts';
import { asStoreError, NewerDataError, StoreError } from './errors.ts';

const KIND = 'parlour-backup';
const VERSION = 2;
/** How every backup begins, whatever its version. */
const PREFIX = `{"kind":"${KIND}"`;
const START_BYTES = 400;

/** Told how many records are done so far. */
export type OnProgress = (records: number) => void;

const Header = z.object({ kind: z.literal(KIND), version: z.int().positive() });
const Line = z.union([
  z.object({ key: z.string(), entries: z.record(z.string(), z.string()), text: z.string() }),
  z.object({ records: z.int(), sha256: z.string() }),
]);

/** Yields a backup's text a page at a time: a header, a line for each record, and a trailer that vouches for both. */
export async function* makeBackup(
  pages: AsyncIterable<StoredRecord[]>,
  onProgress: OnProgress,
): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const hashed = (text: string) => {
    hash.update(text);
    return text;
  };
  let records = 0;
  yield hashed(makeLine({ kind: KIND, version: VERSION, createdAt: new Date().toISOString() }));
  for await (const page of pages) {
    yield hashed(page.map(({ key, entries, text }) => makeLine({ key, entries, text })).join(''));
    records += page.length;
    onProgress(records);
  }
  yield makeLine({ records, sha256: hash.digest('hex') });
}

/** Yields a backup's records a page at a time. Only reaching the end without an error shows that they were sound. */
export async function* readBackup(file: string): AsyncGenerator<StoredRecord[]> {
  const refusal = (fault: string) => new StoreError(`${file} ${fault}. Restore from another backup.`);
  const hash = createHash('sha256');
  let page: StoredRecord[] = [];
  let pageBytes = 0;
  let lineNumber = 0;
  let hasEnded = false;

  for await (const text of linesOf(file)) {
    lineNumber++;
    if (hasEnded) {
      if (text === '') continue;
      throw refusal(`is damaged: it goes on after its end, at line ${lineNumber}`);
    }
    if (lineNumber === 1) {
      const header = parseLine(Header, text);
      if (!header) throw refusal('is not a Parlour backup');
      if (header.version > VERSION) throw new NewerDataError(`The backup ${file}`);
    } else {
      const line = parseLine(Line, text);
      if (!line) throw refusal(`is cut off or damaged at line ${lineNumber}`);
      if ('key' in line) {
        page.push(line);
        pageBytes += text.length;
      } else {
        hasEnded = line.records === lineNumber - 2 && line.sha256 === hash.copy().digest('hex');
        if (!hasEnded) throw refusal('is damaged: its records do not match its checksum');
      }
    }
    hash.update(`${text}\n`);
    if (page.length >= PAGE_RECORDS || pageBytes >= PAGE_BYTES) {
      yield page;
      page = [];
      pageBytes = 0;
    }
  }
  if (!hasEnded) throw refusal(lineNumber === 0 ? 'is empty' : `is cut off after line ${lineNumber}`);
  if (page.length > 0) yield page;
}

/** Reads a backup to its end, as a restore would, and gives its number of records. */
export async function checkBackup(file: string, signal?: AbortSignal): Promise<number> {
  let records = 0;
  for await (const page of readBackup(file)) {
    signal?.throwIfAborted();
    records += page.length;
  }
  return records;
}

/** Whether it begins as a backup that Parlour wrote. False if it can't be read. */
export async function isBackup(file: string): Promise<boolean> {
  return String(await startOf(file).catch(() => '')).startsWith(PREFIX);
}

/** Counts a backup's records by its lines, so a damaged one counts too. Null for a file that is not a backup. */
export async function countRecords(file: string): Promise<number | null> {
  if (!(await stat(file)).isFile()) return null;
  const bytes = await startOf(file);
  const start = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (!PREFIX.startsWith(start.slice(0, PREFIX.length))) return null;
  let records = 0;
  for await (const line of linesOf(file)) if (line.startsWith('{"key"')) records++;
  return records;
}

/** JSON leaves Unicode's own line separators as they are, but some readers of lines split at them. */
function makeLine(value: object): string {
  return `${JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;
}

function parseLine<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

async function* linesOf(file: string): AsyncGenerator<string> {
  let input: ReadStream | undefined;
  try {
    // A restore reads its file twice, and a pipe is used up by the first reading.
    if (!(await stat(file)).isFile())
      throw new StoreError(`Can't read ${file}: it must be a file, not a pipe or a folder.`);
    const start = await startOf(file);
    if (start[0] === 0x1f && start[1] === 0x8b)
      throw new StoreError(`${file} is compressed. Unpack it with gunzip first.`);
    input = createReadStream(file, encodingOf(start));
    for await (const line of createInterface({ input, crlfDelay: Infinity })) yield line.replace(/^\ufeff/, '');
  } catch (error) {
    throw asStoreError(error, (reason) => `Can't read ${file} (${reason}). Check the path and its permissions.`);
  } finally {
    input?.destroy();
  }
}

function startOf(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { end: START_BYTES - 1 }));
}
