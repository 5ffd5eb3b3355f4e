/** Puts the layers together, and connects them to Discord through a transport. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, InteractionType, type RESTOptions } from 'discord.js';
import { slashCommandsFor } from '../../commands/index.ts';
import { type Log, SetupError } from '../base/host.ts';
import { InFlight } from '../base/queue.ts';
import { type Clock, SECOND } from '../base/time.ts';
import { noteBoardsChanged } from '../chat/competitions/live-board.ts';
import { displayAfter } from '../chat/display.ts';
import { fociInMemory, fociInStore } from '../chat/foci.ts';
import type { ChatParts } from '../chat/interaction.ts';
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
import { Gateway } from '../discord/gateway.ts';
import { Endpoint } from '../discord/http/endpoint.ts';
import { fetchApplication, type Login, type Wait, withBackOff } from '../discord/login.ts';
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
import type { Link, Transport, TransportName } from '../discord/transport.ts';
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
import { waitUnless } from './wait.ts';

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
  /** The gateway, if left out. */
  transport?: TransportName | undefined;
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
  /** Set for HTTP interactions. The caller serves it, on a port of its choosing. */
  readonly endpoint: Endpoint | undefined;
  readonly #chat: ChatParts;
  readonly #commands: readonly SlashCommand[];
  readonly #definitions: Registration['definitions'];
  readonly #names: CommandNames;
  readonly #rateLimit: number;
  readonly #wait: Wait;
  readonly #transport: Transport;
  readonly #inFlight = new InFlight();
  readonly #track = (work: Promise<unknown>) => void this.#inFlight.track(work);
  readonly #stopping = new AbortController();
  #rest: RestClients | undefined;
  #courier: Courier | undefined;
  #live: Live | undefined;
  #clientSecret: string | undefined;
  #applicationId: string | undefined;
  #server: ServerApi | undefined;

  /** Throws a SetupError if the games or names don't fit together. */
  constructor({ games, store, workers, log, rename, rateLimit, clock = Date.now, ...parts }: BotParts) {
    for (const game of games) checkInstalled(game);
    const newSeed = parts.newSeed ?? (() => randomUUID());
    this.#wait = parts.wait ?? waitUnless(this.#stopping.signal);
    this.#rateLimit = rateLimit;
    const around = { store, clock, log, wait: this.#wait, stopping: this.#stopping.signal, track: this.#track };
    if (parts.transport === 'http') this.endpoint = new Endpoint(around, (why) => this.monitoring.noteRefusal(why));
    this.#transport = this.endpoint ?? new Gateway(around);
    const { uptime, isScattered } = this.#transport;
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
      reachability: uptime,
      convertOld: convertFormat1,
    });
    engine.listen(scorekeeper(boards, readHouseRules));
    engine.listen(streakKeeper);
    engine.listen(tournamentKeeper);
    engine.listen(nightKeeper);
    engine.listen({
      name: 'messages',
      changed: (change) => this.#courier && this.#track(this.#courier.deliver(change)),
    });
    engine.listen({
      name: 'live-boards',
      changed: ({ kind, session: { location } }) => {
        if (kind === 'finished' && location.serverId) this.#track(noteBoardsChanged(this.#chat, location.serverId));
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
      settings: new SettingsCache(store, isScattered),
      languages: new PlayerLanguages(store, isScattered),
      foci: isScattered ? fociInStore(clock) : fociInMemory(),
    };
    this.#definitions = definitionsOf(this.#commands, this.#chat);
    this.monitoring = createMonitoring(store, this.#transport);
  }

  /** Switches live play on. The caller serves what this gives, on a port of its choosing. */
  async openLive({ clientSecret, ...options }: LiveOptions & { clientSecret?: string | undefined }): Promise<Live> {
    // Only a host who uses it pays for loading it.
    const { Live } = await import('../live/live.ts');
    const parts = {
      engine: this.engine,
      games: this.#chat.liveGames,
      track: this.#track,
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

  /** Registers the commands and opens the transport, backing off for as long as Discord can't be reached. */
  async connect(login: Login & { devGuildId: string | undefined }): Promise<Connected & { lost: Promise<never> }> {
    const clients = this.#openRest(login.apiUrl ? { api: login.apiUrl } : {}, login.token);
    const rest = clients.bot;
    const application = await this.#patiently(() => fetchApplication(rest));
    await this.#register({ rest, application, serverId: login.devGuildId, isAttached: false });
    const scopes = await rememberScopes(this.#chat.store, application, login.devGuildId);
    const { link, ...connected } = this.#serve(clients, application, scopes);
    return { ...connected, ...(await this.#transport.open(link, login)) };
  }

  /** Whether connecting would change any slash command. Throws a SetupError, as connecting would, if a name is taken. */
  async wouldRegister(rest: RestClients['bot'], serverId: string | undefined): Promise<boolean> {
    const where = { rest, application: await fetchApplication(rest), serverId, isAttached: false, isDryRun: true };
    return registerCommands({ ...where, store: this.#chat.store, definitions: this.#definitions, names: this.#names });
  }

  /** Plays through a host's client, which has logged in and stays the host's to destroy. */
  async attach(client: Client<true>): Promise<Connected> {
    const gateway = this.#transport;
    if (!(gateway instanceof Gateway)) throw new SetupError('A client can be attached only to the gateway.');
    const clients = this.#openRest({ ...client.rest.options, agent: client.rest.agent }, client.token);
    const application = await this.#patiently(() => fetchApplication(clients.bot));
    const scopes = await rememberScopes(this.#chat.store, application, undefined);
    this.#stopping.signal.throwIfAborted();
    const { link, ...connected } = this.#serve(clients, application, scopes);
    const onChecked = () => {
      this.#stopping.signal.throwIfAborted();
      gateway.attach(link, client);
    };
    try {
      await this.#register({ rest: clients.bot, application, serverId: undefined, isAttached: true, onChecked });
    } catch (error) {
      await gateway.close();
      throw error;
    }
    return connected;
  }

  /** Resolves once nothing is being handled, sent or run. */
  idle(): Promise<void> {
    return this.#inFlight.drained();
  }

  /** Stops listening, and lets the moves in flight finish. */
  async close(): Promise<void> {
    this.#stopping.abort();
    await this.#live?.close();
    await this.#transport.close();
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

  async #register(where: Omit<Registration, 'store' | 'definitions' | 'names'>): Promise<void> {
    const { store, log } = this.#chat;
    const registration = { ...where, store, definitions: this.#definitions, names: this.#names };
    const hasChanged = await this.#patiently(() => registerCommands(registration));
    if (hasChanged) log.info({ commands: this.#commands.length }, 'Registered the slash commands');
  }

  #serve(rest: RestClients, application: Application, scopes: ReadonlySet<string | undefined>) {
    const { id, privacyUrl } = application;
    const [chat, transport, wait] = [this.#chat, this.#transport, this.#wait];
    chat.privacyUrl ??= privacyUrl;
    this.#server = createServerApi(rest.bot, id);
    this.#applicationId = id;
    this.#offerActivity();
    const api = new DiscordApi({
      ...chat,
      rest,
      names: this.#names,
      applicationId: id,
      onOutage: () => transport.uptime.interrupt('press'),
    });
    const courier = new Courier({ chat, api, wait, transport, track: this.#track });
    this.#courier = courier;
    const ownName = (name: string, serverId: string | undefined) =>
      scopes.has(serverId) ? this.#names.ownName(name) : undefined;
    const router = new Router({ chat, api, courier, ownName, commands: this.#commands, rateLimit: this.#rateLimit });
    const hear: Link['hear'] = (interaction, tapBefore) => {
      const done = this.monitoring.timeInteraction(InteractionType[interaction.type]);
      const handling = router.handle(interaction, tapBefore)?.then((result) => {
        if (result === 'store-failed') transport.uptime.interrupt('press');
        done(result);
      });
      return handling ? this.#inFlight.track(handling) : null;
    };
    const link: Link = { rest: rest.bot, application, hear, callbackFor: (token) => api.callbackFor(token) };
    const stopping = this.#stopping.signal;
    const jobs = createJobs({ chat, api, courier, transport, wait, stopping, track: this.#track });
    return { link, jobs, inviteLink: inviteLink(id) };
  }
}
