/** The whole bot, logged in to the stand-in through the real discord.js client, on a fake clock and with no database. */
import assert from 'node:assert/strict';
import type { Server as Port } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Bot, type BotParts, type Connected } from '../app/bot.ts';
import { builtInGames } from '../app/games.ts';
import { createLog } from '../app/log.ts';
import { listenInPublic } from '../app/public-port.ts';
import type { Instant } from '../base/time.ts';
import { ALARM_INDEX } from '../community/alarms.ts';
import { OUTBOX_INDEX } from '../community/outbox.ts';
import { ENDPOINT_PATH } from '../discord/http/endpoint.ts';
import type { Engine } from '../engine/engine.ts';
import type { Session } from '../engine/session.ts';
import type { Game } from '../sdk/game.ts';
import type { Backend } from '../store/backend.ts';
import { ascending } from '../store/sort-key.ts';
import { createStore } from '../store/store.ts';
import type { Locale } from '../text/catalogue.ts';
import { inlineWorkers, type Workers } from '../workers/task.ts';
import { fakeSleep } from './discord/manners.ts';
import { type Channel, type Exchange, type Message, type Server, StandIn } from './discord/stand-in.ts';
import type { ChannelOptions, UserOptions } from './discord/world.ts';
import { createMemoryBackend } from './memory-backend.ts';
import { readableIn, sessionIdOf } from './messages.ts';
import { Player } from './player.ts';

export interface TableOptions {
  /** Those that come with Parlour, if left out. */
  games?: readonly Game[];
  /** The same seed and the same presses give the same games. */
  seed?: string;
  /** Of the server and its people, as Discord names it: `de`, `es-419`. */
  locale?: Locale;
  /** Left out, tasks run on the test's own thread. */
  workers?: Workers;
  /** How interactions reach the bot. Over the gateway, if left out. */
  transport?: 'gateway' | 'http';
}

/** A Wednesday, at noon. */
const START = Date.UTC(2026, 0, 7, 12);
const MAX_ROUNDS = 10;
const GARBLED = /undefined|NaN|Infinity|\[object|\$\{|\bnull\b/;

/** A stand-in, and the fake clock that it shares with the bot. */
export interface Venue {
  discord: StandIn;
  time: { now: Instant };
}

export async function openVenue(options: Parameters<typeof StandIn.start>[0] = {}): Promise<Venue> {
  const time = { now: START };
  return { time, discord: await StandIn.start({ clock: () => time.now, sleep: fakeSleep(time), ...options }) };
}

/** A server with one channel, four people and Parlour. Its protected members are Parlour's own, and may change. */
export class Table {
  readonly discord: StandIn;
  readonly server: Server;
  readonly channel: Channel;
  readonly one: Player;
  readonly two: Player;
  readonly three: Player;
  /** Has Manage Server and Manage Messages. */
  readonly moderator: Player;
  readonly games: readonly Game[];

  protected readonly workers: Workers;
  protected readonly backend: Backend;
  protected readonly logs: { level: string }[] = [];
  /** Text that showed `undefined`, `NaN` or the like. */
  protected readonly garbled: string[] = [];
  protected bots: ({ bot: Bot; endpointUrl?: string } & Partial<Connected>)[] = [];
  protected readonly transport: TableOptions['transport'];
  readonly #ports = new Map<string, Port>();
  readonly #time: Venue['time'];
  readonly #seed: string;
  readonly #locale: Locale | undefined;
  #engine: Engine | undefined;
  #seeds = 0;
  #heard = 0;

  static async open(options: TableOptions = {}): Promise<Table> {
    return new Table(await openVenue(), options).started();
  }

  protected constructor({ discord, time }: Venue, options: TableOptions, backend = createMemoryBackend()) {
    this.discord = discord;
    this.backend = backend;
    this.games = options.games ?? builtInGames;
    this.workers = options.workers ?? inlineWorkers;
    this.transport = options.transport;
    this.#time = time;
    this.#seed = options.seed ?? 'seed';
    this.#locale = options.locale;
    discord.on('message', ({ components }) => {
      this.garbled.push(...readableIn(components).filter((text) => GARBLED.test(text)));
    });
    this.server = discord.addServer('Server');
    this.server.locale = options.locale;
    this.channel = discord.addChannel(this.server, 'games');
    this.one = this.player('One');
    this.two = this.player('Two');
    this.three = this.player('Three');
    this.moderator = this.player('Moderator', { moderator: true });
  }

  get now(): Instant {
    return this.#time.now;
  }

  /** Unlike `pass`, this leaves deadlines unnoticed until the next press. */
  set now(instant: Instant) {
    this.#time.now = instant;
  }

  /** Adds a person to the channel. */
  player(name: string, options: UserOptions = {}): Player {
    return new Player(
      this.discord,
      this.discord.addUser(name, { locale: this.#locale, ...options }),
      this.channel,
      (begun) => this.#settle(begun),
    );
  }

  newChannel(options: ChannelOptions = {}, server = this.server): Channel {
    return this.discord.addChannel(server, 'another', options);
  }

  /** Moves the clock on, and does what has fallen due: deadlines, and the next steps of competitions. */
  async pass(ms: number): Promise<void> {
    this.now += ms;
    await this.tick('heartbeat');
    await this.tick('deadlines');
    // Running an errand can make another due.
    const store = createStore(this.backend);
    const isDue = async (index: string) =>
      (await store.list(index, { below: ascending(this.now + 1), limit: 1 })).length > 0;
    for (let round = 0; round < MAX_ROUNDS && ((await isDue(ALARM_INDEX)) || (await isDue(OUTBOX_INDEX))); round++) {
      await this.tick('alarms');
      await this.tick('outbox');
    }
  }

  /** Stops the bot, and starts another on the same data after this long. */
  async restart(downMs = 0): Promise<void> {
    await this.stopBots();
    this.now += downMs;
    await this.addBot();
  }

  /** The stored state of the game that a message shows, secrets and all. */
  async state<State = unknown>(message: Message): Promise<State> {
    const session = await this.session(message);
    assert(session, 'That message shows no stored game');
    return session.state as State;
  }

  /** Closes everything, and then throws if the bot logged an error, broke a rule of Discord's or showed garbled text. */
  async close(): Promise<void> {
    await this.shutDown();
    this.checkConduct();
  }

  /** Closes without judging, for when the caller already has something to report. */
  abandon(): Promise<void> {
    return this.shutDown();
  }

  protected get engine(): Engine {
    assert(this.#engine, 'No bot has started');
    return this.#engine;
  }

  protected async session(message: Message): Promise<Session | undefined> {
    const id = sessionIdOf(message);
    return id === undefined ? undefined : this.engine.load(id);
  }

  /** Starts the first bot, and leaves nothing open if it can't. */
  protected async started(): Promise<this> {
    try {
      await this.addBot();
      return this;
    } catch (error) {
      await this.shutDown();
      throw error;
    }
  }

  /** Each bot has a store of its own over the one back end, as separate processes would. */
  protected async addBot(parts: Partial<BotParts> = {}, login: Partial<Parameters<Bot['connect']>[0]> = {}) {
    // The fake clock may have jumped since the others last said that they were there.
    await Promise.allSettled(this.bots.map(({ jobs }) => jobs?.heartbeat.run()));
    const bot = new Bot({
      games: this.games,
      store: createStore(this.backend),
      workers: this.workers,
      log: createLog('debug', { write: (line) => this.logs.push(JSON.parse(line)) }),
      rateLimit: 0,
      transport: this.transport,
      clock: () => this.now,
      newSeed: () => `${this.#seed}:${this.#seeds++}`,
      wait: async () => {},
      ...parts,
    });
    // The bot times every interaction that reaches it, even one that it leaves alone as another program's.
    const { timeInteraction } = bot.monitoring;
    bot.monitoring.timeInteraction = (type) => {
      this.#heard++;
      return timeInteraction(type);
    };
    this.#engine = bot.engine;
    const running = { bot };
    this.bots.push(running);
    const { apiUrl, token } = this.discord;
    const everyShard = { shardCount: undefined, shardIds: undefined, devGuildId: undefined };
    const connected = await bot.connect({ apiUrl, token, ...everyShard, ...login });
    return Object.assign(running, connected, bot.endpoint && { endpointUrl: await this.#serve(bot.endpoint) });
  }

  protected async stopBots(): Promise<void> {
    await Promise.all(this.bots.map(({ bot }) => bot.close()));
    this.bots = [];
    for (const [url, port] of this.#ports) {
      this.discord.endpoints.remove(url);
      port.close().closeAllConnections();
    }
    this.#ports.clear();
  }

  protected async shutDown(): Promise<void> {
    await this.stopBots();
    await this.discord.close();
  }

  /** Waits until every bot has heard, and finished with, all that was sent to it. */
  protected async idle(): Promise<void> {
    while (this.#heard < this.discord.deliveries) await nextTurn();
    await this.discord.endpoints.idle();
    await Promise.all(this.bots.map(({ bot }) => bot.idle()));
  }

  /** One tick of a scheduled job, in every process at once. */
  protected async tick(job: keyof Connected['jobs']): Promise<void> {
    await Promise.all(this.bots.map(({ jobs }) => jobs?.[job].run()));
    await this.idle();
  }

  protected checkConduct(): void {
    const [breach] = this.discord.breaches;
    const error = this.logs.find(({ level }) => level === 'error');
    if (breach) assert.fail(`Discord would refuse what the bot sent: ${breach.rule}`);
    if (error) assert.fail(`The bot logged an error: ${JSON.stringify(error)}`);
    if (this.garbled.length > 0) assert.fail(`A message showed a missing value: ${this.garbled[0]}`);
  }

  /** Gives it a port, and a turn at the stand-in's interactions. */
  async #serve(endpoint: NonNullable<Bot['endpoint']>): Promise<string> {
    const port = await listenInPublic(endpoint, '127.0.0.1', 0);
    const url = `http://127.0.0.1:${(port.address() as AddressInfo).port}${ENDPOINT_PATH}`;
    this.#ports.set(url, port);
    await this.discord.endpoints.add(url);
    return url;
  }

  /** With the bots idle and no answer given, none is coming. */
  async #settle(begun: Promise<Exchange>): Promise<void> {
    await this.idle();
    if (!(await Promise.race([begun, nextTurn(false)]))) this.discord.abandonPending();
  }
}
