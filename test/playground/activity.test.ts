import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, PHONE, runPlayground, skipBrowser, Tab } from '../support/browser.ts';

describe.skipIf(skipBrowser)('live play in the playground', { timeout: 120_000 }, () => {
  let browser: Browser;
  let playground: Awaited<ReturnType<typeof runPlayground>>;

  beforeAll(async () => {
    [browser, playground] = await Promise.all([launchBrowser(), runPlayground()]);
  }, 60_000);
  afterAll(async () => {
    await browser.close();
    await playground.close();
  });

  /** The sound switch shows only once a game has come down the socket. */
  const hasGame = (page) => page.getByRole('button', { name: 'Turn sound on' }).waitFor();
  const sdkLoads = (page) =>
    page.evaluate(() => performance.getEntriesByType('resource').filter(({ name }) => /\/activity-/.test(name)).length);

  test('the real SDK signs in, reloads and lets another player join; the link needs no SDK', async () => {
    const one = await Tab.open(browser, playground.url.replace('127.0.0.1', 'localhost'), { viewport: PHONE });
    await one.command('/herd live:true dogs:2');
    await one.page.getByRole('button', { name: 'Open here' }).click();
    const frame = one.page.frameLocator('iframe');
    await hasGame(frame);
    const inside = one.page.frames()[1];
    expect(await sdkLoads(inside)).toBe(1);

    const reload = () => Promise.all([one.page.waitForEvent('framenavigated'), inside.evaluate('location.reload()')]);
    await Promise.all([
      one.page.waitForResponse((answer) => answer.request().method() === 'POST' && answer.ok()),
      reload(),
    ]);
    await hasGame(frame);
    // With no way to ask Discord, the frame's own ticket serves.
    await one.page.route('**/api/activity', (route) => route.abort());
    await reload();
    await hasGame(frame);

    const two = await Tab.open(browser, playground.url, { player: 'Player Two' });
    await two.page.getByRole('button', { name: 'Join Activity' }).click();
    await hasGame(two.page.frameLocator('iframe'));
    await one.page.getByRole('button', { name: 'Leave the Activity' }).click();
    await one.page.getByText('In the Activity: Player Two', { exact: true }).waitFor();

    const [popup] = await Promise.all([
      one.page.context().waitForEvent('page'),
      one.page.getByRole('link', { name: 'Open in browser' }).click(),
    ]);
    await hasGame(popup);
    expect(await sdkLoads(popup)).toBe(0);
    await one.settle();
    expect([...one.errors, ...two.errors]).toEqual([]);
  });

  test('a frame that Discord never answers says so', async () => {
    const page = await browser.newPage();
    await page.clock.install();
    // With no frame around it, the page hears its own handshake and nothing else.
    await page.addInitScript("addEventListener('message', () => { window.hasGreeted = true; })");
    await page.goto(`${playground.url}/live/?frame_id=1&instance_id=2&platform=mobile&mobile_app_version=300.0`);
    await expect.poll(() => page.evaluate('window.hasGreeted'), { timeout: 20_000 }).toBe(true);
    await page.clock.fastForward(10_000);
    await page.getByText('Discord couldn’t sign you in').waitFor({ timeout: 5000 });
  });
});
