import { readFile } from 'node:fs/promises';
import type { Client } from 'discord.js';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { type Playground, startPlayground } from '../../src/playground/playground.ts';
import { launchBrowser, PHONE, skipBrowser, Tab, type TabOptions } from '../support/browser.ts';
import { startEchoBot } from './echo-bot.ts';

describe.skipIf(skipBrowser)('the page', () => {
  let browser: Browser;
  let playground: Playground;
  let bot: Client;
  let tabs: Tab[];

  async function start(port: number) {
    playground = await startPlayground({ host: '127.0.0.1', port });
    bot = await startEchoBot(playground);
  }
  async function stop() {
    await bot.destroy();
    await playground.close();
  }
  async function open(options?: TabOptions) {
    const tab = await Tab.open(browser, playground.url, options);
    tabs.push(tab);
    return tab;
  }
  const seen = (tab: Tab, text: string) => tab.page.getByText(text).first().waitFor();
  const suggestions = (tab: Tab) => tab.page.getByRole('option').locator('b').allInnerTexts();

  beforeAll(async () => {
    browser = await launchBrowser();
  });
  beforeEach(() => {
    tabs = [];
    return start(0);
  });
  afterEach(async () => {
    await Promise.all(tabs.map((tab) => tab.close()));
    await stop();
    expect(tabs.flatMap(({ errors }) => errors)).toEqual([]);
  });
  afterAll(() => browser.close());

  test('builds a command by keyboard alone: choices, autocomplete, numbers, users and channels', async () => {
    const tab = await open();
    const { keyboard } = tab.page;
    const typeThen = async (text: string, ...keys: string[]) => {
      await keyboard.type(text);
      for (const key of keys) await keyboard.press(key);
    };
    await typeThen('/ec', 'Enter');
    expect(await suggestions(tab)).toEqual(['level', 'pet', 'count', 'who', 'where']);
    await typeThen('', 'Tab', 'Enter');
    await typeThen('pet:shee');
    await expect.poll(() => suggestions(tab), { timeout: 10_000 }).toEqual(['Sheep dog', 'Sheep']);
    await typeThen('', 'ArrowDown', 'Enter');
    await typeThen('who:two', 'Enter');
    await typeThen('whe', 'Enter', 'ArrowUp', 'Enter');
    await typeThen('count:10', 'Enter');
    await seen(tab, 'count must be at most 9.');
    await typeThen('', 'Backspace', 'Enter');
    await seen(tab, '[0,"id:Sheep dog","Player Two","lounge",1]');
  });

  test('draws each component at phone width, and sends presses and picks', async () => {
    const tab = await open({ viewport: PHONE });
    const message = await tab.command('/show');
    expect(await message.getByRole('heading').innerText()).toBe('Showcase');
    expect(
      await message
        .getByRole('img', { name: 'A lawn' })
        .evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBe(320);
    expect(await message.evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
    expect(await tab.button(message, 'Spent').isDisabled()).toBe(true);
    expect(await message.innerText()).toMatch(/for @Player One/);

    expect(await message.getByText('hidden').isVisible()).toBe(false);
    await tab.button(message, 'Reveal spoiler').click();
    await seen(tab, 'hidden');
    const countdown = message.locator('.rich-text time');
    await countdown.filter({ hasText: /^in \d+ seconds$/, hasNotText: await countdown.innerText() }).waitFor();

    const [download] = await Promise.all([tab.page.waitForEvent('download'), message.getByText('notes.txt').click()]);
    expect(await readFile(await download.path(), 'utf8')).toBe('Some notes');

    await message.getByRole('combobox').focus();
    for (const key of ['Enter', 'Space', 'ArrowUp', 'Space', 'ArrowUp', 'Space', 'Escape'])
      await tab.page.keyboard.press(key);
    await seen(tab, '["red","blue"]');

    await tab.button(message, '/echo').click();
    expect(await tab.input.inputValue()).toBe('/echo ');
    await tab.input.press('Escape');
    await tab.press(message, 'Count');
    expect(await message.innerText()).toContain('Pressed by Player One');
  });

  test('a modal keeps what was typed until its required fields are filled', async () => {
    const tab = await open();
    await tab.press(await tab.command('/show'), 'Form');
    await tab.page.keyboard.type('Woolly');
    await tab.page.keyboard.press('Enter');
    await seen(tab, 'Colour: choose at least 1.');
    await tab.modal.getByRole('combobox').click();
    await tab.modal.getByRole('option', { name: 'Green' }).click();
    await tab.modal.getByRole('radio', { name: 'Blue' }).check();
    await tab.modal.getByLabel('Agreed').check();
    await tab.modal
      .getByLabel('Notes')
      .setInputFiles({ name: 'n.txt', mimeType: 'text/plain', buffer: Buffer.from('n') });
    await tab.submit();
    await seen(tab, '["Woolly",["green"],"blue",true,"n.txt"]');
  });

  test('two tabs share public messages, and keep ephemeral ones and DMs to themselves', async () => {
    const [one, two] = [await open(), await open({ player: 'Player Two' })];
    const frames: string[] = [];
    two.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload))));
    const secret = await one.command('/say text:first secret private:true');
    await two.page.reload();
    await one.page.getByRole('button', { name: 'Parlour', exact: true }).click();
    await one.command('/say text:second secret');
    await one.page.getByRole('button', { name: 'games' }).click();
    await one.command('/say text:third secret private:true');
    await one.command('/show');
    await two.press(two.messages, 'Count');
    await seen(one, 'Pressed by Player Two');
    expect(frames.join()).toContain('Showcase');
    expect(frames.join()).not.toContain('secret');

    await one.button(secret, 'Dismiss message').click();
    await secret.waitFor({ state: 'detached' });
    await one.page.getByRole('button', { name: 'Player Three', exact: true }).click();
    await seen(one, 'Playing as Player Three');
    expect(await one.messages.count()).toBe(1);
  });

  test('only the moderator is offered the upload, which the bot then downloads', async () => {
    const [player, moderator] = [await open(), await open({ player: 'Moderator', channel: 'side-table' })];
    await player.input.fill('/');
    expect(await suggestions(player)).toEqual(['/show', '/say', '/echo', '/broken']);
    const reply = await moderator.command('/admin pack add', {
      file: { name: 'my words.csv', buffer: Buffer.from('café') },
    });
    expect(await reply.innerText()).toContain('Read: café');
  });

  test('a player who types a moderator’s command is offered that seat', async () => {
    const tab = await open();
    await tab.input.fill('/admin pack');
    await seen(tab, '/admin is for moderators.');
    await tab.input.press('Enter');
    await seen(tab, 'Playing as Moderator');
    await expect.poll(() => suggestions(tab)).toEqual(['/admin pack add']);
    await tab.input.fill('/nothing');
    await seen(tab, 'No command matches');
  });

  test('a link to a message scrolls to it, from its own channel or another', async () => {
    const tab = await open({ viewport: PHONE });
    const target = await tab.command('/say text:here');
    const channel = bot.channels.cache.find((each) => 'name' in each && each.name === 'games');
    const link = `/say text:[Go to the game](${channel.url}/${await target.getAttribute('data-id')})`;
    const isOnScreen = async () => (await target.boundingBox()).y >= 0;
    await tab.command('/show');
    await tab.command('/show');
    const near = await tab.command(link);
    expect(await isOnScreen()).toBe(false);
    await near.getByRole('link').click();
    await expect.poll(isOnScreen).toBe(true);

    const elsewhere = await open({ channel: 'lounge' });
    await (await elsewhere.command(link)).getByRole('link').click();
    await expect.poll(() => elsewhere.page.locator('article:focus').innerText()).toContain('here');
  });

  test('markup in text stays text', async () => {
    const tab = await open();
    const text = '<img src=x onerror=alert(1)> <b>b</b> [a](javascript:alert(1))';
    const body = (await tab.command(`/say text:${text}`)).locator('.rich-text');
    expect(await body.innerText()).toBe(text);
    expect(await body.locator('*').count()).toBe(0);
  });

  test('a breach is shown with its rule', async () => {
    await expect((await open()).command('/broken')).rejects.toThrow(/Duplicate custom_id: a.*400, code 50035/s);
  });

  test('an empty channel opens at its welcome on a short screen, and one with messages at its newest', async () => {
    const tab = await open({ viewport: { ...PHONE, height: 320 } });
    const top = async (selector: string) => (await tab.page.locator(selector).last().boundingBox()).y;
    expect(await top('.welcome')).toBe(await top('.timeline'));
    for (const text of ['one', 'two', 'three']) await tab.command(`/say text:${text}`);
    expect(await top('.welcome')).toBeLessThan(await top('.timeline'));
  });

  test('comes back after a restart, as the same player', async () => {
    const tab = await open({ player: 'Player Two' });
    const port = Number(new URL(playground.url).port);
    await stop();
    await seen(tab, 'Reconnecting');
    await expect(tab.command('/say text:gone')).rejects.toThrow('not running');
    await start(port);
    await tab.page.getByText('not running').waitFor({ state: 'detached', timeout: 10_000 });
    await tab.page.getByText('Reconnecting').waitFor({ state: 'detached' });
    await seen(tab, 'This is the real bot');
    expect(await (await tab.command('/say text:back')).innerText()).toMatch(/Player Two.*back/s);
  });
});
