/** Whether the daily backups can be made, and whether the newest would restore. */
import { randomUUID } from 'node:crypto';
import { rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../../app/config.ts';
import { dayOf, type Instant, isoDate } from '../../base/time.ts';
import { checkBackup } from '../../store/backup-file.ts';
import { lastBeforeShrinking, lastFailure, listBackups, makeFolder } from '../../store/backup-folder.ts';
import { codeOf } from '../../store/errors.ts';
import { type Finding, fail, ok, skip, warn } from './report.ts';

export async function checkBackups({ backups: settings }: Config, now: Instant): Promise<Finding> {
  if (!settings) return skip('Set BACKUP_DIR for a checked backup every day.');
  const { folder } = settings;
  try {
    await tryWriting(folder);
  } catch (error) {
    return fail(`Can't write in ${folder} (${codeOf(error)}). Set BACKUP_DIR to a writable folder with room.`);
  }
  const failure = await lastFailure(folder);
  if (failure !== undefined)
    return fail(`The last try failed. ${failure || 'See the log.'} The bot tries every hour, and at each start.`);

  const backups = await listBackups(folder, dayOf(now));
  const [newest] = backups;
  if (!newest) return warn(`${folder} has no backup yet. The bot makes one when it starts.`);
  const records = await checkBackup(newest.file);
  const found = `The newest of ${backups.length}, from ${isoDate(newest.day)}, reads back whole: ${records} records.`;
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < newest.bytes) return fail(`${found} The disk has no room for another. Free some.`);
  if (dayOf(now) - newest.day > 1) return warn(`${found} If the bot has run since, look at its log.`);
  const larger = lastBeforeShrinking(backups);
  return larger ? warn(`${found} ${larger.file} is over twice its size. If data was lost, restore that.`) : ok(found);
}

async function tryWriting(folder: string): Promise<void> {
  const probe = join(folder, `parlour-doctor-${randomUUID()}`);
  await makeFolder(folder);
  await writeFile(probe, 'probe').finally(() => rm(probe, { force: true }));
}
