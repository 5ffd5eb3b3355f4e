import { expect, onTestFinished, test } from 'vitest';
import { DAY, dayOf, HOUR, MINUTE } from '../../src/base/time.ts';
import { bundledWords } from '../../src/packs/bundled.ts';
import { labelsOf, rowsOf, sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import {
  answerRiddles,
  fire,
  herdFlock,
  secretAnswer,
  secretFleet,
  secretWord,
  solveWord,
} from '../support/playing.ts';

async function openDaily(player, label) {
  const game = await player.press(await player.run('daily'), label);
  if (labelsOf(game).includes('Start')) await player.press(game, 'Start');
  return game;
}

const solveDaily = async (world, player) => solveWord(world, player, await openDaily(player, 'Play word'));
const streaks = async (world) => rowsOf(await world.one.run('leaderboard', { board: 'daily' }));

test.each([
  ['Play word', ({ round }) => round.word],
  ['Play fleet', ({ sides }) => sides[1].fleet],
  ['Play riddle', ({ riddles }) => riddles],
  ['Play herding field', ({ puzzle }) => puzzle],
])('%s is private, the same for everyone across a restart, and new tomorrow', async (label, puzzleOf) => {
  const world = await openWorld();
  const game = await openDaily(world.one, label);
  const today = puzzleOf(await world.state(game));
  await world.restart(HOUR);
  const inDm = world.two.in(world.discord.dmChannel(world.two.user));
  expect(game.ephemeral).toBe(true);
  expect(puzzleOf(await world.state(await openDaily(inDm, label)))).toEqual(today);
  world.now += DAY;
  expect(puzzleOf(await world.state(await openDaily(world.one, label)))).not.toEqual(today);
});

test('the day’s word stays when the bank grows', async () => {
  const world = await openWorld();
  const { word } = await secretWord(world, await openDaily(world.one, 'Play word'));
  for (const words of bundledWords().values()) {
    words.unshift({ word: 'newcomer', clue: 'Just arrived' });
    onTestFinished(() => void words.shift());
  }
  await world.restart();
  expect((await secretWord(world, await openDaily(world.two, 'Play word'))).word).toBe(word);
});

test('there is one attempt: no cancelling, no second start, and no reading another’s history', async () => {
  const world = await openWorld();
  const { one, two } = world;
  const pages = [await one.run('daily'), await one.run('daily'), await one.run('daily')];
  const id = sessionIdOf(await one.press(pages[0], 'Play word'));
  const list = await one.run('games');
  expect(labelsOf(list)).toEqual(['Resume']);
  expect(textOf(await one.pressId(list, `c:games:cancel:0:${id}`))).toContain('not a daily');
  expect(textOf(await one.pressId(list, `c:games:history:0:${id}`))).toContain('only read');

  await one.giveUp(await one.press(pages[1], 'Play word'));
  const again = await one.press(pages[2], 'Play word');
  expect([sessionIdOf(again), labelsOf(again).includes('A')]).toEqual([id, false]);
  const theirs = await two.run('games');
  expect(textOf(await two.pressId(theirs, `c:games:history:0:${id}`))).toContain('only read');
  expect(textOf(await two.pressId(theirs, `g:${id}:::!resume:`))).toContain('belongs to someone else');
});

test('a streak is kept by any one puzzle a day, and broken by a day missed', async () => {
  const world = await openWorld();
  const { one, two } = world;
  await solveDaily(world, one);
  await solveDaily(world, two);
  world.now += DAY;
  await answerRiddles(world, one, await openDaily(one, 'Play riddle'), { right: 0 });
  await solveDaily(world, one);
  expect(await streaks(world)).toEqual(['One · 2 days', 'Two · 1 day']);

  world.now += DAY;
  expect(await streaks(world)).toEqual(['One · 2 days']);
  expect(textOf(await two.run('daily'))).toContain('Streak: 0 days');
  await solveDaily(world, two);
  await solveDaily(world, one);
  expect(await streaks(world)).toEqual(['One · 3 days', 'Two · 1 day']);
});

test('a puzzle begun before midnight and finished after counts for its own day', async () => {
  const world = await openWorld();
  world.now = (dayOf(world.now) + 1) * DAY - MINUTE;
  const late = await openDaily(world.one, 'Play word');
  world.now += 2 * MINUTE;
  const yesterdays = await solveWord(world, world.one, late);
  expect(await streaks(world)).toEqual(['One · 1 day']);
  expect(await solveDaily(world, world.one)).not.toBe(yesterdays);
  expect(await streaks(world)).toEqual(['One · 2 days']);
});

test('a shared result is public and spoils nothing', async () => {
  const world = await openWorld();
  const { one } = world;
  const [word, fleet, riddle, field] = [
    await openDaily(one, 'Play word'),
    await openDaily(one, 'Play fleet'),
    await openDaily(one, 'Play riddle'),
    await openDaily(one, 'Play herding field'),
  ];
  const secrets = [await solveWord(world, one, word, 2), await secretAnswer(world, riddle)];
  await fire(one, fleet, (await secretFleet(world, fleet)).ships);
  await answerRiddles(world, one, riddle);
  await herdFlock(world, one, field);

  for (const game of [word, fleet, riddle, field]) {
    const shared = await one.press(game, 'Share');
    expect([shared.ephemeral, shared.attachments]).toEqual([false, []]);
    expect(textOf(shared)).toContain('1-day streak');
    expect(textOf(shared)).not.toMatch(new RegExp(`\\b(${secrets.join('|')}|[A-H]\\d+)\\b`, 'i'));
  }
});

test('backing out on a daily’s rules screen costs nothing, earns nothing and reveals nothing', async () => {
  const world = await openWorld();
  const game = await world.one.press(await world.one.run('daily'), 'Play riddle');
  await world.one.giveUp(game);
  expect(textOf(game)).not.toContain('The answer was');
  expect(await streaks(world)).toEqual([]);
  expect(labelsOf(await world.one.run('daily'))).toContain('Play riddle');
});
