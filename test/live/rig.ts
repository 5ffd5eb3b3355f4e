/** Live play on a world's bot, with timers that the test turns, and a page that is only a socket. */
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { listenInPublic } from '../../src/app/live.ts';
import { localBus } from '../../src/store/bus.ts';
import { buttonsOf } from '../../src/testing/messages.ts';

export const PUBLIC_URL = 'https://games.example';

/** The newest link that this player has been given. */
export function linkFor({ discord }, { channel, user }) {
  return discord
    .messages(channel, user)
    .flatMap(buttonsOf)
    .findLast(({ label }) => label === 'Open in browser').url;
}

/** Switches live play on in one of the world's bots. Give two bots the same bus. */
export async function openLive(world, { bot } = world.bots.at(-1), bus = localBus()) {
  const timers = new Set();
  const every = (ms, tick) => {
    const timer = { ms, tick, waited: 0 };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  const server = await listenInPublic(await bot.openLive({ url: PUBLIC_URL, bus, every }), '127.0.0.1', 0);
  onTestFinished(() => server.close().closeAllConnections());
  const address = `127.0.0.1:${server.address().port}`;

  const pages = [];
  const site = {
    url: `http://${address}`,
    /** Runs the timers for this long, and lets each tick's commit finish. The world's clock stays where it is. */
    async run(ms) {
      for (let passed = 0; passed < ms; passed += 50) {
        for (const timer of [...timers]) {
          timer.waited += 50;
          if (timer.waited % timer.ms === 0) timer.tick();
        }
        await bot.idle();
        const pinging = pages.filter(({ socket, isSilent }) => socket.readyState === WebSocket.OPEN && !isSilent);
        if (passed % 2000 === 0) await Promise.allSettled(pinging.map((page) => page.caughtUp()));
      }
    },
    signIn: (link, origin = PUBLIC_URL) =>
      fetch(`${site.url}/api/link`, {
        method: 'POST',
        headers: { origin },
        body: JSON.stringify({ link: link.split('#')[1] }),
      }),
    async connect(origin = PUBLIC_URL) {
      const page = new Page(new WebSocket(`ws://${address}/socket`, { origin }), bot);
      await once(page.socket, 'open');
      pages.push(page);
      return page;
    },
    /** Follows the player's link, as far as the first sight of its game. */
    async open(player) {
      const { ticket } = await (await site.signIn(linkFor(world, player))).json();
      const page = Object.assign(await site.connect(), { ticket });
      page.say({ type: 'hello', ticket });
      await page.until(() => page.sight);
      return page;
    },
  };
  return site;
}

class Page {
  /** Everything that the server has sent. */
  heard = [];
  /** It has stopped pinging. */
  isSilent = false;
  #requests = 0;
  #bot;

  constructor(socket, bot) {
    this.socket = socket;
    this.#bot = bot;
    socket.on('message', (data) => this.heard.push(JSON.parse(data)));
    this.closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve(String(reason) || code)));
  }

  get sight() {
    return this.heard.findLast(({ type }) => type === 'sight')?.sight;
  }

  get frame() {
    return this.heard.findLast(({ type }) => type === 'frame')?.frame;
  }

  say(message) {
    this.socket.send(JSON.stringify(message));
  }

  async until(found) {
    const failed = this.closed.then((why) => Promise.reject(new Error(`The socket closed: ${why}`)));
    failed.catch(() => {});
    while (!found()) await Promise.race([once(this.socket, 'message'), failed]);
    return found();
  }

  /** Gives the refusal, or null. */
  async send(command) {
    const id = ++this.#requests;
    this.say({ type: 'command', id, command });
    const { refusal } = await this.until(() => this.heard.find((each) => each.type === 'done' && each.id === id));
    await this.#bot.idle();
    return refusal;
  }

  async input(input) {
    this.say({ type: 'input', input });
    await this.caughtUp();
  }

  /** The server has read all that was said, and the page has heard all that the server sent before that. */
  async caughtUp() {
    const at = ++this.#requests;
    this.say({ type: 'ping', at });
    await this.until(() => this.heard.find((each) => each.type === 'pong' && each.at === at));
  }
}
