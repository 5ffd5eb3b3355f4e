import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/engine/time.ts';
import { buttonsOf, labelsOf, rowsOf, textOf } from '../support/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, fire, secretFleet, startDuel } from '../support/playing.ts';

describe('solo', () => {
  test('only a player’s first game opens on the rules', async () => {
    const { one } = await openWorld();
    const game = await one.run('battleships');
    expect(labelsOf(game)).toEqual(['Start', 'How to play', 'Give up']);
    await one.press(game, 'Start');
    await one.giveUp(game);
    expect(textOf(await one.press(game, 'Play again'))).toContain('Turns: 15');
  });

  test.each([
    [6, 15],
    [8, 30],
    [10, 47],
  ])('size %i: wins score the turns left of %i, and a loss nothing', async (size, turns) => {
    const world = await openWorld();
    for (const [player, misses] of [
      [world.one, 3],
      [world.two, 1],
      [world.three, turns],
    ]) {
      const game = await begin(player, 'battleships', { size });
      const { ships, water } = await secretFleet(world, game);
      await fire(player, game, [...water.slice(0, misses), ...(misses < turns ? ships : [])]);
      expect(textOf(game)).toContain(`Turns: ${turns - misses}`);
      expect(textOf(game)).toContain(misses < turns ? 'Every ship sunk' : 'Out of turns');
    }
    expect(rowsOf(await world.one.run('leaderboard', { board: 'battleships' }))).toEqual([
      `Two · ${turns - 1} points`,
      `One · ${turns - 3} points`,
      'Three · 0 points',
    ]);
  });

  test('typed squares fire, and unreadable or spent ones cost no turn', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'battleships', { size: 10 });
    for (const square of ['a1', ' A 2 ', 'j10', '4b', 'b,5']) {
      expect(await world.one.type(game, 'Type a square', square)).toBe(game);
    }
    const before = textOf(game);
    for (const square of ['k1', 'a0', 'a11', '', 'A1', 'x'.repeat(4000)]) {
      expect((await world.one.type(game, 'Type a square', square)).ephemeral).toBe(true);
    }
    expect(textOf(game)).toBe(before);
    expect((await world.state(game)).sides[1].chart.shots).toHaveLength(5);
  });

  test('a spent row is disabled, Back re-aims, and a hit offers its neighbours', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'battleships');
    const [hit] = (await secretFleet(world, game)).ships;
    await fire(world.one, game, [hit]);
    expect(labelsOf(game).filter((label) => /^[A-F]\d$/.test(label)).length).toBeGreaterThanOrEqual(2);
    await world.one.press(game, hit[0]);
    expect(buttonsOf(game).flatMap(({ label, disabled }) => (disabled ? [label] : []))).toEqual([hit[1]]);
    await world.one.press(game, 'Back');
    expect(labelsOf(game)).toContain('F');
  });

  test('Review shows a GIF and an accuracy', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'battleships');
    await fire(world.one, game, (await secretFleet(world, game)).ships);
    const review = await world.one.press(game, 'Review');
    expect(textOf(review)).toMatch(/Accuracy: \d+%/);
    expect(review.attachments[0].bytes.subarray(0, 6).toString()).toBe('GIF89a');
  });
});

describe('against the computer', () => {
  test('ships are placed in private, a bad position is explained, and a win scores by difficulty', async () => {
    const world = await openWorld();
    const { one } = world;
    const game = await begin(one, 'battleships', { mode: 'computer', difficulty: 'easy' });
    const panel = await one.press(game, 'My fleet');
    expect(panel.ephemeral).toBe(true);
    await one.press(panel, 'Place each ship');
    await one.type(panel, 'Type a position', 'A1 across');
    expect(textOf(await one.type(panel, 'Type a position', 'F2 across'))).toMatch(/off the/);
    expect(textOf(await one.type(panel, 'Type a position', 'B1 down'))).toMatch(/cross|overlap/);
    for (const row of [2, 3, 4, 5]) await one.type(panel, 'Type a position', `A${row} across`);
    expect((await secretFleet(world, game, 0)).ships.join(' ')).toBe('A1 B1 C1 D1 A2 B2 C2 A3 B3 C3 A4 B4 A5 B5');

    await one.press(game, 'Ready');
    await fire(one, game, (await secretFleet(world, game)).ships);
    expect(textOf(game)).toContain('One wins!');
    expect(rowsOf(await one.run('leaderboard', { board: 'battleships' }))).toEqual(['One · 3 points']);
  });
});

describe('a duel', () => {
  const ratings = async (world) => rowsOf(await world.one.run('leaderboard', { board: 'duels' }));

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
    const { game, first, second } = await startDuel(world, world.one, world.two);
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
    await three.press(await three.press(open, 'My fleet'), 'Place each ship');
    await world.pass(3 * MINUTE);
    expect(textOf(open)).toContain('to fire');
    expect((await secretFleet(world, open, 1)).ships).toHaveLength(14);
  });

  test('only a pair’s first three duels of a day are rated', async () => {
    const world = await openWorld();
    const resign = async () => world.two.giveUp((await startDuel(world, world.one, world.two)).game);
    for (let duel = 0; duel < 4; duel++) await resign();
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
