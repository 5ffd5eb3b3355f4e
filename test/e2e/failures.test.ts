/** Discord, the store and single records failing under a game. */
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { openBackend } from '../../src/store/open.ts';
import { buttonId, labelsOf, rowsOf, sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { answerRiddles, begin, fire, secretWord, solveWord, startDuel, winHangman } from '../support/playing.ts';
import { hasRedis, startRedis } from '../support/redis.ts';

describe('Discord’s errors', () => {
  test.each([
    ['a 429', { status: 429, retryAfter: 0.01 }],
    ['a 500', { status: 500 }],
    ['an overload', { status: 503, code: 130000, times: 4 }],
    ['a 502 for a callback that landed', { status: 502, afterApplying: true }],
    ['a late acknowledgement', { status: 404, code: 10062 }],
    ['a request too large', { status: 413, code: 40005 }],
    ['a file too large', { status: 400, code: 50045 }],
    ['too many files', { status: 400, code: 30015 }],
    ['no permission to attach', { status: 403, code: 50013 }],
    ['AutoMod', { status: 400, code: 200000 }],
    ['the link filter', { status: 400, code: 240000 }],
    ['an invalid body', { status: 400, code: 50035 }],
  ])('after %s the move still shows, once', async (_, failure) => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const [letter] = (await secretWord(world, game)).wrong;
    world.discord.fail({ path: /callback/, ...failure });
    void world.discord.press(world.one.user, game, buttonId(game, letter));
    await world.idle();
    expect(textOf(game)).toContain(`Lives: 5\nUsed: ${letter}`);
    expect(textOf(game).includes('One tried')).toBe(![200000, 240000].includes(failure.code));
  });

  test.each([
    [404, 10015],
    [401, 50027],
  ])('a deadline goes out by the channel when its token gives %i %i', async (status, code) => {
    const world = await openWorld();
    const race = await begin(world.one, 'riddle', { mode: 'race' });
    world.discord.fail({ path: /webhooks/, status, code });
    await world.pass(30 * SECOND);
    expect(textOf(race)).toContain('Hint:');
  });

  test.each([10003, 10004, 10008, 30046, 50001, 50013, 50083, 160005])(
    'a channel edit refused with %i still ends the game, which the next press shows',
    async (code) => {
      const world = await openWorld();
      const game = await world.one.run('hangman');
      world.discord.fail({ path: /channels/, status: 403, code, times: 2 });
      await world.pass(2 * HOUR);
      await world.restart();
      expect(textOf(await world.one.press(game, 'E'))).toContain('finished');
      expect(labelsOf(game)).toContain('Play again');
    },
  );

  test('a ping goes by the channel once follow-ups are used up', async () => {
    const world = await openWorld();
    const { first } = await startDuel(world, world.one, world.two);
    world.discord.fail({ method: 'POST', path: /webhooks/, status: 400, code: 40094 });
    await world.pass(2 * MINUTE);
    expect(world.discord.messages(world.channel).at(-1).pinged).toEqual([first.player.id]);
  });

  test('a start that may not be posted says so, and holds no place', async () => {
    const world = await openWorld();
    world.discord.fail({ path: /callback/, status: 403, code: 50001 });
    expect(textOf(await world.one.run('hangman'))).toContain('not allowed to post');
    expect(world.takeErrors()).toHaveLength(1);
    expect(labelsOf(await world.one.run('hangman'))).toContain('A');
  });

  test.each([1006, 4000, 4009])('play goes on after the gateway closes with %i', async (code) => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const back = once(world.discord, 'ready');
    world.discord.dropGateway(code);
    await back;
    expect(textOf(await world.one.press(game, 'E'))).toContain('Used: E');
  });
});

describe('the store', () => {
  test.each(['read', 'commit'])('failing to %s gets an apology, and the move is not shown', async (operation) => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    // A process that has just saved the game would not read it again.
    await world.restart();
    const working = world.backend[operation];
    world.backend[operation] = () => Promise.reject(new Error('disk full'));
    const reply = await world.one.press(game, 'E');
    expect([reply.ephemeral, textOf(reply), game.edits]).toEqual([true, expect.stringContaining('Sorry'), 0]);
    expect(world.takeErrors()).toHaveLength(1);

    world.backend[operation] = working;
    expect(textOf(await world.one.press(game, 'E'))).toContain('Used: E');
  });

  test('failing is never an empty leaderboard', async () => {
    const world = await openWorld();
    world.backend.list = () => Promise.reject(new Error('disk full'));
    expect(textOf(await world.one.run('leaderboard'))).toContain('Sorry');
    expect(world.takeErrors()).toHaveLength(1);
  });

  test.each([
    ['a move', false, async (world, game) => world.one.press(game, 'E')],
    ['a public start', false, async (world) => world.one.run('riddle')],
    ['a private start', true, async (world) => world.one.run('riddle', { private: true })],
    ['a private refusal of a public command', true, async (world) => world.two.run('hangman')],
  ])('being slow defers %s, which then arrives as it should', async (_, isPrivate, act) => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const { read, commit } = world.backend;
    const deferred = once(world.discord, 'request');
    world.backend.read = (keys) => deferred.then(() => read(keys));
    world.backend.commit = (changes) => deferred.then(() => commit(changes));
    const message = await act(world, game);
    expect([5, 6]).toContain((await deferred)[0].body.type);
    expect(message).toMatchObject({ ephemeral: isPrivate, deleted: false });
    expect(textOf(message)).toMatch(/Used: E|Riddles|already has/);
  });

  test.skipIf(!hasRedis)('Redis stopping mid-duel gets an apology, and no forfeit once it is back', async () => {
    const redis = await startRedis();
    const backend = await openBackend(redis.url);
    onTestFinished(() => backend.close().finally(redis.close));
    const world = await openWorld({ backend });
    const { game, first, second } = await startDuel(world, world.one, world.two);
    await fire(first.player, game, [first.ships[0]]);

    await redis.stop();
    world.now += 5 * MINUTE;
    expect(textOf(await second.player.press(game, 'A'))).toContain('Sorry');
    expect(world.takeErrors()).toHaveLength(1);
    await redis.start();
    await world.pass(SECOND);
    await fire(second.player, game, [second.ships[0]]);
    expect((await world.state(game)).sides.map(({ chart }) => chart.shots.length)).toEqual([1, 1]);
  });
});

describe('one bad record', () => {
  async function rewrite(world, key, change) {
    for await (const page of world.backend.snapshot()) {
      const puts = page
        .filter((each) => each.key.startsWith(key))
        .map((each) => ({ ...each, text: change(each.text) }));
      await world.backend.commit({ checks: [], puts, deletes: [] });
    }
  }

  test.each([
    ['cut short', (text) => text.slice(0, 60), /damaged/],
    ['of the wrong shape', (text) => text.replaceAll('"round":', '"other":'), /Sorry/],
    ['from a newer release', (text) => text.replace('"version":2', '"version":99'), /newer version/],
    ['from newer rules', (text) => text.replace('"gameVersion":2', '"gameVersion":99'), /newer version/],
  ])('a game %s breaks only itself, and is left untouched', async (_, change, apology) => {
    const world = await openWorld();
    const { one } = world;
    const [broken, healthy] = [await one.run('hangman'), await one.in(world.newChannel()).run('hangman')];
    const key = `session:${sessionIdOf(broken)}`;
    await rewrite(world, key, change);
    await rewrite(world, `change:${sessionIdOf(broken)}`, change);
    await world.restart();
    const damaged = await world.backend.read([key]);

    expect(textOf(await one.press(broken, 'E'))).toMatch(apology);
    expect(textOf(await one.press(healthy, 'E'))).toContain('Used: E');
    expect(labelsOf(await one.run('games'))).toContain('Resume');
    await solveWord(world, one, await one.run('hangman'));
    expect(await world.backend.read([key])).toEqual(damaged);
    await world.pass(HOUR);
    expect(labelsOf(healthy)).toContain('Play again');
    expect(world.takeErrors()).toHaveLength(2);
  });

  test.each(['standing', 'member', 'profile', 'deck'])('a corrupt %s stops no game', async (table) => {
    const world = await openWorld();
    const first = await winHangman(world, world.one);
    await rewrite(world, `${table}:`, () => '{');
    const total = (await winHangman(world, world.one)) + (table === 'standing' ? 0 : first);
    expect(rowsOf(await world.one.run('leaderboard'))).toEqual([`One · ${total} points`]);
  });
});

test('a player past the rate limit is politely refused, alone and for ten seconds', async () => {
  const world = await openWorld({ env: { RATE_LIMIT: '3' } });
  const game = await world.one.run('hangman');
  await world.one.press(game, 'A');
  await world.one.press(game, 'E');
  expect(textOf(await world.one.press(game, 'I'))).toContain('few seconds');
  await world.two.press(game, 'O');
  world.now += 10 * SECOND;
  expect(textOf(await world.one.press(game, 'U'))).toContain('Used: A E O U');
});

test('no log line holds a token or a secret, even when everything fails', async () => {
  const world = await openWorld();
  const game = await world.one.run('hangman');
  const { word } = await secretWord(world, game);
  const form = await world.one.open(game, 'Guess the word');
  world.discord.fail({ path: /./, status: 400, code: 50035, times: 99 });
  await expect(world.one.submit(form, word)).rejects.toThrow('did not answer');
  expect(world.logs.filter(({ err }) => err).length).toBeGreaterThan(1);
  expect(JSON.stringify(world.logs)).not.toMatch(new RegExp(`interaction_|stand-in\\.|\\b${word}\\b`, 'i'));
});

test('a result is shown even if its leaderboard can’t be read', async () => {
  const world = await openWorld();
  const game = await begin(world.one, 'riddle');
  world.backend.list = () => Promise.reject(new Error('The disk has gone'));
  await answerRiddles(world, world.one, game);
  expect(textOf(game)).toContain('Score: 5 of 5');
});
