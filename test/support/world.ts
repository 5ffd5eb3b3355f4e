/** A table with what only Parlour's own tests need: several processes, any back end, and a look at the traffic. */
import { readConfig } from '../../src/app/config.ts';
import { createLog } from '../../src/app/log.ts';
import { unpack } from '../../src/engine/records.ts';
import { createStore } from '../../src/store/store.ts';
import { openVenue, Table } from '../../src/testing/table.ts';

/** A finished game is stored compressed, and a search for a name must see inside it. */
function readable(record) {
  const packed = record.key.startsWith('session:') && /"value":"([^"]+)"/.exec(record.text)?.[1];
  return JSON.stringify(record) + (packed ? unpack(packed) : '');
}

export class World extends Table {
  /** Every request that a bot made. */
  requests = [];
  waits = [];

  /** With `transport: 'http'`, the `processes` take the interactions in turn. */
  static async open({ backend, discord, env, starts = true, processes = 1, keepsRequests = true, ...options } = {}) {
    const world = new World(await openVenue(discord), options, backend);
    world.store = createStore(world.backend);
    if (keepsRequests) world.discord.on('request', (request) => world.requests.push(request));
    for (let started = 0; starts && started < processes; started++) await world.startBot(env);
    return world;
  }

  addBot(parts, login) {
    return super.addBot({ wait: async (ms) => void this.waits.push(ms), ...parts }, login);
  }

  /** Starts one more process, configured as a host would. */
  async startBot(env = {}) {
    const { apiUrl, token } = this.discord;
    const config = readConfig({ DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, RATE_LIMIT: '0', ...env });
    const log = createLog(env.LOG_LEVEL ?? 'debug', { write: (line) => this.logs.push(JSON.parse(line)) });
    return this.addBot(
      {
        rateLimit: config.rateLimit,
        rename: config.rename,
        privacyUrl: config.privacyUrl,
        historyDays: config.historyDays,
        log,
      },
      config,
    );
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

  /** Leaves it to the caller to look at breaches, errors and garbled text. */
  close() {
    return this.shutDown();
  }
}
