/** The whole bot, logged in to the stand-in through the real discord.js client, on a fake clock. */
import { Bot } from '../../src/app/bot.ts';
import { readConfig } from '../../src/app/config.ts';
import { builtInGames } from '../../src/app/games.ts';
import { createLog } from '../../src/app/log.ts';
import { unpack } from '../../src/engine/records.ts';
import { createStore } from '../../src/store/store.ts';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { inlineWorkers } from '../../src/workers/task.ts';
import { createMemoryBackend } from './memory-backend.ts';
import { sessionIdOf } from './messages.ts';
import { Player } from './player.ts';

/** A Wednesday, at noon. */
const START = Date.UTC(2026, 0, 7, 12);

/** A finished game is stored compressed, and a search for a name must see inside it. */
function readable(record) {
  const packed = record.key.startsWith('session:') && /"value":"([^"]+)"/.exec(record.text)?.[1];
  return JSON.stringify(record) + (packed ? unpack(packed) : '');
}

export class World {
  now = START;
  logs = [];
  /** Every request that a bot made. */
  requests = [];
  /** Messages that showed `undefined`, `NaN` or the like. */
  garbled = [];
  waits = [];
  bots = [];
  #seeds = 0;
  #heard = 0;

  static async open({ seed = 'seed', backend = createMemoryBackend(), workers = inlineWorkers, ...options } = {}) {
    const world = Object.assign(new World(), {
      seed,
      backend,
      workers,
      store: createStore(backend),
      games: options.games ?? builtInGames,
    });
    const discord = await StandIn.start({ clock: () => world.now, ...options.discord });
    if (options.keepsRequests ?? true) discord.on('request', (request) => world.requests.push(request));
    discord.on('message', (message) => {
      const shown = JSON.stringify(message.components, (key, value) => (key === 'custom_id' ? '' : value));
      if (/undefined|NaN|Infinity|\[object|\$\{|\bnull\b/.test(shown)) world.garbled.push(shown);
    });
    world.discord = discord;
    world.server = discord.addServer('Server');
    world.channel = discord.addChannel(world.server, 'games');
    world.one = world.player('One');
    world.two = world.player('Two');
    world.three = world.player('Three');
    world.moderator = world.player('Moderator', { moderator: true });
    if (options.starts ?? true) await world.startBot(options.env);
    return world;
  }

  player(name, options = {}) {
    return new Player(this.discord, this.discord.addUser(name, options), this.channel, (begun) => this.#settle(begun));
  }

  newChannel(options = {}, server = this.server) {
    return this.discord.addChannel(server, 'another', options);
  }

  /** Each bot has a store of its own over the one back end, as separate processes would. */
  async startBot(env = {}) {
    const { apiUrl, token } = this.discord;
    const config = readConfig({ DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, RATE_LIMIT: '0', ...env });
    const log = createLog(env.LOG_LEVEL ?? 'debug', { write: (line) => this.logs.push(JSON.parse(line)) });
    const bot = new Bot({
      games: this.games,
      rateLimit: config.rateLimit,
      rename: config.rename,
      log,
      store: createStore(this.backend),
      workers: this.workers,
      clock: () => this.now,
      newSeed: () => `${this.seed}:${this.#seeds++}`,
      wait: async (ms) => void this.waits.push(ms),
    });
    const { timeInteraction } = bot.monitoring;
    bot.monitoring.timeInteraction = (type) => {
      this.#heard++;
      return timeInteraction(type);
    };
    this.engine = bot.engine;
    const running = { bot };
    this.bots.push(running);
    return Object.assign(running, await bot.connect(config));
  }

  async stopBots() {
    await Promise.all(this.bots.map(({ bot }) => bot.close()));
    this.bots = [];
  }

  async restart(downMs = 0) {
    await this.stopBots();
    this.now += downMs;
    await this.startBot();
  }

  /** Waits until every bot has heard, and finished with, all that was sent to it. */
  async idle() {
    while (this.#heard < this.discord.deliveries) await new Promise(setImmediate);
    await Promise.all(this.bots.map(({ bot }) => bot.idle()));
  }

  /** With the bots idle and no answer given, none is coming. */
  async #settle(begun) {
    await this.idle();
    const isAnswered = await Promise.race([begun, new Promise((resolve) => setImmediate(resolve, false))]);
    if (!isAnswered) this.discord.abandonPending();
  }

  /** One tick of a scheduled job, in every process at once. */
  async tick(job) {
    await Promise.all(this.bots.map(({ jobs }) => jobs[job].run()));
    await this.idle();
  }

  /** Moves the clock on, and lets the deadline job see it. */
  async pass(ms) {
    this.now += ms;
    await this.tick('deadlines');
  }

  session(message) {
    return this.engine.load(sessionIdOf(message));
  }

  async state(message) {
    return (await this.session(message)).state;
  }

  /** Every record and index entry, as one text. */
  async dump() {
    const records = [];
    for await (const page of this.backend.snapshot()) records.push(...page.map((record) => readable(record)));
    return records.sort().join('\n');
  }

  /** Errors logged since the last call. */
  takeErrors() {
    return this.logs.splice(0).filter(({ level }) => level === 'error');
  }

  async close() {
    await this.stopBots();
    await this.discord.close();
  }
}
