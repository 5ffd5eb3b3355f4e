/** Puts the layers together, and connects them to a discord.js client: one that it logs in itself, or a host's. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIInteraction,
  type Client,
  Events,
  GatewayDispatchEvents,
  InteractionType,
  type RESTOptions,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { slashCommandsFor } from '../../commands/index.ts';
import { type Log, SetupError } from '../base/host.ts';
import { InFlight } from '../base/queue.ts';
import { type Clock, SECOND } from '../base/time.ts';
import { displayAfter } from '../chat/display.ts';
import type { ChatParts } from '../chat/interaction.ts';
import { noteBoardsChanged } from '../chat/live-board.ts';
import type { ServerApi } from '../chat/server.ts';
import { readHouseRules } from '../community/house-rules.ts';
import { PlayerLanguages } from '../community/language.ts';
import { SettingsCache } from '../community/settings.ts';
import { streakBoard, streakKeeper } from '../competitions/daily.ts';
import { nightKeeper } from '../competitions/night/keeper.ts';
import { tournamentKeeper } from '../competitions/tournament/keeper.ts';
import { ActivityApi } from '../discord/activity-api.ts';
import { DiscordApi } from '../discord/api.ts';
import { CommandNames } from '../discord/command-names.ts';
import { Courier } from '../discord/courier.ts';
import { definitionsOf } from '../discord/definitions.ts';
import { fetchApplication, type Login, logIn, type Shards, type Wait, withBackOff } from '../discord/login.ts';
import { ServerPresence } from '../discord/presence.ts';
import {
  type Application,
  inviteLink,
  type Registration,
  registerCommands,
  rememberScopes,
} from '../discord/register.ts';
import { RestClients } from '../discord/rest.ts';
import { Router } from '../discord/router.ts';
import { createServerApi } from '../discord/server-api.ts';
import type { SlashCommand } from '../discord/slash-command.ts';
import { Uptime } from '../discord/uptime.ts';
import { Engine } from '../engine/engine.ts';
import { HISTORY_DAYS } from '../engine/session.ts';
import { createJobs, type Jobs } from '../jobs/index.ts';
import type { Live, LiveOptions } from '../live/live.ts';
import { Boards } from '../scores/boards.ts';
import { scorekeeper } from '../scores/record.ts';
import type { Game } from '../sdk/game.ts';
import type { Store } from '../store/store.ts';
import type { Workers } from '../workers/task.ts';
import { convertFormat1 } from './format-1.ts';
import { checkInstalled, liveGamesFor } from './games.ts';
import { createMonitoring, type Monitoring } from './monitoring.ts';

export interface BotParts {
  games: readonly Game[];
  store: Store;
  workers: Workers;
  log: Log;
  rename?: Readonly<Record<string, string>>;
  /** Interactions allowed to each player in ten seconds, or 0 for any number. */
  rateLimit: number;
  /** Left out, the one in Discord's portal. */
  privacyUrl?: string | undefined;
  historyDays?: number;
  clock?: Clock;
  newSeed?: () => string;
  wait?: Wait;
}

export interface Connected {
  inviteLink: string;
  /** Not yet scheduled. */
  jobs: Jobs;
}

/** Docker gives a container ten seconds to stop. */
const SHUTDOWN_GRACE_MS = 8 * SECOND;

/** The store and the workers stay the caller's to close. */
export class Bot {
  readonly engine: Engine;
  readonly monitoring: Monitoring;
  readonly #chat: ChatParts;
  readonly #commands: readonly SlashCommand[];
  readonly #definitions: Registration['definitions'];
  readonly #names: CommandNames;
  readonly #rateLimit: number;
  readonly #wait: Wait;
  readonly #uptime: Uptime;
  readonly #inFlight = new InFlight();
  readonly #stopping = new AbortController();
  /** Each undoes one thing that connecting did. */
  readonly #disconnectors: (() => unknown)[] = [];
  #rest: RestClients | undefined;
  #presence: ServerPresence | undefined;
  #courier: Courier | undefined;
  #live: Live | undefined;
  #clientSecret: string | undefined;
  #applicationId: string | undefined;
  #server: ServerApi | undefined;

  /** Throws a SetupError if the games or names don't fit together. */
  constructor({ games, store, workers, log, rename, rateLimit, clock = Date.now, ...parts }: BotParts) {
    for (const game of games) checkInstalled(game);
    const newSeed = parts.newSeed ?? (() => randomUUID());
    this.#wait = parts.wait ?? ((ms) => sleep(ms, undefined, { signal: this.#stopping.signal }).catch(() => {}));
    this.#rateLimit = rateLimit;
    this.#uptime = new Uptime(clock);
    const liveGames = liveGamesFor(games);
    const played = [...new Set([...games, ...liveGames.map(({ game }) => game)])];
    this.#commands = slashCommandsFor(games, liveGames);
    this.#names = new CommandNames(
      this.#commands.map(({ name }) => name),
      rename,
    );

    const boards = new Boards([...played.flatMap((game) => game.boards ?? []), streakBoard]);
    const engine = new Engine({
      store,
      games: played,
      workers,
      clock,
      newSeed,
      log,
      reachability: this.#uptime,
      convertOld: convertFormat1,
    });
    engine.listen(scorekeeper(boards, readHouseRules));
    engine.listen(streakKeeper);
    engine.listen(tournamentKeeper);
    engine.listen(nightKeeper);
    engine.listen({
      name: 'messages',
      changed: (change) => void (this.#courier && this.#inFlight.track(this.#courier.deliver(change))),
    });
    engine.listen({
      name: 'live-boards',
      changed: ({ kind, session: { location } }) => {
        if (kind === 'finished' && location.serverId)
          this.#inFlight.track(noteBoardsChanged(this.#chat, location.serverId));
      },
    });
    const mention = (name: string) => this.#names.mention(name);
    const server = () => {
      if (!this.#server) throw new Error('The bot has not connected');
      return this.#server;
    };
    this.engine = engine;
    this.#chat = {
      engine,
      games,
      liveGames,
      live: null,
      boards,
      store,
      workers,
      clock,
      log,
      mention,
      get server() {
        return server();
      },
      privacyUrl: parts.privacyUrl,
      historyDays: parts.historyDays ?? HISTORY_DAYS.usual,
      settings: new SettingsCache(store),
      languages: new PlayerLanguages(store),
      foci: new LRUCache({ max: 5000 }),
    };
    this.#definitions = definitionsOf(this.#commands, this.#chat);
    this.monitoring = createMonitoring(store, () => this.#uptime.isConnected);
  }

  /** Switches live play on. The caller serves what this gives, on a port of its choosing. */
  async openLive({ clientSecret, ...options }: LiveOptions & { clientSecret?: string | undefined }): Promise<Live> {
    // Only a host who uses it pays for loading it.
    const { Live } = await import('../live/live.ts');
    const parts = {
      engine: this.engine,
      games: this.#chat.liveGames,
      track: (work: Promise<unknown>) => void this.#inFlight.track(work),
      displayAfter: displayAfter.bind(null, this.engine),
    };
    const live = new Live(parts, options);
    this.#live = live;
    await live.open();
    this.#chat.live = live;
    this.#clientSecret = clientSecret;
    this.#offerActivity();
    return live;
  }

  /** Registers the commands and logs in, backing off for as long as Discord can't be reached. */
  async connect(login: Login & { devGuildId: string | undefined }): Promise<Connected & { lost: Promise<never> }> {
    const { log } = this.#chat;
    const clients = this.#openRest(login.apiUrl ? { api: login.apiUrl } : {}, login.token);
    const rest = clients.bot;
    const application = await this.#patiently(() => fetchApplication(rest));
    await this.#register({ rest, application, serverId: login.devGuildId, isAttached: false });
    const scopes = await rememberScopes(this.#chat.store, application, login.devGuildId);

    const { router, ...outlet } = this.#serve(clients, application, scopes);
    const listen = (client: Client, shards: Shards) => {
      this.#disconnectors.push(() => client.destroy());
      this.#listen(client, shards, router);
      client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway connection failed'));
      client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
    };
    const client = await this.#patiently(() => logIn(rest, login, listen, this.#wait, log));
    const lost = new Promise<never>((_, reject) =>
      client.once(Events.ShardDisconnect, ({ code }) => {
        const advice = `Discord closed the connection for good (code ${code}). Check DISCORD_TOKEN and the shard settings.`;
        if (!this.#stopping.signal.aborted) reject(new SetupError(advice));
      }),
    );
    lost.catch(() => {});
    return { ...this.#connected(client, outlet, application), lost };
  }

  /** Whether connecting would change any slash command. Throws a SetupError, as connecting would, if a name is taken. */
  async wouldRegister(rest: RestClients['bot'], serverId: string | undefined): Promise<boolean> {
    const where = { rest, application: await fetchApplication(rest), serverId, isAttached: false, isDryRun: true };
    return registerCommands({ ...where, store: this.#chat.store, definitions: this.#definitions, names: this.#names });
  }

  /** Plays through a host's client, which has logged in and stays the host's to destroy. */
  async attach(client: Client<true>): Promise<Connected> {
    const clients = this.#openRest({ ...client.rest.options, agent: client.rest.agent }, client.token);
    const application = await this.#patiently(() => fetchApplication(clients.bot));
    const scopes = await rememberScopes(this.#chat.store, application, undefined);
    this.#stopping.signal.throwIfAborted();
    const { router, ...outlet } = this.#serve(clients, application, scopes);
    let isListening = false;
    const onChecked = () => {
      this.#stopping.signal.throwIfAborted();
      const ids = [...client.ws.shards.keys()];
      if (!isListening) this.#listen(client, { ids, count: client.options.shardCount ?? ids.length }, router);
      isListening = true;
    };
    try {
      await this.#register({ rest: clients.bot, application, serverId: undefined, isAttached: true, onChecked });
    } catch (error) {
      await this.#disconnect();
      throw error;
    }
    return this.#connected(client, outlet, application);
  }

  /** Resolves once nothing is being handled, sent or run. */
  idle(): Promise<void> {
    return this.#inFlight.drained();
  }

  /** Stops listening, and lets the moves in flight finish. */
  async close(): Promise<void> {
    this.#stopping.abort();
    await this.#live?.close();
    await this.#disconnect();
    const grace = new AbortController();
    await Promise.race([this.idle(), sleep(SHUTDOWN_GRACE_MS, undefined, { signal: grace.signal }).catch(() => {})]);
    grace.abort();
    this.#rest?.close();
  }

  #openRest(settings: Partial<RESTOptions>, token: string): RestClients {
    const { monitoring } = this;
    this.#rest?.close();
    this.#rest = new RestClients(settings, token, {
      log: this.#chat.log,
      noteRateLimitWait: (seconds) => monitoring.noteRateLimitWait(seconds),
      noteInvalidRequest: () => monitoring.noteInvalidRequest(),
    });
    return this.#rest;
  }

  /** It takes both live play and a connection, which may come in either order. */
  #offerActivity(): void {
    const [rest, applicationId, clientSecret] = [this.#rest?.bot, this.#applicationId, this.#clientSecret];
    if (!rest || !applicationId || !clientSecret) return;
    const { clock, log } = this.#chat;
    this.#live?.offerActivity(new ActivityApi({ rest, applicationId, clientSecret, clock, log, wait: this.#wait }));
  }

  #patiently<T>(step: () => Promise<T>): Promise<T> {
    return withBackOff(step, { wait: this.#wait, log: this.#chat.log, stopping: this.#stopping.signal });
  }

  async #disconnect(): Promise<void> {
    await Promise.all(this.#disconnectors.splice(0).map((disconnect) => disconnect()));
  }

  async #register(where: Omit<Registration, 'store' | 'definitions' | 'names'>): Promise<void> {
    const { store, log } = this.#chat;
    const registration = { ...where, store, definitions: this.#definitions, names: this.#names };
    const hasChanged = await this.#patiently(() => registerCommands(registration));
    if (hasChanged) log.info({ commands: this.#commands.length }, 'Registered the slash commands');
  }

  #serve(rest: RestClients, { id, privacyUrl }: Application, scopes: ReadonlySet<string | undefined>) {
    const chat = this.#chat;
    chat.privacyUrl ??= privacyUrl;
    this.#server = createServerApi(rest.bot, id);
    this.#applicationId = id;
    this.#offerActivity();
    const api = new DiscordApi({
      ...chat,
      rest,
      names: this.#names,
      applicationId: id,
      onOutage: () => this.#uptime.interrupt(),
    });
    const courier = new Courier({
      chat,
      api,
      wait: this.#wait,
      track: (work) => void this.#inFlight.track(work),
      isMember: (id) => this.#presence?.isMember(id) ?? true,
    });
    this.#courier = courier;
    const ownName = (name: string, serverId: string | undefined) =>
      scopes.has(serverId) ? this.#names.ownName(name) : undefined;
    return {
      api,
      courier,
      router: new Router({ chat, api, courier, ownName, commands: this.#commands, rateLimit: this.#rateLimit }),
    };
  }

  #listen(client: Client, shards: Shards, router: Router): void {
    const presence = new ServerPresence(client, this.#chat, (work) => void this.#inFlight.track(work));
    this.#presence = presence;
    const onInteraction = async (interaction: APIInteraction) => {
      const done = this.monitoring.timeInteraction(InteractionType[interaction.type]);
      const handling = router.handle(interaction);
      if (!handling) return;
      presence.noteUse(interaction);
      const result = await this.#inFlight.track(handling);
      if (result === 'store-failed') this.#uptime.interrupt();
      done(result);
    };
    client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
    this.#disconnectors.push(
      () => client.ws.off(GatewayDispatchEvents.InteractionCreate, onInteraction),
      presence.follow(),
      this.#uptime.follow(client, shards.ids, shards.count),
    );
  }

  #connected(client: Client, outlet: { api: DiscordApi; courier: Courier }, application: Application): Connected {
    const jobs = createJobs({
      ...outlet,
      chat: this.#chat,
      servers: { hears: (id) => this.#uptime.hearsServer(id), joined: () => new Set(client.guilds.cache.keys()) },
      wait: this.#wait,
      stopping: this.#stopping.signal,
      track: (work) => this.#inFlight.track(work),
      onStoreFailure: () => this.#uptime.interrupt(),
    });
    return { inviteLink: inviteLink(application.id), jobs };
  }
}
