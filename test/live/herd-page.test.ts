import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openingOf, playOn } from '../../src/games/herd/live/drive.ts';
import { demonstration } from '../../src/games/herd/web/demo.ts';
import { launchBrowser, skipBrowser } from '../support/browser.ts';
import { openWorld } from '../support/open-world.ts';
import { openPhone, serveLive } from './browser.ts';
import { linkFor } from './rig.ts';
import { clearLevel, drawnDog, screenOf, watchSocket } from './shepherd.ts';

const soon = (read) => expect.poll(read, { timeout: 15_000, interval: 30 });

test('the demonstration gets every sheep home', () => {
  expect(demonstration().moments.at(-1)).toMatchObject({ sheepLeft: 0, sheep: [], ending: 1 });
});

describe.skipIf(skipBrowser)('the herding page', { timeout: 120_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  }, 60_000);
  afterAll(() => browser?.close());

  async function visit(world, player) {
    const phone = await openPhone(browser, linkFor(world, player));
    const button = (name) => phone.page.getByRole('button', { name, exact: true });
    return { ...phone, button, seen: await watchSocket(phone) };
  }

  async function start(options = {}) {
    const world = await openWorld();
    await serveLive(world);
    await world.one.run('herd', { live: true, ...options });
    return { world, ...(await visit(world, world.one)) };
  }

  test('touches clear level 1, and the browser replays it to the same bits as Node', async () => {
    const phone = await start();
    const { page, seen, button } = phone;
    await page.getByText('Sheep left: 15').waitFor();
    await clearLevel(phone, seen);
    await page.getByText('Sheep left: 0').waitFor();
    await page.getByText(`+${seen.sight.points} points`).waitFor();

    await button('Replay').tap();
    const { puzzle, cues, drive } = seen.sight.view;
    const replayed = JSON.parse(await page.locator('[data-replayed]').getAttribute('data-replayed'));
    expect(replayed).toEqual(playOn(puzzle, openingOf(puzzle, 1), cues, Infinity));
    expect(replayed).toEqual(drive);

    const scrubber = page.getByRole('slider');
    const place = async () => Number(await scrubber.inputValue());
    await scrubber.fill('40');
    await page.getByText('Sheep left: 15').waitFor();
    await button('2×').tap();
    await button('Backward').tap();
    await soon(place).toBe(0);
    await button('Forward').tap();
    await soon(place).toBeGreaterThan(5);

    await button('Close').tap();
    await button('Next level').tap();
    await page.getByText('Sheep left: 20').waitFor();
    expect(phone.errors).toEqual([]);
  });

  test('a drag is run in order; the sliders pause, unrank, and go on to another level', async () => {
    const { page, seen, button, drag, errors } = await start();
    await button('Ready').tap();
    await page.locator('[data-phase=running]').waitFor();
    const path = Array.from({ length: 30 }, (_, index) => ({ x: 380, y: 450 - 13 * index }));
    await drag(path.map(await screenOf(page)));
    await soon(() => seen.frame.dogs[0]).toMatchObject({ ...path.at(-1), ahead: [] });
    await soon(() => drawnDog(page)).toEqual(path.at(-1));
    expect(seen.inputs.filter(({ type, to }) => type === 'go' && !to.follows)).toMatchObject([{ to: path[0] }]);

    await button('Settings').tap();
    await soon(() => seen.frame.phase).toBe('waiting');
    await page.getByRole('dialog').getByText('unranked').waitFor();
    await page.getByRole('slider', { name: 'Dog speed' }).fill('1.5');
    await soon(() => seen.frame).toMatchObject({ phase: 'waiting', settings: { dogSpeed: 1.5 } });
    await button('Close').tap();
    await button('Levels').tap();
    await button('Level 3').tap();
    await page.getByText('Sheep left: 30').waitFor();
    expect(seen.sight.view).toMatchObject({ level: 3, isRanked: false, drive: { settings: { dogSpeed: 1.5 } } });
    expect(errors).toEqual([]);
  });

  test('a double tap on Ready does not take it back, though a later tap does', async () => {
    const { page, seen, button, devtools } = await start({ dogs: 2 });
    const { x, y, width, height } = await button('Ready').boundingBox();
    const startedAt = Date.now() / 1000;
    // The touches carry their own times, so that a slow machine can't stretch the gap between them.
    const tapAt = async (seconds) => {
      const [point, timestamp] = [{ x: x + width / 2, y: y + height / 2 }, startedAt + seconds];
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp: timestamp + 0.02,
      });
    };
    await tapAt(0);
    await button('Not ready').waitFor();
    await tapAt(0.2);
    await tapAt(2);
    await page.getByText('Tap or drag').waitFor();
    expect(seen.inputs.map(({ type }) => type)).toEqual(['ready', 'pause']);
  });

  test('it plays by keyboard, goes on after a reload, and pauses when hidden', async () => {
    const { page, seen, button, errors } = await start();
    const run = async (key, isThere) => {
      await button('Ready').waitFor();
      await page.keyboard.press('Space');
      await page.locator('[data-phase=running]').waitFor();
      const from = seen.frame.dogs[0];
      await page.keyboard.down(key);
      await soon(() => isThere(from, seen.frame.dogs[0])).toBe(true);
      await page.keyboard.up(key);
      await soon(() => seen.frame.dogs[0].ahead).toEqual([]);
    };
    await run('ArrowUp', (from, to) => to.y < from.y - 80);
    await page.reload();
    await page.getByText('Paused').waitFor();
    await run('a', (from, to) => to.x < from.x - 40);
    await page.keyboard.press('Escape');
    await soon(() => seen.frame.phase).toBe('waiting');

    await button('Ready').tap();
    await page.locator('[data-phase=running]').waitFor();
    // A headless browser never hides a tab.
    await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
    await page.getByText('Paused').waitFor();
    expect(errors).toEqual([]);
  });

  test('two dogs share a flock, which runs on while one drops out and returns', async () => {
    const { world, ...one } = await start({ dogs: 2 });
    // The longest clock leaves a slow machine time for three pages.
    await one.button('Settings').tap();
    await one.page.getByRole('slider', { name: 'Time allowed' }).fill('2');
    await one.button('Close').tap();
    await world.two.press(world.discord.messages(world.channel, world.two.user).at(-1), 'Play live');
    const two = await visit(world, world.two);
    const send = async (phone, seat, point) => {
      await phone.page.locator('[data-phase=running]').waitFor();
      await phone.drag([(await screenOf(phone.page))(point)]);
      await soon(() => one.seen.frame.dogs[seat]).toMatchObject(point);
    };
    await one.button('Ready').tap();
    await two.page.getByRole('listitem').filter({ hasText: 'ready' }).waitFor();
    expect(one.seen.frame.phase).toBe('waiting');
    await two.button('Ready').tap();
    await send(two, 1, { x: 350, y: 300 });

    const link = two.page.url();
    await two.page.goto('about:blank');
    await one.page.getByRole('listitem').filter({ hasText: 'away' }).waitFor();
    await send(one, 0, { x: 380, y: 450 });

    await two.page.goto(link);
    await send(two, 1, { x: 300, y: 250 });
    await soon(() => drawnDog(two.page)).toEqual({ x: 300, y: 250 });
    expect(two.seen.inputs.flatMap(({ number }) => number ?? [])).toEqual([1, 2]);
    expect(await one.page.getByText('away').count()).toBe(0);

    await world.three.press(world.discord.messages(world.channel, world.three.user).at(-1), 'Play live');
    const watcher = await openPhone(browser, linkFor(world, world.three));
    await watcher.page.getByText('1 watcher').waitFor();
    expect(await watcher.page.getByRole('navigation').getByRole('button').allInnerTexts()).toEqual(['Instructions']);
    expect([...one.errors, ...two.errors, ...watcher.errors]).toEqual([]);
  });
});
