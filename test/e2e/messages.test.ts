/** Which message holds a game, as it is resumed, replaced or falls out of the bot's reach. */
import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/base/time.ts';
import { buttonId, labelsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, secretAnswer, secretWord, solveWord } from '../support/playing.ts';

const withButtons = ({ discord }, channel) => discord.messages(channel).filter((each) => labelsOf(each).length > 0);

test('an answer being typed while someone resumes the game still counts', async () => {
  const world = await openWorld();
  const { one, three } = world;
  const race = await begin(one, 'riddle', { mode: 'race' });
  const form = await one.open(race, 'Answer');
  const resumed = await three.press(await three.run('riddle', { mode: 'race' }), 'Resume');
  expect(textOf(await one.submit(form, await secretAnswer(world, resumed)))).toContain('is right!');
  expect(textOf(resumed)).toContain('One got it');
  expect(withButtons(world, world.channel)).toEqual([resumed]);
});

test('a double press on Resume or Share posts once', async () => {
  const world = await openWorld();
  const { one } = world;
  const pressTwice = (message, label) => Promise.all([one.press(message, label), one.press(message, label)]);
  await one.run('hangman');
  await pressTwice(await one.run('hangman'), 'Resume');
  expect(withButtons(world, world.channel)).toHaveLength(1);

  const daily = await one.press(await one.run('daily'), 'Play word');
  await solveWord(world, one, daily);
  await pressTwice(daily, 'Share');
  expect(world.discord.messages(world.channel).filter((each) => textOf(each).includes('daily word'))).toHaveLength(1);
});

describe('where the bot can’t edit the channel, and the token has expired', () => {
  async function openStale(command, options) {
    const world = await openWorld();
    const channel = world.newChannel({ botCanPost: false });
    const player = world.one.in(channel);
    const game = await begin(player, command, options);
    world.now += 16 * MINUTE;
    return { world, channel, player, game };
  }

  test('changes from a private screen post one copy between them', async () => {
    const { world, channel, player, game } = await openStale('battleships', { mode: 'computer' });
    const panel = await player.press(game, 'My fleet');
    for (let time = 0; time < 3; time++) await player.press(panel, 'Shuffle');
    expect(world.discord.messages(channel)).toHaveLength(2);
  });

  test('giving up still reveals the secret', async () => {
    const { world, player, game } = await openStale('hangman');
    const { word } = await secretWord(world, game);
    expect(textOf(await player.giveUp(game))).toContain(word.toUpperCase());
  });
});

describe('a game that takes over the last one’s message', () => {
  async function openLost() {
    const world = await openWorld();
    const game = await begin(world.one, 'herd');
    await world.one.giveUp(game);
    return { world, game };
  }

  test('leaves the old buttons working if it can’t be shown', async () => {
    const { world, game } = await openLost();
    world.discord.fail({ path: /callback/, status: 404, code: 10062 });
    await expect(world.one.press(game, 'Try again')).rejects.toThrow('did not answer');
    await world.one.press(game, 'Try again');
    expect(labelsOf(game)).toContain('Path');
  });

  test('is offered by the old buttons, which a crash can leave showing', async () => {
    const { world, game } = await openLost();
    const { components } = game;
    await world.one.press(game, 'Try again');
    const offer = await world.one.press(Object.assign(game, { components }), 'Try again');
    expect(labelsOf(await world.one.press(offer, 'Resume'))).toContain('Path');
  });

  test('is shown when two processes hear the press', async () => {
    const { world, game } = await openLost();
    await world.startBot();
    await world.one.press(game, 'Try again');
    expect([labelsOf(game).includes('Path'), withButtons(world, world.channel).length]).toEqual([true, 1]);
  });
});

test('a press’s token is not used until the press has been answered', async () => {
  const world = await openWorld();
  const { discord, one } = world;
  const channel = world.newChannel({ botCanPost: false });
  const game = await one.in(channel).run('hangman');
  const offer = await one.in(channel).run('hangman');
  let release: (value?: unknown) => void;
  discord.delay({ path: /callback/, times: 1, until: new Promise((resolve) => (release = resolve)) });
  const pressed = discord.press(one.user, game, buttonId(game, 'E'));
  await expect.poll(async () => (await world.session(game)).log).toHaveLength(1);

  const { message: resumed } = await discord.press(one.user, offer, buttonId(offer, 'Resume'));
  await expect.poll(async () => (await world.session(game)).display.message.id).toBe(resumed.id);
  release();
  await Promise.all([pressed, world.idle()]);
  expect(withButtons(world, channel)).toEqual([resumed]);
});
