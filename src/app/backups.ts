/** The job that keeps a backup for each UTC day in BACKUP_DIR. */
import { rm } from 'node:fs/promises';
import { type Log, SetupError } from '../base/host.ts';
import { type Clock, type Day, dayOf, HOUR, type Instant } from '../base/time.ts';
import type { Job } from '../jobs/index.ts';
import { backup } from '../store/backup.ts';
import {
  fileFor,
  lastBeforeShrinking,
  listBackups,
  makeFolder,
  noteFailure,
  SPARED_DAYS,
  whileLocked,
} from '../store/backup-folder.ts';
import { asStoreError, codeOf } from '../store/errors.ts';

export interface BackupSettings {
  folder: string;
  keep: number;
}

interface BackupParts extends BackupSettings {
  databaseUrl: string;
  log: Log;
  clock?: Clock;
}

/** Each try may fill the disk for a moment, and the store may be on that disk. */
const RETRY_AFTER_MS = HOUR;

export class DailyBackups implements Job {
  readonly cron = '20 * * * * *';
  /** Whether this process's last try failed, with no backup made since. */
  isFailing = false;
  readonly #parts: Required<BackupParts>;
  readonly #stopping = new AbortController();
  #doneFor: Day | undefined;
  #failedAt = Number.NEGATIVE_INFINITY;
  #running: Promise<void> | undefined;

  private constructor(parts: BackupParts) {
    this.#parts = { clock: Date.now, ...parts };
  }

  /** Only a path that can never be a folder stops the start. A disk's trouble may pass, and the games can go on. */
  static async open(parts: BackupParts): Promise<DailyBackups> {
    await makeFolder(parts.folder).catch((error) => {
      if (['EEXIST', 'ENOTDIR'].includes(codeOf(error)))
        throw new SetupError(`BACKUP_DIR must be a folder, but there is a file in the way of ${parts.folder}.`);
    });
    return new DailyBackups(parts);
  }

  readonly run = (): Promise<void> => {
    this.#running ??= this.#catchUp()
      .catch((error) => this.#report(error))
      .finally(() => {
        this.#running = undefined;
      });
    return this.#running;
  };

  /** Whichever process made it. 0 if there is none. */
  async newestAt(): Promise<Instant> {
    const [newest] = await listBackups(this.#parts.folder, dayOf(this.#parts.clock())).catch(() => []);
    return newest?.madeAt ?? 0;
  }

  /** Abandons a backup in progress. The next start makes it. */
  async close(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
  }

  async #catchUp(): Promise<void> {
    const { folder, clock } = this.#parts;
    const today = dayOf(clock());
    if (this.#doneFor === today || this.#stopping.signal.aborted) return;
    if (Math.abs(clock() - this.#failedAt) < RETRY_AFTER_MS) return;

    await makeFolder(folder);
    const isDone = await whileLocked(folder, async () => {
      const [newest] = await listBackups(folder, today);
      if (newest?.day !== today) await this.#make(fileFor(folder, today));
      await this.#prune(today);
      await noteFailure(folder, null);
    });
    if (!isDone) return;
    this.#doneFor = today;
    this.isFailing = false;
  }

  async #make(file: string): Promise<void> {
    const { databaseUrl, log } = this.#parts;
    const records = await backup(databaseUrl, file, undefined, { signal: this.#stopping.signal });
    log.info({ file, records }, 'The daily backup was made and checked');
  }

  async #prune(today: Day): Promise<void> {
    const { folder, keep, log } = this.#parts;
    const backups = await listBackups(folder, today);
    const spared = lastBeforeShrinking(backups);
    if (spared)
      log.warn(
        { file: spared.file, days: SPARED_DAYS },
        'The store has shrunk to under half of this backup, which is kept for longer. If data was lost, restore from it',
      );
    for (const old of backups.slice(keep)) if (old !== spared) await rm(old.file, { force: true });
  }

  async #report(error: unknown): Promise<void> {
    if (this.#stopping.signal.aborted) return;
    const { folder, log, clock } = this.#parts;
    const err = asStoreError(
      error,
      (reason) => `Can't use ${folder} (${reason}). Check that BACKUP_DIR is writable and has room.`,
    );
    this.isFailing = true;
    this.#failedAt = clock();
    log.error({ err }, 'The daily backup failed, and is tried again in an hour. Older backups are kept');
    await noteFailure(folder, err.message);
  }
}
