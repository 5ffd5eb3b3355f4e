import type { Parlour } from '../discord/command.ts';
import type { Wait } from '../discord/login.ts';
import { EXPIRY_INDEX } from '../store/ownership.ts';
import { deleteIndexed } from '../store/ownership.ts';
import { type Guilds, tidyServers } from '../community/presence.ts';
import { StoreError } from '../store/errors.ts';
import { ascending } from '../store/sort-key.ts';
import { postAnnouncements } from './announcements.ts';
import { createDeadlineJob } from './deadlines.ts';
import { sendReminders } from './reminders.ts';
import type { Job } from './schedule.ts';
import type { Uptime } from '../discord/uptime.ts';

interface JobParts {
  uptime: Uptime;
  guilds: Guilds;
  wait: Wait;
  stopping: AbortSignal;
  /** Shutdown waits for whatever is handed to this. */
  track<T>(work: Promise<T>): Promise<T>;
}

export type Jobs = ReturnType<typeof createJobs>;

export function createJobs(parlour: Parlour, { uptime, guilds, wait, stopping, track }: JobParts) {
  const { store, clock } = parlour;
  const job = (cron: string, work: () => Promise<void>): Job => ({
    cron,
    run: () =>
      track(work()).catch((error) => {
        if (error instanceof StoreError) uptime.interrupt();
        throw error;
      }),
  });
  const applyDeadlines = createDeadlineJob(parlour, uptime, track);

  return {
    deadlines: job('* * * * * *', () => applyDeadlines(stopping)),
    reminders: job('20 * * * * *', () => sendReminders(parlour, wait, stopping)),
    announcements: job('5 * * * * *', () => postAnnouncements(parlour, stopping)),
    housekeeping: job('40 7 * * * *', async () => {
      await tidyServers(store, guilds, clock());
      await deleteIndexed(store, EXPIRY_INDEX, ascending(clock() + 1));
    }),
  };
}
