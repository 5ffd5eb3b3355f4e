/** What the public port refuses, and that refusing it harms nobody else. */
import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY, SECOND } from '../../src/base/time.ts';
import { DOG_SPEED } from '../../src/games/herd/simulation.ts';
import { LIMITS } from '../../src/live/limits.ts';
import { LINK_LIFE_MS } from '../../src/live/passes.ts';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { openWorld } from '../support/open-world.ts';
import { launchBot, makeFolder } from '../support/program.ts';
import { freePort } from '../support/redis.ts';
import { deleteData } from '../support/seasons.ts';
import { arrive, linkFor, openLive, PUBLIC_URL, startHerding } from './rig.ts';

async function open() {
  const world = await openWorld();
  return { world, site: await openLive(world), one: world.one, two: world.two };
}

describe('signing in', () => {
  test('a link works once, even when used twice at once, and neither secret is stored', async () => {
    const { world, site, one } = await open();
    await one.run('herd', { live: true });
    const link = linkFor(world, one);
    const answers = await Promise.all([1, 2, 3].map(async () => (await site.signIn(link)).json()));
    const tickets = answers.flatMap(({ ticket }) => ticket ?? []);
    expect(tickets).toHaveLength(1);
    expect(await (await site.signIn(link)).json()).toEqual({ obstacle: 'linkUsed' });
    for (const secret of [tickets[0], link.split('#')[1]]) expect(await world.dump()).not.toContain(secret);
  });

  test('a link expires, and so does a ticket', async () => {
    const { world, site, one, two } = await open();
    for (const player of [one, two]) await player.run('herd', { live: true });
    world.now += LINK_LIFE_MS - 1;
    const page = await site.open(one);
    world.now += 1;
    expect(await site.ticketFor(two)).toBeUndefined();
    world.now += DAY;
    expect(await (await site.greet(page.ticket)).closed).toBe('signedOut');
  });

  test('a link is no ticket, and a ticket no link', async () => {
    const { world, site, one } = await open();
    await one.run('herd', { live: true });
    expect(await (await site.greet(linkFor(world, one).split('#')[1])).closed).toBe('signedOut');
    expect((await site.signIn(`#${await site.ticketFor(one)}`)).status).toBe(403);
  });

  test('a ticket opens its own game as its own player, whatever else the page names', async () => {
    const { world, site, one, two } = await open();
    const own = await startHerding(site, one);
    await two.run('herd', { live: true });
    const ticket = await site.ticketFor(two);
    const other = await site.connect();
    other.say({ type: 'hello', ticket, sessionId: own.sight.id, player: { id: one.id } });
    expect((await other.until(() => other.sight)).you).toBe(two.id);
    expect(other.sight.id).not.toBe(own.sight.id);
    other.say({ type: 'hello', ticket: own.ticket });
    expect(await other.closed).toBe('misbehaved');

    const watcher = await arrive(world, site, world.three);
    await watcher.input({ type: 'ready' });
    await site.run(200);
    expect(watcher.frame).toMatchObject({ phase: 'waiting', watchers: 1 });
    expect(await watcher.next()).toBe('Start the next game in Discord.');
  });

  test.each(['https://other.example', `${PUBLIC_URL}.other.example`, 'http://games.example', 'null', null])(
    'the origin %s is refused, and uses up no link',
    async (origin) => {
      const { world, site, one } = await open();
      await one.run('herd', { live: true });
      expect((await site.signIn(linkFor(world, one), origin)).status).toBe(403);
      await expect(site.connect(origin)).rejects.toThrow('403');
      await site.open(one);
    },
  );

  test('a body that is too long, or not JSON, is refused', async () => {
    const { site } = await open();
    const post = async (body) =>
      (await fetch(`${site.url}/api/link`, { method: 'POST', headers: { origin: PUBLIC_URL }, body })).status;
    const bodies = ['{}'.padEnd(LIMITS.messageBytes), '{}'.padEnd(LIMITS.messageBytes + 1), '{', 'null', '{"link":1}'];
    expect(await Promise.all(bodies.map(post))).toEqual([403, 413, 400, 403, 403]);
  });
});

describe('the server decides', () => {
  test('a dog runs no faster for being told more often, or for other steps', async () => {
    const { site, one } = await open();
    const page = await startHerding(site, one);
    for (let number = 1; number <= 30; number++) {
      for (const step of [0, number, number + 1])
        page.say({ type: 'input', input: { type: 'go', to: { x: 1000, y: -1000 }, step, number } });
      await page.input({ type: 'settings', settings: { ...page.frame.settings, dogSpeed: 2 } });
      await site.run(50);
    }
    await page.caughtUp();
    const dogs = page.heard.flatMap(({ frame }) => frame?.dogs[0] ?? []);
    const strides = dogs.slice(1).map(({ x, y }, index) => Math.hypot(x - dogs[index].x, y - dogs[index].y));
    expect(Math.max(...strides)).toBeCloseTo(DOG_SPEED, 1);
    expect(page.frame.step).toBe(30);
  });

  test('a page can send no checkpoint, none of the engine’s commands, and only listed choices', async () => {
    const { world, site, one } = await open();
    const page = await startHerding(site, one);
    const before = await world.dump();
    const checkpoint = { type: 'checkpoint', from: 0, to: 100, cues: [] };
    for (const command of [checkpoint, { type: '!end' }, { type: '!cancel' }, { type: '!begin' }, { type: 'join' }])
      expect(await page.send(command)).toBeTruthy();
    for (const choices of [{ level: 900 }, { level: 1.5 }, { dogSpeed: 50 }, { dogs: 4 }, { score: 99 }])
      expect(await page.next(choices)).toBeTruthy();
    expect(await world.dump()).toBe(before);
  });
});

describe('a socket is dropped, while another game goes on', () => {
  async function beside() {
    const { world, site, one, two } = await open();
    const bystander = await startHerding(site, two);
    await one.run('herd', { live: true });
    const isUnharmed = async () => {
      await bystander.caughtUp();
      const { step } = bystander.frame;
      await site.run(SECOND);
      await bystander.caughtUp();
      return bystander.frame.step === step + 20;
    };
    return { world, site, page: await site.open(one), isUnharmed };
  }

  test('for a message that is malformed or too long', async () => {
    const { site, page, isUnharmed } = await beside();
    const ping = '{"type":"ping","at":0}';
    const go = (x) => JSON.stringify({ type: 'input', input: { type: 'go', to: { x, y: 0 }, step: 0, number: 1 } });
    const texts = ['', '{', 'null', '[]', '{"type":"win"}', '{"type":"command","id":1}', '['.repeat(2000)];
    for (const message of [...texts, go(1e9), go('1'), Buffer.from(ping)]) {
      const sender = await site.enter(page.ticket);
      sender.socket.send(message);
      expect(await sender.closed).toBe('misbehaved');
    }
    const sender = await site.enter(page.ticket);
    sender.socket.send(ping.padEnd(LIMITS.messageBytes));
    await sender.caughtUp();
    sender.socket.send(ping.padEnd(LIMITS.messageBytes + 1));
    expect(await sender.closed).toBe(1009);
    expect(await isUnharmed()).toBe(true);
  });

  test('for too many messages', async () => {
    const { site, page, isUnharmed } = await beside();
    const { burst, perSecond } = LIMITS.messages;
    page.isSilent = true;
    // Its greeting was one.
    for (let sent = 1; sent < burst; sent++) await page.caughtUp();
    await site.run(SECOND);
    for (let sent = 0; sent < perSecond; sent++) await page.caughtUp();
    await expect(page.caughtUp()).rejects.toThrow('misbehaved');
    expect(await isUnharmed()).toBe(true);
  });

  test('for too many requests', async () => {
    const { page, isUnharmed } = await beside();
    await page.next();
    for (let sent = LIMITS.requestsInANext; sent < LIMITS.requests.burst; sent++) await page.send({ type: 'join' });
    await expect(page.send({ type: 'join' })).rejects.toThrow('misbehaved');
    expect(await isUnharmed()).toBe(true);
  });

  test('for speaking before it greets, never greeting, or falling silent', async () => {
    const { site, page, isUnharmed } = await beside();
    await expect((await site.connect()).caughtUp()).rejects.toThrow('misbehaved');
    const stranger = Object.assign(await site.connect(), { isSilent: true });
    page.isSilent = true;
    await site.run(LIMITS.helloMs - SECOND);
    expect(stranger.isOpen).toBe(true);
    await site.run(SECOND);
    expect(await stranger.closed).toBe(1013);
    await site.run(LIMITS.silentMs - LIMITS.helloMs - SECOND);
    expect(page.isOpen).toBe(true);
    await site.run(SECOND);
    expect(await page.closed).toBe(1013);
    expect(await isUnharmed()).toBe(true);
  });

  test('for doing nothing but ping', async () => {
    const { site, one } = await open();
    await one.run('herd', { live: true });
    const page = await site.open(one);
    await site.run(LIMITS.idleMs - SECOND);
    await page.caughtUp();
    await site.run(SECOND);
    expect(await page.closed).toBe('idle');
  });

  test('for not reading', async () => {
    const { site, one, two } = await open();
    await one.run('herd', { live: true });
    const page = await site.open(one);
    // The system's own buffers would take megabytes to fill, so the server's end is held shut instead.
    const connection = site.connections.at(-1);
    connection.cork();
    page.isSilent = true;
    let unread = 0;
    while (!connection.destroyed) {
      unread = connection.writableLength;
      const heard = once(connection, 'data');
      page.say({ type: 'input', input: { type: 'pause' } });
      await heard;
      await site.run(50);
    }
    expect(unread).toBeGreaterThan(LIMITS.unreadBytes);
    expect(unread).toBeLessThan(LIMITS.unreadBytes + 2000);
    expect(await page.closed).toBe(1006);
    await startHerding(site, two);
  });

  test('to make way for a newer stranger, so that a crowd of them keeps no player out', async () => {
    const { site, page, isUnharmed } = await beside();
    const strangers = [];
    while (strangers.length < LIMITS.strangers) strangers.push(Object.assign(await site.connect(), { isSilent: true }));
    await site.enter(page.ticket);
    expect(await strangers[0].closed).toBe(1006);
    expect(strangers[1].isOpen).toBe(true);
    expect(await isUnharmed()).toBe(true);
  });

  test('when its player opens one too many', async () => {
    const { world, site, page, isUnharmed } = await beside();
    for (let opened = 0; opened < LIMITS.socketsToAPlayer; opened++) {
      await page.caughtUp();
      await startHerding(site, world.one.in(world.newChannel()));
    }
    expect(await page.closed).toBe('replaced');
    expect(await isUnharmed()).toBe(true);
  });
});

describe('whoever is no longer welcome', () => {
  test('a blocked player is put out of a running game, and stays out', async () => {
    const { world, site, one } = await open();
    const page = await startHerding(site, one);
    await world.moderator.run('parlour block', { player: one.user });
    await site.run(LIMITS.reviewMs);
    expect(await page.closed).toBe('signedOut');
    expect(await (await site.greet(page.ticket)).closed).toBe('signedOut');
  });

  test('a player who deletes their data is put out, and nothing of them is saved afterwards', async () => {
    const { world, site, one } = await open();
    const page = await startHerding(site, one);
    await site.run(SECOND);
    await deleteData(one);
    expect(await page.closed).toBe('gone');
    await site.run(2 * SECOND);
    for (const trace of [one.id, page.sight.id]) expect(await world.dump()).not.toContain(trace);
  });

  test('so is a partner, whose game ends', async () => {
    const { world, site, one, two } = await open();
    await one.run('herd', { live: true, dogs: 2 });
    const [first, second] = [await site.open(one), await arrive(world, site, two)];
    for (const page of [first, second]) await page.input({ type: 'ready' });
    await site.run(SECOND);
    await deleteData(two);
    expect(await second.closed).toBe('signedOut');
    await site.run(2 * SECOND);
    await first.until(() => first.sight.isOver);
    expect(JSON.stringify(first.sight) + (await world.dump())).not.toContain(two.id);
  });

  test.each([
    ['time passes', ({ site }) => site.run(LIMITS.reviewMs)],
    ['the game moves on', ({ page }) => page.next()],
    ['they send a command', ({ watcher }) => watcher.say({ type: 'command', id: 1, command: { type: 'join' } })],
  ])('so is a watcher, when %s', async (_, happen) => {
    const { world, site, one, two } = await open();
    const page = await startHerding(site, one);
    const watcher = await arrive(world, site, two);
    await deleteData(two);
    await happen({ site, page, watcher });
    expect(await watcher.closed).toBe('signedOut');
    expect(await world.dump()).not.toContain(two.id);
  });
});

test('the real program’s public port serves the page, and nothing else', async () => {
  const [folder, discord] = [makeFolder(), await StandIn.start()];
  const [PUBLIC_PORT, PORT] = [await freePort(), await freePort()];
  const program = await launchBot(discord, { cwd: folder.path, env: { PUBLIC_URL, PUBLIC_PORT, PORT } });
  onTestFinished(() => program.stop().then(() => Promise.all([discord.close(), folder.remove()])));
  // Unlike `fetch`, this sends a path as it is written.
  const statusOf = async (path, port = PUBLIC_PORT) =>
    (await once(get({ host: '127.0.0.1', port, path }), 'response'))[0].resume().statusCode;

  const html = await (await fetch(`http://127.0.0.1:${PUBLIC_PORT}/`)).text();
  expect(await statusOf(`/${/[\w-]+\.js/.exec(html)[0]}`)).toBe(200);
  expect([await statusOf('/metrics', PORT), await statusOf('/', PORT)]).toEqual([200, 404]);
  const files = ['/../src/cli.js', '/%2e%2e/src/cli.js', '/..%2f..%2fpackage.json', '/data/parlour.sqlite', '/.env'];
  for (const path of ['/metrics', '/healthz', '/../playground/index.html', '/api/v10/gateway', '/api/link', ...files])
    expect([path, await statusOf(path)]).toEqual([path, 404]);
});
