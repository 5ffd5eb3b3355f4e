/** Every game fits a phone, and no page overflows the narrowest. */
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import four from '../../examples/four-in-a-row/src/index.ts';
import { battleships } from '../../src/games/battleships/index.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { herd } from '../../src/games/herd/index.ts';
import { riddle } from '../../src/games/riddle/index.ts';
import { buttonsOf } from '../../src/testing/messages.ts';
import { checkFit, Table } from '../../src/testkit/index.ts';
import { Phones } from '../../src/testkit/phones.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { launchBrowser, skipBrowser } from '../support/browser.ts';
import { keepBusy, PAGES } from '../support/pages.ts';
import { answersTo, busyFilmWorkers } from '../support/random-play.ts';

describe.skipIf(skipBrowser)('on a phone', { timeout: 600_000 }, () => {
  const options = { answers: answersTo, workers: busyFilmWorkers };
  beforeAll(async () => {
    options.browser = await launchBrowser();
  });
  afterAll(() => options.browser.close());

  test.each([hangman, battleships, riddle, herd, four])('$id fits', (game) => checkFit(game, options));

  test.each([6, 8, 10])('a duel of size %i fits with its seas named', async (size) => {
    const table = await Table.open({ workers: busyFilmWorkers });
    const { one, two } = table;
    const phones = await Phones.open(options.browser, table, one);
    onTestFinished(() => phones.close().then(() => table.close()));
    const game = await one.run('battleships', { opponent: two.user, size });
    await two.press(game, 'Accept');
    for (const player of [one, two]) await player.press(game, 'Ready');
    await phones.check(game);
  });

  test('hangman fits in every language', () => {
    const inEach = (mode) => LANGUAGES.slice(1).map((language) => ({ choices: { mode, language } }));
    const challenges = ['їжак', 'πρόβατο'].map((word) => ({ choices: { mode: 'challenge' }, form: [word] }));
    return checkFit(hangman, {
      ...options,
      presses: 7,
      starts: [...inEach('classic'), ...inEach('levels'), ...challenges],
    });
  });

  test('no page overflows, nor what its buttons open', async () => {
    const table = await Table.open({ workers: busyFilmWorkers });
    const player = table.player('W'.repeat(32), { moderator: true });
    const phones = await Phones.open(options.browser, table, player);
    onTestFinished(() => phones.close().then(() => table.close()));
    await keepBusy(table, player);
    const others = ['stats', 'parlour settings', 'parlour pack list'].map((name) => () => player.run(name));

    for (const openPage of [...others, ...Object.values(PAGES)]) {
      const page = await openPage(player);
      await phones.check(page, { mayScroll: true });
      for (const { custom_id: id, disabled, label } of buttonsOf(page)) {
        if (!id || disabled || /^(Yes|Resume|Play)/.test(label)) continue;
        await phones.check(await player.pressId(await openPage(player), id), { mayScroll: true });
      }
    }
  });

  const withPart = (partFor) => {
    const screen = (view, scene) => {
      const { parts, ...rest } = hangman.chat.screen(view, scene);
      return { ...rest, parts: [partFor(scene), ...parts] };
    };
    return { ...hangman, chat: { ...hangman.chat, screen } };
  };

  test.each([
    ['a list that appears in mid-game', ({ news }) => (news ? 'A line\n'.repeat(12) : ''), /room for \d+ px/],
    ['a label too long to show', ({ id }) => [{ id: id('long'), label: 'x'.repeat(34) }], /At 320 px, "x+" overflows/],
  ])('a game with %s is rejected', async (_, partFor, reason) => {
    const starts = [{ choices: { mode: 'classic' } }];
    await expect(checkFit(withPart(partFor), { ...options, starts })).rejects.toThrow(reason);
  });
});
