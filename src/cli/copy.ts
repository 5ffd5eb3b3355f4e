import type { Config } from '../app/config.ts';
import { SECOND } from '../base/time.ts';
import { backup } from '../store/backup.ts';
import { restore } from '../store/restore.ts';

function counted(records: number): string {
  return `${records.toLocaleString('en')} ${records === 1 ? 'record' : 'records'}`;
}

export async function backUp({ databaseUrl }: Config, file: string, options: { force?: boolean }): Promise<void> {
  console.log(`Backed up ${counted(await backup(databaseUrl, file, progress(), options))} to ${file}.`);
}

export async function restoreFrom({ databaseUrl }: Config, file: string): Promise<void> {
  console.log(`Restored ${counted(await restore(databaseUrl, file, progress()))} from ${file}.`);
}

/** A line a second, so that a small store says nothing and a large one doesn't look stuck. */
function progress(): (records: number) => void {
  let reportedAt = performance.now();
  return (records) => {
    if (performance.now() - reportedAt < SECOND) return;
    reportedAt = performance.now();
    console.error(`${counted(records)} so far…`);
  };
}
