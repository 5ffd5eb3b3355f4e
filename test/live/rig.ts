/** Live play on a world's bot, with timers that the test turns, and a page that is only a socket. */
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { listenInPublic } from '../../src/app/public-port.ts';
import { localBus } from '../../src/store/bus.ts';
import { buttonsOf, labelsOf } from '../../src/testing/messages.ts';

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
  const site = siteAt(`127.0.0.1:${server.address().port}`, world, () => bot.idle());
  const connections = [];
  server.on('upgrade', (_, connection) => connections.push(connection));
  return {
    ...site,
    /** The server's end of each socket. */
    connections,
    /** How many timers are set, which shows whether a room is open. */
    timers: () => timers.size,
    /** Runs the timers for this long, and lets each tick's commit finish. The world's clock stays where it is. */
    async run(ms) {
      for (let passed = 0; passed < ms; passed += 50) {
        for (const timer of [...timers]) {
          timer.waited += 50;
          if (timers.has(timer) && timer.waited % timer.ms === 0) timer.tick();
        }
        await bot.idle();
        if (passed % 2000 === 0) await site.pingAll();
      }
    },
  };
}

/** A public port on this machine, whether a test's own or a spawned program's. */
export function siteAt(address, world, idle = async () => {}) {
  const pages = [];
  const site = {
    url: `http://${address}`,
    /** With an origin of null, it sends none. */
    signIn: (link, origin = PUBLIC_URL) =>
      fetch(`${site.url}/api/link`, {
        method: 'POST',
        headers: origin ? { origin } : {},
        body: JSON.stringify({ link: link.split('#')[1] }),
      }),
    /** Trades the player's newest link. */
    ticketFor: async (player) => (await (await site.signIn(linkFor(world, player))).json()).ticket,
    async connect(origin = PUBLIC_URL) {
      const page = new Page(new WebSocket(`ws://${address}/socket`, { origin }), idle);
      await once(page.socket, 'open');
      pages.push(page);
      return page;
    },
    /** Shows a ticket, and waits for nothing. */
    async greet(ticket) {
      const page = Object.assign(await site.connect(), { ticket });
      page.say({ type: 'hello', ticket });
      return page;
    },
    /** As far as the first sight of the ticket's game. */
    async enter(ticket) {
      const page = await site.greet(ticket);
      await page.until(() => page.sight);
      return page;
    },
    /** Follows the player's link. */
    open: async (player) => site.enter(await site.ticketFor(player)),
    pingAll: () => Promise.allSettled(pages.flatMap((page) => (page.isOpen && !page.isSilent ? page.caughtUp() : []))),
  };
  return site;
}

class Page {
  /** Everything that the server has sent. */
  heard = [];
  /** It has stopped pinging. */
  isSilent = false;
  #requests = 0;
  #idle;

  constructor(socket, idle) {
    this.socket = socket;
    this.#idle = idle;
    socket.on('message', (data) => this.heard.push(JSON.parse(data)));
    // A close follows every error.
    socket.on('error', () => {});
    this.closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve(String(reason) || code)));
  }

  get isOpen() {
    return this.socket.readyState === WebSocket.OPEN;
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
    await this.#idle();
    return refusal;
  }

  /** Gives the refusal, or null once the next game is in sight. */
  async next(choices = {}) {
    const [id, { id: game }] = [++this.#requests, this.sight];
    this.say({ type: 'next', id, choices });
    const refusal = () => this.heard.find((each) => each.type === 'done' && each.id === id)?.refusal;
    await this.until(() => refusal() || this.sight.id !== game);
    await this.#idle();
    return refusal() ?? null;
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

/** Starts the player's own level, and sets it running. */
export async function startHerding(site, player) {
  await player.run('herd', { live: true });
  const page = await site.open(player);
  await page.input({ type: 'ready' });
  return page;
}

/** Opens the page of the newest game in the channel that offers one. */
export async function arrive(world, site, player) {
  await player.press(offerTo(world, player), 'Play live');
  return site.open(player);
}

export function offerTo({ discord }, { channel, user }) {
  return discord.messages(channel, user).findLast((message) => labelsOf(message).includes('Play live'));
}
