/** Two bots on one Redis. Only the first hears Discord. `kill.test.ts` has real processes that die and hang. */
import { execFileSync } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Bot } from '../../src/app/bot.ts';
import { createLog } from '../../src/app/log.ts';
import { SECOND } from '../../src/base/time.ts';
import { LIMITS } from '../../src/live/limits.ts';
import { openBackend, openBus } from '../../src/store/open.ts';
import { createStore } from '../../src/store/store.ts';
import { openWorld } from '../support/open-world.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { arrive, offerTo, openLive, startHerding } from './rig.ts';

const PATIENTLY = { timeout: 60 * SECOND };

async function openTwo() {
  const redis = await startRedis();
  const [backend, ...buses] = await Promise.all([openBackend(redis.url), openBus(redis.url), openBus(redis.url)]);
  onTestFinished(() => Promise.all([backend, ...buses].map((each) => each.close())).then(redis.close));
  const world = await openWorld({ backend });
  const { games, workers } = world;
  const log = createLog('error', { write: (line) => world.logs.push(JSON.parse(line)) });
  const bot = new Bot({ games, workers, log, store: createStore(backend), rateLimit: 0, clock: () => world.now });
  onTestFinished(() => bot.close());
  const [first, second] = [await openLive(world, undefined, buses[0]), await openLive(world, { bot }, buses[1])];
  const savedStep = async ({ sight }) => (await world.engine.load(sight.id)).state.drive.step;
  return { redis, world, first, second, secondBot: bot, secondBus: buses[1], savedStep };
}

/** The room is in the second process, and Two reaches it through the first. */
async function runTogether({ world, first, second }) {
  await world.one.run('herd', { live: true, dogs: 2 });
  const [local, relayed] = [await second.open(world.one), await arrive(world, first, world.two)];
  for (const page of [local, relayed]) await page.input({ type: 'ready' });
  await runUntil(second, () => local.frame.phase === 'running');
  return { local, relayed };
}

function countListeners({ url }) {
  const channels = String(execFileSync('redis-cli', ['-u', url, 'pubsub', 'channels']));
  return channels.match(/live\/[\da-f-]{36}/g).length;
}

async function runUntil(site, isDone) {
  while (!isDone()) await site.run(50);
}

describe.skipIf(!hasRedis)('two processes', () => {
  test('a room lives in one, is played through the other, and takes both pages to the next game', async () => {
    const both = await openTwo();
    const { world, first, second } = both;
    const timers = first.timers();
    const { local, relayed } = await runTogether(both);
    await relayed.input({ type: 'go', to: { x: 300, y: 480 }, step: 0, number: 7 });
    await runUntil(second, () => local.frame.dogs[1].number === 7);
    await relayed.until(() => relayed.frame.dogs[1].number === 7);
    expect(first.timers()).toBe(timers);

    const watcher = await arrive(world, second, world.three);
    await local.next();
    for (const page of [relayed, watcher]) await page.until(() => page.sight.id === local.sight.id);
    expect(watcher.sight.view.players).toEqual([world.one.id, world.two.id]);
  });

  test('a press in one shows on a page in the other', async () => {
    const { world, second } = await openTwo();
    const game = await world.one.run('battleships');
    const page = await arrive(world, second, world.one);
    await world.one.giveUp(game);
    await page.until(() => page.sight.isOver);
  });

  test('one that stops saves the last step before the other takes over', async () => {
    const both = await openTwo();
    const { local, relayed } = await runTogether(both);
    await both.second.run(200);
    await both.secondBot.close();
    expect([await local.closed, await relayed.closed]).toEqual([1013, 1013]);
    const again = await both.first.enter(relayed.ticket);
    await again.caughtUp();
    expect(again.frame).toMatchObject({ phase: 'waiting', step: local.frame.step });
  });

  test.each(['running', 'paused'])('one that has lost a %s room saves nothing, and lets it go', async (phase) => {
    const { redis, world, first, second, secondBus, savedStep } = await openTwo();
    const stale = await startHerding(second, world.one);
    if (phase === 'paused') await stale.input({ type: 'pause' });
    await second.run(300);
    // Off the bus, it passes for dead.
    await secondBus.close();
    await expect.poll(() => countListeners(redis), PATIENTLY).toBe(1);
    const page = await first.enter(stale.ticket);
    await second.run(phase === 'running' ? SECOND : LIMITS.reviewMs);
    expect(await stale.closed).toBe(1013);
    expect(await savedStep(stale)).toBe(0);
    await page.input({ type: 'ready' });
    await first.run(SECOND);
    expect(await savedStep(page)).toBe(15);
  });

  test('after Redis restarts, the game goes on and each hears the other again', async () => {
    const both = await openTwo();
    const { redis, world, first, second, savedStep } = both;
    const { local, relayed } = await runTogether(both);
    await redis.stop();
    await second.run(2 * SECOND);
    await redis.start();
    await second.run(2 * SECOND);
    expect(await savedStep(local)).toBeGreaterThan(20);

    // Whichever of them now has the room, a page that is dropped comes back to it.
    const pages = [local, relayed];
    const meet = async () => {
      for (const [seat, site] of [second, first].entries()) {
        if (!pages[seat].isOpen) pages[seat] = await site.greet(pages[seat].ticket);
        if (pages[seat].sight) pages[seat].say({ type: 'input', input: { type: 'pause' } });
        await site.run(250);
      }
    };
    const isTogether = ({ isOpen, frame }) => isOpen && frame?.dogs.every(({ shepherd }) => shepherd !== 'away');
    await world.one.giveUp(offerTo(world, world.one));
    const haveHeard = () => pages.every((page) => isTogether(page) && page.sight.isOver);
    await expect.poll(() => meet().then(haveHeard), PATIENTLY).toBe(true);
  });
});
