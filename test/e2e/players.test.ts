/** /games, /stats and /me. */
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { labelsOf, rowsOf, sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { answerRiddles, begin, fire, secretWord, solveWord, startDuel, winHangman } from '../support/playing.ts';

describe('/games', () => {
  test('cancels a player’s own game and frees its place, and nobody else can touch it', async () => {
    const world = await openWorld();
    const { one, two } = world;
    const game = await begin(one, 'battleships');
    const id = sessionIdOf(game);
    const theirs = await two.run('games');
    expect(textOf(await two.pressId(theirs, `c:games:cancel:0:${id}`))).toContain('only cancel your own');
    expect(textOf(await two.pressId(theirs, `g:${id}:::!resume:`))).toContain('belongs to One');

    const list = await one.confirm(await one.run('games'), 'Cancel');
    expect([textOf(game), labelsOf(list)]).toEqual(['This game was cancelled.', []]);
    expect(textOf(await one.run('battleships'))).toContain('Turns: 15');
  });

  test('has the moves of every kind of game, in pages', async () => {
    const world = await openWorld();
    const { one } = world;
    const histories = [];
    const read = async () => {
      world.now += MINUTE;
      histories.push(textOf(await one.press(await one.run('games'), 'History')));
    };
    await solveWord(world, one, await one.run('hangman'));
    await read();
    await answerRiddles(world, one, await begin(one, 'riddle'));
    await read();
    const sea = await begin(one, 'battleships');
    await fire(one, sea, ['C3']);
    await one.giveUp(sea);
    await read();
    for (let attempt = 0; attempt < 2; attempt++) {
      const field = await begin(one, 'herd');
      await one.type(field, 'Path', 'A10');
      await one.giveUp(field);
    }
    await read();
    expect(histories).toEqual(
      [/guessed.*right/, /Riddle 5:/, /fired at \*\*C3/, /A10/].map((move) => expect.stringMatching(move)),
    );
    expect(textOf(await one.press(await one.run('games'), 'Next'))).toMatch(/Hangman.*Page 2 of 2/s);
  });

  test('history is pruned after 90 days, and no score changes', async () => {
    const world = await openWorld();
    const { one } = world;
    await solveWord(world, one, await one.run('hangman'));
    const scores = async () => [textOf(await one.run('leaderboard')), textOf(await one.run('stats'))];
    const before = await scores();
    for (const [days, labels] of [
      [89, ['History']],
      [1, []],
    ]) {
      world.now += days * DAY;
      await world.tick('housekeeping');
      expect(labelsOf(await one.run('games'))).toEqual(labels);
    }
    expect(await scores()).toEqual(before);
  });
});

test('/stats draws a card, and gives its figures as text', async () => {
  const world = await openWorld();
  const { one } = world;
  const scores = [await winHangman(world, one), await winHangman(world, one, 3)];
  const [total, best] = [scores[0] + scores[1], Math.max(...scores)];
  await one.giveUp(await one.run('hangman'));
  const card = await world.two.run('stats', { player: one.user });
  expect(textOf(card)).toContain(
    `Hangman: played 3 · won 2 · total ${total} · average ${(total / 3).toFixed(1)} · best ${best}`,
  );
  expect(card.attachments).toHaveLength(1);
});

describe('the reminder', () => {
  const dms = (world, { user }) => world.discord.messages(world.discord.dmChannel(user));
  const turnOn = async (player) => player.press(await player.run('me'), 'Turn reminder on');

  test('goes once a day to those who asked and have a game open, over restarts, missed ticks and two processes', async () => {
    const world = await openWorld();
    const { one, two, three } = world;
    const game = await begin(one, 'battleships');
    await begin(two, 'battleships');
    await turnOn(one);
    await turnOn(three);

    await world.restart(3 * DAY);
    await world.startBot();
    await world.tick('posts');
    await world.restart(23 * HOUR);
    await world.tick('posts');
    expect([one, two, three].map((player) => dms(world, player).length)).toEqual([1, 0, 0]);
    expect(textOf(dms(world, one)[0])).toContain(`/channels/${world.server.id}/${world.channel.id}/${game.id}`);
    expect(world.waits).toEqual([SECOND]);

    world.now += HOUR;
    await world.tick('posts');
    await one.press(await one.run('me'), 'Turn reminder off');
    world.now += DAY;
    await world.tick('posts');
    expect(dms(world, one)).toHaveLength(2);
  });

  test('is switched off by closed DMs, and /me says why', async () => {
    const world = await openWorld();
    const player = world.player('Closed', { dmsClosed: true });
    await begin(player, 'riddle');
    await turnOn(player);
    world.now += DAY;
    await world.tick('posts');
    expect(textOf(await player.run('me'))).toMatch(/Reminder: off.*DMs are closed/s);
  });

  test('backs off when DMs are opened too quickly, and is still sent once', async () => {
    const world = await openWorld();
    await begin(world.one, 'riddle');
    await turnOn(world.one);
    world.now += DAY;
    world.discord.fail({ path: /users/, status: 400, code: 40003 });
    await world.tick('posts');
    for (const [wait, sent] of [
      [0, 0],
      [MINUTE, 1],
      [MINUTE, 1],
    ]) {
      world.now += wait;
      await world.tick('posts');
      expect(dms(world, world.one)).toHaveLength(sent);
    }
  });
});

test('an export has the player’s own games and scores, and no running game’s secret or token', async () => {
  const world = await openWorld();
  const { one, two } = world;
  const value = await winHangman(world, one);
  await begin(two, 'riddle');
  const { word } = await secretWord(world, await one.run('hangman'));

  const reply = await one.press(await one.run('me'), 'Export my data');
  const text = reply.attachments[0].bytes.toString();
  const { games, records } = JSON.parse(text);
  expect(reply.ephemeral).toBe(true);
  expect(games.map(({ game, score }) => `${game} ${score}`).sort()).toEqual([`hangman ${value}`, 'hangman null']);
  expect(Object.values(records.standing)).toContainEqual(expect.objectContaining({ board: 'overall', value }));
  expect(text).not.toMatch(new RegExp(`\\b${word}\\b|interaction_|${two.id}`, 'i'));
});

test('after deletion the player’s id and name are nowhere in the store, and the others play on', async () => {
  const world = await openWorld();
  const { one, two, moderator } = world;
  const leaver = world.player('Leaver');
  await solveWord(world, leaver, await leaver.run('hangman'));
  await solveWord(world, leaver, await leaver.press(await leaver.run('daily'), 'Play word'));
  await answerRiddles(world, leaver, await begin(leaver, 'riddle'));
  await begin(leaver, 'herd');
  await leaver.run('herd');
  await leaver.press(await leaver.run('me'), 'Turn reminder on');
  await one.giveUp((await startDuel(world, one, leaver)).game);
  const duel = (await startDuel(world, two, leaver)).game;
  await one.run('battleships', { opponent: leaver.user });
  await one.run('battleships', { opponent: leaver.user });
  const race = await begin(leaver, 'riddle', { mode: 'race' });
  await one.type(race, 'Answer', 'zzyzx');
  const shared = await one.run('hangman');
  await leaver.press(shared, (await secretWord(world, shared)).right[0]);
  await moderator.run('parlour block', { player: leaver.user });

  const warning = await leaver.press(await leaver.run('me'), 'Delete my data');
  expect(await world.dump()).toContain(leaver.id);
  await leaver.press(warning, 'Yes, delete everything');
  expect(await world.dump()).not.toMatch(new RegExp(`${leaver.id}|Leaver`));

  expect(textOf(duel)).toContain('Two wins!');
  await solveWord(world, one, shared);
  expect(textOf(await one.press(await one.run('games'), 'History'))).toContain('Former player');
  for (let minute = 0; minute < 5; minute++) await world.pass(MINUTE);
  expect(textOf(race)).toContain('The race is over');
  expect(await world.dump()).not.toMatch(new RegExp(`${leaver.id}|Leaver`));
  expect(rowsOf(await one.run('leaderboard')).join()).not.toMatch(/Former|Someone/);
  expect(textOf(await leaver.run('hangman'))).toContain('blocked');
});

test('an export withholds the records that could give a running game away', async () => {
  const { one } = await openWorld();
  await one.run('hangman');
  await one.run('hangman');
  const { records } = JSON.parse((await one.press(await one.run('me'), 'Export my data')).attachments[0].bytes);
  const withheld = [expect.stringMatching(/^Withheld/)];
  expect([Object.values(records.deck), Object.values(records.pending)]).toEqual([withheld, withheld]);
});

test('a deletion takes the id of the player’s DM with it', async () => {
  const world = await openWorld();
  const dm = world.discord.dmChannel(world.one.user);
  await solveWord(world, world.one.in(dm), await world.one.in(dm).run('hangman'));
  const warning = await world.one.press(await world.one.run('me'), 'Delete my data');
  await world.one.press(warning, labelsOf(warning)[0]);
  expect(await world.dump()).not.toContain(dm.id);
});

test('an old game that expires doesn’t bring back an old name', async () => {
  const world = await openWorld();
  const { one } = world;
  await one.press(await one.run('hangman', { mode: 'levels' }), 'E');
  world.now += HOUR;
  one.user.name = 'Renamed';
  const score = await winHangman(world, one.in(world.newChannel()));
  await world.pass(31 * DAY);
  expect(rowsOf(await one.run('leaderboard'))).toEqual([`Renamed · ${score} points`]);
});

test('/stats in a server without the bot shows no other server’s games', async () => {
  const world = await openWorld();
  await solveWord(world, world.one, await world.one.run('hangman'));
  const elsewhere = world.newChannel({}, world.discord.addServer('Elsewhere', { botInstalled: false }));
  expect(textOf(await world.one.in(elsewhere).run('stats'))).toContain('Hangman: not played yet');
});

test('a reminder that Discord refuses outright is not tried again that day', async () => {
  const world = await openWorld();
  await world.one.run('hangman', { mode: 'levels' });
  await world.one.press(await world.one.run('me'), 'Turn reminder on');
  world.discord.fail({ path: /users/, status: 400, code: 50033 });
  world.now += DAY;
  await world.tick('posts');
  world.now += HOUR;
  await world.tick('posts');
  expect(world.requests.filter(({ path }) => path.includes('/users/'))).toHaveLength(1);
});
