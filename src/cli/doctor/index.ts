/** `parlour doctor`: whether this machine, its settings and the application in Discord's portal can run Parlour. */
import { type APIApplication, DiscordAPIError, Routes } from 'discord.js';
import { Bot } from '../../app/bot.ts';
import type { Config } from '../../app/config.ts';
import { builtInGames, loadGames } from '../../app/games.ts';
import { createLog } from '../../app/log.ts';
import { SetupError } from '../../base/host.ts';
import type { Clock } from '../../base/time.ts';
import { openStore } from '../../store/open.ts';
import { sqliteDriver } from '../../store/sqlite/driver.ts';
import { createStore } from '../../store/store.ts';
import { createMemoryBackend } from '../../testing/memory-backend.ts';
import { createPool } from '../../workers/pool.ts';
import type { Workers } from '../../workers/task.ts';
import { checkBackups } from './backups.ts';
import { checkChannel } from './channel.ts';
import { checkActivity, checkPublicAddress } from './live.ts';
import { drawingTask, tryDrawing, tryWriting } from './machine.ts';
import { checkEndpoint, checkInstalls, checkPrivacy } from './portal.ts';
import { fail, ok, Report, skip } from './report.ts';
import { Wire } from './wire.ts';

interface Examination {
  channelId: string | undefined;
  workers: Workers;
  clock: Clock;
  print(line: string): void;
  /** Skips the channel's remaining checks, but not the clean-up. */
  stopping: AbortSignal;
}

const GET_TOKEN = 'Choose Reset Token on the portal’s Bot page, and put DISCORD_TOKEN=that-token in .env.';
const REINSTALL = 'Install Parlour’s packages again on this machine; in a checkout, run `npm ci`.';

export async function runDoctor(config: Config, version: string, channelId: string | undefined): Promise<void> {
  if (channelId !== undefined && !/^\d{1,20}$/.test(channelId))
    throw new SetupError('--channel takes a channel’s id, all digits. In Developer Mode, choose Copy Channel ID.');
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  console.log(`Parlour ${version}, Node.js ${process.versions.node}, ${process.platform} ${process.arch}\n`);
  const workers = createPool();
  const examination = { channelId, workers, clock: Date.now, print: console.log, stopping: stop.signal };
  const failures = await examine(config, examination).finally(() => workers.close());
  const summary = failures === 0 ? 'Nothing failed.' : `${failures} ${failures === 1 ? 'check' : 'checks'} failed.`;
  // A plug-in may have left a timer running, so the process is ended rather than left to end.
  process.stdout.write(`\n${summary}\n`, () => process.exit(failures === 0 ? 0 : 1));
}

/** Gives the number of checks that failed. */
export async function examine(config: Config, examination: Examination): Promise<number> {
  const { channelId, workers, clock, print, stopping } = examination;
  const report = new Report(config, print);
  const wire = config.token ? new Wire(config.token, config.apiUrl, clock) : undefined;
  // If the host's store won't open, an empty one lets the other checks go on.
  let store = createStore(createMemoryBackend());
  let games = builtInGames;
  let bot = undefined as Bot | undefined;

  try {
    const application = await checkToken(report, wire);
    if (application) {
      report.add('Install settings', checkInstalls(application));
      report.add('Interactions', await checkEndpoint(application, config));
      report.add('Privacy policy', checkPrivacy(application, config.privacyUrl));
    } else report.add('Portal', skip('Its settings and the commands need a working token.'));

    await report.check('Store', async () => {
      store = await openStore(config.databaseUrl);
      await tryWriting(store);
      const driver = config.databaseUrl.startsWith('sqlite') && sqliteDriver();
      return ok(
        `${driver ? `SQLite ${driver.version}, through ${driver.name},` : 'Redis'} wrote, read and deleted a record.`,
      );
    });
    await report.check('Backups', () => checkBackups(config, clock()));
    await report.check('Games', async () => {
      games = [...builtInGames, ...(await loadGames(config.gameSources))];
      bot = new Bot({ games, store, workers, log: createLog('silent'), rename: config.rename, rateLimit: 0 });
      return ok(`Loaded ${games.map(({ id }) => id).join(', ')}.`);
    });
    if (wire && application) {
      await report.check('Commands', async () => {
        if (!bot) return skip('They depend on the games.');
        const isDue = await bot.wouldRegister(wire.rest, config.devGuildId);
        return ok(`No name is taken. ${isDue ? 'The next start registers them.' : 'They are registered.'}`);
      });
    }
    await report.check('Fonts and canvas', () => ok(`Drew text in the bundled font, with ${tryDrawing()}.`), REINSTALL);
    const inThread = async () => ok(`A thread drew text, with ${await workers.run(drawingTask, undefined)}.`);
    await report.check('Workers', inThread, REINSTALL);
    await report.check('Public address', () => checkPublicAddress(config));
    if (config.clientSecret) report.add('Activity', checkActivity(config, application));

    if (!channelId) report.add('Channel', skip('Add --channel ID to try real messages there.'));
    else if (!wire || !application) report.add('Channel', skip('It needs a working token.'));
    else await checkChannel({ report, wire, channelId, games, workers, stopping });
    if (stopping.aborted) report.add('Interrupted', fail('Some checks may not have run. Run it again.'));
    return report.failures;
  } finally {
    wire?.close();
    await bot?.close();
    await store.close().catch(() => {});
  }
}

async function checkToken(report: Report, wire: Wire | undefined): Promise<APIApplication | undefined> {
  let application: APIApplication | undefined;
  const ask = async () => {
    if (!wire) return fail(`DISCORD_TOKEN is not set. ${GET_TOKEN}`);
    try {
      const answer = (await wire.rest.get(Routes.currentApplication())) as Partial<APIApplication> | null;
      if (!answer?.id) throw new Error('What answered is not Discord.');
      application = answer as APIApplication;
      return ok(`Discord accepts it, for the application ${application.id}.`);
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status === 401) return fail(`Discord refused it. ${GET_TOKEN}`);
      throw error;
    }
  };
  await report.check('Token', ask, 'Check this machine’s connection, and DISCORD_API_URL if it is set.');
  return application;
}
