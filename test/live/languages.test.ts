/** Both live pages on the narrowest phone, in every language. Set PICTURES to a folder to look at them. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { text as liveText } from '../../src/chat/live.ts';
import { text as shipsText } from '../../src/games/battleships/text.ts';
import { buttonsOf, sessionIdOf } from '../../src/testing/messages.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { launchBrowser, skipBrowser } from '../support/browser.ts';
import { openWorld } from '../support/open-world.ts';
import { openPhone, serveLive } from './browser.ts';

const NARROW = { width: 320, height: 640 };
const AFTER_DOUBLE_TAP_MS = 420;

/** Runs in the page. */
function faultsOnPage() {
  const faults = [];
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const holder = node.parentElement.closest('button, h1, h2, p, li, .level, main');
    const room = holder.getBoundingClientRect();
    if (node.parentElement.closest('.painted')) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [box, ...others] = range.getClientRects();
      if (!box) continue;
      if (others.some(({ top }) => top >= box.top + box.height / 2)) faults.push(`${word} is broken`);
      if (box.left < Math.max(0, room.left) - 1 || box.right > Math.min(innerWidth, room.right) + 1)
        faults.push(`${word} overflows`);
    }
  }
  for (const line of document.querySelectorAll('h1, .level, button')) {
    if (line.scrollWidth > line.clientWidth) faults.push(`${line.textContent} is cut`);
  }
  const labels = [...document.querySelectorAll('.actions button, nav button')].map(({ textContent }) => textContent);
  return [...faults, ...labels.filter((label, at) => labels.indexOf(label) < at).map((label) => `${label} is twice`)];
}

describe.skipIf(skipBrowser)('at 320 px', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  }, 60_000);
  afterAll(() => browser?.close());

  test.each(LANGUAGES)('no word overflows or breaks in %s', async (locale) => {
    const world = await openWorld({ locale });
    const { one, discord, channel } = world;
    await serveLive(world);
    const newestLink = () =>
      discord
        .messages(channel, one.user)
        .flatMap(buttonsOf)
        .findLast(({ url }) => url?.includes('#')).url;
    const look = async (page, name, selector) => {
      await page.locator(selector).first().waitFor();
      if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/page-${name}-${locale}.png` });
      expect.soft(await page.evaluate(faultsOnPage), name).toEqual([]);
    };

    await one.run('herd', { live: true });
    const { page } = await openPhone(browser, newestLink(), NARROW);
    await look(page, 'herd', '.card.waiting');
    await page.locator('nav button').nth(1).tap();
    await look(page, 'settings', '.slider');

    const game = await one.run('battleships');
    await one.press(game, liveText.in(locale)('playLive'));
    await page.goto('about:blank');
    await page.goto(newestLink());
    await page.locator('.squares button').first().tap();
    await expect.poll(async () => JSON.stringify(await world.state(game)), { timeout: 15_000 }).toContain('"cell"');
    await look(page, 'battle', '.water');
    await world.engine.edit(sessionIdOf(game), (draft) => draft.stop({ kind: 'stop', cause: 'ended' }));
    const review = page.getByRole('button', { name: shipsText.in(locale)('review'), exact: true });
    await review.waitFor();
    await look(page, 'result', '.actions');
    await sleep(AFTER_DOUBLE_TAP_MS);
    await review.tap();
    await look(page, 'review', 'input');
  });
});
