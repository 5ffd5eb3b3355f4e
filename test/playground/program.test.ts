import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { DOUBLE_TAP_MS, launchBrowser, PHONE, runPlayground, skipBrowser, Tab } from '../support/browser.ts';
import { startRig, text, v2 } from './rig.ts';

describe.skipIf(skipBrowser)('the real program in a browser', { timeout: 120_000 }, () => {
  let browser: Browser;
  let playground: Awaited<ReturnType<typeof runPlayground>>;
  let tab: Tab;

  beforeAll(async () => {
    browser = await launchBrowser();
    playground = await runPlayground();
  });
  afterEach(async () => {
    await tab.close();
    expect(tab.errors).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    await playground.close();
  });

  /** A busy bot acknowledges first, and redraws the game later. */
  async function redrawn(game, action) {
    const edits = await game.getAttribute('data-edits');
    await action();
    await game.and(tab.page.locator(`:not([data-edits="${edits}"])`)).waitFor();
  }
  const play = (game, label) => redrawn(game, () => tab.press(game, label));

  test.each([
    [390, 'Player Two'],
    [320, 'Player Three'],
  ] as const)('herding fits a screen %d px wide, and its keys hold still', async (width, player) => {
    tab = await Tab.open(browser, playground.url, { player, viewport: { ...PHONE, width } });
    const game = await tab.command('/herd');
    await play(game, 'Start');
    const screen = await tab.page.locator('.timeline').boundingBox();
    const layouts = new Set();
    for (const label of ['C', '10', 'Wait', 'Hint']) {
      await play(game, label);
      await game.locator('.picture img').evaluate((image) => image.decode());
      const boxes = await game
        .locator('.picture img, .button')
        // It is in the heading, which may scroll off the top.
        .filter({ hasNotText: 'Play live' })
        .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
      for (const box of boxes) {
        expect(box.top).toBeGreaterThanOrEqual(screen.y);
        expect(box.bottom).toBeLessThanOrEqual(screen.y + screen.height);
        expect(box.right).toBeLessThanOrEqual(width);
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      }
      layouts.add(boxes.map(({ x, y }) => [Math.round(x), Math.round(y)]).join());
    }
    expect(layouts.size).toBe(1);
    expect(await tab.page.locator('.playing-as').evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  });

  test('by keyboard, the focus stays in the game when its control goes', async () => {
    tab = await Tab.open(browser, playground.url, { channel: 'side-table' });
    const game = await tab.command('/herd');
    const enter = async (message, label) => {
      await sleep(DOUBLE_TAP_MS);
      await tab.button(message, label).press('Enter');
      await tab.settle();
    };
    const staysInGame = () => expect.poll(() => game.locator(':focus').count()).toBe(1);
    await redrawn(game, () => enter(game, 'Start'));
    await staysInGame();

    await enter(game, 'More');
    await enter(await tab.newest(), 'Give up');
    await enter(await tab.newest(), 'Keep playing');
    await enter(await tab.newest(), 'Dismiss message');
    await expect.poll(() => tab.page.locator('article .button:focus').count()).toBe(1);

    while (await tab.button(game, 'Path').isVisible()) {
      await enter(game, 'Path');
      await tab.modal.waitFor();
      await tab.page.keyboard.type('H10 A10 H10 A10 H10 A10 H10 A10');
      await redrawn(game, () => tab.page.keyboard.press('Enter'));
      await tab.modal.waitFor({ state: 'detached' });
      await staysInGame();
    }
  });

  async function resume() {
    await tab.page.getByText('Reconnecting').waitFor({ state: 'detached' });
    await tab.page.getByText('This is the real bot').waitFor();
    await tab.press(await tab.command('/herd'), 'Resume');
    await expect.poll(() => tab.messages.last().innerText(), { timeout: 10_000 }).toContain('Sheep left');
    const game = await tab.newest();
    await play(game, 'Wait');
    return game;
  }

  test('the chat and its tokens survive a restart, and a damaged file costs only the chat', async () => {
    tab = await Tab.open(browser, playground.url, { player: 'Moderator', channel: 'lounge' });
    const before = await tab.command('/herd private:true');
    await play(before, 'Start');
    expect(await playground.restart()).toBe('');
    await tab.page.reload();
    expect(await before.locator('.picture img').evaluate((image) => image.decode().then(() => true))).toBe(true);
    expect(await (await resume()).innerText()).toContain('29.0 s');
    await expect.poll(() => before.innerText()).not.toContain('Sheep left');

    const damage = () => writeFileSync(join(playground.folder, 'data/playground.chat'), 'not a chat');
    expect(await playground.restart(damage)).toContain('The chat starts empty');
    await tab.page.reload();
    expect(await (await resume()).innerText()).toContain('28.0 s');
    expect(await before.count()).toBe(0);
  });
});

test('a saved chat keeps the locales of the players and the server', async () => {
  const [before, after] = [await startRig(), await startRig()];
  before.user.locale = 'de';
  before.server.locale = 'fr';
  after.discord.restoreChat(before.discord.saveChat(0));
  await Promise.all([before.close(), after.close()]);
  expect([after.user.locale, after.server.locale]).toEqual(['de', 'fr']);
});

test('a saved chat keeps the latest messages that fit', async () => {
  const rig = await startRig();
  const sent = [];
  for (const words of ['one', 'two', 'three']) sent.push(await rig.send(v2(text(words))));
  expect(rig.discord.saveChat(20_000).messages).toEqual(sent.slice(1));
  await rig.close();
});
