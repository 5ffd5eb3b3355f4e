/** Several processes that take HTTP interactions in turn, so that no two presses in a row reach the same one. */
import { describe, expect, test } from 'vitest';
import { squareName } from '../../src/base/grid.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { buttonId, labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, fire, startDuel, winHangman } from '../support/playing.ts';

const open = (processes = 2) => openWorld({ transport: 'http', processes });

describe('taking turns', () => {
  test('at a duel, with each column picked on one process and its row on the other', async () => {
    const world = await open();
    const { game, first, second } = await startDuel(world, world.one, world.two);
    const targets = [first, second].map((side, seat) => [...(seat === 0 ? side.ships : side.water)]);
    const firstSeat = (await world.state(game)).turn;
    while (targets[0].length > 0) {
      const seat = (await world.state(game)).turn === firstSeat ? 0 : 1;
      await fire([first, second][seat].player, game, [targets[seat].shift()]);
    }
    expect(rowsOf(await world.one.run('leaderboard', { board: 'duels' }))[0]).toContain(first.player.user.name);
    const [some, others] = world.discord.endpoints.accepted.values();
    expect(Math.abs(some - others)).toBeLessThanOrEqual(1);
  });

  test('a row that is pressed before the new aim shows goes to that aim, and not to this process’s last', async () => {
    const world = await open();
    const { game, first } = await startDuel(world, world.one, world.two);
    await first.player.press(game, 'A');
    const seen = structuredClone(game);
    await first.player.press(game, 'C');
    await first.player.press(seen, '2');
    const { move } = (await world.session(game)).log.findLast(({ kind }) => kind === 'move');
    expect(squareName(move.square)).toBe('C2');
  });

  test.each([
    [150, 1],
    [400, 2],
  ])('a second tap after %i ms leaves %i order given', async (gapMs, orders) => {
    const world = await open();
    const game = await begin(world.one, 'herd');
    for (const ms of [MINUTE, gapMs]) {
      world.now += ms;
      await world.one.press(game, 'Wait');
    }
    expect((await world.state(game)).orders).toHaveLength(orders);
  });

  test('an edit that lands on top of the other’s newer one is mended', async () => {
    const world = await open();
    const { discord, one, two } = world;
    const game = await one.run('hangman');
    discord.delay({ path: /callback/, times: 1, until: new Promise(() => {}) });
    const slow = discord.press(one.user, game, buttonId(game, 'E'));
    await expect.poll(() => discord.heldRequests, { timeout: MINUTE }).toBe(1);
    await discord.press(two.user, game, buttonId(game, 'A'));
    discord.clearFaults();
    await slow;
    await world.idle();
    expect(textOf(game)).toMatch(/Used: (A E|E A)/);
  });

  test('a block, and a player’s language, hold from the very next press', async () => {
    const world = await open();
    const { one, moderator } = world;
    const page = await one.run('me');
    await one.run('help');
    await one.run('help');
    const english = textOf(await one.run('help'));
    await one.pick(page, 'de');
    expect(textOf(await one.run('help'))).not.toBe(english);

    await moderator.run('parlour block', { player: world.two.user });
    expect(labelsOf(await world.two.run('hangman'))).not.toContain('A');
  });
});

describe('a duel’s clock', () => {
  async function duel(processes) {
    const world = await open(processes);
    const { game, first } = await startDuel(world, world.one, world.two);
    await world.pass(10 * SECOND);
    const runOut = async () => {
      for (let half = 0; half < 6; half++) await world.pass(MINUTE / 2);
      return textOf(game);
    };
    return { world, game, first, runOut };
  }

  /** Each process's jobs fail for this long, except those of the `spared`. */
  async function cutOff(world, ms, spared = []) {
    const { read } = world.backend;
    world.backend.read = () => Promise.reject(new Error('down'));
    const cut = world.bots.filter((each) => !spared.includes(each));
    for (const { jobs } of cut) await expect(jobs.heartbeat.run()).rejects.toThrow('down');
    world.backend.read = read;
    world.now += ms;
    for (const { jobs } of [...spared, ...cut]) await jobs.heartbeat.run();
  }

  test('runs out once, with one warning, though every process looks', async () => {
    const { world, runOut } = await duel(3);
    expect(await runOut()).toContain('ran out of time');
    expect(world.discord.messages(world.channel).filter((each) => /a minute left/.test(textOf(each)))).toHaveLength(1);
    expect(rowsOf(await world.one.run('leaderboard', { board: 'duels' }))[0]).toContain('· 1 duel');
  });

  test('runs on through a rolling restart', async () => {
    const { world, runOut } = await duel(2);
    for (let replaced = 0; replaced < 2; replaced++) {
      await world.bots.shift().bot.close();
      await world.pass(10 * SECOND);
      await world.startBot();
    }
    expect(await runOut()).toContain('ran out of time');
  });

  test('pauses if no process was up, even for a second', async () => {
    const { world, runOut } = await duel(2);
    await world.restart(SECOND);
    await world.startBot();
    expect(await runOut()).toMatch(/to fire.*paused/s);
  });

  test('pauses if the only process was killed', async () => {
    const { world, runOut } = await duel(1);
    const killed = world.bots.pop();
    world.discord.endpoints.remove(killed.endpointUrl);
    world.now += 7 * SECOND;
    await world.startBot();
    expect(await runOut()).toMatch(/to fire.*paused/s);
    await killed.bot.close();
  });

  test('pauses if every process lost the store, but not if one did', async () => {
    const [all, one] = [await duel(2), await duel(2)];
    await cutOff(all.world, 10 * SECOND);
    await cutOff(one.world, 10 * SECOND, one.world.bots.slice(1));
    expect(await all.runOut()).toMatch(/to fire.*paused/s);
    expect(await one.runOut()).toContain('ran out of time');
  });

  test('pauses if a shot could not be saved, though another process finds the deadline', async () => {
    const { world, game, first, runOut } = await duel(2);
    const { commit } = world.backend;
    world.backend.commit = () => Promise.reject(new Error('down'));
    await first.player.press(game, 'A');
    world.backend.commit = commit;
    expect(world.takeErrors()).toHaveLength(1);
    await world.startBot();
    for (const { bot } of world.bots.splice(0, 2)) await bot.close();
    expect(await runOut()).toMatch(/to fire.*paused/s);
  });
});

describe('servers', () => {
  const LIST = /^\/users\/@me\/guilds/;
  const listings = ({ requests }) => requests.filter(({ path }) => LIST.test(path));
  const hasScores = async (world, server) => (await world.dump()).includes(`server/${server.id}`);

  async function tidy(world, ...gaps) {
    for (const ms of gaps) {
      await world.pass(ms);
      await world.tick('housekeeping');
    }
  }

  /** The second server is on the second page of the list. */
  async function openTwo() {
    const world = await open();
    for (let number = 0; number < 220; number++) world.discord.addServer('Quiet');
    const late = world.discord.addServer('Late');
    for (const channel of [world.channel, world.newChannel({}, late)]) await winHangman(world, world.one.in(channel));
    return { world, late };
  }

  test('one that removed the bot loses its data after 30 days, even if no list ever had it', async () => {
    const { world, late } = await openTwo();
    world.discord.removeBot(world.server);
    await tidy(world, HOUR);
    expect(listings(world)).toHaveLength(3);
    await tidy(world, 29 * DAY);
    expect(await hasScores(world, world.server)).toBe(true);
    await tidy(world, DAY);
    expect([await hasScores(world, world.server), await hasScores(world, late)]).toEqual([false, true]);
  });

  test.each([
    ['the first page fails', 0, 500],
    ['a later page fails', 1, 500],
    ['a later page is refused', 1, 403],
    ['a later page is no list', 1, 200],
  ])('none is taken as removed when %s', async (_, goodPages, status) => {
    const { world, late } = await openTwo();
    const fail = () => world.discord.fail({ path: LIST, status, times: 99 });
    world.discord.on('request', ({ path }) => LIST.test(path) && fail());
    for (const ms of [HOUR, 31 * DAY]) {
      world.discord.clearFaults();
      if (goodPages === 0) fail();
      await tidy(world, ms);
    }
    expect(world.logs.filter(({ msg }) => /list of servers/.test(msg))).toHaveLength(2);
    expect([await hasScores(world, world.server), await hasScores(world, late)]).toEqual([true, true]);
  });

  test('one with only the commands is not posted in, and keeps its data, until the bot is invited', async () => {
    const world = await open();
    const server = world.discord.addServer('Commands', { commandsOnly: true });
    const player = world.one.in(world.newChannel({}, server));
    const leaveIdle = async () => {
      const game = await player.run('hangman');
      await player.press(game, 'E');
      await world.pass(31 * MINUTE);
      return game;
    };
    await leaveIdle();
    expect(world.requests.filter(({ path }) => path.startsWith('/channels'))).toEqual([]);
    await tidy(world, HOUR, 31 * DAY);
    expect(await hasScores(world, server)).toBe(true);

    world.discord.addBot(server);
    await world.pass(6 * MINUTE);
    expect(labelsOf(await leaveIdle())).toContain('Play again');
  });
});
