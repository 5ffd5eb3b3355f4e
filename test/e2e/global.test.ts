import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/base/time.ts';
import { readSettings, writeSettings } from '../../src/community/settings.ts';
import { openBackend } from '../../src/store/open.ts';
import { labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { winHangman as win } from '../support/playing.ts';
import { launch, makeFolder } from '../support/program.ts';

const optIn = async (player) => player.press(await player.run('me'), 'Join global boards');
const optOut = async (player) => player.press(await player.run('me'), 'Leave global boards');
const erase = async (player) =>
  player.press(await player.press(await player.run('me'), 'Delete my data'), 'Yes, delete everything');
const globalRows = async (player, options) => rowsOf(await player.run('leaderboard', { scope: 'global', ...options }));

test('only those who join are listed, from then on, over all servers and in a DM', async () => {
  const world = await openWorld();
  const { one, two } = world;
  const abroad = one.in(world.newChannel({}, world.discord.addServer('Another')));
  await win(world, one);
  await optIn(one);
  const rows = [`One · ${(await win(world, one)) + (await win(world, abroad))} points`];
  await win(world, two);

  for (const period of ['all', 'week', 'month']) expect(await globalRows(two, { period })).toEqual(rows);
  const page = await two.press(await two.run('leaderboard'), 'Global');
  expect(textOf(page)).toContain('Only players who join');
  expect(rowsOf(await two.pick(page, 'hangman'))).toEqual(rows);
  expect(rowsOf(await two.press(page, 'This server'))).toHaveLength(2);
  expect(await globalRows(one.in(world.discord.dmChannel(one.user)))).toEqual(rows);
  for (const options of [{ board: 'duels' }, { board: 'today' }, { period: 'season' }])
    expect((await one.run('leaderboard', { scope: 'global', ...options })).ephemeral).toBe(true);

  const { attachments } = await one.press(await one.run('me'), 'Export my data');
  expect(attachments[0].bytes.toString()).toContain(`global/overall/all/${one.id}`);
  await optOut(one);
  await win(world, one);
  expect(await world.dump()).not.toContain('standing:global/');
});

test('one cap covers all servers, whatever theirs are, and neither leaving nor deleting refreshes it', async () => {
  const world = await openWorld();
  const { one } = world;
  const abroad = one.in(world.newChannel({}, world.discord.addServer('Another')));
  await world.store.transact(async (tx) =>
    writeSettings(tx, { ...(await readSettings(tx, world.server.id)), dailyCap: 1 }),
  );
  await optIn(one);
  let total = 0;
  for (let game = 0; game < 10; game++) total += await win(world, game % 2 ? one : abroad);
  await win(world, abroad);
  expect(await globalRows(one)).toEqual([`One · ${total} points`]);

  for (const leave of [optOut, erase]) {
    await leave(one);
    expect(await globalRows(one)).toEqual([]);
    await optIn(one);
    await win(world, abroad);
    expect(await globalRows(one)).toEqual(['One · 0 points']);
  }
  world.now += DAY;
  const next = await win(world, one);
  expect(await globalRows(one)).toEqual([`One · ${next} points`]);
  await erase(one);
  expect(await world.dump()).not.toContain(one.id);
});

test('the host removes a player from the command line, until they undo it', async () => {
  const folder = makeFolder();
  onTestFinished(folder.remove);
  const DATABASE_URL = `sqlite://${join(folder.path, 'parlour.sqlite')}`;
  const world = await openWorld({ backend: await openBackend(DATABASE_URL) });
  const { one } = world;
  const host = (...args) => launch(['global', ...args], { cwd: folder.path, env: { DATABASE_URL } }).exited;
  const staleOffer = await one.run('me');
  await optIn(one);
  await win(world, one);

  expect(await host('remove', 'One')).toMatchObject({ code: 1 });
  expect(await host('remove', one.id)).toMatchObject({ code: 0 });
  expect(await globalRows(one)).toEqual([]);
  await erase(one);
  expect(labelsOf(await one.press(staleOffer, 'Join global boards'))).not.toContain('Leave global boards');
  await win(world, one);
  expect(await globalRows(one)).toEqual([]);

  await host('allow', one.id);
  await optIn(one);
  await win(world, one);
  expect(await globalRows(one)).toHaveLength(1);
});
