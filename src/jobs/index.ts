/** The work that the clock asks for, and its schedule. */
import { schedule } from 'node-cron';
import type { Log } from '../base/host.ts';
import { DAY, SECOND } from '../base/time.ts';
import { queueAnnouncements } from '../community/announcements.ts';
import { tidyServers } from '../community/presence.ts';
import { queueReminders } from '../community/reminder.ts';
import { sweepReceipts } from '../discord/http/receipts.ts';
import type { Transport } from '../discord/transport.ts';
import { HISTORY_INDEX } from '../engine/records.ts';
import { StoreError } from '../store/errors.ts';
import { deleteIndexed, EXPIRY_INDEX } from '../store/ownership.ts';
import { ascending } from '../store/sort-key.ts';
import { createAlarmJob } from './alarms.ts';
import { championChores } from './champion.ts';
import type { Outlet } from './chores.ts';
import { createDeadlineJob } from './deadlines.ts';
import { liveBoardChores } from './live-board.ts';
import { nightChores } from './nights.ts';
import { OutboxJob } from './outbox.ts';
import { postChores } from './posts.ts';
import { seasonChores } from './seasons.ts';
import { tournamentChores } from './tournaments.ts';
import { upgradeSessions } from './upgrade.ts';

const EVERY_SECOND = '* * * * * *';

export interface Job {
  /** With seconds, in UTC. */
  cron: string;
  /** Does whatever the store says is due, so a tick that is missed, or fires in several processes, does no harm. */
  run(): Promise<void>;
}

interface JobParts extends Outlet {
  transport: Transport;
  stopping: AbortSignal;
  /** Shutdown waits for whatever is handed to this. */
  track(work: Promise<unknown>): void;
}

export type Jobs = ReturnType<typeof createJobs>;

export function createJobs({ transport, stopping, track, ...outlet }: JobParts) {
  const { chat } = outlet;
  const { engine, store, clock } = chat;
  const job = (cron: string, work: () => Promise<void>): Job => ({
    cron,
    run() {
      const running = work().catch((error) => {
        if (error instanceof StoreError) transport.uptime.interrupt('job');
        throw error;
      });
      track(running);
      return running;
    },
  });
  const applyDeadlines = createDeadlineJob(engine);
  const chores = [
    postChores(),
    seasonChores(chat),
    championChores(),
    liveBoardChores(chat),
    tournamentChores(chat),
    nightChores(chat),
  ];
  const ringAlarms = createAlarmJob(
    chat,
    chores.flatMap(({ alarms }) => alarms),
  );
  const errands = new OutboxJob(
    outlet,
    chores.flatMap(({ runners }) => runners),
    stopping,
  );

  return {
    heartbeat: job(EVERY_SECOND, async () => transport.uptime.beat?.()),
    receipts: job('20 * * * * *', () => sweepReceipts(store, clock())),
    deadlines: job(EVERY_SECOND, () => applyDeadlines(stopping)),
    alarms: job(EVERY_SECOND, () => ringAlarms(stopping)),
    outbox: job(EVERY_SECOND, () => errands.runForServers()),
    posts: job('5 * * * * *', async () => {
      await queueAnnouncements(store, clock());
      await queueReminders(store, clock());
      await errands.runForServers();
      await errands.runDirect();
    }),
    housekeeping: job('40 7 * * * *', async () => {
      const servers = await transport.servers();
      if (servers) await tidyServers(engine, servers, clock());
      // First, so that an old game's result is corrected before it goes, and it goes when HISTORY_DAYS says.
      await upgradeSessions(engine, stopping);
      if (stopping.aborted) return;
      await deleteIndexed(store, EXPIRY_INDEX, ascending(clock() + 1));
      await deleteIndexed(store, HISTORY_INDEX, ascending(Math.max(0, clock() + 1 - chat.historyDays * DAY)));
    }),
  };
}

/** A second's tick that the wall clock puts further out than this means that it was set, or that the machine slept. */
const MAX_DRIFT_MS = 5 * SECOND;

/**
 * Runs each job now and then on its schedule, never two of one job at once. Returns the function that stops them.
 *
 * node-cron goes by the wall clock: set back, it sleeps until its old slot, and set forward, it walks every slot that
 * it missed. So seconds are ticked by an interval, which ignores the wall clock, and which restarts node-cron on a jump.
 */
export function scheduleJobs(jobs: Record<string, Job>, log: Log): () => void {
  const runners = Object.entries(jobs).map(([name, { cron, run }]) => {
    let isRunning = false;
    const tick = async () => {
      if (isRunning) return;
      isRunning = true;
      await run().catch((err) => log.error({ err, job: name }, 'A scheduled job failed'));
      isRunning = false;
    };
    return { name, cron, tick };
  });
  const start = () =>
    runners.flatMap(({ name, cron, tick }) => {
      void tick();
      return cron === EVERY_SECOND ? [] : schedule(cron, tick, { name, timezone: 'UTC', suppressMissedWarning: true });
    });
  let tasks = start();
  const stopTasks = () => {
    for (const task of tasks) void task.destroy();
  };

  let tickedAt = Date.now();
  const seconds = setInterval(() => {
    const driftMs = Date.now() - tickedAt - SECOND;
    tickedAt = Date.now();
    if (Math.abs(driftMs) <= MAX_DRIFT_MS) {
      for (const { cron, tick } of runners) if (cron === EVERY_SECOND) void tick();
      return;
    }
    log.warn({ seconds: Math.round(driftMs / SECOND) }, 'The clock jumped, or the process was paused. Timers carry on');
    stopTasks();
    tasks = start();
  }, SECOND);

  return () => {
    clearInterval(seconds);
    stopTasks();
  };
}
