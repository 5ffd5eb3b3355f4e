/** One player asking for a lot, and a store that can't keep up or can't save. */
import { expect, onTestFinished, test, vi } from 'vitest';
import { BusyError } from '../../src/base/queue.ts';
import { buttonId, textOf } from '../../src/testing/messages.ts';
import { inlineWorkers } from '../../src/workers/task.ts';
import { openWorld } from '../support/open-world.ts';
import { begin } from '../support/playing.ts';

test('each task that a player causes is run in their turn', async () => {
  const seen = new Set();
  const of = (player) => ({
    ...inlineWorkers,
    run(task, input) {
      seen.add(player);
      return inlineWorkers.run(task, input);
    },
  });
  const { one, two } = await openWorld({ workers: { ...of('nobody'), for: of } });
  for (const player of [one, two]) {
    seen.clear();
    const field = await begin(player, 'herd');
    await player.type(field, 'Path', 'A10');
    await player.giveUp(field);
    await player.run('stats');
    expect(seen).toEqual(new Set([player.id]));
  }
});

test('a player has one export made at a time, while others get theirs', async () => {
  const world = await openWorld();
  const { one, two, discord, backend } = world;
  const [mine, theirs] = [await one.run('me'), await two.run('me')];
  const press = (player, page) => discord.press(player.user, page, buttonId(page, 'Export my data'));
  const shown = [];
  discord.on('message', (message) => shown.push(textOf(message)));

  const { list } = backend;
  let release = () => {};
  const reached = new Promise((resolve) => {
    vi.spyOn(backend, 'list').mockImplementationOnce(async (...args) => {
      await new Promise((go) => {
        release = go;
        resolve();
      });
      return list(...args);
    });
  });
  void press(one, mine);
  await reached;
  await Promise.all([press(one, mine), press(two, theirs)]);
  const count = (words) => shown.filter((text) => text.includes(words)).length;
  await expect
    .poll(() => [count('still being made'), count('Everything Parlour')], { timeout: 30_000 })
    .toEqual([1, 1]);
  release();
  await world.idle();
  expect(count('Everything Parlour')).toBe(2);
});

test.each([
  [new BusyError('full'), 'very busy'],
  [new Error('disk full'), 'Sorry'],
])('/healthz is 503 while moves fail with %s, and recovers by itself', async (error, apology) => {
  const world = await openWorld();
  const health = () =>
    new Promise((end) =>
      world.bots[0].bot.monitoring.serve({ url: '/healthz' }, { writeHead: (status) => ({ end: () => end(status) }) }),
    );
  const game = await world.one.run('hangman');
  expect(await health()).toBe(200);
  const commit = vi.spyOn(world.backend, 'commit').mockRejectedValue(error);
  expect(await health()).toBe(503);
  expect(textOf(await world.one.press(game, 'E'))).toContain(apology);
  expect(world.takeErrors()).toHaveLength(1);
  commit.mockRestore();
  const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 5000);
  onTestFinished(() => later.mockRestore());
  expect(await health()).toBe(200);
});
