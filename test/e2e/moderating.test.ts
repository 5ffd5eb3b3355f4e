/** What /parlour tells a moderator, and lets them end. */
import { describe, expect, test } from 'vitest';
import { blockKey, SettingsCache } from '../../src/community/settings.ts';
import { checkAgreement, exportOf } from '../../src/testing/agreement.ts';
import { buttonId, labelsOf, sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, secretWord, solveWord } from '../support/playing.ts';

const win = async (world, player) => solveWord(world, player, await player.run('hangman'));
const askToErase = async (player) => player.press(await player.run('me'), 'Delete my data');
const erase = async (player) => player.press(await askToErase(player), 'Yes, delete everything');

test('removing a player says what happened, and which boards still list them', async () => {
  const world = await openWorld();
  const { one, two, moderator } = world;
  const remove = ({ user }, board) => moderator.run('parlour board remove', { player: user, ...(board && { board }) });
  const confirm = async (question) => textOf(await moderator.press(question, 'Yes, remove them'));
  await win(world, one);
  expect(textOf(await remove(two))).toContain('Two isn’t on any board');
  expect(textOf(await remove(one, 'duels'))).toMatch(
    /isn’t on the .* board.*\n.*still listed on \*\*Overall\*\*, \*\*Hangman/,
  );

  const stale = await remove(one, 'overall');
  expect(await confirm(await remove(one, 'overall'))).toMatch(
    /removed from \*\*Overall\*\*\.\n.*listed on \*\*Hangman/,
  );
  expect(await confirm(stale)).toContain('One isn’t on the **Overall** board');
  expect(await confirm(await remove(one))).toMatch(/removed from \*\*Hangman.*\nNo board here lists them/);
});

describe('blocks', () => {
  test('say what really happened', async () => {
    const world = await openWorld();
    const { one, moderator } = world;
    const reply = async (command, { user }) => textOf(await moderator.run(`parlour ${command}`, { player: user }));
    await win(world, one);
    expect(await reply('unblock', one)).toContain('One isn’t blocked');
    expect(await reply('block', world.player('Robot', { bot: true }))).toContain('Robot is a bot');
    expect(textOf(await moderator.run('parlour blocked'))).toContain('Nobody is blocked');
    expect(await reply('block', one)).toMatch(/One can no longer play.*\n.*still listed on/);
    expect(await reply('block', one)).toContain('One is already blocked');
    expect(await reply('unblock', one)).toContain('One can play');
    expect(await world.dump()).not.toContain('block:');
  });

  test('are listed by name, those of release 1 too, and counted once the player’s data is gone', async () => {
    const world = await openWorld();
    const { one, two, three, moderator, server } = world;
    await win(world, one);
    await new SettingsCache(world.store).change(server.id, () => ({ blocked: [blockKey(server.id, one.id)] }));
    for (const { user } of [two, three]) await moderator.run('parlour block', { player: user });
    await erase(three);
    for (const command of ['parlour settings', 'parlour blocked']) {
      const shown = textOf(await moderator.run(command));
      expect(shown).toContain(`- Two (<@${two.id}>)\n- One (<@${one.id}>)\n-# 1 blocked player can’t be named`);
    }
  });

  test('come in pages, however many there are', async () => {
    const world = await openWorld();
    const { moderator } = world;
    for (let number = 0; number < 30; number++)
      await moderator.run('parlour block', { player: world.player(String(number).padEnd(32, '_*')).user });
    expect(textOf(await moderator.run('parlour settings'))).toContain('lists the rest');
    const last = await moderator.press(await moderator.run('parlour blocked'), 'Next');
    expect(textOf(last).match(/^- /gm)).toHaveLength(5);
  });
});

describe('a channel’s games', () => {
  test('can be ended when the message is gone, after a question that names the game', async () => {
    const world = await openWorld();
    const { one, moderator } = world;
    const game = await one.run('hangman', { mode: 'levels' });
    await solveWord(world, one, game);
    world.discord.deleteMessage(game);

    const list = await moderator.press(await moderator.run('games'), 'Moderate this channel’s games');
    const question = await moderator.press(list, 'End');
    expect(textOf(question)).toMatch(/As a moderator, end .*Hangman · levels.*started by One/);
    const kept = await moderator.press(question, 'Leave it running');
    const after = await moderator.press(await moderator.press(kept, 'End'), 'Yes, end it');
    expect(textOf(after)).toMatch(/you ended .*Hangman.*There are none/s);
    expect(textOf(await one.run('games'))).toContain('No result');
    await checkAgreement(world, one);
  });

  test('show on their message that a moderator ended them', async () => {
    const { one, moderator } = await openWorld();
    const game = await one.run('hangman');
    await moderator.press(await moderator.press(await moderator.run('parlour games'), 'End'), 'Yes, end it');
    expect(textOf(game)).toContain('A moderator ended the game');
  });

  test('leave out private games, dailies and other channels, and are for moderators only', async () => {
    const world = await openWorld();
    const { one, two, moderator } = world;
    const hidden = [
      await one.run('hangman', { private: true }),
      await one.press(await one.run('daily'), 'Play word'),
      await one.in(world.newChannel()).run('hangman'),
    ];
    const list = await moderator.run('parlour games');
    expect(labelsOf(list)).toEqual([]);
    for (const game of hidden) {
      const reply = await moderator.pressId(list, `c:parlour:games:end:${sessionIdOf(game)}`);
      expect(textOf(reply)).toContain('isn’t open in this channel');
      expect((await world.session(game)).ending).toBe(null);
    }

    const game = await two.run('hangman');
    const question = await moderator.press(await moderator.run('parlour games'), 'End');
    moderator.user.moderator = false;
    expect(textOf(await moderator.press(question, 'Yes, end it'))).toContain('Manage Messages');
    expect((await world.session(game)).ending).toBe(null);
  });
});

describe('a player’s data', () => {
  test('includes the word they set for an open challenge, which a guesser’s does not', async () => {
    const { one, two } = await openWorld();
    const game = await one.runWithForm('hangman', { mode: 'challenge' }, 'campfire', 'Crackles');
    await two.press(game, 'Z');
    expect((await exportOf(one)).games[0].details).toEqual({ word: 'campfire', clue: 'Crackles' });
    expect(JSON.stringify(await exportOf(two))).not.toMatch(/campfire/i);
  });

  test('takes a public one-player game’s message with it', async () => {
    const { one } = await openWorld();
    const game = await begin(one, 'battleships');
    await erase(one);
    expect([textOf(game), labelsOf(game)]).toEqual(['This game was cancelled.', []]);
  });

  test.each([1, 2])('is deleted by two presses in flight as by one, with %i processes', async (processes) => {
    const world = await openWorld();
    const { one, two } = world;
    const shared = await one.run('hangman');
    await two.press(shared, (await secretWord(world, shared)).right[0]);
    const race = await begin(one, 'riddle', { mode: 'race' });
    await two.type(race, 'Answer', 'zzyzx');
    const warning = await askToErase(two);
    if (processes > 1) await world.startBot();

    const id = buttonId(warning, 'Yes, delete everything');
    await Promise.all([two.pressId(warning, id), two.pressId(warning, id)]);
    expect(textOf(warning)).toContain('has been deleted');
    expect(await world.dump()).not.toContain(two.id);
    for (const game of [shared, race]) expect((await world.session(game)).ending).toBe(null);
  });
});
