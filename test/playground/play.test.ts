import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundledRiddles } from '../../src/packs/bundled.ts';
import { launchBrowser, PHONE, runPlayground, skipBrowser, Tab } from '../support/browser.ts';

// The real program deals at random, so each game is played in a way that reaches an end whatever is dealt.
describe.skipIf(skipBrowser)('a newcomer at phone width', () => {
  let browser: Browser;
  let playground: Awaited<ReturnType<typeof runPlayground>>;
  let tab: Tab;

  beforeAll(async () => {
    browser = await launchBrowser();
    playground = await runPlayground();
    tab = await Tab.open(browser, playground.url, { viewport: PHONE });
  });
  afterAll(async () => {
    await browser.close();
    await playground.close();
    expect(tab.errors).toEqual([]);
  });

  async function clickCommand(name: string) {
    await tab.page.getByRole('button', { name: 'Show commands' }).click();
    await tab.page.getByRole('option', { name }).first().click();
    await tab.page.getByRole('button', { name: 'Send', exact: true }).click();
    await tab.settle();
    return tab.newest();
  }

  test('plays hangman to the end', async () => {
    const game = await clickCommand('/hangman');
    expect(await game.innerText()).toContain('Lives: 6');
    await tab.press(game, 'E');
    expect(await game.innerText()).toContain('Used: E');
    for (const letter of 'AORITNSLCUDPMHGBFYWKVXZJQ') {
      if (await tab.button(game, 'Play again').isVisible()) break;
      await tab.press(game, letter);
    }
    expect(await game.innerText()).toMatch(/The word was \S+.*Play again/s);
  });

  test('plays battleships to the end', async () => {
    const game = await clickCommand('/battleships');
    await tab.press(game, 'Start');
    expect(await game.innerText()).toContain('Turns: 15');
    expect(
      await game.locator('.picture img').evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBeGreaterThan(300);
    for (let square = 0; square < 36 && !(await tab.button(game, 'Play again').isVisible()); square++) {
      await tab.press(game, 'ABCDEF'.charAt(square % 6));
      await tab.press(game, String(Math.floor(square / 6) + 1));
    }
    expect(await game.innerText()).toMatch(/(Out of turns|Every ship sunk).*Play again/s);
  });

  test('answers five riddles, and finds the run on the leaderboard', async () => {
    const game = await clickCommand('/riddle');
    await tab.press(game, 'Start');
    for (const number of [1, 2, 3, 4, 5]) {
      if (number > 1) await tab.press(game, 'Next riddle');
      const shown = await game.innerText();
      expect(shown).toContain(`Riddle ${number} of 5`);
      await tab.press(game, 'Answer');
      await tab.submit(bundledRiddles().find(({ riddle }) => shown.includes(riddle)).answers[0]);
    }
    expect(await game.innerText()).toContain('Score: 5 of 5');

    const board = await clickCommand('/leaderboard');
    await tab.pick(board, /riddle/i);
    expect(await board.getByRole('heading').innerText()).toMatch(/riddle/i);
    expect(await board.locator('.container').innerText()).toMatch(/Player One.*5/);
  });

  test('as the moderator, uploads a pack and plays from it', async () => {
    const moderator = await Tab.open(browser, playground.url, {
      player: 'Moderator',
      channel: 'lounge',
      viewport: PHONE,
    });
    const file = { name: 'rivers.csv', buffer: Buffer.from('word,clue\nThames,It runs through London\n') };
    expect(await (await moderator.command('/parlour pack add kind:words', { file })).innerText()).toContain(
      'Added rivers',
    );
    const game = await moderator.command('/hangman category:rivers');
    await moderator.press(game, 'Guess the word');
    await moderator.submit('thames');
    expect(await game.innerText()).toContain('Solved!');
  });
});
