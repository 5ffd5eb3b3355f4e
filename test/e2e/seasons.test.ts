import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/base/time.ts';
import { listSeasons, runningSeason } from '../../src/competitions/seasons.ts';
import { rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { winHangman } from '../support/playing.ts';
import { deleteData, endSeason, givePoints, seasonWonBy, settingsText, startSeason } from '../support/seasons.ts';

const endings = ({ discord, channel }, where = channel) =>
  discord
    .messages(where)
    .filter((message) => !message.cause && textOf(message).includes('is over'))
    .map(textOf);
const openHall = async ({ three }) => three.press(await three.run('leaderboard'), 'Hall of fame');
const hall = async (world) => textOf(await openHall(world));

test('a season counts only its own games, ends at midnight once with two processes, and keeps its winners', async () => {
  const world = await openWorld();
  const { one, two } = world;
  await winHangman(world, two);
  await winHangman(world, two);
  expect(textOf(await startSeason(world, { days: 2 }))).toContain(`announced in <#${world.channel.id}>`);
  await winHangman(world, one);
  await world.startBot();
  await world.pass(1.5 * DAY - 1);
  expect(endings(world)).toEqual([]);
  await world.pass(1);
  await world.pass(DAY);
  expect(endings(world)).toEqual([expect.stringMatching(/Winter is over.*Champion\n.*One.*Hangman.*One/s)]);
  expect(await hall(world)).toMatch(/Hall of fame.*Winter.*Champion\n.*One/s);
  expect(await hall(world)).not.toContain('Two');
  expect(textOf(await one.run('stats'))).toContain('Winter (Overall)');
  expect(textOf(await two.run('stats'))).not.toContain('Winter');
});

test('a result after the end, but before it is noticed, is not counted', async () => {
  const world = await openWorld();
  await startSeason(world, { days: 1 });
  world.now += DAY;
  await winHangman(world, world.one);
  await world.pass(0);
  expect(endings(world)).toEqual([expect.stringContaining('Nobody scored')]);
  expect(await hall(world)).toContain('No winner');
});

test('repeats end at local midnight across daylight saving, and downtime makes no empty ones', async () => {
  const world = await openWorld();
  const running = () => runningSeason(world.store, world.server.id);
  world.now = Date.parse('2026-03-18T12:00Z');
  await world.moderator.run('parlour timezone', { zone: 'Europe/Berlin' });
  await startSeason(world, { days: 7, repeat: true });
  expect((await running()).endsAt).toBe(Date.parse('2026-03-24T23:00Z'));
  await world.pass(7 * DAY);
  expect((await running()).endsAt).toBe(Date.parse('2026-03-31T22:00Z'));
  await world.restart(27 * DAY);
  await world.pass(0);
  const names = (await listSeasons(world.store, world.server.id)).map(({ name }) => name);
  expect(names).toEqual(['Winter (3)', 'Winter (2)', 'Winter']);
  // The 22nd is the next of its weekdays, and only hours away.
  expect((await running()).endsAt).toBe(Date.parse('2026-04-28T22:00Z'));
  expect(endings(world)).toHaveLength(2);
});

test('ending by hand asks first, stops the repeats, and an old question ends no later season', async () => {
  const world = await openWorld();
  const { moderator } = world;
  await startSeason(world, { days: 1, repeat: true });
  const old = await moderator.run('parlour season end');
  await moderator.press(await moderator.run('parlour season end'), 'Cancel');
  await world.pass(SECOND);
  expect(endings(world)).toEqual([]);
  await world.pass(DAY);
  expect(textOf(await moderator.press(old, 'Yes, end it'))).toContain('already ended');
  expect(await settingsText(world)).toContain('**Winter (2)** is running');
  await endSeason(world);
  await world.pass(3 * DAY);
  expect(endings(world)).toHaveLength(2);
  expect(textOf(await moderator.run('parlour season end'))).toContain('No season is running');
});

test('bad input changes nothing, and a name stays text', async () => {
  const world = await openWorld();
  const before = await world.dump();
  expect(textOf(await startSeason(world, { repeat: true }))).toContain('needs a length');
  expect(textOf(await startSeason(world, { name: '\u00a0' }))).toContain('a name');
  expect(textOf(await world.one.run('parlour season start', { name: 'Mine' }))).toContain('Manage Server');
  expect(await world.dump()).toBe(before);
  await startSeason(world, { name: '**<@1>** {x}' });
  expect(textOf(await startSeason(world))).toContain('still running');
  await endSeason(world);
  expect(endings(world)[0]).toContain('\\*\\*\\<@1\\>\\*\\* {x} is over');
});

test('those level share the title, and neither a blocked player nor no points wins', async () => {
  const world = await openWorld();
  const { one, two, three, moderator } = world;
  await startSeason(world);
  for (const [player, points] of [
    [one, 5],
    [three, 9],
    [moderator, 4],
    [two, 5],
  ]) {
    await givePoints(world, player, points);
    world.now += MINUTE;
  }
  await moderator.run('parlour block', { player: three.user });
  await endSeason(world);
  expect(endings(world)[0]).toMatch(/Joint champions\n.*One.*\n.*Two/);
  expect(endings(world)[0]).not.toMatch(/Three|Moderator/);
  await startSeason(world);
  await givePoints(world, one, 0);
  await endSeason(world);
  expect(endings(world)[1]).toContain('Nobody scored');
});

test('a winner who is blocked, removed or deleted leaves the hall, and nobody takes their place', async () => {
  const world = await openWorld();
  const { one, two, moderator } = world;
  await startSeason(world);
  await givePoints(world, moderator, 1);
  for (const player of [one, two]) await givePoints(world, player, 9);
  await endSeason(world);
  await moderator.run('parlour block', { player: one.user });
  expect(await hall(world)).not.toContain('One');
  await moderator.run('parlour unblock', { player: one.user });
  expect(await hall(world)).toContain('One');
  await deleteData(one);
  expect(await world.dump()).not.toContain(one.user.id);
  expect(rowsOf(await openHall(world))).toEqual([expect.stringContaining('Two')]);
  await moderator.press(await moderator.run('parlour board remove', { player: two.user }), 'Yes, remove them');
  expect(await hall(world)).toMatch(/Winter.*No winner/s);
});

test('winners go to the announcement channel, else where it began, and without names if AutoMod objects', async () => {
  const world = await openWorld();
  const news = world.newChannel();
  await world.moderator.run('parlour announce', { channel: news });
  await seasonWonBy(world, world.one);
  expect([endings(world, news).length, endings(world).length]).toEqual([1, 0]);
  world.discord.deleteChannel(news);
  world.discord.fail({ path: /channels/, body: /One/, status: 400, code: 200000 });
  await seasonWonBy(world, world.one);
  expect(endings(world)).toEqual([expect.stringContaining('The season is over')]);
  world.discord.admin.revoke(world.channel, 'SendMessages');
  expect(textOf(await startSeason(world))).toMatch(/can’t post.*https:/);
});

test('the hall turns its pages, and fits in a message with many joint winners', async () => {
  const world = await openWorld();
  await seasonWonBy(world, world.one);
  const crowd = Array.from({ length: 30 }, (_, n) => world.player(`${n}`.padEnd(32, '*')));
  await seasonWonBy(world, ...crowd);
  await seasonWonBy(world, ...crowd);
  const page = await openHall(world);
  expect(rowsOf(page)).toHaveLength(20);
  expect(rowsOf(await world.three.press(page, 'Older'))).toEqual([expect.stringContaining('One')]);
});
