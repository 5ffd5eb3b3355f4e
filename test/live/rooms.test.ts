/** A room's life in one process: who is in it, what ends it, and what is saved. */
import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/base/time.ts';
import { END } from '../../src/engine/draft.ts';
import { LIMITS } from '../../src/live/limits.ts';
import { newRequest } from '../../src/live/ticker.ts';
import { openWorld } from '../support/open-world.ts';
import { arrive, offerTo, openLive, startHerding } from './rig.ts';

async function open() {
  const world = await openWorld();
  const site = await openLive(world);
  const savedStep = async ({ sight }) => (await world.engine.load(sight.id)).state.drive.step;
  return { world, site, savedStep, one: world.one, two: world.two };
}

async function together(world, site) {
  await world.one.run('herd', { live: true, dogs: 2 });
  const pages = [await site.open(world.one)];
  for (const player of [world.two, world.three]) pages.push(await arrive(world, site, player));
  for (const page of pages) await page.input({ type: 'ready' });
  await site.run(SECOND);
  return pages;
}

function end(world, { sight }, { id }) {
  return world.engine.act(sight.id, { id, name: 'Someone', moderates: null }, END, newRequest());
}

async function frameOf(page) {
  await page.caughtUp();
  return page.frame;
}

test('a guest cannot end a shared run, and its starter can', async () => {
  const { world, site, one, two } = await open();
  const [host, guest] = await together(world, site);
  expect(await guest.next()).not.toBeNull();
  await end(world, host, two);
  expect((await world.engine.load(host.sight.id)).ending).toBeNull();
  await end(world, host, one);
  expect((await world.engine.load(host.sight.id)).ending).not.toBeNull();
});

describe('the next game', () => {
  test('ends a solo game where it stood, and has a ticket of its own', async () => {
    const { world, site, savedStep, one } = await open();
    const page = await startHerding(site, one);
    const { sight } = page;
    await site.run(300);
    expect(await page.next({ level: 2 })).toBeNull();
    expect(page.sight.view.level).toBe(2);
    expect((await world.engine.load(sight.id)).ending).not.toBeNull();
    expect(await savedStep({ sight })).toBe(6);
    const { ticket } = page.heard.find(({ type }) => type === 'moved');
    expect((await site.enter(ticket)).sight.id).toBe(page.sight.id);
  });

  test('takes everyone along, and keeps the players’ seats from a watcher', async () => {
    const { world, site, one, two } = await open();
    const [first, second, watcher] = await together(world, site);
    await end(world, first, one);
    await second.next();
    for (const page of [first, watcher]) await page.until(() => page.sight.id === second.sight.id);
    expect(watcher.sight.view.players).toEqual([two.id, one.id]);
  });

  test('is one game when two ask at once', async () => {
    const { world, site, one } = await open();
    const [first, second] = await together(world, site);
    await end(world, first, one);
    expect(await Promise.all([first.next(), second.next()])).toEqual([null, null]);
    expect(first.sight.id).toBe(second.sight.id);
    expect((await world.dump()).match(/"key":"session:/g)).toHaveLength(2);
  });

  test('if refused, leaves this one running', async () => {
    const { site, one } = await open();
    const page = await startHerding(site, one);
    await site.run(300);
    expect(await page.next({ level: 900 })).toContain('900');
    await site.run(SECOND);
    expect(await frameOf(page)).toMatchObject({ phase: 'running', step: 26 });
  });
});

describe('coming and going', () => {
  test('a dropped connection closes the room, and the game resumes from that very step', async () => {
    const { world, site, one } = await open();
    const timers = site.timers();
    const page = await startHerding(site, one);
    await site.run(1100);
    const { sheep } = await frameOf(page);
    page.socket.terminate();
    await expect.poll(() => world.dump(), { timeout: 60 * SECOND }).not.toContain('"room:');
    expect(site.timers()).toBe(timers);

    const again = await site.enter(page.ticket);
    await site.run(SECOND);
    expect(await frameOf(again)).toMatchObject({ phase: 'waiting', step: 22, sheep });
    await again.input({ type: 'ready' });
    await site.run(SECOND);
    expect(await frameOf(again)).toMatchObject({ phase: 'running', step: 42 });
  });

  test('a second tab replaces the first, and pauses the game', async () => {
    const { site, one } = await open();
    const page = await startHerding(site, one);
    await site.run(300);
    const second = await site.enter(page.ticket);
    expect(await page.closed).toBe('replaced');
    await site.run(SECOND);
    expect(await frameOf(second)).toMatchObject({ phase: 'waiting', step: 6 });
  });

  test('a full room turns away a watcher, but not its player', async () => {
    const { world, site, one } = await open();
    await one.run('herd', { live: true });
    for (let seat = 0; seat < LIMITS.visitorsToARoom; seat++) await arrive(world, site, world.player(`Fan ${seat}`));
    await expect(arrive(world, site, world.two)).rejects.toThrow('full');
    await site.open(one);
  });
});

describe('from chat', () => {
  test('a game that is ended stops on its page', async () => {
    const { world, site, one } = await open();
    const page = await startHerding(site, one);
    await site.run(SECOND);
    await one.giveUp(offerTo(world, one));
    await site.run(SECOND);
    expect(await frameOf(page)).toMatchObject({ phase: 'over', step: 20 });
    expect(page.sight.isOver).toBe(true);
  });

  test('a game that is cancelled closes its page, for good', async () => {
    const { world, site, one } = await open();
    await one.run('herd', { live: true });
    const page = await site.open(one);
    await one.confirm(await one.run('games'), 'Cancel');
    expect(await page.closed).toBe('gone');
    expect(await (await site.greet(page.ticket)).closed).toBe('gone');
    expect(await world.dump()).not.toContain('"room:');
  });
});

describe('saving', () => {
  function breakStore({ backend }) {
    const { commit } = backend;
    const outage = { attempts: 0, end: () => Object.assign(backend, { commit }) };
    backend.commit = async () => {
      outage.attempts++;
      throw new Error('The disk is full');
    };
    return outage;
  }

  test('while the store fails a game stands still, a second ahead of it, and then carries on', async () => {
    const { world, site, savedStep, one } = await open();
    const page = await startHerding(site, one);
    const outage = breakStore(world);
    await site.run(3 * SECOND);
    expect([(await frameOf(page)).step, await savedStep(page)]).toEqual([20, 0]);
    expect(outage.attempts).toBeLessThan(6);
    expect(await page.next()).toContain('could not be saved');
    outage.end();
    await site.run(3 * SECOND);
    expect(await savedStep(page)).toBeGreaterThan(40);
  });

  test('after a longer failure it starts again from what was saved, paused', async () => {
    const { world, site, one } = await open();
    const page = await startHerding(site, one);
    await site.run(SECOND);
    const outage = breakStore(world);
    await site.run(7 * SECOND);
    expect(await page.closed).toBe(1013);
    outage.end();
    expect(await frameOf(await site.enter(page.ticket))).toMatchObject({ phase: 'waiting', step: 15 });
  });

  test('stopping the bot saves the very last step', async () => {
    const { world, site, one } = await open();
    const page = await startHerding(site, one);
    await site.run(1100);
    await world.restart();
    expect(await page.closed).toBe(1013);
    expect(site.timers()).toBe(0);
    const again = await (await openLive(world)).enter(page.ticket);
    expect(await frameOf(again)).toMatchObject({ phase: 'waiting', step: 22 });
  });
});
