import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/base/time.ts';
import { rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, fire, startDuel, winHangman } from '../support/playing.ts';

const set = async (world, name, options = {}) => textOf(await world.moderator.run(`parlour set ${name}`, options));
const fresh = (world) => world.one.in(world.newChannel());

test('the default category is for classic games that name none, and can be put back', async () => {
  const world = await openWorld();
  const started = async (options = {}) => world.state(await fresh(world).run('hangman', options));
  const [, second, third] = await world.moderator.suggestions('parlour set hangman-category', 'category');
  expect(await set(world, 'hangman-category', { category: second.toUpperCase() })).toContain(`**${second}**`);
  expect(await set(world, 'hangman-category', { category: 'nonsense' })).toContain('Choose one of these');
  expect(textOf(await world.moderator.run('parlour settings'))).toContain(`category: **${second}**`);
  expect((await started()).round.category).toBe(second);
  expect((await started({ category: third })).round.category).toBe(third);
  expect((await started({ mode: 'levels' })).theme).toBeNull();
  await set(world, 'hangman-category');
  expect((await started()).round.category).toBe('animals');
});

test('a default pack that is removed gives way to the standard category', async () => {
  const world = await openWorld();
  const file = { filename: 'rivers.txt', bytes: Buffer.from('danube\nthames\namazon\nvolga\nganges') };
  await world.moderator.run('parlour pack add', { file, kind: 'words' });
  await set(world, 'hangman-category', { category: 'rivers' });
  expect((await world.state(await fresh(world).run('hangman'))).round.category).toBe('rivers');
  await world.moderator.run('parlour pack remove', { name: 'rivers' });
  expect((await world.state(await fresh(world).run('hangman'))).round.category).toBe('animals');
  expect(textOf(await world.moderator.run('parlour settings'))).toContain('has been removed');
});

test('a duel says its clock, and keeps the one that it began with', async () => {
  const world = await openWorld();
  await set(world, 'duel-clock', { minutes: 8 });
  expect(textOf(await world.three.run('battleships', { mode: 'duel' }))).toContain('lasts **8 minutes**');
  const { game, first } = await startDuel(world, world.one, world.two);
  await set(world, 'duel-clock', { minutes: 1 });
  await world.restart();
  await fire(first.player, game, first.water.slice(0, 1));
  expect((await world.state(game)).clock.endsAt).toBe(world.now + 8 * MINUTE);
});

test('a race and a quiz take the server’s clocks, unless the quiz names its own', async () => {
  const world = await openWorld();
  await set(world, 'race-clock', { seconds: 100 });
  await set(world, 'quiz-clock', { seconds: 12 });
  const { clock } = await world.state(await begin(world.one, 'riddle', { mode: 'race' }));
  expect(clock).toEqual({ hintAt: world.now + 50 * SECOND, endsAt: world.now + 100 * SECOND });
  expect((await world.state(await fresh(world).run('quiz'))).seconds).toBe(12);
  expect((await world.state(await fresh(world).run('quiz', { seconds: 30 }))).seconds).toBe(30);
});

test('the daily cap is applied, told in /help, and can be put back', async () => {
  const world = await openWorld();
  await set(world, 'daily-cap', { games: 1 });
  const points = await winHangman(world, world.one);
  await winHangman(world, world.one);
  expect(rowsOf(await world.one.run('leaderboard'))).toEqual([`One · ${points} points`]);
  expect(textOf(await world.one.run('help'))).toContain('your first result of a day');
  expect(await set(world, 'daily-cap')).toContain('10 results');
});
