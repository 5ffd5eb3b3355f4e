/** Parlour against a Discord that is slow, stingy and unreliable. */
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/base/time.ts';
import { buttonId, labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { inlineWorkers } from '../../src/workers/task.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, solveWord, startDuel } from '../support/playing.ts';

const REPLAY_BYTES = 1_650_000;
/** Pads every film to the size of a long replay. */
const heavyFilms = {
  ...inlineWorkers,
  async run(task, input) {
    const made = await inlineWorkers.run(task, input);
    return made?.type === 'gif' ? { ...made, bytes: Buffer.concat([made.bytes], REPLAY_BYTES) } : made;
  },
};

describe('uploads', () => {
  test('a long replay arrives at 2 Mbit/s, after an acknowledgement', async () => {
    const world = await openWorld({ workers: heavyFilms });
    const { one, discord } = world;
    const game = await begin(one, 'herd');
    await one.press(game, 'Wait');
    await one.giveUp(game);
    discord.manners = { uplinkBitsPerSecond: 2_000_000 };
    const askedAt = world.now;
    const replay = await one.press(game, 'Replay');
    expect([replay.ephemeral, replay.attachments[0].bytes.length]).toEqual([true, REPLAY_BYTES]);
    expect(world.now - askedAt).toBeGreaterThan(6000);
  });

  test.each([400001, 20009, 50035])('a game goes on without its picture after error %i', async (code) => {
    const { one, discord } = await openWorld();
    const game = await one.run('hangman');
    discord.fail({ path: /callback/, status: 400, code });
    await one.press(game, 'E');
    expect([textOf(game), game.attachments]).toEqual([expect.stringContaining('Used: E'), []]);
  });

  test.each([{ botCanAttach: false }, { fileLimitBytes: 100 }])(
    'none is tried in a channel with %j',
    async (options) => {
      const world = await openWorld({ discord: { manners: { refusalUsesInteraction: true } } });
      const player = world.one.in(world.newChannel(options));
      const game = await player.run('hangman');
      await player.press(game, 'E');
      expect(textOf(game)).toContain('Used: E');
    },
  );
});

describe('when a callback fails', () => {
  test('a private game keeps the token that works', async () => {
    const world = await openWorld();
    const { one, discord } = world;
    const game = await one.run('hangman', { private: true });
    discord.fail({ path: /callback/, status: 404, code: 10062 });
    await expect(one.press(game, 'E')).rejects.toThrow('did not answer');
    expect(textOf(game)).toContain('Used: E');
    await one.giveUp(game);
    expect(labelsOf(game)).toContain('Play again');
  });

  test('and uses the interaction up, a move and a start still reach the channel', async () => {
    const world = await openWorld({ discord: { manners: { refusalUsesInteraction: true } } });
    const { one, discord, channel } = world;
    discord.fail({ path: /callback/, status: 400, code: 400001 });
    await expect(one.run('hangman')).rejects.toThrow('did not answer');
    const [game] = discord.messages(channel);
    discord.fail({ path: /callback/, status: 400, code: 200000 });
    await expect(one.press(game, 'E')).rejects.toThrow('did not answer');
    expect(discord.messages(channel).map(textOf)).toEqual([expect.stringContaining('Used: E')]);
  });
});

test('a follow-up that took effect before its 502 is not posted again, by any route', async () => {
  const world = await openWorld();
  await startDuel(world, world.one, world.two);
  world.discord.fail({ method: 'POST', path: /webhooks/, status: 502, afterApplying: true });
  await world.pass(2 * MINUTE);
  expect(world.discord.messages(world.channel).filter((each) => textOf(each).includes('a minute left'))).toHaveLength(
    1,
  );
});

describe('a long rate limit', () => {
  test('is logged, counted and given up on, and holds up no later move', async () => {
    const world = await openWorld();
    const { one, discord } = world;
    const game = await one.run('hangman', { mode: 'levels' });
    world.now += 2 * HOUR;
    discord.fail({ method: 'PATCH', path: /channels/, status: 429, code: 30046, retryAfter: 3600 });
    const shown = await one.giveUp(game);
    expect(textOf(shown)).toContain('The word was');
    expect(world.logs).toContainEqual(
      expect.objectContaining({ level: 'warn', msg: expect.stringContaining('giving up') }),
    );
    expect(JSON.stringify(world.logs)).not.toContain('interaction_');
  });

  test('at start-up says how long it is', async () => {
    const world = await openWorld({ starts: false });
    world.discord.fail({ path: /commands/, status: 429, retryAfter: 7200 });
    await expect(world.startBot()).rejects.toThrow(/another 12\d minutes/);
  });
});

describe('a server with the commands but not the bot user', () => {
  async function openCommandsOnly() {
    const world = await openWorld();
    const server = world.discord.addServer('Commands only', { commandsOnly: true });
    const channel = world.newChannel({}, server);
    return { world, server, channel, player: world.one.in(channel) };
  }

  test('is sent no edit that must fail, and its message catches up at the next press', async () => {
    const { world, channel, player } = await openCommandsOnly();
    const game = await player.run('hangman');
    await world.pass(31 * MINUTE);
    expect(world.requests.filter(({ path }) => path.includes(channel.id))).toEqual([]);
    await player.press(game, 'E');
    expect(textOf(game)).toContain('standing idle');
  });

  test('keeps its boards while it plays, and loses them after a year without a game', async () => {
    const { world, server, player } = await openCommandsOnly();
    await solveWord(world, player, await player.run('hangman'));
    for (const days of [300, 300]) {
      world.now += days * DAY;
      await world.tick('housekeeping');
      expect(rowsOf(await player.run('leaderboard'))).toHaveLength(1);
    }
    world.now += 366 * DAY;
    await world.tick('housekeeping');
    expect(await world.dump()).not.toContain(server.id);
  });
});

test('/parlour announce checks first that it can post there', async () => {
  const world = await openWorld();
  const { moderator } = world;
  const reply = await moderator.run('parlour announce', { channel: world.newChannel({ botCanSend: false }) });
  expect(textOf(reply)).toContain('can’t post');
  expect(textOf(await moderator.run('parlour settings'))).toContain('winners: off');
});

test('a reminder’s links have no emoji inside them', async () => {
  const world = await openWorld();
  const { one, discord } = world;
  await begin(one, 'battleships');
  await one.press(await one.run('me'), 'Turn reminder on');
  world.now += DAY;
  await world.tick('posts');
  expect(textOf(discord.messages(discord.dmChannel(one.user))[0])).toContain('🚢 [Battleships](https://');
});

test.each([
  ['hangman', 'E', ['More']],
  ['herd', 'Wait', ['More']],
])('in %s, lasting controls keep their ids from move to move', async (command, move, labels) => {
  const { one } = await openWorld({ discord: { manners: { checksControlIds: true } } });
  const game = await begin(one, command);
  const before = labels.map((label) => buttonId(game, label));
  await one.press(game, move);
  expect(labels.map((label) => buttonId(game, label))).toEqual(before);
});

test('a row pressed before a new aim has been drawn fires where the player last aimed', async () => {
  const world = await openWorld();
  const { one } = world;
  const game = await begin(one, 'battleships');
  await one.press(game, 'A');
  const stale = structuredClone(game);
  await one.press(game, 'C');
  await one.pressId(game, buttonId(stale, '2'));
  expect((await world.state(game)).sides[1].chart.shots).toMatchObject([{ cell: 8 }]);
});
