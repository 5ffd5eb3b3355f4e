/** No second tap on one spot does what the player didn't choose, in any game or on any page. */
import { expect, onTestFinished, test } from 'vitest';
import { builtInGames } from '../../src/app/games.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { checkSecondTaps } from '../../src/testing/index.ts';
import { labelsOf } from '../../src/testing/messages.ts';
import { TappingTable } from '../../src/testing/second-taps.ts';
import { keepBusy, PAGES } from '../support/pages.ts';
import { answersTo, busyFilmWorkers } from '../support/random-play.ts';

const options = { answers: answersTo, workers: busyFilmWorkers };
const PAST_THE_GUARD = [400, 400];

test.each(builtInGames)('$id survives second taps', (game) => checkSecondTaps(game, options));

/** Each walk has a new moderator, since a first tap may rightly delete the last one's games. */
async function tapThrough(openPage, gapMs) {
  const table = await TappingTable.openFor({ workers: busyFilmWorkers, seed: 'pages', gapMs });
  onTestFinished(() => table.close());
  for (let walk = 0; walk < 6; walk++) {
    const player = table.player('Walker', { moderator: true }).in(table.newChannel());
    await keepBusy(table, player);
    let page = await openPage(player);
    for (let step = 0; step < 5; step++) {
      if (labelsOf(page).length === 0) page = await openPage(player);
      page = await table.doubleTap(player, page);
    }
  }
}

test.each(Object.keys(PAGES))('%s survives second taps', (name) => tapThrough(PAGES[name]));

test('a page that puts Yes under the finger is caught, once the gap is past the guard', async () => {
  await expect(tapThrough(PAGES['/me'], PAST_THE_GUARD)).rejects.toThrow(/same spot hit .* and deleted the record/);
});

test('a game that leaves a move under the finger is caught, once the gap is past the guard', async () => {
  const battleships = builtInGames.find(({ id }) => id === 'battleships');
  await expect(checkSecondTaps(battleships, { ...options, gapMs: PAST_THE_GUARD })).rejects.toThrow(/same spot hit/);
});

test('keys that close up as they are used are saved by the guard, and caught without it', async () => {
  const screen = (view, scene) => {
    const { parts, ...rest } = hangman.chat.screen(view, scene);
    const keys = parts.filter(Array.isArray).flat();
    const unused = keys.filter(({ label, disabled }) => label.length === 1 && !disabled);
    const row = unused.slice(0, 5).map((key, place) => ({ ...key, label: String(place + 1) }));
    return { ...rest, parts: [...parts.filter((part) => !Array.isArray(part)), row] };
  };
  const closingUp = { ...hangman, chat: { ...hangman.chat, screen } };
  const starts = [{ choices: { mode: 'classic' } }];
  await expect(checkSecondTaps(closingUp, { ...options, starts, gapMs: PAST_THE_GUARD })).rejects.toThrow(
    /played a move/,
  );
  await checkSecondTaps(closingUp, { ...options, starts });
});
