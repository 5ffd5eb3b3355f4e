import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { DailyBackups } from '../app/backups.ts';
import { Bot, type Connected } from '../app/bot.ts';
import type { Config } from '../app/config.ts';
import { builtInGames, loadGames } from '../app/games.ts';
import { createLog } from '../app/log.ts';
import { listenInPublic } from '../app/public-port.ts';
import { SetupError } from '../base/host.ts';
import { scheduleJobs } from '../jobs/index.ts';
import { timetableOf } from '../jobs/skipping.ts';
import type { Live } from '../live/live.ts';
import type { PlaygroundClock } from '../playground/clock.ts';
import { codeOf } from '../store/errors.ts';
import { openBus, openStore } from '../store/open.ts';
import { createPool } from '../workers/pool.ts';
import { growHeapWhenBusy } from './heap.ts';

const PLAYGROUND_PORT = 3000;
const PLAYGROUND_DATABASE = 'sqlite://data/playground.sqlite';
const PLAYGROUND_CHAT = 'data/playground.chat';
const PLAYGROUND_CLOCK = 'data/playground.clock';

export async function runOnDiscord(config: Config): Promise<void> {
  const { token, host, port, publicPort } = config;
  if (!token)
    throw new SetupError('DISCORD_TOKEN is not set. Put it in .env, or try `parlour playground`, which needs none.');
  let publicServer: Server | undefined;
  const openPublicPort = async (...sites: Parameters<typeof listenInPublic>[0][]) => {
    publicServer = await listenInPublic(sites.flat(), host, publicPort).catch((error) =>
      explainListening(error, host, publicPort, 'PUBLIC_PORT'),
    );
  };
  await runBot(
    { ...config, token },
    {
      async prepare({ monitoring, endpoint }, live) {
        if (live && !endpoint) await openPublicPort(live);
        if (port === undefined) return;
        const server = createServer(
          (request, response) => monitoring.serve(request, response) || response.writeHead(404).end(),
        );
        await once(server.listen(port, host), 'listening').catch((error) => explainListening(error, host, port));
      },
      // A load balancer passes over a closed port, so it is open only while presses can be taken.
      onConnected: ({ endpoint }, live) => endpoint && openPublicPort(endpoint, live ?? []),
      onStopping: () => publicServer?.close(),
      greeting: ({ inviteLink }) => `Parlour is online. Invite it to a server: ${inviteLink}`,
    },
  );
}

export async function runPlayground(config: Config): Promise<void> {
  const { startPlayground } = await import('../playground/playground.ts');
  const { host, port = PLAYGROUND_PORT } = config;
  const playground = await startPlayground({
    host,
    port,
    chatFile: PLAYGROUND_CHAT,
    clockFile: PLAYGROUND_CLOCK,
  }).catch((error) => explainListening(error, host, port));
  const { token, apiUrl, url } = playground;
  const standIn = {
    token,
    apiUrl,
    databaseUrl: PLAYGROUND_DATABASE,
    backups: undefined,
    publicUrl: playground.liveUrl,
    clientSecret: playground.clientSecret,
    devGuildId: undefined,
    transport: 'gateway' as const,
    shardCount: undefined,
    shardIds: undefined,
  };
  await runBot(
    { ...config, ...standIn },
    {
      async prepare({ monitoring }, live) {
        playground.alsoServe(monitoring.serve);
        if (live) playground.serveLive(live);
      },
      greeting: () => `The playground is ready: open ${url}`,
      close: playground.close,
      clock: playground.clock,
    },
  );
}

interface Hooks {
  prepare(bot: Bot, live: Live | undefined): Promise<void>;
  onConnected?(bot: Bot, live: Live | undefined): Promise<void> | undefined;
  greeting(connected: Connected): string;
  onStopping?(): void;
  /** Runs once the bot has stopped. */
  close?(): Promise<void>;
  /** In place of the real one. */
  clock?: PlaygroundClock;
}

/** Runs until a signal asks it to stop, finishes the moves in flight, and exits. */
async function runBot(config: Config & { token: string }, hooks: Hooks): Promise<void> {
  const { prepare, onConnected, greeting, onStopping, close, clock } = hooks;
  // Pictures use one bundled font, and reading the system's costs tens of megabytes.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  const games = [...builtInGames, ...(await loadGames(config.gameSources))];
  const log = createLog(config.logLevel);
  // One game's stray failure is no reason to drop everyone else's.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));
  const signalled = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]).then(() => null);

  const backups =
    config.backups && (await DailyBackups.open({ ...config.backups, databaseUrl: config.databaseUrl, log }));
  const store = await openStore(config.databaseUrl, (err) => log.error({ err }, 'A corrupt record was passed over'));
  const { publicUrl, clientSecret } = config;
  const bus = publicUrl ? await openBus(config.databaseUrl) : undefined;
  const workers = createPool();
  const bot = new Bot({
    games,
    store,
    workers,
    log,
    rename: config.rename,
    rateLimit: config.rateLimit,
    privacyUrl: config.privacyUrl,
    historyDays: config.historyDays,
    transport: config.transport,
    clock: clock?.now,
  });
  if (backups) bot.monitoring.watchBackups(backups);
  let stopJobs = () => {};
  try {
    const live = publicUrl && bus ? await bot.openLive({ url: publicUrl, bus, clientSecret }) : undefined;
    await prepare(bot, live);
    const connected = await Promise.race([bot.connect(config), signalled]);
    if (connected) {
      await onConnected?.(bot, live);
      stopJobs = scheduleJobs({ ...connected.jobs, ...(backups && { backups }) }, log);
      if (clock) clock.timetable = timetableOf(store, connected.jobs, () => bot.idle());
      growHeapWhenBusy();
      console.log(greeting(connected));
      await Promise.race([signalled, connected.lost]);
    }
  } finally {
    onStopping?.();
    stopJobs();
    if (clock) clock.timetable = undefined;
    await Promise.all([bot.close(), backups?.close()]);
    await Promise.allSettled([workers.close(), store.close(), bus?.close(), close?.()]);
  }
  log.info('Stopped');
  log.flush(() => process.exit(0));
}

function explainListening(error: unknown, host: string, port: number, variable = 'PORT'): never {
  const code = codeOf(error);
  if (code === 'EADDRINUSE')
    throw new SetupError(`Port ${port} is in use. Stop what is using it, or set ${variable} to another.`);
  if (code === 'EACCES')
    throw new SetupError(`This user may not listen on port ${port}. Set ${variable} to one above 1023.`);
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    throw new SetupError(`HOST is ${host}, which is not an address of this machine.`);
  throw error;
}
