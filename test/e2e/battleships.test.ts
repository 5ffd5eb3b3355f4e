import { describe, expect, test } from 'vitest';
import { buttonsOf, labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, fire, secretFleet } from '../support/playing.ts';

describe('solo', () => {
  test('only a player’s first game opens on the rules', async () => {
    const { one } = await openWorld();
    const game = await one.run('battleships');
    expect(labelsOf(game)).toEqual(['Start', 'How to play', 'Give up']);
    expect(textOf(game)).toMatch(/red shortcuts.*lengths of the ships/s);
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

  test('a column stays aimed, a shortcut fires beside a hit, and As text lists the shots', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'battleships');
    const [hit] = (await secretFleet(world, game)).ships;
    await fire(world.one, game, [hit]);
    const spent = buttonsOf(game).filter(({ label, disabled }) => disabled && /\d/.test(label));
    expect(spent).toMatchObject([{ label: hit[1] }]);
    expect(textOf(await world.one.press(game, 'As text'))).toContain(`Hits: ${hit}`);

    const shortcut = labelsOf(game).find((label) => /^[A-F]\d$/.test(label));
    await world.one.press(game, shortcut);
    expect(textOf(game)).toContain(shortcut);
    const row = hit[1] === '6' ? '1' : '6';
    await world.one.press(game, row);
    expect(textOf(game)).toContain(shortcut[0] + row);
  });

  test('Review shows a GIF and an accuracy, and steps from shot to shot', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'battleships');
    const { ships } = await secretFleet(world, game);
    await fire(world.one, game, ships);
    const review = await world.one.press(game, 'Review');
    expect(textOf(review)).toMatch(/Accuracy: \d+%/);
    expect(review.attachments[0].bytes.subarray(0, 6).toString()).toBe('GIF89a');
    for (const [label, square] of [
      ['Next', ships[0]],
      ['Next', ships[1]],
      ['Previous', ships[0]],
    ]) {
      expect(textOf(await world.one.press(review, label))).toContain(`**${square}**: hit!`);
    }
    await world.one.press(review, 'Play all');
    expect(textOf(await world.one.press(review, 'Previous'))).toContain(`**${ships.at(-1)}**: sank`);
  });
});

describe('against the computer', () => {
  test('giving up while placing ships has no result', async () => {
    const { one } = await openWorld();
    const game = await begin(one, 'battleships', { mode: 'computer' });
    await one.giveUp(game);
    expect(textOf(game)).toContain('has no result');
    expect(textOf(await one.run('games'))).toContain('No result');
    expect(rowsOf(await one.run('leaderboard', { board: 'battleships' }))).toEqual([]);
  });

  test('Back from Place each ship leaves a fleet that is ready to sail', async () => {
    const world = await openWorld();
    const { one } = world;
    const game = await begin(one, 'battleships', { mode: 'computer' });
    const fleet = await secretFleet(world, game, 0);
    const panel = await one.press(game, 'My fleet');
    expect(textOf(await one.press(panel, 'Place each ship'))).not.toContain('Ships:');
    await one.press(panel, 'Back');
    expect(await secretFleet(world, game, 0)).toEqual(fleet);

    await one.press(panel, 'Place each ship');
    await one.type(panel, 'Type a position', 'A1 across');
    expect(textOf(await one.press(panel, 'Back'))).toContain('Battleship (4) A1–D1');
    await one.press(panel, 'Ready');
    expect(textOf(game)).toContain('Pick a column');
  });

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
