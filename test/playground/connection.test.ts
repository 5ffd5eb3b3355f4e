import { once } from 'node:events';
import { type ChatInputCommandInteraction, type Client, Events, REST } from 'discord.js';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { logIn, type Rig, startRig } from './rig.ts';

let rig: Rig;
beforeEach(async () => {
  rig = await startRig();
});
afterEach(() => rig.close());

const play = (channel = rig.channel) => rig.discord.command(rig.user, channel, 'play');
function answerAs(client: Client, name: string, failures: number[] = []) {
  client.on(Events.InteractionCreate, (interaction) => {
    if (interaction.isRepliable()) interaction.reply(name).catch(({ code }) => failures.push(code));
  });
}

test('a wrong token is refused by REST', async () => {
  const { apiUrl } = rig.discord;
  await expect(logIn({ apiUrl, token: 'wrong' })).rejects.toMatchObject({ code: 'TokenInvalid' });
  await expect(new REST({ api: apiUrl }).setToken('wrong').get('/users/@me')).rejects.toMatchObject({ status: 401 });
  expect((await rig.client.application.fetch()).id).toBe(rig.discord.applicationId);
});

// discord.js checks its token over REST first, so these rules are reached with a bare socket.
test.each([
  ['a wrong token', { token: 'wrong' }, 4004],
  ['a shard out of range', { shard: [2, 2] }, 4010],
  ['a privileged intent', { intents: 1 << 15 }, 4014],
  ['nonsense', { intents: 'all' }, 4002],
])('the gateway closes on %s', async (_name, more, code) => {
  const { url } = (await rig.client.rest.get('/gateway/bot')) as { url: string };
  const socket = new WebSocket(`${url}?v=10`);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: rig.discord.token, intents: 0, ...more } }));
  expect((await once(socket, 'close'))[0]).toBe(code);
});

test('the bot hears of being removed and added', async () => {
  rig.discord.removeBot(rig.server);
  expect((await once(rig.client, Events.GuildDelete))[0].id).toBe(rig.server.id);
  await expect(rig.send({ content: 'Hi' })).rejects.toMatchObject({ code: 50001 });
  rig.discord.addBot(rig.server);
  expect((await once(rig.client, Events.GuildCreate))[0].channels.cache.has(rig.channel.id)).toBe(true);
});

test.each([4000, 1006])('after a drop with %i the session resumes and missed events are replayed', async (code) => {
  answerAs(rig.client, 'Back');
  rig.discord.dropGateway(code);
  expect(rig.discord.connections).toBe(0);
  expect((await play()).message.content).toBe('Back');
  expect(rig.discord.identifies).toBe(1);
});

test('each server goes to its own shard, and DMs to the first', async () => {
  const { discord } = rig;
  await rig.client.destroy();
  for (const shard of [0, 1]) {
    const client = await logIn(discord, { shards: [shard], shardCount: 2 });
    onTestFinished(() => client.destroy());
    answerAs(client, `${shard}`);
  }
  const other = discord.addChannel(discord.addServer('Other'), 'games');
  const exchanges = await Promise.all([play(), play(other), play(discord.dmChannel(rig.user))]);
  expect(exchanges.map(({ message }) => message.content)).toEqual(['0', '1', '0']);
});

test('two connections on a shard both hear a press, and the slower answer is no breach', async () => {
  const twin = await logIn(rig.discord);
  onTestFinished(() => twin.destroy());
  const failures: number[] = [];
  for (const client of [rig.client, twin]) answerAs(client, 'Hi', failures);
  await play();
  await expect.poll(() => failures).toEqual([40060]);
  expect(rig.discord.breaches).toEqual([]);
});

test('an injected failure happens as often as asked, to matching requests only', async () => {
  rig.discord.fail({ method: 'PATCH', path: /messages/, status: 400 });
  rig.discord.fail({ method: 'POST', path: /messages$/, status: 403, code: 50013, times: 2 });
  for (const _ of [1, 2]) await expect(rig.send({ content: 'Hi' })).rejects.toMatchObject({ status: 403, code: 50013 });
  await rig.send({ content: 'Hi' });
  expect(rig.discord.messages(rig.channel)).toHaveLength(1);
});

test('the client waits out an injected 429', async () => {
  const statuses: number[] = [];
  rig.discord.on('request', ({ status }) => statuses.push(status));
  rig.discord.fail({ path: /messages$/, status: 429, retryAfter: 0.01 });
  await rig.send({ content: 'Hi' });
  expect(statuses).toEqual([429, 200]);
});

test('a lost answer leaves the callback applied, and its retry is no breach', async () => {
  rig.discord.fail({ path: /callback$/, status: 500, afterApplying: true });
  const { interaction, answered } = await rig.hear<ChatInputCommandInteraction>(play());
  await expect(interaction.reply('Hi')).rejects.toMatchObject({ code: 40060 });
  expect((await answered).message.content).toBe('Hi');
  expect(rig.discord.breaches).toEqual([]);
});

test('a delayed edit lands after a later one', async () => {
  const { interaction, answered } = await rig.hear<ChatInputCommandInteraction>(play());
  await interaction.reply('Start');
  const { message } = await answered;
  rig.discord.delay({ path: /@original/, until: new Promise(() => {}) });
  const held = interaction.editReply('Held');
  await rig.client.rest.patch(`/channels/${rig.channel.id}/messages/${message.id}`, { body: { content: 'Later' } });
  expect(message.content).toBe('Later');
  rig.discord.clearFaults();
  await held;
  expect(message.content).toBe('Held');
});

test('ids are the same in every run, and patience runs out with no bot', async () => {
  const discord = await StandIn.start({ patienceMs: 1 });
  onTestFinished(() => discord.close());
  const user = discord.addUser('Player One');
  const channel = discord.addChannel(discord.addServer('Server'), 'games');
  expect([user.id, channel.id]).toEqual([rig.user.id, rig.channel.id]);
  expect((await discord.press(user, await rig.send({ content: 'Hi' }), 'a')).callbackType).toBeNull();
});
