/** The rules that hold for every game, and the faults of other bots that they rule out. */
import { describe, expect, test } from 'vitest';
import { builtInGames as games } from '../../src/app/games.ts';
import { DAY, MINUTE } from '../../src/base/time.ts';
import { labelsOf, rowsOf, sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, pressAll, secretWord, solveWord } from '../support/playing.ts';

const isGame = (message) => /Give up|More/.test(labelsOf(message).join()) && !labelsOf(message).includes('Done');

describe.each(games.map(({ id }) => id))('/%s', (command) => {
  // Herding has its own way on, in the same message.
  const playAgain = command === 'herd' ? 'Try again' : 'Play again';

  test('explains itself, is given up in private, and is played again and put away', async () => {
    const { one, two } = await openWorld();
    const game = await begin(one, command);
    expect((await two.press(game, 'How to play')).ephemeral).toBe(true);
    expect(textOf(await two.press(game, 'Give up'))).toContain('Only the');
    await one.press(await one.press(game, 'Give up'), 'Keep playing');
    expect(isGame(game)).toBe(true);

    await one.giveUp(game);
    expect(textOf(game)).toContain('One gave up');
    const again = await one.press(game, playAgain);
    expect([again.id === game.id, isGame(again)]).toEqual([command === 'herd', true]);
    if (command === 'herd') await one.giveUp(game);
    expect((await two.press(game, 'Done')).ephemeral).toBe(true);
    await one.press(game, 'Done');
    expect(textOf(game)).toContain('Thanks');
    expect(labelsOf(game)).toEqual([]);
  });

  test('two starts at once make one game, which can be resumed, started over or ended', async () => {
    const world = await openWorld();
    const { one } = world;
    const replies = await Promise.all([one.run(command), one.run(command)]);
    const [game, offer] = replies.sort((a, b) => a.ephemeral - b.ephemeral);
    expect([isGame(game), labelsOf(offer)]).toEqual([true, ['Resume', 'Start over', 'End it']]);

    const id = sessionIdOf(game);
    const resumed = await one.press(offer, 'Resume');
    expect([resumed.ephemeral, sessionIdOf(resumed), labelsOf(game)]).toEqual([false, id, []]);
    const question = await one.run(command);
    const fresh = await one.confirm(question, 'Start over');
    expect([isGame(resumed), isGame(fresh), question.deleted]).toEqual([false, true, true]);
    await one.confirm(await one.run(command), 'End it');
    expect([isGame(fresh), isGame(await one.run(command))]).toEqual([false, true]);
  });

  // A quiz is for a channel, and its host has no result for giving it up.
  const ifPlayedAlone = test.skipIf(command === 'quiz');

  ifPlayedAlone('`private` is seen by its player alone, even once its token has expired', async () => {
    const world = await openWorld();
    const game = await begin(world.one, command, { private: true });
    world.now += 16 * MINUTE;
    const ending = await world.one.giveUp(game);
    expect(labelsOf(ending)).toContain(playAgain);
    await world.one.press(ending, playAgain);
    expect(world.discord.messages(world.channel, world.two)).toEqual([]);
  });

  ifPlayedAlone(
    'plays in a thread, a DM and a server without the bot, where only the thread counts for the boards',
    async () => {
      const world = await openWorld();
      const { discord, one } = world;
      const elsewhere = world.newChannel({}, discord.addServer('Elsewhere', { botInstalled: false }));
      for (const channel of [discord.dmChannel(one.user), elsewhere, world.newChannel({ parent: world.channel })]) {
        expect(rowsOf(await one.run('leaderboard'))).toEqual([]);
        const game = await begin(one.in(channel), command);
        await one.giveUp(game);
        expect(labelsOf(game)).toContain(playAgain);
      }
      expect(textOf(await one.run('stats'))).toContain('played 3');
      expect(textOf(await world.two.run('stats', { player: one.user }))).toContain('played 1');
    },
  );

  test('carries on from the old buttons after a restart and 16 minutes', async () => {
    const world = await openWorld();
    const game = await begin(world.one, command);
    await world.restart(16 * MINUTE);
    await world.one.giveUp(game);
    expect(textOf(game)).toContain('One gave up');
  });

  test('forged ids get a private answer and change nothing', async () => {
    const world = await openWorld();
    const game = await begin(world.one, command);
    const id = sessionIdOf(game);
    const before = await world.dump();
    const forgeries = ['g:nothing:0:0:letter:A', `g:${id}:7::!start:`, `g:${id}:0:999:letter:A`];
    forgeries.push(`g:${id}:0::constructor:`, `g:${id}:0::!done:`, `g:${id}:0::!share:`, `g:${id}:0::!again:`);
    forgeries.push('p:nothing-here', 'c:games:history:0:__proto__', 'c:parlour:reset:overall');
    for (const forged of forgeries) {
      const reply = await world.one.pressId(game, forged);
      expect([forged, reply.ephemeral]).toEqual([forged, true]);
    }
    expect(await world.dump()).toBe(before);
  });
});

describe('places', () => {
  test('a personal game blocks nobody else, and turns their presses away', async () => {
    const { one, two } = await openWorld();
    const game = await begin(one, 'battleships');
    expect(isGame(await two.run('battleships'))).toBe(true);
    expect(textOf(await two.press(game, 'A'))).toContain('belongs to One');
  });

  test('anyone may resume a shared game, but only its starter or a moderator may end it', async () => {
    const { one, two, moderator } = await openWorld();
    const game = await one.run('hangman');
    expect(labelsOf(await two.run('hangman'))).toEqual(['Resume']);
    await moderator.confirm(await moderator.run('hangman'), 'End it');
    expect(textOf(game)).toContain('A moderator ended');
  });

  test.each([
    ['hangman', { mode: 'classic', lives: 3 }],
    ['hangman', { mode: 'challenge', private: true }],
    ['hangman', { category: 'nothing' }],
    ['battleships', { mode: 'duel', private: true }],
    ['riddle', { mode: 'race', tries: 2 }],
    ['riddle', { pack: 'nothing' }],
  ])('/%s %j is explained in private, and stores nothing', async (command, options) => {
    const world = await openWorld();
    const before = await world.dump();
    const reply = await world.one.run(command, options);
    expect([reply.ephemeral, labelsOf(reply)]).toEqual([true, []]);
    expect(await world.dump()).toBe(before);
  });
});

describe('no channel gets stuck', () => {
  test('when the first send fails', async () => {
    const world = await openWorld();
    world.discord.fail({ path: /callback/, status: 404, code: 10062 });
    await expect(world.one.run('hangman')).rejects.toThrow('did not answer');
    expect(isGame(await world.two.run('hangman'))).toBe(true);
  });

  test('when the message is deleted', async () => {
    const world = await openWorld();
    world.discord.deleteMessage(await world.one.run('hangman'));
    const game = await world.two.press(await world.two.run('hangman'), 'Resume');
    await solveWord(world, world.two, game);
    expect(isGame(await world.two.run('hangman'))).toBe(true);
  });

  test('when the channel is deleted', async () => {
    const world = await openWorld();
    const channel = world.newChannel();
    await world.one.in(channel).run('hangman');
    await begin(world.one.in(channel), 'battleships');
    world.discord.deleteChannel(channel);
    await world.pass(30 * MINUTE);
    const list = await world.one.run('games');
    expect(labelsOf(list)).toEqual(['Resume', 'Cancel', 'History']);
    expect(textOf(await world.one.press(list, 'Resume'))).toContain('Turns: 15');
  });

  test('when the bot is removed and added again', async () => {
    const world = await openWorld();
    await world.one.run('hangman');
    world.discord.removeBot(world.server);
    world.discord.addBot(world.server);
    expect(isGame(await world.one.confirm(await world.one.run('hangman'), 'Start over'))).toBe(true);
  });
});

describe('time', () => {
  test('a shared game ends after 30 idle minutes, and a personal one after 30 days', async () => {
    const world = await openWorld();
    const [shared, personal] = [await world.one.run('hangman'), await begin(world.one, 'battleships')];
    await world.pass(29 * MINUTE);
    await world.one.press(shared, 'E');
    await world.pass(29 * MINUTE);
    expect(isGame(shared)).toBe(true);
    await world.pass(MINUTE);
    expect(textOf(shared)).toMatch(/The word was.*idle/s);
    await world.pass(29 * DAY);
    expect(isGame(personal)).toBe(true);
    await world.pass(DAY);
    expect(isGame(personal)).toBe(false);
  });

  test('a press after the limit is answered even if the job has not run, and again 16 minutes on', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const old = { ...game };
    for (const wait of [31 * MINUTE, 16 * MINUTE]) {
      world.now += wait;
      const reply = await world.one.press(old, 'E');
      expect([reply.ephemeral, textOf(reply)]).toEqual([true, 'This game has finished.']);
      expect(isGame(game)).toBe(false);
    }
  });

  test('an ended game’s deadline doesn’t touch the next', async () => {
    const world = await openWorld();
    await world.one.giveUp(await world.one.run('hangman'));
    await world.pass(20 * MINUTE);
    const game = await world.one.run('hangman');
    await world.pass(20 * MINUTE);
    expect(isGame(game)).toBe(true);
  });
});

describe('presses at once', () => {
  test('two winning moves give one result', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const { word, right } = await secretWord(world, game);
    const players = [world.one, world.two];
    const forms = await Promise.all(players.map((player) => player.open(game, 'Guess the word')));
    await Promise.all(players.map((player, index) => player.submit(forms[index], word)));
    expect(rowsOf(await world.one.run('leaderboard'))).toEqual([`One · ${right.length + 6} points`]);
  });

  test('a double press on a wrong letter costs one life', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const [letter] = (await secretWord(world, game)).wrong;
    await Promise.all([world.one.press(game, letter), world.one.press(game, letter)]);
    expect(textOf(game)).toContain('Lives: 5');
  });

  test('different letters both count, and the newest state is shown last though the first edit is slow', async () => {
    const world = await openWorld();
    const { discord, one, two } = world;
    const game = await one.run('hangman');
    const [first, second] = (await secretWord(world, game)).wrong;
    const otherAnswered = new Promise((resolve) => discord.once('request', resolve));
    discord.delay({ path: /callback/, times: 1, until: otherAnswered });
    await Promise.all([one.press(game, first), two.press(game, second)]);
    expect(textOf(game)).toContain(`Lives: 4\nUsed: ${first} ${second}`);
  });

  test('a move saved but never shown appears at the next press', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'riddle');
    world.discord.fail({ path: /callback|webhooks|channels/, status: 404, code: 10062, times: 9 });
    await expect(world.one.press(game, 'Skip')).rejects.toThrow('did not answer');
    world.discord.clearFaults();
    await world.restart(16 * MINUTE);
    expect(labelsOf(game)).toContain('Skip');
    await pressAll(world.one, game, ['Skip', 'Next riddle']);
    expect(textOf(game)).toContain('Riddle 2 of 5');
  });
});

test.each(['`x`', '_x_', '@everyone', '<@1>', '# x', '[x](https://example.com)', '||x||'])(
  'the name %s shows literally and pings nobody',
  async (name) => {
    const world = await openWorld();
    const player = world.player(name);
    const game = await player.run('hangman');
    await solveWord(world, player, game);
    for (const message of [game, await player.run('leaderboard'), await player.run('stats')]) {
      expect(textOf(message)).not.toMatch(new RegExp(`(?<!\\\\)${name.replace(/[|[\]().]/g, '\\$&')}`));
      expect(textOf(message).replace(/[\\\u200b]/g, '')).toContain(name);
      expect(message.pinged).toEqual([]);
    }
  },
);
