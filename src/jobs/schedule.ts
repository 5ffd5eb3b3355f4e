import { schedule } from 'node-cron';
import type { Log } from '../app/log.ts';

export interface Job {
  /** With seconds, in UTC. */
  cron: string;
  /** Does whatever the store says is due, so a tick that is missed, or fires in several processes, does no harm. */
  run(): Promise<void>;
}

/** Runs each job now and then on its schedule, never two of one job at once. Returns the function that stops them. */
export function scheduleJobs(jobs: Record<string, Job>, log: Log): () => void {
  const tasks = Object.entries(jobs).map(([name, { cron, run }]) => {
    let isRunning = false;
    const tick = async () => {
      if (isRunning) return;
      isRunning = true;
      await run().catch((err) => log.error({ err, job: name }, 'A scheduled job failed'));
      isRunning = false;
    };
    void tick();
    return schedule(cron, tick, { name, timezone: 'UTC', suppressMissedWarning: true });
  });
  return () => {
    for (const task of tasks) void task.destroy();
  };
}
