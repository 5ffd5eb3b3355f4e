/** Boards by week, month and season, in a server's own zone and under its own cap. */
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/base/time.ts';
import { readSettings, writeSettings } from '../../src/community/settings.ts';
import { labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { winHangman as win } from '../support/playing.ts';

async function openServer() {
  const world = await openWorld();
  const { moderator: manager } = world;
  const rows = async (options) => rowsOf(await world.one.run('leaderboard', options));
  const set = (changes) =>
    world.store.transact(async (tx) => writeSettings(tx, { ...(await readSettings(tx, world.server.id)), ...changes }));
  return { world, manager, rows, set };
}

test('a month and a week begin at the server’s midnight', async () => {
  const { world, manager, rows } = await openServer();
  await manager.run('parlour timezone', { zone: 'Asia/Tokyo' });
  world.now = Date.parse('2026-05-31T23:59+09:00');
  const may = `One · ${await win(world, world.one)} points`;
  expect(await rows({ period: 'month' })).toEqual([may]);
  world.now += MINUTE;
  const june = `Two · ${await win(world, world.two)} points`;
  expect([await rows({ period: 'month' }), await rows({ period: 'week' })]).toEqual([[june], [june]]);
  expect((await rows({})).sort()).toEqual([may, june]);
});

test('the server’s cap holds through changes of zone and a deletion, until the day ends', async () => {
  const { world, rows, set } = await openServer();
  const { one } = world;
  world.now = Date.parse('2026-03-10T11:00Z');
  await set({ dailyCap: 1, zone: 'Pacific/Honolulu' });
  const first = await win(world, one);
  for (const zone of ['Pacific/Kiritimati', 'Etc/GMT+12', 'UTC', 'Pacific/Honolulu']) {
    await set({ zone });
    await win(world, one);
  }
  expect(await rows({})).toEqual([`One · ${first} points`]);

  await one.press(await one.press(await one.run('me'), 'Delete my data'), 'Yes, delete everything');
  await world.pass(20 * HOUR);
  await win(world, one);
  const page = await one.run('leaderboard');
  expect(rowsOf(page)).toEqual(['One · 0 points']);
  expect(textOf(page)).not.toContain('🥇');
  world.now += 3 * HOUR;
  const next = await win(world, one);
  expect(await rows({})).toEqual([`One · ${next} points`]);
});

test('a season counts only its own results, and stays when it ends', async () => {
  const { world, manager, rows } = await openServer();
  const { one, two } = world;
  expect(textOf(await one.run('leaderboard', { period: 'season' }))).toContain('hasn’t had a season');
  await win(world, one);
  await manager.run('parlour season start', { name: 'Spring' });
  const spring = [`Two · ${await win(world, two)} points`];
  const page = await one.press(await one.run('leaderboard'), 'This season');
  expect(rowsOf(page)).toEqual(spring);
  await endSeason(world, manager);
  await manager.run('parlour season start', { name: 'Summer', days: 1 });
  const summer = [`One · ${await win(world, one)} points`];
  world.now += DAY;
  await win(world, two);

  expect(await rows({ period: 'season' })).toEqual(summer);
  for (const season of ['1. Spring', 'spring', '1']) expect(await rows({ season })).toEqual(spring);
  expect(textOf(await one.pick(page, 'hangman'))).toContain('season: Spring, ended');
  expect(textOf(await one.run('leaderboard', { season: 'Winter' }))).toContain('no season called **Winter**');
  expect(textOf(await one.press(page, 'Hall of fame'))).toMatch(/Spring.*Two/s);
  expect(textOf(await two.run('stats'))).toContain('Spring');
});

test('a reset empties the month and the running season, and a removal reaches past seasons too', async () => {
  const { world, manager, rows } = await openServer();
  await manager.run('parlour season start', { name: 'Spring' });
  await win(world, world.one);
  await endSeason(world, manager);
  await manager.run('parlour season start', { name: 'Summer' });
  await win(world, world.one);
  for (const board of ['overall', 'hangman'])
    await manager.press(await manager.run('parlour board reset', { board }), 'Yes, reset it');
  for (const period of ['all', 'week', 'month', 'season']) expect(await rows({ period })).toEqual([]);
  expect(await rows({ season: 'Spring' })).toHaveLength(1);
  await manager.press(await manager.run('parlour board remove', { player: world.one.user }), 'Yes, remove them');
  expect(await rows({ season: 'Spring' })).toEqual([]);
});

test('a month’s rows are swept once they are old', async () => {
  const { world } = await openServer();
  await win(world, world.one);
  expect(await world.dump()).toContain('/month-');
  world.now += 63 * DAY;
  await world.tick('housekeeping');
  expect(await world.dump()).not.toContain('/month-');
});

async function endSeason(world, manager) {
  const reply = await manager.run('parlour season end');
  const [confirmation] = labelsOf(reply);
  if (confirmation) await manager.press(reply, confirmation);
  await world.pass(MINUTE);
}
