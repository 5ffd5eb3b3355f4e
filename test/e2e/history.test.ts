/** HISTORY_DAYS, on games that are stored already. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/app/config.ts';
import { createParlour } from '../../src/app/index.ts';
import { DAY, dayOf, HOUR } from '../../src/base/time.ts';
import { HISTORY_INDEX } from '../../src/engine/records.ts';
import { HISTORY_DAYS } from '../../src/engine/session.ts';
import { packagePath } from '../../src/paths.ts';
import { EXPIRY_INDEX } from '../../src/store/ownership.ts';
import { restore } from '../../src/store/restore.ts';
import { ascending } from '../../src/store/sort-key.ts';
import { labelsOf, textOf } from '../../src/testing/messages.ts';
import { contentsOf, newUrl, open, plant } from '../store/fixtures.ts';
import { openWorld } from '../support/open-world.ts';
import { solveWord } from '../support/playing.ts';

async function restartWith(world, days) {
  await world.stopBots();
  await world.startBot({ HISTORY_DAYS: String(days) });
}

async function gamesLeftAfter(world, ms) {
  world.now += ms;
  await world.tick('housekeeping');
  return world.store.count(HISTORY_INDEX);
}

async function openRelease1(days) {
  const url = await newUrl('sqlite');
  await restore(url, packagePath('test/fixtures/1/backup.jsonl'));
  const world = await openWorld({ backend: (await open(url)).backend, env: { HISTORY_DAYS: String(days) } });
  world.now = JSON.parse(readFileSync(packagePath('test/fixtures/1/release.json'), 'utf8')).now + 1;
  return world;
}

test.each([7, 365])('changed to %i, it applies to a stored game, and players are told', async (days) => {
  const world = await openWorld();
  await solveWord(world, world.one, await world.one.run('hangman'));
  await restartWith(world, days);
  expect(textOf(await world.one.run('help'))).toContain(`your moves for ${days} days`);
  expect(await gamesLeftAfter(world, days * DAY - HOUR)).toBe(1);
  expect(textOf(await world.one.run('games'))).toContain(`kept for ${days} days`);
  expect(await gamesLeftAfter(world, HOUR)).toBe(0);
  expect(labelsOf(await world.one.run('games'))).toEqual([]);
});

test('raised, it keeps every game that was listed by a fixed expiry', async () => {
  const world = await openWorld({ env: { HISTORY_DAYS: '365' } });
  await solveWord(world, world.one, await world.one.run('hangman'));
  const { text } = (await contentsOf(world.backend)).find(({ key }) => key.startsWith('session:'));
  const entries = { [EXPIRY_INDEX]: ascending(world.now + 90 * DAY) };
  // More than two of the upgrade's batches.
  for (let copy = 0; copy < 150; copy++) await plant(world.backend, `session:${copy}`, text, entries);
  expect(await gamesLeftAfter(world, 100 * DAY)).toBe(151);
  expect(await gamesLeftAfter(world, 265 * DAY)).toBe(0);
});

test('lowered at the upgrade from release 1, results are corrected before their games go', async () => {
  const world = await openRelease1(3);
  await gamesLeftAfter(world, 10 * DAY);
  expect(textOf(await world.one.run('games'))).not.toContain('Score');
  expect(textOf(await world.one.run('stats'))).toMatch(/classic: played 1 .*best 4\n.*daily: played 1 .*best 6/);
});

test('at its lowest, it gives no second try at a daily puzzle, from the first zone to the last', async () => {
  const world = await openWorld({ env: { HISTORY_DAYS: String(HISTORY_DAYS.min) } });
  const play = async (zone, at) => {
    await gamesLeftAfter(world, at - world.now);
    await world.moderator.run('parlour timezone', { zone });
    return world.one.pressId(await world.one.run('daily'), 'c:daily:play:hangman');
  };
  const midnight = (dayOf(world.now) + 2) * DAY;
  await solveWord(world, world.one, await play('UTC+14', midnight - 14 * HOUR));
  expect(labelsOf(await play('UTC-12', midnight + 35 * HOUR))).not.toContain('Guess the word');
});

test.each([0, 2, 3651, 7.5, -1, Number.NaN])('%d is refused, as a variable and as an option', async (days) => {
  const message = 'HISTORY_DAYS must be a whole number from 3 to 3650.';
  expect(() => readConfig({ HISTORY_DAYS: String(days) })).toThrow(message);
  await expect(createParlour({ historyDays: days, databaseUrl: await newUrl('sqlite') })).rejects.toThrow(message);
});

test('/games says when open games run on to the next page', async () => {
  const world = await openWorld();
  const { one } = world;
  const more = 'More open games are on the next page.';
  for (let games = 0; games < 4; games++) await one.in(world.newChannel()).run('battleships');
  expect(textOf(await one.run('games'))).not.toContain(more);
  await one.run('battleships');
  const list = await one.run('games');
  expect(textOf(list)).toContain(more);
  expect(textOf(await one.press(list, 'Next'))).not.toContain(more);
});
