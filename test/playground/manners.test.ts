import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/base/time.ts';
import { fakeSleep } from '../../src/testing/discord/manners.ts';
import { Table } from '../../src/testing/table.ts';
import { button, row, startRig, text, v2 } from './rig.ts';

async function open(manners = {}, options = {}) {
  const rig = await startRig(options);
  onTestFinished(rig.close);
  const { discord, user, channel, time } = rig;
  discord.manners = manners;
  return {
    ...rig,
    play: (where = channel) => rig.hear(discord.command(user, where, 'play')),
    /** A request with none of discord.js's waiting and retrying. */
    ask: (method, path, body = { content: 'Hi' }) =>
      fetch(`${discord.apiUrl}/v10${path}`, {
        method,
        headers: { authorization: `Bot ${discord.token}` },
        body: JSON.stringify(body),
      }),
    async timed(work) {
      const began = time.now;
      await work();
      return time.now - began;
    },
  };
}
const file = (bytes) => [{ name: 'a.png', data: Buffer.alloc(bytes) }];
const upload = (bytes) => ({ files: [{ name: 'a.png', attachment: Buffer.alloc(bytes) }] });

test('fake sleeps overlap, and wake in order', async () => {
  const time = { now: 0 };
  const sleep = fakeSleep(time);
  const woken = await Promise.all([300, 100, 200].map((ms) => sleep(ms).then(() => time.now)));
  expect(woken).toEqual([300, 100, 200]);
});

test('latency is paid each way, follows the seed, and can be turned off', async () => {
  const { discord, send, timed, play } = await open({ latencyMs: [100, 100] });
  expect(await timed(() => send({ content: 'Hi' }))).toBe(200);
  expect(await timed(play)).toBe(100);
  const sample = (manners) => {
    discord.manners = manners;
    return timed(() => send({ content: 'Hi' }));
  };
  const first = await sample({ latencyMs: [0, 1000], seed: 'a' });
  expect(await sample({ latencyMs: [0, 1000], seed: 'a' })).toBe(first);
  expect(await sample({ latencyMs: [0, 1000], seed: 'b' })).not.toBe(first);
  expect(await sample({})).toBe(0);
});

test('delayed events keep their order, on the real clock too', async () => {
  const { discord, client, user, channel } = await open({ latencyMs: [1, 20] }, { clock: Date.now, sleep: undefined });
  const words = [...'abcdefgh'];
  const heard = [];
  client.on('interactionCreate', (interaction) => heard.push(interaction.options.getString('word')));
  for (const word of words) discord.command(user, channel, 'play', { word });
  await expect.poll(() => heard, { timeout: 10_000 }).toEqual(words);
});

test('uploads share the line, and count against a callback’s 3 seconds', async () => {
  const { discord, server, send, timed, play } = await open({ uplinkBitsPerSecond: 800_000 });
  const other = discord.addChannel(server, 'other');
  const both = () => Promise.all([send({}, file(100_000)), send({}, file(100_000), other)]);
  expect(await timed(both)).toBeCloseTo(2000, -2);
  await (await play()).interaction.reply(upload(290_000));
  await expect((await play()).interaction.reply(upload(310_000))).rejects.toMatchObject({ code: 10062 });
  expect(discord.breaches).toEqual([]);
});

test('each channel and each token has a bucket, with headers and 429s', async () => {
  const { discord, server, channel, time, send, ask, play } = await open();
  const message = await send({ content: 'First' });
  const elsewhere = await send({ content: 'First' }, undefined, discord.addChannel(server, 'other'));
  const { interaction } = await play();
  await interaction.reply('First');
  discord.manners = { editLimit: { count: 2, perMs: 5000 } };
  const inChannel = `/channels/${channel.id}/messages/${message.id}`;
  for (const path of [inChannel, `/webhooks/${discord.applicationId}/${interaction.token}/messages/@original`]) {
    expect(Object.fromEntries((await ask('PATCH', path)).headers)).toMatchObject({
      'x-ratelimit-limit': '2',
      'x-ratelimit-remaining': '1',
      'x-ratelimit-reset-after': '5',
    });
    await ask('PATCH', path);
    time.now += 500;
    const refused = await ask('PATCH', path);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '5']);
    expect(await refused.json()).toMatchObject({ retry_after: 4.5, global: false });
  }
  expect(message.edits).toBe(2);
  expect((await ask('PATCH', `/channels/${elsewhere.channelId}/messages/${elsewhere.id}`)).status).toBe(200);
  time.now += 4000;
  expect((await ask('PATCH', inChannel)).status).toBe(200);
});

test('a bucket that holds passes the wait on the fake clock', async () => {
  const { send, timed } = await open({ editLimit: { count: 2, perMs: HOUR, holds: true } });
  expect(await timed(() => Promise.all([...'abcde'].map((content) => send({ content }))))).toBe(2 * HOUR);
});

test('edits to old messages run out, with code 30046 and a long wait', async () => {
  const { discord, channel, time, send, ask } = await open({ oldEditLimit: { count: 1, perMs: 10 * MINUTE } });
  const path = `/channels/${channel.id}/messages/${(await send({ content: 'Old' })).id}` as const;
  for (const ageMs of [0, 0, HOUR + 1]) {
    time.now += ageMs;
    expect((await ask('PATCH', path)).status).toBe(200);
  }
  expect(await (await ask('PATCH', path)).json()).toMatchObject({ code: 30046, retry_after: 600 });
  const rest = new REST({ api: discord.apiUrl, rejectOnRateLimit: () => true }).setToken(discord.token);
  await expect(rest.patch(path, { body: { content: 'Hi' } })).rejects.toMatchObject({ scope: 'shared' });
});

test('a late failure has done its work, and excuses the retry', async () => {
  const { discord, channel, ask, play } = await open({ lateFailureRate: 1 });
  expect((await ask('POST', `/channels/${channel.id}/messages`)).status).toBe(502);
  await expect((await play()).interaction.reply('Once')).rejects.toMatchObject({ code: 40060 });
  expect(discord.messages(channel).map(({ content }) => content)).toEqual(['Hi', 'Once']);
  expect(discord.breaches).toEqual([]);
});

test.each([
  [false, undefined],
  [true, 10062],
])('with refusalUsesInteraction %s, a second callback fails with %s', async (refusalUsesInteraction, code) => {
  const { discord, play } = await open({ refusalUsesInteraction });
  discord.fail({ path: /callback/, status: 400, code: 200000 });
  const { interaction } = await play();
  await expect(interaction.reply('Rude')).rejects.toMatchObject({ code: 200000 });
  expect((await interaction.reply('Polite').catch((error) => error)).code).toBe(code);
  expect(discord.breaches).toEqual([]);
});

test('a press on a control that has gone never reaches the bot', async () => {
  const { discord, client, user, channel, send, hear } = await open({ checksControlIds: true });
  const seen = { ...(await send(v2(row(button('old'), button('kept'))))) };
  await client.rest.patch(`/channels/${channel.id}/messages/${seen.id}`, { body: v2(row(button('kept'))) });
  expect(await discord.press(user, seen, 'old')).toMatchObject({ rejected: true, callbackType: null });
  expect(discord.deliveries).toBe(0);
  expect((await hear(discord.press(user, seen, 'kept'))).interaction.customId).toBe('kept');
});

test('a server with the commands and no bot is reached only by tokens', async () => {
  const { discord, client, send, play } = await open();
  const server = Object.assign(discord.addServer('Bare', { commandsOnly: true }), { allowsExternalApps: false });
  const channel = discord.addChannel(server, 'chat');
  const { interaction } = await play(channel);
  expect(interaction.authorizingIntegrationOwners[0]).toBe(server.id);
  expect(interaction.appPermissions.has('ViewChannel')).toBe(false);
  expect(client.guilds.cache.has(server.id)).toBe(false);
  await interaction.reply('Hi');
  for (const content of 'abcdef') await interaction.followUp(content);
  expect(discord.messages(channel)).toHaveLength(7);
  await expect(send(v2(text('Hi')), undefined, channel)).rejects.toMatchObject({ code: 50001 });
  await expect(client.rest.get(`/channels/${channel.id}`)).rejects.toMatchObject({ code: 50001 });
});

test('an interaction tells the truth about what its channel allows', async () => {
  const { discord, server, client, send, play } = await open();
  const channelWith = (options) => discord.addChannel(server, 'limited', options);
  const plain = await play(channelWith({ botCanAttach: false }));
  expect(plain.interaction.appPermissions.missing(['SendMessages', 'AttachFiles'])).toEqual(['AttachFiles']);
  await expect(plain.interaction.reply(upload(1))).rejects.toMatchObject({ code: 50013 });

  const small = await play(channelWith({ fileLimitBytes: 100 }));
  expect(small.interaction.attachmentSizeLimit).toBe(100);
  await expect(small.interaction.reply(upload(101))).rejects.toMatchObject({ code: 50045 });
  await small.interaction.reply(upload(100));

  const muted = channelWith({ botCanSend: false });
  const { appPermissions } = (await play(muted)).interaction;
  expect(appPermissions.missing(['ViewChannel', 'SendMessages'])).toEqual(['SendMessages']);
  await expect(send({ content: 'Hi' }, undefined, muted)).rejects.toMatchObject({ code: 50013 });
  const hidden = channelWith({ botCanPost: false });
  await expect(client.rest.get(`/channels/${hidden.id}`)).rejects.toMatchObject({ code: 50001 });
});

test('a table plays over a slow line', async () => {
  const table = await Table.open();
  table.discord.manners = { latencyMs: [200, 200] };
  const began = table.now;
  await table.one.run('hangman');
  expect(table.now - began).toBeGreaterThanOrEqual(600);
  await table.close();
});
