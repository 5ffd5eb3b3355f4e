import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/base/time.ts';
import { textOf } from '../../src/testing/messages.ts';
import { launchBrowser, skipBrowser } from '../support/browser.ts';
import { openWorld } from '../support/open-world.ts';
import { emptyFleet, fire, secretFleet, startDuel } from '../support/playing.ts';
import { openPhone, serveLive } from './browser.ts';
import { linkFor, openLive } from './rig.ts';

const HOSTILE = '<img src=x onerror=alert(1)>**';
/** Longer than a double tap. */
const PAUSE_MS = 420;
const SOON = { timeout: 10_000, interval: 20 };

const squareOf = (name) => ({ column: name.charCodeAt(0) - 65, row: name.slice(1) - 1 });

describe.skipIf(skipBrowser)('the battleships page', { timeout: 90_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  }, 60_000);
  afterAll(() => browser?.close());

  async function openPage(world, player, game, size = 6) {
    await player.press(game, 'Play live');
    const phone = await openPhone(browser, linkFor(world, player));
    const { page } = phone;
    page.setDefaultTimeout(15_000);
    const water = await page.locator('.stage .water').boundingBox();
    const at = (name) => {
      const { column, row } = squareOf(name);
      return { x: water.x + ((column + 0.5) * water.width) / size, y: water.y + ((row + 0.5) * water.height) / size };
    };
    const button = (name) => page.getByRole('button', { name, exact: true });
    return {
      ...phone,
      at,
      button,
      touch: (...squares) => phone.drag(squares.map(at)),
      sees: (words) => page.getByText(words).first().waitFor(),
      press: (name) => sleep(PAUSE_MS).then(() => button(name).tap()),
    };
  }

  test('plays a duel against chat, from the invitation to the review', async () => {
    const world = await openWorld();
    await serveLive(world);
    const [host, guest] = [world.player(HOSTILE), world.two];
    const game = await host.run('battleships', { opponent: guest.user });
    const { page, errors, touch, sees, press, button } = await openPage(world, guest, game);
    await sees(`${HOSTILE} challenges you`);
    await press('Accept');
    await sees('Place your fleet');

    // Emptied, so that the ships come out of port to known places.
    await emptyFleet(world, guest, game);
    const moor = async (label, from, to, span) => {
      await sleep(PAUSE_MS);
      await button(label).first().tap();
      await page.locator(`.ship[aria-label*="${from}–"]`).waitFor();
      await sleep(200);
      await touch(from, 'C3', to);
      await button(`${label} ${span}`).waitFor();
    };
    await moor('Battleship (4)', 'A1', 'B6', 'B6–E6');
    await moor('Cruiser (3)', 'A1', 'A5', 'A5–C5');
    await moor('Cruiser (3)', 'A1', 'D4', 'D4–F4');
    await moor('Destroyer (2)', 'A1', 'E1', 'E1–F1');
    await moor('Destroyer (2)', 'A1', 'A2', 'A2–B2');
    await sleep(200);
    await touch('A2', 'B4', 'B5');
    await sees('would cross your cruiser at A5–C5');
    await sleep(200);
    await touch('A2');
    await button('Destroyer (2) A2–A3').waitFor();
    await press('Ready');
    await sees('Waiting for the other fleet');
    const mine = await secretFleet(world, game, 1);
    expect(mine.ships.join(' ')).toBe('B6 C6 D6 E6 A5 B5 C5 D4 E4 F4 E1 F1 A2 A3');
    await host.press(game, 'Ready');

    const { ships } = await secretFleet(world, game, 0);
    for (const [turn, square] of ships.entries()) {
      if ((await world.state(game)).turn === 0) {
        await fire(host, game, [mine.water[turn]]);
        await sees(`${HOSTILE} fired at ${mine.water[turn]}: miss.`);
      }
      await sees('Your turn');
      await touch(square);
      await expect.poll(() => textOf(game), SOON).toContain(`**${square}**`);
    }
    await sees('You win!');
    await sees('+10 points');
    expect(textOf(game)).toContain('Two wins!');
    expect(await page.locator('img').count()).toBe(0);

    const [accuracy] = /Accuracy: \d+%/.exec(textOf(await guest.press(game, 'Review')));
    await press('Review');
    await sees(accuracy);
    const picture = () => page.locator('.stage canvas').evaluate((canvas) => canvas.toDataURL());
    const fleet = await picture();
    await button('Next').tap();
    await button('Next').tap();
    await sees(`Shot 2: ${ships[1]},`);
    await button('Previous').tap();
    await sees(`Shot 1: ${ships[0]},`);
    expect(await picture()).not.toBe(fleet);
    await press('The other side');
    await sees(`${HOSTILE} · `);
    expect(errors).toEqual([]);
  });

  test('fires once for a double tap, never for a slide, and by keys', async () => {
    const world = await openWorld();
    await serveLive(world);
    const game = await world.one.run('battleships', { size: 10 });
    const { page, errors, devtools, at, touch, press, button } = await openPage(world, world.one, game, 10);
    const landed = (square) => page.getByRole('button', { name: `${square}, ` }).waitFor();

    // Either side of a grid line, and stamped 150 ms apart however slow the machine, with the first shot landed between.
    const [edge, y, now] = [(at('C3').x + at('D3').x) / 2, at('C3').y, Date.now() / 1000];
    const tap = async (x, timestamp) => {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    };
    await tap(edge - 4, now);
    await landed('C3');
    await tap(edge + 4, now + 0.15);

    await touch('H9', 'H7', 'H5');
    await press('Fire at H5');
    await landed('H5');
    await button('A1').focus();
    for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await landed('B2');
    expect((await world.state(game)).sides[1].chart.shots.map(({ cell }) => cell)).toEqual([22, 47, 11]);
    expect(errors).toEqual([]);
  });

  test('shows the computer’s reply to a player and a watcher, and plays again', async () => {
    const world = await openWorld();
    await serveLive(world);
    const game = await world.one.run('battleships', { mode: 'computer', size: 8 });
    const player = await openPage(world, world.one, game, 8);
    const watcher = await openPage(world, world.two, game, 8);
    await watcher.sees('You’re watching.');
    await player.press('Ready');
    await player.sees('Your turn');
    await player.touch('G2');
    for (const { sees } of [player, watcher]) await sees(/Computer: [A-H]\d/);
    await watcher.sees('One fired at G2');

    await world.one.giveUp(game);
    await watcher.sees('The computer wins!');
    expect(await watcher.button('Play again').count()).toBe(0);
    await player.press('Play again');
    await player.sees('Place your fleet');
    expect([...player.errors, ...watcher.errors]).toEqual([]);
  });

  test('restarts a paused clock', async () => {
    const world = await openWorld();
    const { game, second } = await startDuel(world, world.one, world.two);
    await world.restart(10 * MINUTE);
    await serveLive(world);
    await world.pass(0);
    const { page, sees, press } = await openPage(world, second.player, game);
    await sees('The clock is paused.');
    await press('Restart the clock');
    await expect.poll(() => page.getByRole('timer').innerText(), SOON).toMatch(/^(3:0|2:5)\d$/);
  });
});

/** All that the guest and a watcher are sent until the last shot, when the host has moved ships like this. */
async function overheard(placings) {
  const world = await openWorld();
  const site = await openLive(world);
  const game = await world.one.run('battleships', { opponent: world.two.user });
  const pages = [];
  for (const player of [world.one, world.two, world.three]) {
    await player.press(game, 'Play live');
    pages.push(await site.open(player));
  }
  const [host, guest, watcher] = pages;
  const play = async (page, command) => expect(await page.send(command)).toBeNull();

  await play(guest, { type: 'accept' });
  for (const command of placings) await play(host, command);
  for (const page of [host, guest]) await play(page, { type: 'ready' });
  // A hit, a sinking and misses, which both fleets answer alike.
  for (const name of ['A1', 'B1', 'C1', 'D1', 'F6', 'A2']) {
    const shooters = (await world.state(game)).turn === 0 ? [host, guest] : [guest, host];
    for (const page of shooters) await play(page, { type: 'fire', square: squareOf(name) });
  }
  for (const page of pages) await page.caughtUp();

  const ids = [host.sight, world.one, world.two, world.three].map(({ id }) => id);
  const heard = ({ heard }) => ids.reduce((all, id, at) => all.replaceAll(id, `id ${at}`), JSON.stringify(heard));
  return { host: heard(host), guest: heard(guest), watcher: heard(watcher), last: watcher.sight.view };
}

test('nothing sent to an opponent or a watcher depends on a hidden ship', async () => {
  const place = (name, index) => ({ type: 'place', index, square: squareOf(name), across: true });
  const one = await overheard([{ type: 'clear' }, ...['A1', 'A2', 'A3', 'A4', 'A5'].map(place)]);
  const other = await overheard([
    { type: 'clear' },
    ...['A1', 'A2', 'D3', 'E4', 'B6'].map(place),
    place('D5', 2),
    place('C4', 3),
  ]);
  expect(one.last.sides.map(({ fleet, chart }) => [fleet, chart.shots.length])).toEqual([
    [[], 6],
    [[], 6],
  ]);
  expect(other.host).not.toBe(one.host);
  expect(other.guest).toBe(one.guest);
  expect(other.watcher).toBe(one.watcher);
});
