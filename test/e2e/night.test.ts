import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { labelsOf, sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { secretAnswer, secretWord, solveWord } from '../support/playing.ts';

const shown = (world) => world.discord.messages(world.channel);
const latest = (world) => shown(world).at(-1);
const saying = (world, words) => shown(world).filter((message) => textOf(message).includes(words));

/** Lets time pass, a few seconds at a time, until a new message appears. */
async function nextMessage(world) {
  const before = shown(world).length;
  for (let waited = 0; shown(world).length === before && waited < 15 * MINUTE; waited += 5 * SECOND)
    await world.pass(5 * SECOND);
  expect(shown(world).length).toBeGreaterThan(before);
  return latest(world);
}

async function playQuiz(world, quiz, player) {
  for (let state = await world.state(quiz); state.phase !== 'finished'; state = await world.state(quiz)) {
    const { choices, answers } = state.questions[state.index];
    const hasAnswered = state.contestants[0]?.answers.length > state.index;
    if (state.phase === 'asking' && !hasAnswered) await player.press(quiz, 'ABCD'[choices.indexOf(answers[0])]);
    await world.pass(2 * SECOND);
  }
}

test('each game of a night weighs the same, latecomers play, and a casual game is not in its way', async () => {
  const world = await openWorld();
  const { one, two, three } = world;
  await three.run('hangman');
  expect(textOf(await one.run('night'))).toMatch(/Hangman.*Riddle.*Quiz/s);
  expect(textOf(await two.run('night'))).toContain('already');

  await solveWord(world, one, await nextMessage(world));
  expect(textOf(await nextMessage(world))).toContain('**1.** One · **100**');

  const race = await nextMessage(world);
  while (labelsOf(race).includes('Answer')) {
    await two.type(race, 'Answer', await secretAnswer(world, race));
    await world.pass(4 * SECOND);
  }
  expect(textOf(race)).not.toContain('Parlour');
  if (latest(world) === race) await nextMessage(world);

  await playQuiz(world, await nextMessage(world), three);
  await world.pass(5 * SECOND);
  const podium = textOf(latest(world));
  for (const name of ['One', 'Two', 'Three']) expect(podium).toContain(`🥇 ${name} · **100**`);
  expect(labelsOf(await two.run('night'))).toContain('End night');
});

test('a night that nobody plays winds up after two rounds', async () => {
  const world = await openWorld();
  await world.one.run('night', { games: 'hangman, riddles and Quiz quiz' });
  for (let minute = 0; minute < 20; minute++) await world.pass(MINUTE);
  expect(shown(world).filter(sessionIdOf)).toHaveLength(2);
  expect(textOf(latest(world))).toContain('no points scored');
});

test('a round that drags on is closed with its scores, through a restart and a deleted message', async () => {
  const world = await openWorld();
  await world.one.run('night', { games: 'hangman hangman' });
  const first = await nextMessage(world);
  await world.two.press(first, (await secretWord(world, first)).right[0]);
  world.discord.deleteMessage(first);
  await world.restart(MINUTE);
  expect(textOf(await nextMessage(world))).toContain('Two · **100**');

  const second = await nextMessage(world);
  expect(textOf(await world.one.press(second, 'Give up'))).toContain('moderator');
  await world.restart(2 * HOUR);
  expect(textOf(await nextMessage(world))).toContain('🥇 Two');
});

test('only its starter or a moderator ends a night, and deleted data leaves its table', async () => {
  const world = await openWorld();
  const { one, two, three } = world;
  const opening = await one.run('night');
  const round = await nextMessage(world);
  const { right } = await secretWord(world, round);
  await two.press(round, right[0]);
  await solveWord(world, three, round);
  await world.pass(5 * SECOND);
  await three.press(await three.press(await three.run('me'), 'Delete my data'), 'Yes, delete everything');
  expect(await world.dump()).not.toContain(three.user.id);

  expect(textOf(await two.press(opening, 'End night'))).toContain('Only whoever');
  await one.press(await one.press(opening, 'End night'), 'Yes, end it');
  await world.pass(5 * SECOND);
  expect(textOf(latest(world))).toMatch(/podium\n🥇 Two · \*\*\d+\*\*$/);
  await world.pass(HOUR);
  expect(shown(world).filter(sessionIdOf)).toHaveLength(1);
});

test.each([
  [{ games: 'chess *' }, 'no game called “chess”'],
  [{ games: 'quiz '.repeat(10) }, 'at most 9'],
])('%o is refused', async (options, reason) => {
  const world = await openWorld();
  expect(textOf(await world.one.run('night', options))).toContain(reason);
});

describe('a weekly night', () => {
  const add = (world, options = {}) =>
    world.moderator.run('parlour night add', { channel: world.channel, day: 'sunday', time: '8pm', ...options });
  const SUNDAY = Date.UTC(2026, 0, 11, 20);

  test('has an event, reminds those who asked, starts by itself, and comes again', async () => {
    const world = await openWorld();
    const { admin } = world.discord;
    admin.grant(world.server, 'CreateEvents');
    await add(world);
    const [notice] = saying(world, 'Every Sunday at 20:00');
    await world.one.press(notice, 'Remind me');
    await world.two.press(await world.two.press(notice, 'Remind me'), 'Stop reminding me');
    await world.three.press(notice, 'Remind me');
    const me = await world.three.run('me');
    expect(textOf(me)).toContain('every Sunday at 20:00');
    expect(textOf(await world.three.press(me, 'Stop reminding me'))).not.toContain('Sunday');
    await world.pass(SECOND);
    expect(admin.events(world.server).map(({ startsAt }) => startsAt)).toEqual([SUNDAY]);

    await world.pass(SUNDAY - 15 * MINUTE - world.now);
    expect(latest(world).pinged).toEqual([world.one.user.id]);
    await world.pass(15 * MINUTE);
    expect(textOf(latest(world))).toContain('Round 1');
    expect(sessionIdOf(await nextMessage(world))).toBeDefined();
    expect(admin.events(world.server).at(-1).startsAt).toBe(SUNDAY + 7 * DAY);

    await world.moderator.run('parlour night remove');
    await world.pass(SECOND);
    expect(admin.events(world.server).filter(({ startsAt }) => startsAt > world.now)).toEqual([]);
    expect(await world.dump()).not.toContain('night-reminder:');
  });

  test.each([
    [59 * MINUTE, 1],
    [61 * MINUTE, 0],
    [21 * DAY + MINUTE, 1],
  ])('found %i ms late is held %i times', async (lateMs, times) => {
    const world = await openWorld();
    await add(world);
    await world.restart(SUNDAY + lateMs - world.now);
    await world.pass(SECOND);
    expect(saying(world, 'Round 1')).toHaveLength(times);
  });

  test('explains a missing permission and a time that the clocks skip, when it is set', async () => {
    const world = await openWorld();
    const said = async (options) => textOf(await add(world, options));
    await world.moderator.run('parlour timezone', { zone: 'Europe/Berlin' });
    expect(await said({ time: '2:30' })).toMatch(/skip 02:30 on 2026-03-29.*create events\]\(https:/s);
    for (const time of ['25:00', '8']) expect(await said({ time })).toContain('isn’t a clear time');
    world.discord.admin.revoke(world.channel, 'SendMessages');
    expect(await said()).toContain('can’t post');
    expect(labelsOf(await world.moderator.run('parlour night list'))).toEqual(['Remove']);
  });
});
