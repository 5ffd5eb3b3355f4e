/** Each language's screens, as Discord and a phone would get them. Closing a world checks Discord's limits. */
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import four from '../../examples/four-in-a-row/src/index.ts';
import { builtInGames } from '../../src/app/games.ts';
import { hasGlyphs, needsComfortaa } from '../../src/render/coverage.ts';
import { startsOf } from '../../src/testing/starts.ts';
import { checkFit } from '../../src/testkit/index.ts';
import { Phones } from '../../src/testkit/phones.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { launchBrowser, skipBrowser } from '../support/browser.ts';
import { openWorld } from '../support/open-world.ts';
import { answersTo, busyFilmWorkers } from '../support/random-play.ts';
import { runEveryCommand } from '../support/tour.ts';

const written = vi.hoisted(() => new Map());

vi.mock('../../src/render/canvas.ts', async (original) => {
  const real = await original();
  const prototype = Object.getPrototypeOf(real.createCanvas(1, 1).getContext('2d'));
  const { fillText } = prototype;
  prototype.fillText = function (text, ...rest) {
    written.set(`${this.font} ${text}`, { text, isInComfortaa: this.font.includes('ParlourWide') });
    fillText.call(this, text, ...rest);
  };
  return real;
});

function undrawable() {
  expect(written.size).toBeGreaterThan(0);
  return [...written.values()].filter(({ text, isInComfortaa }) =>
    isInComfortaa ? !hasGlyphs(text) : needsComfortaa(text),
  );
}

const translated = LANGUAGES.filter((language) => language !== 'en');

describe.skipIf(skipBrowser)('on a phone', { timeout: 600_000 }, () => {
  const options = { answers: answersTo, workers: busyFilmWorkers, presses: 7 };
  beforeAll(async () => {
    options.browser = await launchBrowser();
  });
  afterAll(() => options.browser.close());

  describe.each(translated)('%s:', (locale) => {
    test.each([...builtInGames, four])('$id fits, with a glyph for every letter', async (game) => {
      // Only the words differ from English, so one size of board will do: the tallest.
      const size = game.options?.size ? { size: 10 } : {};
      const starts = startsOf(game).map(({ choices }) => ({ choices: { ...choices, ...size } }));
      await checkFit(game, { ...options, locale, starts });
      if (written.size > 0) expect(undrawable()).toEqual([]);
    });

    test('every command and page is within the limits, and none overflows', async () => {
      const world = await openWorld({ locale, workers: busyFilmWorkers });
      const phones = await Phones.open(options.browser, world, world.moderator);
      onTestFinished(() => phones.close());
      const seen = new Set();
      await runEveryCommand(
        world,
        async (_, message) => {
          const isOnShow = message.channelId === world.channel.id && !message.deleted;
          const shape = JSON.stringify(message.components).replace(/"custom_id":"[^"]*"|\d/g, '');
          if (!isOnShow || seen.has(shape) || (message.visibleTo ?? world.moderator.id) !== world.moderator.id) return;
          seen.add(shape);
          await phones.check(message, { mayScroll: true });
        },
        world.moderator,
      );
      expect(seen.size).toBeGreaterThan(40);
      expect(undrawable()).toEqual([]);
    });
  });
});
