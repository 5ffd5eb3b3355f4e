import { expect, test } from 'vitest';
import { textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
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
  await site.run(30_000);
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
