/** /parlour, and what becomes of a server's data. */
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/base/time.ts';
import { MAX_ANSWER_LENGTH, MAX_CLUE_LENGTH, MAX_RIDDLE_LENGTH, MAX_WORD_LENGTH } from '../../src/packs/entries.ts';
import { labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { answerRiddles, begin, secretWord, solveWord, winHangman as win } from '../support/playing.ts';

const upload = ({ moderator }, filename, text, kind = 'words') =>
  moderator.run('parlour pack add', { file: { filename, bytes: Buffer.from(text) }, kind });
const isGame = (message) => labelsOf(message).some((label) => label === 'Give up' || label === 'More');

describe('packs', () => {
  test('load their good rows, report the rest, and play unranked in their own server only', async () => {
    const world = await openWorld();
    const { one } = world;
    const report = await upload(world, 'Rivers.csv', 'word;clue\r\nThames;In London\r\nR2D2;A robot\r\n');
    expect(textOf(report)).toMatch(/Added \*\*rivers\*\*, with 1 word.*Line 3:/s);
    expect(await one.suggestions('hangman', 'category', 'RIV')).toEqual(['rivers']);
    expect(await solveWord(world, one, await one.run('hangman', { category: 'Rivers' }))).toBe('Thames');
    expect(rowsOf(await one.run('leaderboard'))).toEqual([]);

    const abroad = one.in(world.newChannel({}, world.discord.addServer('Another')));
    expect(await abroad.suggestions('hangman', 'category', 'riv')).toEqual([]);
    expect(textOf(await abroad.run('hangman', { category: 'rivers' }))).toContain('no category');
  });

  test.each([
    ['a spreadsheet', 'PK\x03\x04\x14\x00\x06\x00[Content_Types].xml xl/', /CSV/],
    ['an open quote', 'word,clue\nNile,"In Egypt\n', /[Ll]ine 2/],
    ['nothing', ' \n', /empty/],
    ['too much', 'a\n'.repeat(1_100_000), /over 2 MB/],
  ])('a file holding %s is refused, and the old pack stays', async (_, text, reason) => {
    const world = await openWorld();
    await upload(world, 'rivers.csv', 'Thames');
    const before = await world.dump();
    expect(textOf(await upload(world, 'rivers.csv', text))).toMatch(reason);
    expect(await world.dump()).toBe(before);
  });

  test('of 10,000 entries load and play', async () => {
    const world = await openWorld();
    const rows = Array.from({ length: 10_000 }, (_, n) => `What follows ${n}?,${n + 1}`);
    const report = await upload(world, 'sums.csv', ['riddle,answer', ...rows].join('\n'), 'riddles');
    expect(textOf(report)).toContain('10,000 riddles');
    expect(await world.one.suggestions('riddle', 'pack')).toEqual(['sums']);
    const game = await begin(world.one, 'riddle', { pack: 'sums' });
    await answerRiddles(world, world.one, game);
    expect(textOf(game)).toContain('Score: 5 of 5');
  });

  test('with the longest word, clue, riddle and answer fit every message', async () => {
    const world = await openWorld();
    const { one } = world;
    const word = 'w-'.repeat(MAX_WORD_LENGTH / 2 - 1).concat('ab');
    await upload(world, 'words.json', JSON.stringify([{ word, clue: '_'.repeat(MAX_CLUE_LENGTH) }]));
    expect(await solveWord(world, one, await one.run('hangman', { mode: 'levels', category: 'words' }))).toBe(word);

    const riddles = [...'abcde'].map((letter) => ({
      riddle: letter.padEnd(MAX_RIDDLE_LENGTH, '*'),
      answer: letter.padEnd(MAX_ANSWER_LENGTH, '_z'),
    }));
    await upload(world, 'long.json', JSON.stringify(riddles), 'riddles');
    const game = await begin(one, 'riddle', { pack: 'long' });
    await answerRiddles(world, one, game);
    expect(textOf(game)).toContain('Score: 5 of 5');
    const history = await one.press(await one.run('games'), 'History');
    expect(textOf(await one.press(history, 'Next'))).toContain('Riddle 5:');
  });

  test('can be removed under a game that is using them', async () => {
    const world = await openWorld();
    const { one, moderator } = world;
    await upload(world, 'rivers.txt', 'Thames\nNile');
    const game = await one.run('hangman', { mode: 'levels', category: 'rivers' });
    expect(await moderator.suggestions('parlour pack remove', 'name')).toEqual(['rivers']);
    await moderator.run('parlour pack remove', { name: 'rivers' });
    expect(textOf(await moderator.run('parlour pack list'))).toContain('no packs');

    expect(['Thames', 'Nile']).toContain(await solveWord(world, one, game));
    await one.press(game, 'Next level');
    expect(textOf(game)).toContain('Level 2');
  });

  test('stop at 25, though one can still be replaced', async () => {
    const world = await openWorld();
    for (let pack = 1; pack <= 25; pack++) await upload(world, `pack ${pack}.txt`, 'Thames');
    expect(textOf(await upload(world, 'another.txt', 'Nile'))).toContain('25 packs');
    expect(textOf(await upload(world, 'pack 1.txt', 'Nile'))).toContain('Replaced');
    expect((await secretWord(world, await world.one.run('hangman', { category: 'pack 1' }))).word).toBe('Nile');
    expect(await world.one.suggestions('hangman', 'category')).toHaveLength(25);
  });
});

test('Manage Server is checked at every command, suggestion and press', async () => {
  const world = await openWorld();
  const { one, moderator } = world;
  await win(world, one);
  await upload(world, 'rivers.txt', 'Thames');
  const confirmation = await moderator.run('parlour board reset', { board: 'overall' });
  const before = await world.dump();

  moderator.user.moderator = false;
  expect(textOf(await moderator.press(confirmation, 'Yes, reset it'))).toContain('Manage Server');
  expect(textOf(await one.run('parlour block', { player: moderator.user }))).toContain('Manage Server');
  expect(await one.suggestions('parlour pack remove', 'name')).toEqual([]);
  expect(await world.dump()).toBe(before);
});

test('games are limited to chosen channels and their threads', async () => {
  const world = await openWorld();
  const { one, moderator, channel } = world;
  const [other, thread] = [world.newChannel(), world.newChannel({ parent: channel })];
  await moderator.run('parlour channel add', { channel });
  expect(textOf(await one.in(other).run('hangman'))).toContain(`<#${channel.id}>`);
  expect(isGame(await one.in(thread).run('hangman'))).toBe(true);
  await moderator.run('parlour channel clear');
  expect(isGame(await one.in(other).run('hangman'))).toBe(true);
});

test('a mode that is off can’t start, by its name or by an option that implies it', async () => {
  const { one, two, moderator } = await openWorld();
  for (const mode of ['battleships duel', 'hangman challenge'])
    await moderator.run('parlour mode', { mode, enabled: false });
  expect(textOf(await one.run('battleships', { opponent: two.user }))).toContain('switched off');
  expect(textOf(await one.run('hangman', { mode: 'challenge' }))).toContain('switched off');
  expect(isGame(await one.run('battleships'))).toBe(true);
  expect(textOf(await moderator.run('parlour settings'))).toContain('battleships duel, hangman challenge');
});

test('a blocked player can’t start or press, but keeps /me', async () => {
  const { one, two, moderator } = await openWorld();
  const game = await one.run('hangman');
  await moderator.run('parlour block', { player: two.user });
  expect(textOf(await two.press(game, 'E'))).toContain('blocked');
  expect(textOf(await one.run('battleships', { opponent: two.user }))).toContain('can’t play in this server');
  expect(labelsOf(await two.run('me'))).toContain('Delete my data');
  await moderator.run('parlour unblock', { player: two.user });
  expect(textOf(await two.press(game, 'E'))).toContain('Used: E');
});

test('a board is reset, and a player removed, only once confirmed', async () => {
  const world = await openWorld();
  const { one, two, moderator } = world;
  const board = async (id, period = 'all') => rowsOf(await one.run('leaderboard', { board: id, period }));
  await win(world, one);
  const score = await win(world, two);
  await moderator.press(await moderator.run('parlour board reset', { board: 'hangman' }), 'Cancel');
  expect(await board('hangman')).toHaveLength(2);

  await moderator.press(await moderator.run('parlour board reset', { board: 'hangman' }), 'Yes, reset it');
  await moderator.press(await moderator.run('parlour board remove', { player: one.user }), 'Yes, remove them');
  expect([await board('hangman'), await board('hangman', 'week')]).toEqual([[], []]);
  expect(await board('overall')).toEqual([`Two · ${score} points`]);
});

test('the daily post and weekly winners go out once each, with two processes and after downtime', async () => {
  const world = await openWorld();
  const channel = world.newChannel();
  const posts = () => world.discord.messages(channel).map((post) => /### \S+ (.*)/.exec(textOf(post))[1]);
  await win(world, world.one);
  await world.moderator.run('parlour announce', { channel });
  await world.tick('posts');
  await world.restart(MINUTE);
  await world.tick('posts');
  expect(posts()).toEqual(['Daily puzzles · 2026-01-07']);
  expect(labelsOf(await world.two.press(world.discord.messages(channel)[0], 'Play today’s puzzles'))).toHaveLength(4);

  await world.restart(6 * DAY);
  await world.startBot();
  await world.tick('posts');
  await world.tick('posts');
  expect(posts().slice(1).sort()).toEqual(['Daily puzzles · 2026-01-13', 'Winners of the week of 2026-01-05']);
});

test('the weekly winners are only those who scored', async () => {
  const world = await openWorld();
  const channel = world.newChannel();
  await world.moderator.run('parlour announce', { channel });
  const row = `One · ${await win(world, world.one)} points`;
  await world.two.giveUp(await begin(world.two, 'battleships'));
  await world.restart(6 * DAY);
  await world.tick('posts');
  expect(rowsOf(world.discord.messages(channel)[1])).toEqual([row, row]);
});

test('a post that fails is tried again, and a deleted channel is forgotten', async () => {
  const world = await openWorld();
  const channel = world.newChannel();
  await world.moderator.run('parlour announce', { channel });
  world.now += DAY;
  world.discord.fail({ path: /channels/, status: 503, code: 130000, times: 4 });
  await world.tick('posts');
  expect(world.discord.messages(channel)).toHaveLength(1);
  world.discord.fail({ path: /channels/, status: 503, code: 130000, times: 4, afterApplying: true });
  for (let minute = 0; minute < 3; minute++) {
    world.now += DAY / 24 / 60;
    await world.tick('posts');
  }
  expect(world.discord.messages(channel)).toHaveLength(2);

  world.discord.deleteChannel(channel);
  world.now += DAY;
  await world.tick('posts');
  expect(textOf(await world.moderator.run('parlour settings'))).toContain('winners: off');
});

test.each([
  ['while the bot is up', false],
  ['while the bot is down', true],
])('a server’s data goes 30 days after it removes the bot %s, unless it adds it again', async (_, isDown) => {
  const world = await openWorld();
  const { discord, server, one } = world;
  const returning = discord.addServer('Returning');
  const there = one.in(world.newChannel({}, returning));
  const score = await win(world, there);
  await win(world, one);
  await upload(world, 'rivers.txt', 'Thames');
  await begin(one, 'battleships');
  await world.tick('housekeeping');

  if (isDown) await world.stopBots();
  for (const each of [server, returning]) discord.removeBot(each);
  if (isDown) await world.startBot();
  const hearAll = () => one.in(discord.dmChannel(one.user)).run('help');
  await hearAll();
  await world.tick('housekeeping');
  world.now += 29 * DAY;
  discord.addBot(returning);
  await hearAll();
  await world.tick('housekeeping');
  expect(await world.dump()).toContain('Thames');

  world.now += DAY;
  await world.tick('housekeeping');
  expect(await world.dump()).not.toContain(server.id);
  expect(rowsOf(await there.run('leaderboard'))).toEqual([`One · ${score} points`]);
});

test('a blocked player can’t carry on the server’s game from a DM', async () => {
  const world = await openWorld();
  await world.one.run('hangman', { mode: 'levels' });
  await world.moderator.run('parlour block', { player: world.one.user });
  const inDm = world.one.in(world.discord.dmChannel(world.one.user));
  expect(textOf(await inDm.press(await inDm.run('games'), 'Resume'))).toContain('blocked you');
});
