import { expect, test } from 'vitest';
import { MINUTE } from '../../src/base/time.ts';
import { labelsOf, sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, secretFleet } from '../support/playing.ts';
import { openLive } from './rig.ts';

test('without PUBLIC_URL, live:true says so in private', async () => {
  const world = await openWorld();
  expect(textOf(await world.one.run('herd', { live: true }))).toContain('PUBLIC_URL');
  expect(world.discord.messages(world.channel, world.two.user)).toEqual([]);
});

test('a live level waits for Ready, runs down its clock, and ends on its message', async () => {
  const world = await openWorld();
  const site = await openLive(world);
  await world.one.run('herd', { live: true });
  const page = await site.open(world.one);
  await site.run(1000);
  await page.input({ type: 'ready' });
  expect(page.frame).toMatchObject({ phase: 'waiting', step: 0 });

  await page.input({ type: 'go', to: { x: 300, y: 480 }, step: 0, number: 1 });
  await site.run(40_000);
  await page.until(() => page.sight.isOver);
  expect(page.frame.dogs[0]).toMatchObject({ x: 300, y: 480, number: 1 });
  expect(textOf(world.discord.messages(world.channel, world.two.user).at(-1))).toContain('Time’s up');
});

test('a shot from the page shows on the game’s message', async () => {
  const world = await openWorld();
  const site = await openLive(world);
  const game = await world.one.run('battleships');
  await world.one.press(game, 'Play live');
  const page = await site.open(world.one);
  expect(await page.send({ type: 'fire', square: { column: 2, row: 3 } })).toBeNull();
  expect(textOf(game)).toContain('C4');
});

const inChannel = (world) => world.discord.messages(world.channel, world.three.user);

/** Asks for the next game, and waits for its first sight. */
async function goOn(site, page, choices = {}) {
  const { id } = page.sight;
  page.say({ type: 'next', id: 0, choices });
  await page.until(() => page.sight.id !== id);
  await site.run(100);
}

test('another try takes over the message of a loss, and shows in /stats and /games', async () => {
  const world = await openWorld();
  const site = await openLive(world);
  await world.one.run('herd', { live: true });
  const page = await site.open(world.one);
  await page.input({ type: 'ready' });
  while (!page.sight.isOver) await site.run(2000);
  await goOn(site, page, { level: 2 });

  expect(inChannel(world).map(textOf)).toEqual([expect.stringContaining('Level 2')]);
  expect(textOf(await world.one.run('stats'))).toContain('Live herding');
  expect(textOf(await world.one.run('games'))).toContain('Live herding');
});

test.each([
  [0, false],
  [20 * MINUTE, false],
  [0, true],
])('a win keeps its message, and the next game gets its own (after %i ms, private: %s)', async (ms, isPrivate) => {
  const world = await openWorld();
  const site = await openLive(world);
  const game = await world.one.run('battleships', { private: isPrivate });
  await world.one.press(game, 'Play live');
  const page = await site.open(world.one);
  for (const name of (await secretFleet(world, game)).ships)
    await page.send({ type: 'fire', square: { column: name.charCodeAt(0) - 65, row: Number(name.slice(1)) - 1 } });
  const won = textOf(game);
  world.now += ms;
  await goOn(site, page);
  await page.send({ type: 'fire', square: { column: 2, row: 3 } });

  expect(textOf(game)).toBe(won);
  expect(textOf(world.discord.messages(world.channel, world.one.user).at(-1))).toContain('C4');
  expect(inChannel(world)).toHaveLength(isPrivate ? 0 : 2);
});

test('asking again gives a new link to the same game, and asking for another replaces one that never began', async () => {
  const world = await openWorld();
  const site = await openLive(world);
  const sightAfter = async (options) => {
    await world.one.run('herd', options);
    return (await site.open(world.one)).sight;
  };
  const { id } = await sightAfter({ live: true });
  expect((await sightAfter({ live: true })).id).toBe(id);
  expect((await sightAfter({ dogs: 3 })).view.dogs).toBe(3);
  expect((await sightAfter({ live: true })).view.dogs).toBe(1);
});

test('a daily puzzle, whose page would show what giving up seals, is not offered live', async () => {
  const world = await openWorld();
  await openLive(world);
  const list = await world.one.run('daily');
  const puzzle = await world.one.pressId(list, 'c:daily:play:battleships');
  expect(sessionIdOf(puzzle)).toBeDefined();
  expect(labelsOf(puzzle)).not.toContain('Play live');
});

test('More offers Play live too, which starts the live game at the level in hand', async () => {
  const world = await openWorld();
  const site = await openLive(world);
  await world.one.press(await world.one.press(await begin(world.one, 'herd'), 'More'), 'Play live');
  expect((await site.open(world.one)).sight).toMatchObject({ game: 'herd-live', view: { level: 1 } });
});

test('Play live in the middle of a chat game says that it starts another', async () => {
  const world = await openWorld();
  await openLive(world);
  const shownTo = ({ user }) => world.discord.messages(world.channel, user).map(textOf).join('\n');
  await world.one.press(await begin(world.one, 'herd'), 'Play live');
  expect(shownTo(world.one)).toContain('This is a new game. The one in chat stays as it is.');
  await world.two.run('herd', { live: true });
  expect(shownTo(world.two)).not.toContain('This is a new game');
});
