import { on, once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { listenInPublic } from '../../src/app/public-port.ts';
import { SECOND } from '../../src/base/time.ts';
import { SIGN_INS } from '../../src/live/activity.ts';
import { nextIdOf } from '../../src/live/next.ts';
import { idOf, readPass } from '../../src/live/passes.ts';
import { localBus } from '../../src/store/bus.ts';
import { labelsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';

async function openActivity({ secret } = {}) {
  const world = await openWorld();
  const { discord, channel } = world;
  const { bot } = world.bots.at(-1);
  const clientSecret = secret ?? discord.activities.clientSecret;
  const live = await bot.openLive({ url: 'https://games.example', bus: localBus(), clientSecret });
  const server = await listenInPublic(live, '127.0.0.1', 0);
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/api/activity`;
  const post = (body, origin = `https://${discord.applicationId}.discordsays.com`) =>
    fetch(url, { method: 'POST', headers: { origin }, body: JSON.stringify(body) });
  const signIn = async ({ user }, instanceId, code = discord.activities.authorize(user)) =>
    (await post({ code, instanceId })).json();

  /** Starts a live game, and gives the private reply and the game's id. */
  async function offer(player, options = {}) {
    await player.run('herd', { live: true, ...options });
    const reply = discord
      .messages(player.channel, player.user)
      .findLast((each) => labelsOf(each).includes('Open here'));
    return { reply, sessionId: /"g:([\w-]+):/.exec(JSON.stringify(reply.components))[1] };
  }
  return {
    world,
    bot,
    url,
    post,
    signIn,
    offer,
    async launch(player, options) {
      const { reply, sessionId } = await offer(player, options);
      return { sessionId, instanceId: (await player.open(reply, 'Open here')).activityId };
    },
    join: ({ user }, where = channel) => discord.activities.join(user, where).id,
    /** What the ticket from signing in is good for, or else the obstacle. */
    async passOf(...args) {
      const { ticket, obstacle } = await signIn(...args);
      return obstacle ?? readPass(world.store, idOf('ticket', ticket), world.now);
    },
    trades: () => world.requests.filter(({ path }) => path === '/oauth2/token').length,
  };
}

test('without a client secret there is only the link', async () => {
  const { world, url } = await openActivity({ secret: '' });
  await world.one.run('herd', { live: true });
  const labels = world.discord.messages(world.channel, world.one.user).flatMap(labelsOf);
  expect(labels.filter((label) => label.startsWith('Open'))).toEqual(['Open in browser']);
  expect((await fetch(url)).status).toBe(404);
});

test('Open here launches, and the page gets a ticket to that game, with no secret kept', async () => {
  const { world, url, launch, signIn } = await openActivity();
  const { sessionId, instanceId } = await launch(world.one);
  expect(await (await fetch(url)).json()).toEqual({ applicationId: world.discord.applicationId });
  const { ticket, accessToken } = await signIn(world.one, instanceId);
  const pass = await readPass(world.store, idOf('ticket', ticket), world.now);
  expect(pass).toMatchObject({ sessionId, player: { id: world.one.id, name: 'One' } });
  const kept = (await world.dump()) + JSON.stringify(world.logs);
  for (const secret of [ticket, accessToken, world.discord.activities.clientSecret]) expect(kept).not.toContain(secret);
});

test('Open here launches a tournament’s duel too', async () => {
  const { world } = await openActivity();
  const { discord, channel, one, two } = world;
  const board = await one.run('tournament');
  for (const player of [one, two]) await player.press(board, 'Join');
  await one.press(board, 'Start');
  await world.pass(3 * SECOND);
  const duel = discord.messages(channel).find((message) => labelsOf(message).includes('Accept'));
  await one.press(duel, 'I’m here');
  await two.press(duel, 'Accept');
  await world.pass(SECOND);
  const offer = await one.press(duel, 'Play live');
  expect((await one.open(offer, 'Open here')).activityId).toBeDefined();
});

test('a launch whose answer is lost still leads to the game, for the player and whoever joins', async () => {
  const { world, launch, join, passOf } = await openActivity();
  world.discord.fail({ path: /callback/, body: /"type":12/, status: 502, afterApplying: true });
  const { sessionId, instanceId } = await launch(world.one);
  expect(await passOf(world.one, instanceId)).toMatchObject({ sessionId });
  expect(await passOf(world.two, join(world.two))).toMatchObject({ sessionId });
});

test('a launch that Discord refuses points to the link', async () => {
  const { world, offer } = await openActivity();
  const { reply } = await offer(world.one);
  world.discord.fail({ path: /callback/, body: /"type":12/, status: 400, code: 50234 });
  expect(textOf(await world.one.press(reply, 'Open here'))).toContain('couldn’t open the game here');
});

test('a wrong code, a used code, a stranger to the instance and a foreign origin get nothing', async () => {
  const { world, launch, signIn, post, trades } = await openActivity();
  const { instanceId } = await launch(world.one);
  const code = world.discord.activities.authorize(world.one.user);
  expect((await post({ code, instanceId }, 'https://1.discordsays.com')).status).toBe(403);
  const failed = { obstacle: 'activityFailed' };
  expect(await signIn(world.one, '../commands', code)).toEqual(failed);
  expect(trades()).toBe(0);

  expect(await signIn(world.one, instanceId, 'wrong')).toEqual(failed);
  expect(await signIn(world.one, instanceId, code)).toHaveProperty('ticket');
  expect(await signIn(world.one, instanceId, code)).toEqual(failed);
  expect(await signIn(world.two, instanceId)).toEqual(failed);
  expect(await signIn(world.one, 'i-1-pc-1')).toEqual(failed);
});

test('another channel’s instance, or a later one in this channel, has no game', async () => {
  const { world, launch, join, passOf } = await openActivity();
  await launch(world.one);
  const elsewhere = world.discord.addChannel(world.channel.server, 'elsewhere');
  expect(await passOf(world.one, join(world.one, elsewhere))).toBe('noGame');
  world.discord.activities.leave(world.one.user, world.channel);
  expect(await passOf(world.one, join(world.one))).toBe('noGame');
});

test('whoever joins gets the public game and keeps it, but never a private one', async () => {
  const { world, launch, join, passOf } = await openActivity();
  const { one, two, three, moderator } = world;
  const own = await launch(one, { private: true });
  expect(await passOf(two, join(two))).toBe('noGame');

  const shared = await launch(three, { dogs: 2 });
  expect(await passOf(one, own.instanceId)).toMatchObject({ sessionId: own.sessionId });
  expect(await passOf(two, join(two))).toMatchObject({ sessionId: shared.sessionId, player: { id: two.id } });
  await launch(moderator);
  expect(await passOf(two, join(two))).toMatchObject({ sessionId: shared.sessionId });
});

test('a blocked player who joins gets no game', async () => {
  const { world, launch, join, passOf } = await openActivity();
  await launch(world.one);
  await world.moderator.run('parlour block', { player: world.two.user });
  expect(await passOf(world.two, join(world.two))).toBe('noGame');
});

test('signing in again finds the game that the page went on to', async () => {
  const { world, bot, url, launch, signIn, passOf } = await openActivity();
  const { sessionId, instanceId } = await launch(world.one);
  const { ticket } = await signIn(world.one, instanceId);
  const origin = `https://${world.discord.applicationId}.discordsays.com`;
  const socket = new WebSocket(new URL('/socket', url.replace('http', 'ws')), { origin });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', ticket }));
  for await (const [data] of on(socket, 'message')) {
    const { type } = JSON.parse(data);
    if (type === 'moved') break;
    if (type === 'frame') socket.send(JSON.stringify({ type: 'next', id: 1, choices: {} }));
  }
  socket.close();
  await bot.idle();
  expect(await passOf(world.one, instanceId)).toMatchObject({ sessionId: nextIdOf(sessionId) });
});

test('sign-ins are limited before they cost a request', async () => {
  const { world, signIn, trades } = await openActivity();
  for (let tries = 0; tries < SIGN_INS.most; tries++) await signIn(world.one, 'i-1', 'wrong');
  expect(await signIn(world.one, 'i-1', 'wrong')).toEqual({ obstacle: 'full' });
  expect(trades()).toBe(SIGN_INS.most);
  world.now += SIGN_INS.withinMs;
  expect(await signIn(world.one, 'i-1', 'wrong')).toEqual({ obstacle: 'activityFailed' });
});

test('a refused secret is named in the log but not shown, and isn’t tried again at once', async () => {
  const { world, launch, passOf, trades } = await openActivity({ secret: 'an-old-secret' });
  const { instanceId } = await launch(world.one);
  for (const _ of [1, 2]) expect(await passOf(world.one, instanceId)).toBe('activityFailed');
  expect(trades()).toBe(1);
  expect(JSON.stringify(world.logs)).toContain('DISCORD_CLIENT_SECRET');
  expect(JSON.stringify(world.logs)).not.toContain('an-old-secret');
});

test('a 429 pauses sign-ins for as long as Discord asks', async () => {
  const { world, launch, passOf } = await openActivity();
  const { instanceId } = await launch(world.one);
  world.discord.fail({ path: /oauth2\/token/, status: 429, retryAfter: 5 });
  for (const _ of [1, 2]) expect(await passOf(world.one, instanceId)).toBe('activityFailed');
  world.now += 5000;
  expect(await passOf(world.one, instanceId)).toHaveProperty('sessionId');
});

test('the Entry Point command is told how to start a game', async () => {
  const { world } = await openActivity();
  const { apiUrl, applicationId, token } = world.discord;
  await fetch(`${apiUrl}/v10/applications/${applicationId}/commands`, {
    method: 'POST',
    headers: { authorization: `Bot ${token}` },
    body: JSON.stringify({ type: 4, name: 'launch', description: 'Launch', handler: 1 }),
  });
  const { message } = await world.discord.entryPoint(world.one.user, world.channel);
  expect([message.ephemeral, textOf(message)]).toEqual([true, expect.stringContaining('Play live')]);
});
