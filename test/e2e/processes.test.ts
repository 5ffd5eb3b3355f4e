/** Logging in, sharding, several processes on one store, and stopping. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { waitUnless } from '../../src/app/wait.ts';
import { HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { loginDelayMs } from '../../src/discord/login.ts';
import { labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, secretWord, solveWord, startDuel } from '../support/playing.ts';

describe('logging in', () => {
  const registrations = ({ requests }) => requests.filter(({ method }) => method === 'PUT').map(({ path }) => path);

  test('registers the commands only when they differ, and gives the invite link', async () => {
    const world = await openWorld();
    const { discord } = world;
    await world.restart();
    expect(registrations(world)).toEqual([`/applications/${discord.applicationId}/commands`]);
    discord.commands[0].options = [];
    await world.restart();
    expect(registrations(world)).toHaveLength(2);
    expect(Object.fromEntries(new URL(world.bots[0].inviteLink).searchParams)).toEqual({
      client_id: discord.applicationId,
      scope: 'bot applications.commands',
      permissions: String(52224 + 2 ** 38),
    });
  });

  test('registers in one server with DEV_GUILD_ID', async () => {
    const world = await openWorld({ starts: false });
    for (let start = 0; start < 2; start++) {
      await world.stopBots();
      await world.startBot({ DEV_GUILD_ID: world.server.id });
    }
    expect(registrations(world)).toEqual([expect.stringContaining(`/guilds/${world.server.id}/commands`)]);
    expect(labelsOf(await world.one.run('hangman'))).toContain('A');
  });

  test('gives the invite link when the bot is not yet in the DEV_GUILD_ID server', async () => {
    const world = await openWorld({ starts: false });
    world.discord.fail({ path: /guilds.*commands/, status: 403, code: 50001 });
    await expect(world.startBot({ DEV_GUILD_ID: world.server.id })).rejects.toThrow(/Invite it first: https:/);
  });

  test.each([30032, 30034])('stops with one line when registration is refused with %i', async (code) => {
    const world = await openWorld({ starts: false });
    world.discord.fail({ method: 'PUT', path: /commands/, status: 400, code });
    await expect(world.startBot()).rejects.toThrow(/^Discord refused to set up the bot: [^\n]*$/);
  });

  test('backs off while Discord is down', async () => {
    const world = await openWorld({ starts: false });
    // discord.js itself tries each request four times.
    world.discord.fail({ path: /gateway/, status: 503, times: 4 * 4 });
    await world.startBot();
    expect(world.waits).toEqual([1, 2, 4, 8].map((seconds) => seconds * SECOND));
    expect(world.discord.identifies).toBe(1);
  });

  test('a crash loop never uses up the day’s thousand logins', () => {
    let remaining = 1000;
    for (let left = 24 * HOUR; left > 0; ) {
      left -= SECOND + loginDelayMs({ total: 1000, remaining, reset_after: left }, 1);
      if (left > 0) remaining--;
    }
    expect(remaining).toBeGreaterThan(0);
    expect(loginDelayMs({ total: 1000, remaining: 900, reset_after: HOUR }, 1)).toBe(0);
  });
});

describe('two shards in two processes', () => {
  async function openSharded() {
    const world = await openWorld({ starts: false });
    const other = world.newChannel({}, world.discord.addServer('Another'));
    const channels = [world.channel, other].sort((a, b) => shardOf(a) - shardOf(b));
    expect(channels.map(shardOf)).toEqual([0, 1]);
    for (const id of '01') await world.startBot({ SHARD_COUNT: '2', SHARD_IDS: id });
    return { world, channels };
  }
  const shardOf = ({ server }) => Number((BigInt(server.id) >> 22n) % 2n);

  test('each serves its own servers, and a deadline takes effect once', async () => {
    const { world, channels } = await openSharded();
    const duels = [];
    for (const channel of channels) duels.push(await startDuel(world, world.one.in(channel), world.two.in(channel)));
    for (let half = 0; half < 6; half++) await world.pass(MINUTE / 2);
    for (const [index, channel] of channels.entries()) {
      expect(textOf(duels[index].game)).toContain('ran out of time');
      expect(
        world.discord.messages(channel).filter((message) => textOf(message).includes('a minute left')),
      ).toHaveLength(1);
      expect(rowsOf(await world.one.in(channel).run('leaderboard', { board: 'duels' }))[0]).toContain('984 · 1 duel');
    }
  });

  test('the process that is left applies the other’s deadlines, but forfeits nobody who can’t be heard', async () => {
    const { world, channels } = await openSharded();
    const { game } = await startDuel(world, world.one.in(channels[1]), world.two.in(channels[1]));
    const shared = await world.one.in(channels[1]).run('hangman');
    await world.bots.pop().bot.close();
    for (let minute = 0; minute < 31; minute++) await world.pass(MINUTE);
    expect(labelsOf(shared)).toContain('Play again');
    expect(textOf(game)).toMatch(/to fire.*paused/s);
    expect((await world.session(game)).log.filter(({ kind }) => kind === 'deadline')).toHaveLength(1);
  });

  test('nobody is forfeited when their process stops just before the deadline', async () => {
    const { world, channels } = await openSharded();
    const { game } = await startDuel(world, world.one.in(channels[1]), world.two.in(channels[1]));
    await world.pass(2 * MINUTE);
    await world.pass(40 * SECOND);
    await world.bots.pop().bot.close();
    for (let tick = 0; tick < 10; tick++) await world.pass(10 * SECOND);
    expect(textOf(game)).toMatch(/to fire.*paused/s);
  });

  test('a deadline is not held up by those that are left to another process', async () => {
    const { world, channels } = await openSharded();
    const invite = (player, channel) => player.in(channel).run('battleships', { mode: 'duel' });
    for (let number = 0; number < 40; number++) await invite(world.player(`Host ${number}`), channels[1]);
    world.now += SECOND;
    const own = await invite(world.one, channels[0]);
    await world.bots.pop().bot.close();
    await world.pass(10 * MINUTE);
    expect(textOf(own)).toContain('lapsed');
  });
});

test('two processes that hear the same interactions apply each once', async () => {
  const world = await openWorld();
  await world.startBot();
  const game = await world.one.run('hangman');
  const { right, wrong } = await secretWord(world, game);
  await world.one.press(game, wrong[0]);
  await solveWord(world, world.one, game);
  const field = await begin(world.one, 'herd');
  await world.one.press(field, 'Wait');

  expect(world.discord.messages(world.channel, world.one)).toEqual([game, field]);
  expect((await world.state(field)).orders).toHaveLength(1);
  expect(rowsOf(await world.one.run('leaderboard'))).toEqual([`One · ${right.length + 5} points`]);
});

test('stopping finishes the move in flight', async () => {
  const world = await openWorld();
  const game = await world.one.run('hangman');
  const { commit } = world.backend;
  const stopped = new Promise((resolve) => {
    world.backend.commit = async (changes) => {
      resolve(world.stopBots());
      while (world.discord.connections > 0) await new Promise(setImmediate);
      return commit(changes);
    };
  });
  const pressed = world.one.press(game, 'E');
  await stopped;
  expect(textOf(game)).toContain('Used: E');
  await pressed;
});

describe('the log of a busy bot has no warning of a leak', () => {
  function watchWarnings() {
    const onWarning = vi.fn();
    process.on('warning', onWarning);
    onTestFinished(() => process.off('warning', onWarning));
    return () => nextTurn().then(() => onWarning.mock.calls.map(([{ name }]) => name));
  }

  test('when many messages wait at once, and stopping ends their waits', async () => {
    const warnings = watchWarnings();
    const stopping = new AbortController();
    const waits = Array(50).fill(HOUR).map(waitUnless(stopping.signal));
    stopping.abort();
    await Promise.all(waits);
    expect(await warnings()).toEqual([]);
  });

  test('when one edit is rate-limited over and over', async () => {
    const warnings = watchWarnings();
    const world = await openWorld();
    const player = world.player('Ada');
    const game = await player.run('riddle', { mode: 'race' });
    await player.press(game, 'Start');
    const { edits } = game;
    world.discord.fail({ path: /@original/, status: 429, retryAfter: 0.001, times: 12 });
    await world.pass(MINUTE);
    expect(world.requests.filter(({ status }) => status === 429)).toHaveLength(12);
    expect(game.edits).toBeGreaterThan(edits);
    expect(await warnings()).toEqual([]);
  });
});
