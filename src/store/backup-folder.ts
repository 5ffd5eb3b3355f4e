/** A folder of daily backups, which several processes may share. Only files with the names below are ever touched. */
import { lstat, mkdir, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Day, dayOf, isoDate, MINUTE } from '../base/time.ts';
import { isBackup } from './backup-file.ts';
import { codeOf } from './errors.ts';

const DATED = /^parlour-daily-(\d{4}-\d\d-\d\d)\.jsonl$/;
const PARTIAL = /^parlour-daily-\d{4}-\d\d-\d\d\.jsonl\.[\da-f-]{36}\.partial$/;
const LOCK = /^parlour-daily\.(\d{1,9})\.lock$/;
const FAILURE = 'parlour-daily.failure';

/** A lock is touched every minute, so one left for this long belongs to a process that has died. */
const STALE_MS = 5 * MINUTE;
/** Long enough to notice a loss of data, and still a limit on how long an erased player's data lasts. */
export const SPARED_DAYS = 30;

interface DatedBackup {
  file: string;
  day: Day;
  bytes: number;
  madeAt: number;
}

export function fileFor(folder: string, day: Day): string {
  return join(folder, `parlour-daily-${isoDate(day)}.jsonl`);
}

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
}

/** Newest first. One dated after today was made by a wrong clock, and must not take the place of a real one. */
export async function listBackups(folder: string, today: Day): Promise<DatedBackup[]> {
  const backups: DatedBackup[] = [];
  for (const name of await readdir(folder)) {
    const day = dayOf(Date.parse(DATED.exec(name)?.[1] ?? ''));
    const file = join(folder, name);
    const stats = day <= today ? await lstat(file).catch(() => undefined) : undefined;
    if (stats?.isFile() && (await isBackup(file)))
      backups.push({ file, day, bytes: stats.size, madeAt: stats.mtimeMs });
  }
  return backups.sort((one, other) => other.day - one.day);
}

/** The last backup before the store shrank to under half. If that was a loss of data, it may be the only copy. */
export function lastBeforeShrinking([newest, ...older]: DatedBackup[]): DatedBackup | undefined {
  return newest && older.find(({ bytes, day }) => bytes > 2 * newest.bytes && newest.day - day < SPARED_DAYS);
}

/** Runs `work` and gives true, unless another process is at work in the folder. */
export async function whileLocked(folder: string, work: () => Promise<void>): Promise<boolean> {
  const lockFile = (number: number) => join(folder, `parlour-daily.${number}.lock`);
  const names = await readdir(folder);
  const numbers = names.flatMap((name) => LOCK.exec(name)?.[1] ?? []).map(Number);
  const last = Math.max(0, ...numbers);
  if (numbers.length > 0) {
    const stats = await lstat(lockFile(last)).catch(() => undefined);
    if (!stats || Math.abs(Date.now() - stats.mtimeMs) < STALE_MS) return false;
  }
  // A stale lock is outnumbered rather than replaced, so that of two processes that find it only one gets in.
  const lock = lockFile(last + 1);
  try {
    await writeFile(lock, '', { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
  const touching = setInterval(() => utimes(lock, new Date(), new Date()).catch(() => {}), MINUTE);
  try {
    for (const name of names) if (PARTIAL.test(name)) await rm(join(folder, name), { force: true });
    await work();
    return true;
  } finally {
    clearInterval(touching);
    for (const file of [...numbers.map(lockFile), lock]) await rm(file, { force: true });
  }
}

/** Leaves the reason for `parlour doctor`, if the disk allows. Null clears it. */
export function noteFailure(folder: string, reason: string | null): Promise<void> {
  const file = join(folder, FAILURE);
  return (reason === null ? rm(file, { force: true }) : writeFile(file, reason)).catch(() => {});
}

/** Empty if the disk had no room for the reason. */
export function lastFailure(folder: string): Promise<string | undefined> {
  return readFile(join(folder, FAILURE), 'utf8').catch(() => undefined);
}
