import { expect, test } from 'vitest';
import { labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { answerRiddles, begin } from '../support/playing.ts';

/** A server that refuses every message with "turnip" in it, but for new ephemeral ones. */
async function openStrict() {
  const world = await openWorld();
  const body = /^(?![\s\S]*"flags":32832)[\s\S]*turnip/i;
  world.discord.fail({ path: /./, body, status: 400, code: 200000, times: Number.POSITIVE_INFINITY });
  return world;
}

test('a refused guess costs its life, and hangman goes on to the end without showing it', async () => {
  const { one, two } = await openStrict();
  const game = await one.runWithForm('hangman', { mode: 'challenge' }, 'carpet');
  await two.type(game, 'Guess the word', 'turnip');
  expect(textOf(game)).toMatch(/Lives: 5.*Not: •••/s);
  await two.press(game, 'E');
  expect(textOf(game)).toContain('Used: E');
  await one.giveUp(game);
  expect(labelsOf(game)).toContain('Play again');
});

test('a challenge with a refused word and clue can be played and won', async () => {
  const { one, two } = await openStrict();
  const game = await one.runWithForm('hangman', { mode: 'challenge' }, 'turnip', 'Not a turnip');
  await two.type(game, 'Guess the word', 'turnip');
  expect(textOf(game)).toMatch(/T U R N I P.*Solved!/s);
});

test('a refused answer leads on to the next riddle', async () => {
  const { one } = await openStrict();
  const game = await begin(one, 'riddle', { tries: 2 });
  await one.type(game, 'Answer', 'turnip');
  expect(textOf(game)).toContain('1 try left');
  await one.type(game, 'Answer', 'turnip soup');
  expect(labelsOf(game)).toContain('Next riddle');
});

test('a refused name on a board hides nobody’s result, and its pages come in private', async () => {
  const world = await openStrict();
  const turnip = world.player('Turnip');
  for (const player of [turnip, world.one]) {
    const game = await begin(player, 'riddle');
    await answerRiddles(world, player, game);
    expect(textOf(game)).toContain('Score: 5 of 5');
  }
  const empty = await world.one.run('leaderboard', { board: 'herd' });
  for (const page of [await world.one.run('leaderboard'), await world.one.pick(empty, 'riddle')]) {
    expect([page.ephemeral, rowsOf(page).length]).toEqual([true, 2]);
  }
  expect(textOf(await turnip.run('stats'))).toContain('played 1');
});

test('a pack’s riddle that can’t be shown at all is explained, and can be given up', async () => {
  const { one, moderator } = await openStrict();
  const file = { filename: 'veg.csv', bytes: Buffer.from('What is a turnip?,root') };
  await moderator.run('parlour pack add', { file, kind: 'riddles' });
  const game = await one.run('riddle', { pack: 'veg' });
  expect(textOf(await one.press(game, 'Start'))).toContain('AutoMod');
  await one.giveUp(game);
  expect(labelsOf(await one.run('riddle'))).toContain('Start');
});
