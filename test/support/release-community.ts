/** The part of a fixture that isn't one game: a server's settings and competitions, each caught half way. */
import assert from 'node:assert/strict';
import { listenInPublic } from '../../src/app/public-port.ts';
import { DAY, MINUTE, SECOND } from '../../src/base/time.ts';
import { localBus } from '../../src/store/bus.ts';
import { labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { PUBLIC_URL, siteAt } from '../live/rig.ts';
import { winHangman } from './playing.ts';
import { deleteData, endSeason, startSeason } from './seasons.ts';

const BEFORE_THE_WEEKLY_NIGHT = Date.parse('2026-01-09T19:35+01:00');

/** Made in the same order, these have the same ids in every world. */
function furnish(world) {
  world.discord.admin.grant(world.server, 'ManageRoles', 'PinMessages');
  const [hall, arena, lounge] = [world.newChannel(), world.newChannel(), world.newChannel()];
  return { hall, arena, lounge, role: world.discord.addRole('Champion'), ola: world.player('Ola').in(hall) };
}

async function herdLive(world, player) {
  const ticks = new Map();
  const every = (ms, tick) => ticks.set(tick, ms) && (() => ticks.delete(tick));
  const { bot } = world.bots.at(-1);
  const server = await listenInPublic(await bot.openLive({ url: PUBLIC_URL, bus: localBus(), every }), '127.0.0.1', 0);
  await player.run('herd', { live: true });
  const page = await siteAt(`127.0.0.1:${server.address().port}`, world).open(player);
  await page.input({ type: 'ready' });
  await page.input({ type: 'go', to: { x: 300, y: 480 }, step: 0, number: 1 });
  for (let step = 0; step < 60; step++) {
    for (const [tick, ms] of ticks) if (ms === 50) tick();
    await bot.idle();
  }
  page.socket.close();
  server.close().closeAllConnections();
  return page.sight.id;
}

export async function makeCommunity(world) {
  const { one, two, three, moderator } = world;
  const { hall, arena, lounge, role, ola } = furnish(world);
  const file = { filename: 'tiere.csv', bytes: Buffer.from('word,clue\nBär,Brummt\n') };
  await moderator.run('parlour pack add', { file, kind: 'words', language: 'de', strict: true, clues: true });
  await moderator.run('parlour timezone', { zone: 'Europe/Berlin' });
  await moderator.run('parlour block', { player: world.player('Troll').user });
  await moderator.run('parlour champion', { role });
  await ola.pressId(await ola.run('me'), 'c:me:join-global');
  await startSeason(world);
  await winHangman(world, ola);
  await endSeason(world);
  await startSeason(world, { name: 'Spring', days: 3 });
  await winHangman(world, two.in(hall));
  const leaver = world.player('Leaver').in(hall);
  await winHangman(world, leaver);
  await deleteData(leaver);
  await moderator.run('parlour live', { channel: hall });
  await moderator.run('parlour night add', { channel: lounge, day: 'friday', time: '20:00' });
  await ola.press(world.discord.messages(lounge).at(-1), 'Remind me');

  const board = await one.in(arena).run('tournament');
  for (const player of [one, two, three]) await player.press(board, 'Join');
  await one.press(board, 'Start');
  await one.in(lounge).run('night', { games: 'hangman, quiz' });
  await world.pass(35 * SECOND);
  const round = world.discord.messages(lounge).at(-1);
  await two.type(round, 'Guess the word', (await world.state(round)).round.word);
  await world.pass(0);

  const liveGame = await herdLive(world, ola);
  await ola.pick(await ola.run('me'), 'pl');
  return { liveGame, global: rowsOf(await one.run('leaderboard', { scope: 'global' })) };
}

export async function expectCommunityToCarryOn(world, { liveGame, global }) {
  const { one, two, moderator, discord } = world;
  const { hall, arena, lounge, role, ola } = furnish(world);
  const said = (channel) => discord.messages(channel).map(textOf).join('\n');
  assert.deepEqual(rowsOf(await one.run('leaderboard', { scope: 'global' })), global);
  assert.match(textOf(await moderator.run('parlour settings')), /Europe\/Berlin.*Troll/s);
  assert.match(textOf(await ola.run('help')), /\p{Script=Latin}*[łęąż]/u);
  assert.match(textOf(await two.run('hangman', { category: 'tiere', private: true })), /Brummt/);
  assert.match(textOf(await one.pressId(await one.run('leaderboard'), 'c:leaderboard:hall')), /Winter.*Ola/s);
  assert.equal(
    (await world.engine.load(liveGame)).log.some(({ kind }) => kind === 'move'),
    true,
  );

  for (let step = 0; step < 20; step++) await world.pass(2 * MINUTE);
  const [, leader] = /(One|Two|Three)/.exec(rowsOf(await one.run('leaderboard', { period: 'season' }))[0]);
  assert.match(said(lounge), /podium.*Two/s);
  assert.match(said(arena), /wins the tournament|without a winner/);
  world.now = BEFORE_THE_WEEKLY_NIGHT;
  for (let step = 0; step < 8; step++) await world.pass(5 * MINUTE);
  await world.pass(DAY);
  assert.ok(
    discord.messages(lounge).some((post) => post.pinged.includes(ola.id) && labelsOf(post).includes('Remind me')),
  );
  assert.match(said(hall), new RegExp(leader));
  assert.deepEqual(
    discord.admin.holders(role).map(({ name }) => name),
    [leader],
  );
}
