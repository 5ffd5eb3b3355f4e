import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/base/time.ts';
import { labelsOf, rowsOf, selectsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, secretAnswer, solveWord, winHangman as win } from '../support/playing.ts';

test('every board opens empty, from the option or the select', async () => {
  const { one } = await openWorld();
  const page = await one.run('leaderboard');
  const boards = selectsOf(await one.run('leaderboard'))[0].options;
  expect(boards).toHaveLength(11);
  for (const { value: id, label: title } of boards) {
    expect(textOf(await one.pick(page, id))).toMatch(new RegExp(`${title}.*Nobody`, 's'));
    expect(textOf(await one.run('leaderboard', { board: id, period: 'week' }))).toContain(title);
  }
});

test('the week begins on Monday, UTC', async () => {
  const world = await openWorld();
  const { one, two } = world;
  world.now = Date.UTC(2026, 0, 11, 23, 59);
  const sunday = `One · ${await win(world, one)} points`;
  world.now += MINUTE;
  const monday = `Two · ${await win(world, two, 1)} points`;
  const page = await one.run('leaderboard', { period: 'week' });
  expect(rowsOf(page)).toEqual([monday]);
  expect(rowsOf(await one.press(page, 'All time')).sort()).toEqual([sunday, monday]);
});

test('a tie goes to whoever got there first, under the name last played by', async () => {
  const world = await openWorld();
  const { one, two } = world;
  for (const player of [two, one]) {
    const run = await player.run('hangman', { mode: 'levels' });
    await solveWord(world, player, run);
    await player.giveUp(run);
    world.now += MINUTE;
  }
  two.user.name = 'Renamed';
  await two.giveUp(await two.run('hangman'));
  two.user.name = 'Gone';
  expect(rowsOf(await one.run('leaderboard'))).toEqual(['Renamed · 12 points', 'One · 12 points']);
  expect(world.requests.filter(({ path }) => /users|members/.test(path))).toEqual([]);
});

test('only ten games of a kind earn points in a day', async () => {
  const world = await openWorld();
  let total = 0;
  for (let game = 0; game < 10; game++) total += await win(world, world.one);
  for (let game = 0; game < 2; game++) await win(world, world.one);
  expect(rowsOf(await world.one.run('leaderboard', { board: 'hangman' }))).toEqual([`One · ${total} points`]);
  world.now += DAY;
  total += await win(world, world.one);
  expect(rowsOf(await world.one.run('leaderboard'))).toEqual([`One · ${total} points`]);
});

test('one server never sees another’s scores', async () => {
  const world = await openWorld();
  await win(world, world.one);
  const abroad = world.one.in(world.newChannel({}, world.discord.addServer('Another')));
  expect(rowsOf(await abroad.run('leaderboard'))).toEqual([]);
  expect(textOf(await abroad.run('stats'))).toContain('Hangman: not played yet');
});

test('500 players with 32-character names fit every message, in pages, with the caller’s own rank', async () => {
  const world = await openWorld();
  const crowd = Array.from({ length: 500 }, (_, number) => world.player(String(number).padEnd(32, '_*')));
  const race = await begin(world.one, 'riddle', { mode: 'race' });
  const answer = await secretAnswer(world, race);
  for (const player of crowd) await player.type(race, 'Answer', answer);
  for (let minute = 0; minute < 5; minute++) await world.pass(MINUTE);
  expect(textOf(race)).toContain('and 491 more');

  const page = await crowd[5].run('leaderboard', { count: 25 });
  expect(rowsOf(page)).toHaveLength(25);
  expect(textOf(page)).toContain('Your rank: #6 of 500');
  expect(textOf(await crowd[5].press(page, 'Next'))).toMatch(/\*\*26\.\*\*.*Page 2 of 20/s);
  const copy = await crowd[0].press(page, 'Previous');
  expect([copy.ephemeral, labelsOf(copy)]).toEqual([true, ['Previous', 'Next', 'This week', 'This month', 'Global']]);
  expect(textOf(page)).toContain('Page 2 of 20');
});

test('/help links every command, and has each game’s rules', async () => {
  const { one, discord } = await openWorld();
  const help = await one.run('help');
  for (const { name, id } of discord.commands.filter(({ name }) => name !== 'help' && name !== 'parlour')) {
    expect(textOf(help)).toContain(`</${name}:${id}>`);
  }
  expect(textOf(help)).toMatch(/What is stored.*report a problem/s);
  expect(textOf(await one.pick(help, 'riddle'))).toContain('`mode:race`');
});
