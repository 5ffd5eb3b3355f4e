import { expect, test } from 'vitest';
import { playOut, practised } from '../../../bench/support/thumbs.ts';
import { createRng } from '../../../src/base/rng.ts';
import { stampsOf } from '../../../src/games/herd/draw/scene.ts';
import { drawReplay, replayFrames, replayPicture } from '../../../src/games/herd/live/pictures.ts';
import { SETTINGS } from '../../../src/games/herd/settings.ts';
import { placeBehind } from '../../../src/games/herd/solver.ts';
import { textOf } from '../../../src/testing/messages.ts';
import { ENGLISH as locale } from '../../../src/text/catalogue.ts';
import { openLive } from '../../live/rig.ts';
import { openWorld } from '../../support/open-world.ts';
import { liveGame, save } from './live-fixtures.ts';

const finish = (state, thumb) =>
  save(state, playOut(state, Array(state.dogs).fill(thumb), createRng('thumbs')).checkpoint());
const publicMessage = (world) => world.discord.messages(world.channel, world.three.user).at(-1);

test('the replay has every step and every dog, and a still stands in for it', async () => {
  const state = finish(await liveGame(3, 4), practised);
  const frames = replayFrames(state);
  expect(frames.map(({ step }) => step)).toEqual([...Array(state.drive.step + 1).keys()]);
  expect([frames[0].sheepLeft, frames.at(-1).sheepLeft]).toEqual([66, 0]);
  const stamps = (frame) => stampsOf(state.puzzle, { frame, beat: 0 }, locale).length;
  // A dog and its shadow.
  expect(stamps(frames[20]) - stamps({ ...frames[20], otherDogs: [] })).toBe(3 * 2);

  const { alt, still } = replayPicture(state, locale);
  expect(alt).toMatch(/4 dogs.*66 of 66/);
  expect(Buffer.from(still().bytes.subarray(1, 4)).toString()).toBe('PNG');
});

test.each([2, 3])('the longest replay of level %d, with four dogs on the run, is under 4 MB', async (level) => {
  const settings = {
    dogSpeed: SETTINGS.dogSpeed.max,
    closeness: SETTINGS.closeness.min,
    scariness: 1,
    time: SETTINGS.time.max,
  };
  const state = await liveGame(level, 4, settings);
  state.puzzle.field.gateX = -1000;
  const recording = finish(state, { ...practised, slop: 250, aim: () => ({ x: 200, y: 250 }) });
  expect(recording.drive.sheep).toHaveLength(state.drive.sheep.length);
  expect(drawReplay({ recording, locale }).bytes.length).toBeLessThan(4_000_000);
});

test('a win shows its replay and the live board in the channel', async () => {
  const world = await openWorld();
  const site = await openLive(world);
  await world.one.run('herd', { live: true });
  expect(textOf(publicMessage(world))).toContain('Anyone can watch');
  const page = await site.open(world.one);
  await page.input({ type: 'ready' });
  const { field } = page.sight.view.puzzle;
  while (page.frame.phase !== 'over') {
    const [, x, y] = page.frame.sheep.reduce((a, b) => (b[2] > a[2] ? b : a));
    const place = placeBehind(field, { x: x / 10, y: y / 10 });
    await page.input({ type: 'go', to: { x: Math.round(place.x), y: Math.round(place.y) }, step: 0, number: 1 });
    await site.run(400);
    await page.caughtUp();
  }
  await page.until(() => page.sight.isOver);
  await site.run(100);
  expect(textOf(publicMessage(world))).toMatch(/Level 1 cleared.*Leaderboard.*One · \*\*\d+\.\d s/s);
  expect(JSON.stringify(publicMessage(world).components)).toContain('A replay of the whole level');
});

test('a private game invites nobody to watch', async () => {
  const world = await openWorld();
  await openLive(world);
  await world.one.run('herd', { live: true, private: true });
  const seen = world.discord.messages(world.channel, world.one.user).map(textOf).join('\n');
  expect(seen).toContain('played in the browser');
  expect(seen).not.toContain('watch');
});

test.each(['one', 'two'])('erasing player %s ends a shared game, at no cost to the other', async (who) => {
  const world = await openWorld();
  const site = await openLive(world);
  await world.one.run('herd', { live: true, dogs: 2 });
  await world.two.press(publicMessage(world), 'Play live');
  const pages = { one: await site.open(world.one), two: await site.open(world.two) };
  for (const page of Object.values(pages)) await page.input({ type: 'ready' });
  await site.run(2000);

  const [leaver, other] = [world[who], who === 'one' ? 'two' : 'one'];
  await leaver.press(await leaver.press(await leaver.run('me'), 'Delete my data'), 'Yes, delete everything');
  await site.run(1000);
  expect(await pages[who].closed).toBe('signedOut');
  await pages[other].until(() => pages[other].sight.isOver && pages[other].frame.phase === 'over');
  expect(JSON.stringify(pages[other].sight)).not.toContain(leaver.id);
  expect(await world.dump()).not.toContain(leaver.id);
  expect(textOf(publicMessage(world))).toContain('called off');
  expect(textOf(await world[other].run('stats'))).not.toContain('Live herding');
});
