import { expect, test } from 'vitest';
import { labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { inlineWorkers, WorkersBusyError } from '../../src/workers/task.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, herdFlock, pressAll } from '../support/playing.ts';

const pictureOf = (message) => message.attachments[0].filename;

test('three levels are cleared, summed on the board, and lead to a generated field', async () => {
  const world = await openWorld();
  const { one } = world;
  expect(textOf(await one.run('herd', { level: 2 }))).toContain('locked');
  const game = await begin(one, 'herd');
  let total = 0;
  for (const [index, sheep] of [15, 20, 30].entries()) {
    expect(textOf(game)).toContain(`Sheep left: ${sheep}`);
    await herdFlock(world, one, game);
    expect(textOf(game)).toContain(index === 2 ? 'Victory' : `Level ${index + 1} cleared`);
    const { puzzle, position } = await world.state(game);
    total += Math.floor((puzzle.stepsAllowed - position.step) / 2);
    await one.press(game, 'Next level');
  }
  expect(textOf(game)).toContain('Level 4');
  expect(textOf(await one.press(game, 'As text'))).toContain('Bees');
  expect(rowsOf(await one.run('leaderboard', { board: 'herd' }))).toEqual([
    `One · ${(total / 10).toFixed(1)} s · 3 levels`,
  ]);
});

test('a bare command opens on the highest level reached, and another can be picked at no cost', async () => {
  const world = await openWorld();
  const { one } = world;
  const first = await begin(one, 'herd');
  await herdFlock(world, one, first);
  const game = await one.run('herd');
  expect(textOf(game)).toMatch(/Level 2.*Others are under/s);
  await one.pick(await one.press(game, 'Levels'), '1');
  expect(textOf(game)).toMatch(/Level 1.*Sheep left: 15/s);
  await herdFlock(world, one, game);
  expect(textOf(game)).toMatch(/Level 1 cleared.*\+\d+ points/s);
  expect(textOf(await one.press(game, 'Play again'))).toContain('Level 1 · Home Meadow');
});

test('time changed in mid-level waits for the next, which is ranked if it is put back in time', async () => {
  const world = await openWorld();
  const { one } = world;
  const game = await begin(one, 'herd');
  await one.press(game, 'Wait');
  expect(textOf(await one.type(game, 'Settings', '1', '1', '1', '2'))).toContain('2× from the next level');
  expect(textOf(game)).toMatch(/2× from the next level.*29\.0 s/s);
  await herdFlock(world, one, game);
  await one.press(game, 'Next level');
  expect(textOf(game)).toMatch(/Unranked.*80\.0 s/s);
  await one.type(game, 'Settings', '1', '1', '1', '1');
  expect(textOf(game)).toContain('40.0 s');
  await herdFlock(world, one, game);
  expect(textOf(game)).not.toContain('Unranked');
  expect(rowsOf(await one.run('leaderboard', { board: 'herd' }))[0]).toContain('2 levels');
});

test('a lost level offers another try, and a replay in both directions at both speeds', async () => {
  const world = await openWorld();
  const { one } = world;
  const game = await begin(one, 'herd');
  await pressAll(one, game, ['A', '10']);
  expect(pictureOf(game)).toBe('picture-1.gif');
  while (labelsOf(game).includes('Path')) await one.type(game, 'Path', 'H10 A10 H10 A10');

  expect(labelsOf(game)).not.toContain('Play again');
  const replay = await one.press(game, 'Replay');
  const films = new Set([replay.attachments[0].bytes.toString('hex')]);
  for (const label of ['Backward', '2×', 'Forward']) {
    expect(await one.press(replay, label)).toBe(replay);
    films.add(replay.attachments[0].bytes.toString('hex'));
  }
  expect(films.size).toBe(4);
  await one.press(game, 'Try again');
  expect(textOf(game)).toContain('Sheep left: 15');
});

test('bad orders and settings cost no time, and a decimal comma is read', async () => {
  const world = await openWorld();
  const { one } = world;
  const game = await begin(one, 'herd');
  for (const path of ['Z9', 'A11', 'over there', 'A1 B1 '.repeat(7)]) {
    expect((await one.type(game, 'Path', path)).ephemeral).toBe(true);
  }
  expect(textOf(await one.type(game, 'Settings', '3'))).toMatch(/0\.5.*2/);
  await one.type(game, 'Settings', '1,5');
  expect(await world.state(game)).toMatchObject({ position: { step: 0 }, settings: { dogSpeed: 1.5 } });
  expect(textOf(game)).toContain('Unranked');
});

test('the row that a hint marks leads to the hinted square, whichever column was picked before it', async () => {
  for (const picked of ['A', 'H']) {
    const one = (await openWorld()).player('One');
    const game = await begin(one, 'herd');
    await one.press(game, picked);
    await one.press(game, 'Hint');
    const [, column, row] = /Hint: \W*([A-H])(\d+)/.exec(textOf(game));
    await one.press(game, row);
    expect(textOf(game)).toMatch(new RegExp(`Dog on \\W*${column}${row}\\b`));
  }
});

test('Hint suggests a square and makes the level unranked; How to play has a film', async () => {
  const { one } = await openWorld();
  const game = await begin(one, 'herd');
  await one.press(game, 'Hint');
  const [, square] = /Hint: \W*([A-H]\d+)/.exec(textOf(game));
  expect(labelsOf(await one.press(game, 'More'))).toContain(`Go to ${square}`);
  expect(textOf(game)).toContain('Unranked');
  expect(pictureOf(await one.press(game, 'How to play'))).toBe('picture-1.gif');
});

test.each([
  ['a full queue', new WorkersBusyError()],
  ['a dead worker', new Error('The worker exited')],
])('%s costs an order its film, but not its move', async (_, error) => {
  const world = await openWorld({ workers: { ...inlineWorkers, run: () => Promise.reject(error) } });
  const game = await begin(world.one, 'herd');
  await world.one.press(game, 'Wait');
  expect(pictureOf(game)).toBe('picture-1.png');
  expect((await world.state(game)).orders).toHaveLength(1);
});
