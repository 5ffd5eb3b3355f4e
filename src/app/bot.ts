import { setTimeout as sleep } from 'node:timers/promises';
import { type APIInteraction, type Client, Events, GatewayDispatchEvents, InteractionType } from 'discord.js';
import { commands } from '../../commands/index.ts';
import type { Config } from './config.ts';
import { createRest, DiscordApi } from '../discord/api.ts';
import type { Parlour } from '../discord/command.ts';
import { Courier } from '../discord/courier.ts';
import { fetchApplication, logIn, type Shards, type Wait, withBackOff } from '../discord/login.ts';
import { inviteLink, registerCommands } from '../discord/register.ts';
import { createRouter } from '../discord/router.ts';
import { Engine } from '../engine/engine.ts';
import { randomSeed } from '../base/rng.ts';
import { type Clock, SECOND } from '../base/time.ts';
import { games } from './games.ts';
import { InFlight } from '../base/in-flight.ts';
import { createJobs, type Jobs } from '../jobs/index.ts';
import { Uptime } from '../discord/uptime.ts';
import type { Log } from './log.ts';
import { createMonitoring, type Monitoring } from './monitoring.ts';
import { createScorekeeper } from '../scores/scorekeeper.ts';
import { recordPresence } from '../community/presence.ts';
import { SettingsCache } from '../community/settings.ts';
import { SetupError } from '../base/host.ts';
import type { Store } from '../store/store.ts';
import type { Workers } from '../workers/task.ts';

export interface BotParts {
  config: Config & { token: string };
  store: Store;
  workers: Workers;
  log: Log;
  clock?: Clock;
  newSeed?: () => string;
  wait?: Wait;
}

export interface Connected {
  inviteLink: string;
  /** Not yet scheduled. */
  jobs: Jobs;
  /** Rejects if Discord ends the connection for good. */
  lost: Promise<never>;
}

/** Docker gives a container ten seconds to stop. */
const SHUTDOWN_GRACE_MS = 8 * SECOND;

/** Puts the parts together. The store and the workers stay the caller's to close. */
export class Bot {
  readonly monitoring: Monitoring;
  readonly #parts: Required<BotParts>;
  readonly #uptime: Uptime;
  readonly #inFlight = new InFlight();
  readonly #stopping = new AbortController();
  #client: Client | undefined;
  #api: DiscordApi | undefined;

  constructor(parts: BotParts) {
    const wait: Wait = (ms) => sleep(ms, undefined, { signal: this.#stopping.signal }).catch(() => {});
    this.#parts = { clock: Date.now, newSeed: randomSeed, wait, ...parts };
    this.#uptime = new Uptime(this.#parts.clock);
    this.monitoring = createMonitoring(parts.store, () => this.#uptime.isConnected);
  }

  /** Registers the commands and logs in, backing off for as long as Discord can't be reached. */
  async connect(): Promise<Connected> {
    const { config, log, wait } = this.#parts;
    const stopping = this.#stopping.signal;
    const rest = createRest(config.apiUrl).setToken(config.token);
    const patiently = <T>(step: () => Promise<T>) => withBackOff(step, { wait, log, stopping });

    const application = await patiently(() => fetchApplication(rest));
    const { ids, changed } = await patiently(() => registerCommands(rest, application, commands, config.devGuildId));
    if (changed) log.info({ commands: ids.size }, 'Registered the slash commands');

    this.#api = new DiscordApi({
      ...this.#parts,
      rest,
      apiUrl: config.apiUrl,
      applicationId: application.id,
      onOutage: () => this.#uptime.interrupt(),
    });
    const parlour = this.#assemble(this.#api, ids);
    const listen = (client: Client, shards: Shards) => this.#listen(client, shards, parlour);
    const client = await patiently(() => logIn(rest, config, listen, wait, log));

    const guilds = { hears: (id: string) => this.#uptime.hears(id), joined: () => new Set(client.guilds.cache.keys()) };
    const track = <T>(work: Promise<T>) => this.#inFlight.track(work);
    const lost = new Promise<never>((_, reject) =>
      client.once(Events.ShardDisconnect, ({ code }) => {
        if (!stopping.aborted)
          reject(
            new SetupError(
              `Discord closed the connection for good (code ${code}). Check DISCORD_TOKEN and the shard settings.`,
            ),
          );
      }),
    );
    lost.catch(() => {});
    return {
      inviteLink: inviteLink(application.id),
      jobs: createJobs(parlour, { uptime: this.#uptime, guilds, wait, stopping, track }),
      lost,
    };
  }

  /** Resolves once nothing is being handled, sent or run. */
  idle(): Promise<void> {
    return this.#inFlight.drained();
  }

  /** Stops listening, and lets the moves in flight finish. */
  async close(): Promise<void> {
    this.#stopping.abort();
    await this.#client?.destroy();
    await Promise.race([this.idle(), sleep(SHUTDOWN_GRACE_MS, undefined, { ref: false })]);
    this.#api?.close();
  }

  #assemble(api: DiscordApi, commandIds: ReadonlyMap<string, string>): Parlour {
    const { store, workers, clock, newSeed, log } = this.#parts;
    const scores = createScorekeeper(store);
    const engine = new Engine({
      store,
      games,
      workers,
      clock,
      newSeed,
      scores,
      wasInterrupted: (venue, since) => this.#uptime.wasInterrupted(venue, since),
    });
    const mention = (name: string) => (commandIds.has(name) ? `</${name}:${commandIds.get(name)}>` : `\`/${name}\``);
    return {
      engine,
      store,
      workers,
      clock,
      log,
      api,
      mention,
      settings: new SettingsCache(store),
      courier: new Courier(engine, api, log),
    };
  }

  #listen(client: Client, shards: Shards, parlour: Parlour): void {
    const { store, clock, log, config } = this.#parts;
    const uptime = this.#uptime;
    const handle = createRouter(parlour, commands, config.rateLimit);
    this.#client = client;
    uptime.expect(shards.ids, shards.count);

    // The payload as Discord sent it has all that is needed, with no cache to be missing from.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, async (interaction: APIInteraction) => {
      const done = this.monitoring.timeInteraction(InteractionType[interaction.type]);
      const result = await this.#inFlight.track(handle(interaction));
      if (result === 'store-failed') uptime.interrupt();
      done(result);
    });

    const notePresence = (serverId: string, leftAt: number | null) =>
      this.#inFlight
        .track(recordPresence(store, [serverId], leftAt))
        .catch((err) => log.warn({ err, serverId }, 'A server’s coming or going was not saved'));
    client.on(Events.GuildCreate, ({ id }) => void notePresence(id, null));
    client.on(Events.GuildDelete, ({ id }) => void notePresence(id, clock()));
    client.on(Events.ShardReady, (shard) => uptime.shardUp(shard));
    client.on(Events.ShardResume, (shard) => uptime.shardResumed(shard));
    client.on(Events.ShardReconnecting, (shard) => uptime.shardDown(shard));
    client.on(Events.ShardDisconnect, (_, shard) => uptime.shardDown(shard));
    client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway connection failed'));
    client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  }
}
