import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/base/time.ts';
import { createServerApi } from '../../src/discord/server-api.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { instantOf } from '../../src/testing/discord/snowflakes.ts';
import { launchBrowser, PHONE, runPlayground, skipBrowser, Tab } from '../support/browser.ts';
import { startEchoBot } from './echo-bot.ts';

describe.skipIf(skipBrowser)('the server’s features on a phone', { timeout: 120_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function open(url) {
    const tab = await Tab.open(browser, url, { viewport: PHONE });
    onTestFinished(() => expect(tab.errors).toEqual([]));
    const named = (name) => tab.page.getByRole('button', { name, exact: typeof name === 'string' });
    const tap = (name) =>
      named(name)
        .click()
        .then(() => tab.settle());
    return { tab, page: tab.page, named, tap };
  }

  test('roles, pins, threads and events show, and the extra permissions can be switched off', async () => {
    const playground = await startPlayground({ host: '127.0.0.1', port: 0 });
    const bot = await startEchoBot(playground);
    onTestFinished(() => bot.destroy().then(playground.close));
    const idle = async () => {};
    playground.clock.timetable = { idle, runDue: idle, nextDue: async () => null, nextScheduled: async () => null };
    const api = createServerApi(bot.rest, bot.user.id);
    const server = bot.guilds.cache.first();
    const games = server.channels.cache.find(({ name }) => name === 'games');
    const { tab, page, named, tap } = await open(playground.url);
    const startsAt = Date.now() + DAY + MINUTE;
    expect(await page.locator('.sidebar').textContent()).toContain('Public games follow the server’s language');

    const board = await games.send(`The night starts <t:${Math.floor(startsAt / 1000)}:R>`);
    await api.setPin(games.id, board.id, true);
    await tap('Pinned messages');
    expect(await tab.modal.innerText()).toContain('The night starts in 1 day');
    await tap('Jump');
    await tab.modal.waitFor({ state: 'detached' });

    const name = 'Round 1: Player One against Player Three';
    for (const { id } of [board, await games.send('Another')]) await api.startThread(games.id, id, name);
    await tab.messages.last().getByRole('button', { name }).click();
    const shown = await tab.command('/show');
    expect(await page.locator('main .top').evaluate((top) => top.scrollWidth - top.clientWidth)).toBe(0);
    await tap('Back to #games');
    expect(await page.locator('.thread-card span').allInnerTexts()).toEqual(['0 messages ›', '1 message ›']);
    await tap('Channels and players');
    await page.getByRole('navigation').getByRole('button', { name }).last().click();
    await page.reload();
    await shown.waitFor();
    await tap('Back to #games');

    const player = bot.users.cache.find(({ globalName }) => globalName === 'Player One');
    await api.setRole(server.id, player.id, server.roles.cache.find(({ name }) => name === 'Champion').id, true);
    const event = { name: 'Game night', description: 'Three rounds', location: '#games', endsAt: startsAt + HOUR };
    await api.scheduleEvent(server.id, { ...event, startsAt });
    await tap('Channels and players');
    await named('Player One').getByText('Champion').waitFor();
    await tap('1 event');
    expect(await tab.modal.innerText()).toMatch(/in 1 day\s+Game night\s+Three rounds\s+#games/);
    await tap('Close');
    await tap('Skip one day');
    await tap('Skip one hour');
    await page.getByText('minutes ago').waitFor();
    await tap('Skip one hour');
    await named('1 event').waitFor({ state: 'detached' });
    await tap('To the next scheduled thing');
    await page.getByText('Nothing is scheduled.').waitFor();

    const lacking = () => api.lacking(server.id, games.id, ['PinMessages', 'CreateEvents']);
    expect(await lacking()).toEqual([]);
    await page.getByRole('switch', { name: 'Extra permissions' }).click();
    await page.getByRole('switch', { name: 'Extra permissions', checked: false }).waitFor();
    expect(await lacking()).toEqual(['PinMessages', 'CreateEvents']);
  });

  test('the real bot lives through a skipped week, and stays there after a restart', async () => {
    const playground = await runPlayground();
    onTestFinished(playground.close);
    const { tab, page, tap } = await open(playground.url);
    const game = await tab.command('/hangman');
    await tap('Channels and players');
    await tap('Skip one week');
    await expect.poll(() => game.getAttribute('data-edits')).not.toBe('0');

    expect(await playground.restart()).toBe('');
    await page.reload();
    const daysAhead = (instant) => Math.round((instant - Date.now()) / DAY);
    const reply = await tab.command('/hangman');
    expect(daysAhead(instantOf(await reply.getAttribute('data-id')))).toBe(7);
    expect(daysAhead(Date.parse(await page.locator('.clock time').getAttribute('datetime')))).toBe(7);
    await tab.press(reply, 'E');
  });
});
