import { expect, test } from 'vitest';
import four from '../../examples/four-in-a-row/src/index.ts';
import { builtInGames } from '../../src/app/games.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { changeDisplay, displayOf } from '../../src/chat/display.ts';
import { labelsOf, selectsOf, sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';

const games = [...builtInGames, four];
const everything = ({ discord, channel }) =>
  [channel, ...discord.admin.threads(channel)].flatMap((each) => discord.messages(each));
const invitations = (world) => everything(world).filter((message) => labelsOf(message).includes('Accept'));

async function wait(world, minutes) {
  for (let passed = 0; passed < 2 * minutes; passed++) await world.pass(30 * SECOND);
  await world.pass(3 * SECOND);
}

async function started(world, players, options = {}) {
  const board = await world.one.run('tournament', options);
  for (const player of players) await player.press(board, 'Join');
  await world.one.press(board, 'Start');
  await wait(world, 0);
  return board;
}

/** Plays these columns in turn, from whoever the coin chose. Gives that player. */
async function playFour(world, duel, seats, columns) {
  await seats[1].press(duel, 'Accept');
  if (labelsOf(duel).includes('I’m here')) await seats[0].press(duel, 'I’m here');
  const { turn } = await world.state(duel);
  for (const [index, column] of [...columns].entries()) {
    world.now += SECOND;
    await seats[(turn + index) % 2].press(duel, column);
  }
  await wait(world, 0);
  return seats[turn];
}
const A_WIN = '1212121';
const A_DRAW = '121212212121343434434343565656656565777777';

test('a knockout of a plug-in game gives a bye, replays a draw, and outlasts a restart and a casual game', async () => {
  const world = await openWorld({ games });
  const { one, two, three } = world;
  const casual = await two.run('four');
  const board = await started(world, [one, two, three], { game: 'four' });
  const [semi] = invitations(world);
  expect(textOf(semi)).toMatch(/Tournament in <#\d+> · Semi-final/);
  expect(semi.pinged.toSorted()).toEqual([two.user.id, three.user.id].sort());
  expect(textOf(await two.press(board, 'My match'))).toContain(semi.id);
  expect(textOf(await one.press(board, 'My match'))).toContain('You’re through');

  await playFour(world, semi, [two, three], A_DRAW);
  expect(textOf(semi)).toContain('draw');
  expect(labelsOf(semi)).not.toContain('Play again');
  expect(labelsOf(semi)).not.toContain('Done');
  const [replay] = invitations(world);
  expect(textOf(replay)).toContain('Replay');
  const finalist = await playFour(world, replay, [two, three], A_WIN);
  await world.restart(MINUTE);
  const champion = await playFour(world, invitations(world)[0], [one, finalist], A_WIN);
  expect(textOf(board)).toContain(`${champion.user.name} wins the tournament`);
  expect((await world.state(casual)).ending).toBeNull();

  world.now += 31 * DAY;
  await world.tick('housekeeping');
  expect(await world.dump()).not.toMatch(/"key":"tournament/);
});

test.each([
  ['the challenger', 'I’m here', 'One wins'],
  ['the challenger, by Accept,', 'Accept', 'One wins'],
  ['the guest', 'Accept', 'Two wins'],
  ['nobody', null, 'without a winner'],
])('when only %s shows up', async (who, label, ending) => {
  const world = await openWorld({ games });
  const board = await started(world, [world.one, world.two], { game: 'four' });
  const [duel] = invitations(world);
  if (label) await (who === 'the guest' ? world.two : world.one).press(duel, label);
  await wait(world, 9);
  expect(textOf(board)).toContain('Playing now');
  await wait(world, 2);
  expect(textOf(board)).toContain(ending);
});

test.each([
  ['one', 'Two wins'],
  ['two', 'One wins'],
])('Decline asks player %s before it forfeits', async (who, ending) => {
  const world = await openWorld({ games });
  const board = await started(world, [world.one, world.two], { game: 'four' });
  const question = await world[who].press(invitations(world)[0], 'Decline');
  await wait(world, 1);
  expect(textOf(board)).toContain('Playing now');
  await world[who].press(question, 'Forfeit');
  await wait(world, 1);
  expect(textOf(board)).toContain(ending);
});

test.each(['battleships', 'four'])('a match of %s opens on a short notice of who presses what', async (game) => {
  const world = await openWorld({ games });
  await started(world, [world.one, world.two], { game });
  const [duel] = invitations(world);
  expect(textOf(duel)).toMatch(/Your match is ready\.\*\*\n.*press \*\*I’m here.*\n-# Time runs out <t:\d+:R>\.$/);
  expect(textOf(duel)).not.toMatch(/challenges|Place your fleets/);
  expect(labelsOf(duel)).toContain('How to play');
});

test('nobody loses for downtime, and a duel that stays paused is played again', async () => {
  const world = await openWorld({ games });
  const board = await started(world, [world.one, world.two], { game: 'four' });
  await world.restart(HOUR);
  await wait(world, 0);
  await world.one.press(invitations(world)[0], 'I’m here');
  await world.two.press(invitations(world)[0], 'Accept');
  await world.restart(HOUR);
  await wait(world, 12);
  expect(invitations(world)).toHaveLength(1);
  expect(textOf(board)).toContain('Playing now');
});

test('matches get threads where permitted, and come back when a message or a thread is deleted', async () => {
  const world = await openWorld();
  const { discord, channel, one, two } = world;
  discord.admin.grant(world.server, 'CreatePublicThreads');
  const board = await started(world, [one, two]);
  const [thread] = discord.admin.threads(channel);
  expect(thread.name).toBe('Final · One v Two');
  discord.deleteMessage(invitations(world)[0]);
  await wait(world, 2);
  expect(invitations(world).map(({ channelId }) => channelId)).toEqual([thread.id]);

  discord.deleteChannel(thread);
  discord.deleteMessage(board);
  await wait(world, 2);
  expect(invitations(world).map(({ channelId }) => channelId)).toEqual([channel.id]);
  expect(everything(world).filter((message) => textOf(message).includes('Playing now'))).toHaveLength(1);

  discord.deleteChannel(channel);
  await wait(world, 3);
  expect(await world.dump()).toMatch(/calledOff\W+cannotPlay/);
});

test('a duel whose message is private is posted again, with no attempt to edit that one in the channel', async () => {
  const world = await openWorld({ games });
  await started(world, [world.one, world.two], { game: 'four' });
  const [duel] = invitations(world);
  const hidden = await world.one.run('games');
  await world.engine.edit(sessionIdOf(duel), (draft) =>
    changeDisplay(draft, { message: { ...displayOf(draft.session).message, id: hidden.id, isPrivate: true } }),
  );
  world.discord.deleteMessage(duel);
  await wait(world, 2);
  expect(invitations(world)).toHaveLength(1);
  expect(world.requests.filter(({ path }) => path.includes(hidden.id))).toEqual([]);
});

test('a full field fits Discord’s limits, and only a moderator can settle a match or call it off', async () => {
  const world = await openWorld();
  const { one, moderator } = world;
  const field = Array.from({ length: 64 }, (_, index) => world.player(`${index}`.padEnd(32, '*')));
  const board = await one.run('tournament', { format: 'round-robin' });
  for (const player of field) await player.press(board, 'Join');
  expect(textOf(await one.press(board, 'Join'))).toContain('full');
  expect(textOf(await world.two.press(board, 'Start'))).toContain('Only whoever opened it');
  await one.press(board, 'Start');
  await wait(world, 0);
  expect(invitations(world)).toHaveLength(32);
  expect(textOf(await one.press(board, 'Manage'))).toContain('Only a moderator');

  const panel = await moderator.press(board, 'Manage');
  const ruling = await moderator.pick(panel, selectsOf(panel)[0].options[0].value);
  expect(textOf(await moderator.press(ruling, labelsOf(ruling)[1]))).toContain('settled');
  expect(textOf(await one.press(board, 'Standings'))).toMatch(/\*\*1\.\*\* 63.* 2 points/);
  await moderator.press(await moderator.press(await moderator.press(board, 'Manage'), 'Call it off'), 'Call it off');
  await wait(world, 0);
  expect(textOf(board)).toContain('called off');
  expect(invitations(world)).toEqual([]);
});

test('it explains what is wrong or missing, starts by itself, and lets a player leave', async () => {
  const world = await openWorld();
  const { one, two } = world;
  expect(textOf(await one.run('tournament', { starts: 'soon' }))).toContain('in 30 minutes');
  const board = await one.run('tournament', { starts: 'in 30 minutes' });
  expect(textOf(board)).toMatch(/Create Public Threads.*https:/);
  expect(textOf(await two.run('tournament'))).toContain('already');
  for (const player of [one, two]) await player.press(board, 'Join');
  await world.pass(29 * MINUTE);
  expect(invitations(world)).toEqual([]);
  await wait(world, 1);
  await one.press(await one.press(await one.press(board, 'My match'), 'Leave'), 'Leave');
  await wait(world, 0);
  expect(textOf(board)).toContain('Two wins');
});

test('the better rated is seeded first, whoever joined first', async () => {
  const world = await openWorld({ games });
  const { one, two, three } = world;
  const winner = await playFour(world, await two.run('four', { opponent: three.user }), [two, three], A_WIN);
  const loser = winner === two ? three : two;
  const board = await started(world, [loser, one, winner], { game: 'four' });
  const seeds = [winner, one, loser].map(({ user }, seed) => `Seed ${seed + 1}: ${user.name}`);
  expect(textOf(await one.press(board, 'Standings'))).toContain(seeds.join('\n'));
});
