/** Ways to get more from the boards than was earned. */
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/base/time.ts';
import { hasSpentAttempt } from '../../src/competitions/daily.ts';
import { checkAgreement } from '../../src/testing/agreement.ts';
import { rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, fire, secretWord, solveWord, startDuel } from '../support/playing.ts';

const win = async (world, player) => solveWord(world, player, await player.run('hangman'));
const board = async (world, id) => rowsOf(await world.moderator.run('leaderboard', { board: id }));
const erase = async (player) =>
  player.press(await player.press(await player.run('me'), 'Delete my data'), 'Yes, delete everything');
const dailyWord = async (player) => player.press(await player.run('daily'), 'Play word');

async function winAndRead(world, player) {
  const game = await player.run('hangman');
  await solveWord(world, player, game);
  return textOf(game);
}

describe('the daily cap', () => {
  test('is stated by /help', async () => {
    const { one } = await openWorld();
    expect(textOf(await one.run('help'))).toContain('first 10 results of a day that earn points');
  });

  test('isn’t used up by a wrong letter in each of ten shared games', async () => {
    const world = await openWorld();
    for (let played = 0; played < 10; played++) {
      const game = await world.one.run('hangman');
      await world.two.press(game, (await secretWord(world, game)).wrong[0]);
      await solveWord(world, world.one, game);
    }
    expect(await winAndRead(world, world.two)).toMatch(/Two: \+\d+ points overall/);
    expect(await winAndRead(world, world.one)).toContain('no more points');
    for (const player of [world.one, world.two]) await checkAgreement(world, player);
  });

  test('outlasts a deletion, for that day only', async () => {
    const world = await openWorld();
    for (let played = 0; played < 9; played++) await win(world, world.one);
    await erase(world.one);
    expect(await winAndRead(world, world.one)).toContain('points overall');
    await erase(world.one);
    expect(await winAndRead(world, world.one)).toContain('no more points');
    world.now += DAY;
    expect(await winAndRead(world, world.one)).toContain('points overall');
  });
});

describe('a daily attempt', () => {
  const isSpent = (world, game, { id }) => hasSpentAttempt(world.engine, game, Math.floor(world.now / DAY), id);

  test('outlasts a deletion, finished or not, unless it never left the rules screen', async () => {
    const world = await openWorld();
    const { one, two, three } = world;
    await solveWord(world, one, await dailyWord(one));
    await one.press(await one.run('daily'), 'Play riddle');
    await dailyWord(two);
    await Promise.all([erase(one), erase(two)]);
    await world.restart();

    const asked = [one, two, three].map((player) => isSpent(world, 'hangman', player));
    expect(await Promise.all([...asked, isSpent(world, 'riddle', one)])).toEqual([true, true, false, false]);
    world.now += DAY;
    expect(await isSpent(world, 'hangman', one)).toBe(false);
  });

  test('leaves no id or name behind, and nothing at all once the day has ended everywhere, as the warning says', async () => {
    const world = await openWorld();
    const leaver = world.player('Leaver');
    await solveWord(world, leaver, await dailyWord(leaver));
    const warning = await leaver.press(await leaver.run('me'), 'Delete my data');
    expect(textOf(warning)).toMatch(/stay used up.*within three days/);
    await leaver.press(warning, 'Yes, delete everything');
    expect(await world.dump()).toContain('remnant:');
    expect(await world.dump()).not.toMatch(new RegExp(`${leaver.id}|Leaver`));
    world.now += DAY;
    await world.tick('housekeeping');
    expect(await world.dump()).not.toContain('remnant');
  });

  test('keeps no streak if it is given up', async () => {
    const world = await openWorld();
    const game = await dailyWord(world.one);
    await world.one.press(game, (await secretWord(world, game)).wrong[0]);
    await world.one.giveUp(game);
    expect(await board(world, 'daily')).toEqual([]);
    expect(textOf(await world.one.run('stats'))).toContain('Daily streak: 0 days (best 0)');
    await checkAgreement(world, world.one);
  });
});

test('a pair’s rated duels outlast a deletion by either', async () => {
  const world = await openWorld();
  const { one, two } = world;
  const duel = async () => {
    const { game } = await startDuel(world, one, two);
    await two.giveUp(game);
    return textOf(game);
  };
  for (let played = 0; played < 2; played++) await duel();
  await erase(one);
  expect(await duel()).toMatch(/Two: .*rating \d/);
  await erase(two);
  expect(await duel()).toContain('had today’s rated duels');
  world.now += DAY;
  expect(await duel()).toMatch(/Two: .*rating \d/);
});

describe('a blocked player', () => {
  test('scores nothing from a game that was already open', async () => {
    const world = await openWorld();
    const { one, two, moderator } = world;
    await win(world, two);
    const game = await one.run('hangman');
    await two.press(game, (await secretWord(world, game)).right[0]);
    await moderator.press(await moderator.run('parlour board remove', { player: two.user }), 'Yes, remove them');
    await moderator.run('parlour block', { player: two.user });
    await solveWord(world, one, game);
    for (const id of ['overall', 'hangman']) expect(await board(world, id)).toEqual([expect.stringMatching(/^One/)]);
  });

  test('neither gains nor takes rating in a duel that was already open', async () => {
    const world = await openWorld();
    const { game, first, second } = await startDuel(world, world.one, world.two);
    await fire(first.player, game, first.water.slice(0, 1));
    await world.moderator.run('parlour block', { player: first.player.user });
    await second.player.giveUp(game);
    expect([await board(world, 'duels'), await board(world, 'overall')]).toEqual([[], []]);
  });
});

test('boards, stats, history and the export agree over several games and modes', async () => {
  const world = await openWorld();
  const { one, two } = world;
  await win(world, one);
  await solveWord(world, one, await dailyWord(one), 2);
  const run = await one.run('hangman', { mode: 'levels' });
  await solveWord(world, one, run);
  await one.giveUp(run);
  await one.giveUp(await begin(one, 'riddle'));
  await two.giveUp((await startDuel(world, one, two)).game);
  await win(world, one.in(world.discord.dmChannel(one.user)));
  await win(world, one.in(world.newChannel({}, world.discord.addServer('Another'))));
  expect(textOf(await one.run('stats'))).toMatch(
    /Hangman: played 4 · won 3.*\n.*classic: played 2.*\n.*levels.*\n.*daily/,
  );
  for (const player of [one, two]) await checkAgreement(world, player);

  await world.moderator.press(await world.moderator.run('parlour board reset', { board: 'overall' }), 'Yes, reset it');
  await expect(checkAgreement(world, one)).rejects.toThrow('the overall board');
});
