/** What fingers on a phone do by accident, and what it costs: nothing. */
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/base/time.ts';
import { fieldsOf } from '../../src/testing/discord/limits/modal.ts';
import { labelsOf, rowsOf, sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, emptyFleet, fire, secretAnswer, secretWord, solveWord, startDuel } from '../support/playing.ts';

const privateOnScreen = ({ discord, channel }, player) =>
  discord.messages(channel, player.user).filter((each) => each.ephemeral);
const valuesIn = ({ modal }) => fieldsOf(modal).map(({ value }) => value);

describe('a second tap', () => {
  test.each([
    [80, 1],
    [250, 1],
    [400, 2],
  ])('on Wait after %i ms leaves %i order given', async (gapMs, orders) => {
    const world = await openWorld();
    const game = await begin(world.one, 'herd');
    world.now += MINUTE;
    await world.one.press(game, 'Wait');
    world.now += gapMs;
    await world.one.press(game, 'Wait');
    expect((await world.state(game)).orders).toHaveLength(orders);
  });

  test('that comes before the redraw is not told that nothing was played, though a late press is, until the next move', async () => {
    const world = await openWorld();
    const { one } = world;
    const game = await begin(one, 'herd');
    const seen = structuredClone(game);
    for (const gapMs of [MINUTE, 150]) {
      world.now += gapMs;
      await one.press(seen, 'Wait');
    }
    expect(privateOnScreen(world, one)).toEqual([]);

    world.now += MINUTE;
    await one.press(seen, 'Wait');
    expect(privateOnScreen(world, one).map(textOf)).toEqual([expect.stringContaining('nothing was played')]);
    world.now += MINUTE;
    await one.press(game, 'Wait');
    expect(privateOnScreen(world, one)).toEqual([]);
    expect((await world.state(game)).orders).toHaveLength(2);
  });

  test('is no slip once a command has come between', async () => {
    const world = await openWorld();
    await world.one.press(await world.one.run('hangman', { private: true }), 'A');
    world.now += 150;
    const next = await world.one.run('hangman');
    await world.one.press(next, 'A');
    expect(textOf(next)).toContain('Used: A');
  });

  test('on the next key of a keypad is played, however quick', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman', { mode: 'levels' });
    for (const letter of ['A', 'F']) {
      world.now += 100;
      await world.one.press(game, letter);
    }
    expect(textOf(game)).toContain('Used: A F');
  });

  test('on a question that came under the finger confirms nothing, until there has been time to read it', async () => {
    const world = await openWorld();
    const { one } = world;
    await begin(one, 'battleships');
    const question = await one.press(await one.run('games'), 'Cancel');
    world.now += 150;
    await one.press(question, 'Yes, cancel it');
    expect(labelsOf(await one.run('games'))).toContain('Resume');
    world.now += 1000;
    await one.press(question, 'Yes, cancel it');
    expect(labelsOf(await one.run('games'))).toEqual([]);
  });
});

describe('whatever destroys asks first, and names it', () => {
  test.each([
    ['games', 'Cancel'],
    ['battleships', 'Start over'],
    ['battleships', 'End it'],
  ])('/%s, %s', async (command, label) => {
    const world = await openWorld();
    const { one } = world;
    const game = await begin(one, 'battleships');
    const question = await one.press(await one.run(command), label);
    expect(textOf(question)).toContain('Battleships · solo');
    expect(labelsOf(question)[1]).toBe('Keep playing');
    await one.press(question, 'Keep playing');
    expect((await world.session(game)).ending).toBeNull();
  });

  test('a moderator is asked as a moderator, and the player gets no result', async () => {
    const { one, moderator } = await openWorld();
    const game = await one.run('hangman', { mode: 'levels' });
    await one.press(game, 'E');
    const question = await moderator.press(game, 'Give up');
    expect(textOf(question)).toContain('as a moderator');
    await moderator.press(question, 'Yes, end it');
    expect(textOf(await one.run('games'))).toContain('No result');
  });

  test('cancelling after a move says that it counts as giving up, and does', async () => {
    const world = await openWorld();
    const { one } = world;
    const game = await one.run('hangman', { private: true });
    await one.press(game, (await secretWord(world, game)).wrong[0]);
    const question = await one.press(await one.run('games'), 'Cancel');
    expect(textOf(question)).toContain('counts as giving up');
    expect(textOf(await one.press(question, 'Yes, cancel it'))).toContain('Lost');
    expect(textOf(await one.run('stats'))).toContain('played 1 · won 0');
  });
});

test('a racer has one private reply on screen at most, and keeps nobody else’s from showing', async () => {
  const world = await openWorld();
  const { one, two } = world;
  const race = await begin(one, 'riddle', { mode: 'race' });
  await two.type(race, 'Answer', 'zzyzx');
  for (const guess of ['zzyzx', 'qwfpg', 'xkcdq']) await one.type(race, 'Answer', guess);
  expect(privateOnScreen(world, one).map(textOf)).toEqual([expect.stringContaining('xkcdq')]);
  expect(privateOnScreen(world, two)).toHaveLength(1);
});

describe('a refused form reopens filled in', () => {
  test('before a game starts', async () => {
    const world = await openWorld();
    const { one } = world;
    const refusal = await one.runWithForm('hangman', { mode: 'challenge' }, 'r2d2', 'A droid');
    await world.restart();
    const reopened = await one.open(refusal, 'Edit what I typed');
    expect(valuesIn(reopened)).toEqual(['r2d2', 'A droid']);
    const game = await one.submit(reopened, 'robot', 'A droid');
    expect([game.ephemeral, textOf(game)]).toEqual([false, expect.stringContaining('A droid')]);
  });

  test('in a game', async () => {
    const world = await openWorld();
    const { one } = world;
    const game = await begin(one, 'herd');
    const reopened = await one.open(await one.type(game, 'Settings', '1.5', '99'), 'Edit what I typed');
    expect(valuesIn(reopened).slice(0, 2)).toEqual(['1.5', '99']);
    await one.submit(reopened, '1.5', '2');
    expect((await world.state(game)).settings).toMatchObject({ dogSpeed: 1.5, closeness: 2 });
  });
});

describe('a move from a panel', () => {
  async function placing() {
    const world = await openWorld();
    const game = await begin(world.one, 'battleships', { mode: 'computer' });
    const panel = await world.one.press(game, 'My fleet');
    world.now += MINUTE;
    return { world, one: world.one, game, panel };
  }

  test('clears the notices below it, and a panel with no controls left goes at the next move', async () => {
    const { world, one, game, panel } = await placing();
    await emptyFleet(world, one, game);
    expect(textOf(await one.press(game, 'Ready'))).toContain('still in port');
    await one.press(panel, 'Shuffle');
    expect(privateOnScreen(world, one)).toEqual([panel]);
    await one.press(panel, 'Ready');
    expect(privateOnScreen(world, one).map(textOf)).toEqual([expect.stringContaining('Your fleet is ready')]);
    await fire(one, game, ['A1']);
    expect(privateOnScreen(world, one)).toEqual([]);
  });

  test('spares a notice that has become the panel', async () => {
    const { world, one, panel } = await placing();
    await one.press(panel, 'Place each ship');
    const refusal = await one.type(panel, 'Type a position', 'F1 across');
    world.now += MINUTE;
    await one.type(refusal, labelsOf(refusal)[0], 'A1 across');
    expect(textOf(privateOnScreen(world, one).at(-1))).toContain('Place your cruiser');
  });
});

test('a duel keeps its buttons until both players are done', async () => {
  const world = await openWorld();
  const { one, two, three } = world;
  const { game } = await startDuel(world, one, two);
  await two.giveUp(game);
  for (const player of [three, one, one]) await player.press(game, 'Done');
  expect(labelsOf(game)).toEqual(expect.arrayContaining(['Review', 'Play again']));
  await two.press(game, 'Done');
  expect(labelsOf(game)).toEqual([]);
});

describe('a daily puzzle', () => {
  test('takes the list’s place, and leads on to a true list rather than an ordinary game', async () => {
    const world = await openWorld();
    const { one } = world;
    const game = await one.press(await one.run('daily'), 'Play word');
    await solveWord(world, one, game);
    expect(privateOnScreen(world, one)).toEqual([game]);
    expect(labelsOf(game)).not.toContain('Play again');
    const list = await one.press(game, 'More puzzles');
    expect(labelsOf(list)).toEqual(['Share', 'Play fleet', 'Play riddle', 'Play herding field']);
  });

  test('warns before it is given up, and then reveals nothing until the day is over', async () => {
    const world = await openWorld();
    const { one } = world;
    const game = await one.press(await one.run('daily'), 'Play riddle');
    await one.press(game, 'Start');
    const [id, answer] = [sessionIdOf(game), await secretAnswer(world, game)];
    const question = await one.press(game, 'Give up');
    expect(textOf(question)).toContain('uses up today’s attempt');
    await one.press(question, 'Yes, give up');

    const everythingShown = async () =>
      [
        textOf(game),
        textOf(await one.press(await one.run('games'), 'History')),
        textOf(await one.pressId(game, `g:${id}:::answer:`)),
        textOf(await one.press(await one.run('daily'), 'Share')),
        String((await one.press(await one.run('me'), 'Export my data')).attachments[0].bytes),
      ].join();
    expect(await everythingShown()).not.toContain(`**${answer}**`);
    world.now += DAY;
    expect(textOf(await one.press(await one.run('games'), 'History'))).toContain(`**${answer}**`);
  });

  test('can’t be tried again by deleting one’s data', async () => {
    const world = await openWorld();
    const { one } = world;
    const stale = await one.run('daily');
    await solveWord(world, one, await one.press(await one.run('daily'), 'Play word'));
    await one.confirm(await one.run('me'), 'Delete my data');
    const list = await one.press(stale, 'Play word');
    expect(textOf(list)).toContain('before your data was deleted');
    expect(labelsOf(list)).toEqual(['Play fleet', 'Play riddle', 'Play herding field']);
  });

  test('is not shared where games are barred', async () => {
    const world = await openWorld();
    const { one, moderator } = world;
    const game = await one.press(await one.run('daily'), 'Play word');
    await solveWord(world, one, game);
    await moderator.run('parlour channel add', { channel: world.newChannel() });
    expect((await one.press(game, 'Share')).ephemeral).toBe(true);
    expect(rowsOf(await one.run('leaderboard', { board: 'daily' }))).toEqual(['One · 1 day']);
  });
});

test('a bare command whose first mode is off names the modes that are left', async () => {
  const { one, moderator } = await openWorld();
  await moderator.run('parlour mode', { mode: 'hangman classic', enabled: false });
  expect(textOf(await one.run('hangman'))).toContain('levels, challenge');
});
