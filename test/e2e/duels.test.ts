import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { emptyFleet, fire, secretFleet, startDuel } from '../support/playing.ts';

const ratings = async (world) => rowsOf(await world.one.run('leaderboard', { board: 'duels' }));

/** A duel in which both have fired five shots, so that a forfeit is no walkover. */
async function duelUnderWay(world) {
  const duel = await startDuel(world, world.one, world.two);
  for (let turn = 0; turn < 5; turn++) {
    for (const { player, water } of [duel.first, duel.second]) await fire(player, duel.game, [water[turn]]);
  }
  return duel;
}

describe('a duel', () => {
  test('can be readied from My fleet, which shows the clock and catches up when pressed', async () => {
    const world = await openWorld();
    const { one, two } = world;
    const game = await one.run('battleships', { opponent: two.user });
    await two.press(game, 'Accept');
    const [mine, theirs] = [await one.press(game, 'My fleet'), await two.press(game, 'My fleet')];
    expect(textOf(mine)).toContain('Deadline for placing');
    await one.press(mine, 'Ready');
    expect([textOf(mine), labelsOf(mine)]).toEqual([expect.stringContaining('Your fleet is ready'), []]);
    expect(textOf(game)).toContain('One: ready');

    await world.pass(3 * MINUTE);
    const fleet = await secretFleet(world, game);
    expect(await two.press(theirs, 'Shuffle')).toBe(theirs);
    expect([labelsOf(theirs), await secretFleet(world, game)]).toEqual([['Refresh'], fleet]);
  });

  test('given up before five shots each is a walkover, which costs the quitter rating', async () => {
    const world = await openWorld();
    const { game } = await startDuel(world, world.one, world.two);
    await world.two.giveUp(game);
    expect(textOf(game)).toContain('A walkover');
    expect(await ratings(world)).toContain('Two · 984 · 1 duel');
    expect(await ratings(world)).not.toContain('One · 1016 · 1 duel');
  });

  test('is played out over a restart, rated, and offers a rematch', async () => {
    const world = await openWorld();
    const { game, first, second } = await startDuel(world, world.one, world.two);
    expect(game.pinged).toEqual([world.two.id]);
    for (const [turn, square] of first.ships.entries()) {
      if (turn > 0) await fire(second.player, game, [second.water[turn]]);
      if (turn === 5) await world.restart(MINUTE);
      await fire(first.player, game, [square]);
    }
    const [winner, loser] = [first.player.user.name, second.player.user.name];
    expect(textOf(game)).toContain(`${winner} wins!`);
    expect(await ratings(world)).toEqual([`${winner} · 1016 · 1 duel`, `${loser} · 984 · 1 duel`]);
    expect((await world.two.press(game, 'Play again')).pinged).toEqual([world.one.id]);
    expect(world.requests.filter(({ path }) => path.includes('/users/'))).toEqual([]);
  });

  test('turns away oneself, a bot, a bystander and a shot out of turn', async () => {
    const world = await openWorld();
    expect(textOf(await world.one.run('battleships', { opponent: world.one.user }))).toContain('yourself');
    expect(textOf(await world.one.run('battleships', { opponent: world.discord.botUser }))).toContain('Bots');
    const { game, second } = await startDuel(world, world.one, world.two);
    const before = await world.dump();
    for (const [player, label] of [
      [second.player, 'A'],
      [world.three, 'A'],
      [world.three, 'My fleet'],
      [world.three, 'Give up'],
    ]) {
      const reply = await player.press(game, label);
      expect([reply.ephemeral, labelsOf(reply)]).toEqual([true, []]);
    }
    expect(await world.dump()).toBe(before);
  });

  test('pings with a minute left, and is then lost on time', async () => {
    const world = await openWorld();
    const { game, first, second } = await duelUnderWay(world);
    await world.pass(2 * MINUTE - SECOND);
    expect(world.discord.messages(world.channel)).toEqual([game]);
    await world.pass(SECOND);
    expect(world.discord.messages(world.channel).at(-1).pinged).toEqual([first.player.id]);
    await world.pass(MINUTE);
    expect(textOf(game)).toContain('ran out of time');
    expect((await ratings(world))[0]).toBe(`${second.player.user.name} · 1016 · 1 duel`);
  });

  test.each(['the deadline job', 'a press'])('is not forfeited after downtime, found by %s', async (finder) => {
    const world = await openWorld();
    const { game, first } = await startDuel(world, world.one, world.two);
    await world.restart(5 * HOUR);
    if (finder === 'the deadline job') await world.pass(0);
    await fire(first.player, game, [first.ships[0]]);
    expect(textOf(game)).toContain('hit!');
    expect(await ratings(world)).toEqual([]);
  });

  test('an invitation is declined or lapses unrated, and placing times out to a shuffle', async () => {
    const world = await openWorld();
    const { one, two, three } = world;
    const declined = await one.run('battleships', { opponent: two.user });
    expect(textOf(await three.press(declined, 'Accept'))).toContain('someone else');
    await two.press(declined, 'Decline');
    const lapsed = await one.run('battleships', { opponent: two.user });
    await world.pass(10 * MINUTE);
    expect([textOf(declined), textOf(lapsed)]).toEqual([
      expect.stringMatching('declined'),
      expect.stringMatching('lapsed'),
    ]);
    expect(await ratings(world)).toEqual([]);

    const open = await one.run('battleships', { mode: 'duel' });
    await three.press(open, 'Accept');
    await emptyFleet(world, three, open);
    await world.pass(3 * MINUTE);
    expect(textOf(open)).toContain('to fire');
    expect((await secretFleet(world, open, 1)).ships).toHaveLength(14);
  });

  test('that a moderator calls off is no loss', async () => {
    const world = await openWorld();
    const { game } = await startDuel(world, world.one, world.two);
    await world.moderator.giveUp(game);
    expect(textOf(await world.one.run('games'))).toContain('No result');
  });

  test('only a pair’s first three duels of a day are rated', async () => {
    const world = await openWorld();
    const resign = async () => world.two.giveUp((await duelUnderWay(world)).game);
    for (let duel = 0; duel < 4; duel++) await resign();
    expect(textOf(world.discord.messages(world.channel).at(-1))).toContain('unrated');
    expect(await ratings(world)).toEqual(['One · 1044 · 3 duels', 'Two · 956 · 3 duels']);
    world.now += DAY;
    await resign();
    expect((await ratings(world))[0]).toBe('One · 1056 · 4 duels');
  });

  test('works by tokens alone where the bot can’t see the channel', async () => {
    const world = await openWorld();
    const channel = world.newChannel({ botCanPost: false });
    const { game, first, second } = await startDuel(world, world.one.in(channel), world.two.in(channel));
    for (let turn = 0; turn < 6; turn++) {
      for (const { player, water } of [first, second]) {
        await world.pass(100 * SECOND);
        await fire(player, game, [water[turn]]);
      }
    }
    await world.pass(2 * MINUTE);
    expect(world.discord.messages(channel).at(-1).pinged).toEqual([first.player.id]);
    await world.pass(MINUTE);
    expect(textOf(game)).toContain('ran out of time');
  });
});

describe('a duel’s clock', () => {
  async function missDiscord(world, { game, first }) {
    await world.pass(2 * MINUTE);
    world.now += 30 * SECOND;
    world.discord.fail({ path: /callback|webhooks|channels/, status: 503, times: 99 });
    await expect(first.player.press(game, 'A')).rejects.toThrow('did not answer');
    world.discord.clearFaults();
    await world.pass(30 * SECOND);
  }

  test.each([
    ['a restart', (world) => world.restart(5 * HOUR).then(() => world.pass(0))],
    ['the host sleeping', (world) => world.pass(HOUR)],
    ['the host sleeping in the last minute', (world) => world.pass(2 * MINUTE).then(() => world.pass(HOUR))],
    ['Discord failing to take answers', missDiscord],
  ])('is paused by %s, until a duellist restarts it', async (_, outage) => {
    const world = await openWorld();
    const duel = await duelUnderWay(world);
    const { game, second } = duel;
    await outage(world, duel);
    await world.pass(DAY);
    expect([textOf(game), await ratings(world)]).toEqual([expect.stringContaining('paused'), []]);

    expect(textOf(await world.three.press(game, 'Restart the clock'))).toContain('Only a duellist');
    await second.player.press(game, 'Restart the clock');
    await world.pass(2 * MINUTE);
    await world.pass(MINUTE);
    expect((await ratings(world))[0]).toBe(`${second.player.user.name} · 1016 · 1 duel`);
  });

  test('remembers downtime during placing, though someone has moved since', async () => {
    const world = await openWorld();
    const game = await world.one.run('battleships', { opponent: world.two.user });
    await world.two.press(game, 'Accept');
    await world.restart(170 * SECOND);
    await world.one.press(game, 'Ready');
    await world.pass(10 * SECOND);
    expect(textOf(game)).toMatch(/Two: placing ships.*paused/s);
  });

  test.each([
    ['a brief reconnect early in a turn', 30, 2, 'ran out of time'],
    ['a brief reconnect just before the deadline', 175, 2, 'paused'],
    ['a long reconnect', 125, 30, 'paused'],
  ])('after %s', async (_, at, lasting, result) => {
    const world = await openWorld();
    const { game } = await startDuel(world, world.one, world.two);
    const end = world.now + 3 * MINUTE;
    await world.pass(at * SECOND);
    world.discord.once('ready', () => (world.now += lasting * SECOND));
    world.discord.dropGateway(4000);
    await once(world.discord, 'ready');
    // Once this is answered, the bot has seen the resume that came before it.
    await world.one.press(game, 'How to play');
    while (world.now < end) await world.pass(SECOND);
    expect(textOf(game)).toContain(result);
  });

  test('warns without disturbing the aim, and without a name that AutoMod refuses', async () => {
    const world = await openWorld();
    const { game, first } = await startDuel(world, world.one, world.two);
    await first.player.press(game, 'B');
    world.discord.fail({ method: 'POST', path: /webhooks/, status: 400, code: 200000 });
    await world.pass(2 * MINUTE);
    expect(textOf(game)).toContain('Column **B**: pick a row');
    expect(textOf(world.discord.messages(world.channel).at(-1))).toMatch(/Player \d has a minute left/);
  });
});

test('a duel needs someone to play: not a DM with the bot, nor a player who has deleted their data', async () => {
  const world = await openWorld();
  const { one, two } = world;
  const alone = one.in(world.discord.dmChannel(one.user));
  expect(textOf(await alone.run('battleships', { mode: 'duel' }))).toContain('Nobody else');

  const { game } = await startDuel(world, one, two);
  expect(textOf(await one.run('battleships'))).toMatch(/already have a game.*duel/s);
  await two.giveUp(game);
  const warning = await two.press(await two.run('me'), 'Delete my data');
  await two.press(warning, labelsOf(warning)[0]);
  expect(textOf(await one.press(game, 'Play again'))).toContain('has left');
});

test('when both ask for a rematch, the second is shown the first one’s invitation', async () => {
  const world = await openWorld();
  const { one, two, three } = world;
  const { game } = await startDuel(world, one, two);
  await two.giveUp(game);
  await one.press(game, 'Play again');
  const offer = await two.press(game, 'Play again');
  expect([offer.ephemeral, textOf(offer)]).toEqual([true, expect.stringContaining('One already has a game with you')]);
  const invitation = await two.press(offer, 'Resume');
  await two.press(invitation, 'Accept');
  expect(labelsOf(invitation)).toContain('Ready');

  expect(labelsOf(await three.run('battleships', { opponent: one.user }))).toContain('Accept');
});

test('where Discord makes every reply private, hangman is played alone and the rest name the missing permission', async () => {
  const world = await openWorld();
  const server = Object.assign(world.discord.addServer('Strict', { botInstalled: false }), {
    allowsExternalApps: false,
  });
  const one = world.one.in(world.newChannel({}, server));
  for (const reply of [
    await one.run('battleships', { mode: 'duel' }),
    await one.runWithForm('hangman', { mode: 'challenge' }, 'cat'),
  ]) {
    expect([textOf(reply), labelsOf(reply)]).toEqual([expect.stringContaining('Use External Apps'), []]);
  }
  expect(textOf(await one.run('games'))).toContain('No open games');
  expect(textOf(await one.run('riddle', { mode: 'race' }))).toContain('Use External Apps');

  for (const player of [one, world.two.in(one.channel)]) {
    const game = await player.run('hangman');
    expect(textOf(await player.press(game, 'E'))).toContain('Used: E');
  }
});
