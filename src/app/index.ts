/** Published as `parlour`: the whole bot, to attach to a discord.js client of one's own. */
import { EventEmitter } from 'node:events';
import { type Client, Events } from 'discord.js';
import { type Log, SetupError } from '../base/host.ts';
import type { Person } from '../base/player.ts';
import type { Change } from '../engine/parts.ts';
import { playersOf } from '../engine/session.ts';
import { scheduleJobs } from '../jobs/index.ts';
import type { Game } from '../sdk/game.ts';
import type { PlayerResult } from '../sdk/rules.ts';
import { openStore } from '../store/open.ts';
import { createPool } from '../workers/pool.ts';
import { Bot } from './bot.ts';
import { readConfig } from './config.ts';
import { builtInGames } from './games.ts';
import { createLog, withSafeErrors } from './log.ts';

export type { Game, Log };
export { builtInGames, SetupError };

export interface ParlourOptions {
  /** `sqlite://data/parlour.sqlite` if left out. Also takes `redis://` and `rediss://`. */
  databaseUrl?: string;
  /** How long finished games are kept, those already stored too: 3 to 3650, and 90 if left out. */
  historyDays?: number;
  /** `builtInGames` if left out. */
  games?: readonly Game[];
  /** Other names for Parlour's slash commands, such as `{ help: 'games-help' }`. */
  rename?: Readonly<Record<string, string>>;
  /** JSON lines on standard output if left out. */
  log?: Log;
}

export interface GameStarted {
  /** Of this one game. Its finish has the same. */
  id: string;
  game: string;
  mode: string;
  channelId: string;
  /** Null in a DM, and in a server that hasn't added the bot. */
  serverId: string | null;
  players: Person[];
}

export interface GameFinished extends GameStarted {
  /** Empty for a game that counted for nobody, such as a cancelled one or a declined invitation. */
  results: Pick<PlayerResult, 'player' | 'verdict' | 'place' | 'score'>[];
}

export interface ParlourEvents {
  /** Emitted once it is stored, in the process that stored it. So is `finish`. */
  start: [game: GameStarted];
  finish: [game: GameFinished];
  /** Attaching failed after `attach` had returned, because the client had yet to log in. It is logged too. */
  error: [error: Error];
}

export interface Parlour extends Pick<EventEmitter<ParlourEvents>, 'on' | 'once' | 'off'> {
  /**
   * Registers the slash commands and starts answering them. If the client has yet to log in, it returns at once and
   * does that when the client is ready.
   */
  attach(client: Client): Promise<void>;
  /** Lets the moves in flight finish, and releases the store, the timers and the threads. The client is left as it is. */
  close(): Promise<void>;
}

/** Takes its settings from `options` rather than the environment, and sets nothing outside itself. */
export async function createParlour(options: ParlourOptions = {}): Promise<Parlour> {
  const { databaseUrl, historyDays, rateLimit, logLevel } = readConfig({
    DATABASE_URL: options.databaseUrl,
    HISTORY_DAYS: options.historyDays?.toString(),
  });
  // pino's own stream would add an exit listener to the host's process.
  const log = options.log ? withSafeErrors(options.log) : createLog(logLevel, process.stdout);
  const store = await openStore(databaseUrl, (err) => log.error({ err }, 'A corrupt record was passed over'));
  const workers = createPool();
  const release = () => Promise.allSettled([workers.close(), store.close()]);
  try {
    const bot = new Bot({
      games: options.games ?? builtInGames,
      rename: options.rename,
      store,
      workers,
      log,
      rateLimit,
      historyDays,
    });
    return new Attachable(bot, log, release);
  } catch (error) {
    await release();
    throw error;
  }
}

class Attachable extends EventEmitter<ParlourEvents> implements Parlour {
  readonly #bot: Bot;
  readonly #log: Log;
  readonly #release: () => Promise<unknown>;
  #isAttached = false;
  #stopWaiting = () => {};
  #stopJobs = () => {};
  #closing: Promise<void> | undefined;

  constructor(bot: Bot, log: Log, release: () => Promise<unknown>) {
    // A host's listener that rejects is reported as an `error`, rather than left to end the process.
    super({ captureRejections: true });
    this.#bot = bot;
    this.#log = log;
    this.#release = release;
    this.on('error', (err) => log.error({ err }, 'Parlour failed to attach, or a listener to it failed'));
    bot.engine.listen({ name: 'events', changed: (change) => this.#announce(change) });
  }

  async attach(client: Client): Promise<void> {
    if (this.#closing) throw new SetupError('This Parlour is closed. Make another with createParlour.');
    if (this.#isAttached) throw new SetupError('This Parlour is attached already. Each client needs its own.');
    this.#isAttached = true;
    if (client.isReady()) return this.#begin(client);

    const onReady = (ready: Client<true>) =>
      void this.#begin(ready).catch((error) => {
        if (!this.#closing) this.emit('error', error);
      });
    client.once(Events.ClientReady, onReady);
    this.#stopWaiting = () => client.off(Events.ClientReady, onReady);
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      this.#stopWaiting();
      this.#stopJobs();
      await this.#bot.close();
      await this.#release();
    })();
    return this.#closing;
  }

  async #begin(client: Client<true>): Promise<void> {
    try {
      const { jobs } = await this.#bot.attach(client);
      if (!this.#closing) this.#stopJobs = scheduleJobs(jobs, this.#log);
    } catch (error) {
      this.#isAttached = false;
      throw error;
    }
  }

  #announce({ kind, session }: Change): void {
    if (kind === 'changed' || (kind === 'discarded' && session.ending)) return;
    const { id, game, mode, location, names, ending } = session;
    const players = playersOf(session).map((player) => ({ id: player, name: names[player] ?? '' }));
    const started = { id, game, mode, channelId: location.channelId, serverId: location.serverId, players };
    const results = (ending?.outcome ?? []).map(({ player, verdict, place, score }) => ({
      player,
      verdict,
      place,
      score,
    }));
    if (kind === 'started') this.emit('start', started);
    else this.emit('finish', { ...started, results });
  }
}
