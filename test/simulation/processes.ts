import { listenInPublic } from '../../src/app/public-port.ts';
import { TICK_MS } from '../../src/sdk/live.ts';
import { PUBLIC_URL, siteAt } from '../live/rig.ts';

/** The bot's processes, each with live play on a port of its own and timers that the simulation turns. */
export class Processes {
  #world;
  #running = [];
  #timers = new Set();
  #subscriptions = new Set();

  constructor(world) {
    this.#world = world;
  }

  get sites() {
    return this.#running.map(({ site }) => site);
  }

  /** Two processes on the gateway both hear every press, as in a rolling deploy. */
  get areOverlapping() {
    return this.#world.transport !== 'http' && this.#world.bots.length > 1;
  }

  async start(count) {
    for (let started = 0; started < count; started++) {
      const { bot } = await this.#world.startBot({ LOG_LEVEL: 'error' });
      const bus = this.#newBus();
      const live = await bot.openLive({ url: PUBLIC_URL, bus, every: (ms, tick) => this.#every(ms, tick) });
      const port = await listenInPublic(live, '127.0.0.1', 0);
      const site = siteAt(`127.0.0.1:${port.address().port}`, this.#world, () => this.#world.idle());
      this.#running.push({ bus, port, site });
    }
  }

  async stop() {
    await this.#world.stopBots();
    for (const running of this.#running.splice(0)) await this.#unplug(running);
  }

  /** The load balancer goes on offering it requests until it has stopped. */
  async stopOldest() {
    const { bots, discord } = this.#world;
    await bots[0].bot.close();
    discord.endpoints.remove(bots.shift().endpointUrl);
    await this.#unplug(this.#running.shift());
  }

  /** The world's clock stays where it is. */
  async runTimers(ms) {
    for (let passed = 0; passed < ms; passed += TICK_MS) {
      for (const timer of [...this.#timers]) {
        timer.waited += TICK_MS;
        if (this.#timers.has(timer) && timer.waited % timer.ms === 0) timer.tick();
      }
      await this.#world.idle();
    }
  }

  async #unplug({ bus, port, site }) {
    await site.pingAll();
    await bus.close();
    port.close().closeAllConnections();
  }

  #every(ms, tick) {
    const timer = { ms, tick, waited: 0 };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** As on Redis, a process that has stopped no longer listens. */
  #newBus() {
    const bus = {
      publish: async (channel, message) => {
        const hearers = [...this.#subscriptions].filter((each) => each.channel === channel);
        for (const { listener } of hearers) queueMicrotask(() => listener(message));
        return hearers.length > 0;
      },
      subscribe: async (channel, listener) => void this.#subscriptions.add({ bus, channel, listener }),
      close: async () => {
        for (const each of this.#subscriptions) if (each.bus === bus) this.#subscriptions.delete(each);
      },
    };
    return bus;
  }
}
