import type {
  AutocompleteInteraction,
  ButtonInteraction,
  ChatInputCommandInteraction,
  ModalSubmitInteraction,
  UserSelectMenuInteraction,
} from 'discord.js';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { MINUTE } from '../../src/base/time.ts';
import { button, many, type Rig, row, startRig, text, V2, v2 } from './rig.ts';

let rig: Rig;
beforeEach(async () => {
  rig = await startRig();
});
afterEach(() => rig.close());

const command = (channel = rig.channel, options = {}, name = 'play') =>
  rig.hear<ChatInputCommandInteraction>(rig.discord.command(rig.user, channel, name, options));
const press = async () =>
  rig.hear<ButtonInteraction>(rig.discord.press(rig.user, await rig.send(v2(row(button('a')))), 'a'));
const breachCodes = () => rig.discord.breaches.map(({ code }) => code);
const label = (component: object) => ({ type: 18, label: 'Field', component });
const MODAL = { custom_id: 'form', title: 'Form', components: [label({ type: 4, style: 1, custom_id: 'guess' })] };
const picture = (bytes: string) => ({
  ...v2({ type: 12, items: [{ media: { url: 'attachment://board.png' } }] }, row(button('a'))),
  files: [{ name: 'board.png', attachment: Buffer.from(bytes), description: 'A board' }],
});

test('a reply, then an update that replaces its picture, all timed by the clock', async () => {
  const start = await command();
  const response = await start.interaction.reply({ ...picture('one'), withResponse: true });
  const { message } = await start.answered;
  expect(start.interaction.createdTimestamp).toBe(rig.time.now);
  expect(response.resource.message.id).toBe(message.id);
  expect(response.resource.message.createdTimestamp).toBe(rig.time.now);
  const oldUrl = message.attachments[0].url;
  expect(response.resource.message.components[0].toJSON()).toMatchObject({
    id: 1,
    items: [{ media: { url: oldUrl } }],
  });

  rig.time.now += 5000;
  const next = await rig.hear<ButtonInteraction>(rig.discord.press(rig.user, message, 'a'));
  const updated = await next.interaction.update({ ...picture('two'), withResponse: true });
  expect(updated.resource.message.editedTimestamp).toBe(rig.time.now);
  expect(await next.answered).toMatchObject({
    callbackType: 7,
    message: { edits: 1, attachments: [{ description: 'A board' }] },
  });
  expect(await (await fetch(message.attachments[0].url)).text()).toBe('two');
  expect((await fetch(oldUrl)).status).toBe(404);
  expect(rig.discord.breaches).toEqual([]);
});

test('options arrive resolved, and an upload can be downloaded', async () => {
  const opponent = rig.discord.addUser('Player Two');
  const { options } = (await command(rig.channel, { word: 'cat', size: 8, opponent, where: rig.channel })).interaction;
  expect([options.getString('word'), options.getInteger('size')]).toEqual(['cat', 8]);
  expect(options.getMember('opponent')).toMatchObject({ displayName: 'Player Two' });
  expect(options.getChannel('where').name).toBe('games');

  const file = { filename: 'my words.csv', bytes: Buffer.from('cat') };
  const upload = (await command(rig.channel, { file }, 'admin pack add')).interaction.options;
  expect([upload.getSubcommandGroup(), upload.getSubcommand()]).toEqual(['pack', 'add']);
  expect(upload.getAttachment('file')).toMatchObject({ name: 'my_words.csv', size: 3 });
  expect(await (await fetch(upload.getAttachment('file').url)).text()).toBe('cat');
  expect(() => rig.discord.command(rig.user, rig.channel, 'admin')).toThrow('not registered');
  expect(() => rig.discord.command(rig.user, rig.channel, 'play', { colour: 1 })).toThrow('no option');
});

test('autocomplete carries the partial text and takes 25 choices', async () => {
  const { interaction, answered } = await rig.hear<AutocompleteInteraction>(
    rig.discord.autocomplete(rig.user, rig.channel, 'play', { word: 'ca' }, 'word'),
  );
  const choices = (count: number) => many(count, (index) => ({ name: `${index}`, value: `${index}` }));
  expect(interaction.options.getFocused()).toBe('ca');
  await expect(interaction.respond(choices(26))).rejects.toMatchObject({ code: 50035 });
  await interaction.respond(choices(25));
  expect((await answered).choices).toHaveLength(25);
});

test('a user select resolves its picks', async () => {
  const message = await rig.send(v2(row({ type: 5, custom_id: 'who' })));
  const { interaction } = await rig.hear<UserSelectMenuInteraction>(
    rig.discord.press(rig.user, message, 'who', [rig.user.id]),
  );
  expect(interaction.users.first().displayName).toBe('Player One');
});

test('a modal is submitted with every kind of field', async () => {
  const options = ['x', 'y'].map((value) => ({ label: value, value, default: value === 'y' }));
  const opening = await press();
  await opening.interaction.showModal({
    ...MODAL,
    components: [
      ...MODAL.components,
      ...[
        { type: 3, custom_id: 'pick', options },
        { type: 19, custom_id: 'file' },
        { type: 21, custom_id: 'radio', options },
        { type: 23, custom_id: 'tick' },
      ].map(label),
    ],
  });
  const values = { guess: 'cat', file: { filename: 'a.txt', bytes: Buffer.from('a') }, radio: 'x', tick: true };
  const { interaction } = await rig.hear<ModalSubmitInteraction>(
    rig.discord.submit(rig.user, await opening.answered, values),
  );
  const { fields } = interaction;
  expect(interaction.isFromMessage()).toBe(true);
  expect([
    fields.getTextInputValue('guess'),
    fields.getStringSelectValues('pick'),
    fields.getRadioGroup('radio'),
    fields.getCheckbox('tick'),
  ]).toEqual(['cat', ['y'], 'x', true]);
  expect(fields.getUploadedFiles('file').first().name).toBe('a.txt');
});

const callback = ({ id, token }: { id: string; token: string }, type: number) => {
  const data = { 4: { content: 'Hi' }, 7: v2(text('Hi')), 8: { choices: [] }, 9: MODAL }[type];
  return rig.client.rest.post(`/interactions/${id}/${token}/callback`, { body: { type, data }, auth: false });
};
const submitAfter = async (open: typeof press | typeof command) => {
  const { interaction, answered } = await open();
  await callback(interaction, 9);
  return rig.hear(rig.discord.submit(rig.user, await answered, {}));
};

test.each([
  ['a command', () => command(), [4, 5, 9]],
  ['a press', press, [4, 5, 6, 7, 9]],
  ['autocomplete', () => rig.hear(rig.discord.autocomplete(rig.user, rig.channel, 'play', {}, 'word')), [8]],
  ['a modal from a press', () => submitAfter(press), [4, 5, 6, 7]],
  ['a modal from a command', () => submitAfter(command), [4, 5, 6]],
])('%s takes only its own callback types', async (_name, begin, legal) => {
  const accepted = [];
  for (const type of [1, 4, 5, 6, 7, 8, 9]) {
    await callback((await begin()).interaction, type).then(
      () => accepted.push(type),
      () => {},
    );
  }
  expect(accepted).toEqual(legal);
  expect(rig.discord.breaches).toHaveLength(7 - legal.length);
});

test.each<[string, number, number, (interaction: ChatInputCommandInteraction) => Promise<unknown>]>([
  ['a second callback', 400, 40060, (it) => it.reply('One').then(() => callback(it, 4))],
  [
    'a late callback',
    404,
    10062,
    (it) => {
      rig.time.now += 3001;
      return it.reply('Late');
    },
  ],
  ['an edit before any callback', 404, 10015, (it) => it.webhook.editMessage('@original', 'Early')],
  [
    'an expired token',
    401,
    50027,
    async (it) => {
      await it.reply('One');
      rig.time.now += 15 * MINUTE + 1;
      return it.editReply('Two');
    },
  ],
  ['the V2 flag on a deferral', 400, 50035, (it) => it.deferReply({ flags: V2 })],
  [
    'an ephemeral edited by channel',
    404,
    10008,
    async (it) => {
      await it.reply({ content: 'Secret', flags: 64 });
      return it.channel.messages.edit((await it.fetchReply()).id, 'Two');
    },
  ],
  ['turning V2 with the content left', 400, 50035, (it) => it.reply('One').then(() => it.editReply(v2(text('Two'))))],
  [
    'content on a V2 message',
    400,
    50035,
    (it) => it.reply(v2(text('One'))).then(() => it.editReply({ content: 'Two', flags: 0 })),
  ],
  [
    'dropping a file still shown',
    400,
    50035,
    (it) => it.reply(picture('one')).then(() => it.editReply({ attachments: [] })),
  ],
])('%s is a breach', async (_name, status, code, act) => {
  await expect(act((await command()).interaction)).rejects.toMatchObject({ status, code });
  expect(breachCodes()).toEqual([code]);
  expect(rig.discord.breaches[0].path).not.toContain('interaction_');
});

test('the time limits allow their last millisecond', async () => {
  const { interaction, answered } = await command();
  rig.time.now += 3000;
  await interaction.reply('One');
  rig.time.now += 15 * MINUTE - 3000;
  await interaction.editReply({ ...v2(text('Two')), content: null });
  expect((await answered).message).toMatchObject({ content: '', components: [text('Two')] });
});

test('a deferral fixes visibility, and the first follow-up fills its placeholder', async () => {
  const { interaction, answered } = await command();
  await interaction.deferReply({ flags: 64 });
  await interaction.followUp('First');
  await interaction.followUp('Second');
  const exchange = await answered;
  expect(exchange).toMatchObject({
    message: { content: 'First', visibleTo: rig.user.id },
    followUps: [{ content: 'Second' }],
  });
  expect(rig.discord.messages(rig.channel, rig.user)).toHaveLength(2);
  expect(rig.discord.messages(rig.channel, rig.discord.addUser('Player Two'))).toEqual(exchange.followUps);
  await interaction.deleteReply();
  expect(exchange.message.deleted).toBe(true);
});

test('permissions follow the user, the channel and the install', async () => {
  const { discord, server } = rig;
  const look = async (channel = rig.channel) => {
    const { interaction } = await command(channel);
    return [
      interaction.memberPermissions?.has(['ManageMessages', 'ManageGuild']),
      interaction.appPermissions.has(['ViewChannel', 'SendMessages']),
      interaction.context,
    ];
  };
  expect(await look()).toEqual([false, true, 0]);
  rig.user.moderator = true;
  expect(await look(discord.addChannel(server, 'hidden', { botCanPost: false }))).toEqual([true, false, 0]);
  expect(await look(discord.dmChannel(rig.user))).toEqual([undefined, false, 1]);
  const thread = await command(discord.addChannel(server, 'thread', { parent: rig.channel }));
  expect(thread.interaction.channel).toMatchObject({ type: 11, parentId: rig.channel.id });
});

test('installed on a user only, the bot has tokens, five follow-ups and no channel', async () => {
  const channel = rig.discord.addChannel(rig.discord.addServer('Elsewhere', { botInstalled: false }), 'chat');
  const { interaction, answered } = await command(channel);
  expect(interaction.inRawGuild()).toBe(true);
  expect(interaction.authorizingIntegrationOwners[1]).toBe(rig.user.id);
  await interaction.reply('Hi');
  await expect(rig.send({ content: 'Hi' }, [], channel)).rejects.toMatchObject({ code: 50001 });
  const path = `/channels/${channel.id}/messages/${(await answered).message.id}` as const;
  await expect(rig.client.rest.patch(path, { body: { content: 'Two' } })).rejects.toMatchObject({ code: 50001 });
  for (let count = 0; count < 5; count++) await interaction.followUp('More');
  await expect(interaction.followUp('More')).rejects.toMatchObject({ code: 40094 });
  expect(breachCodes()).toEqual([40094]);
});

test('what the bot could not have known is refused without a breach', async () => {
  const { discord, client, user, channel } = rig;
  const { interaction } = await press();
  discord.deleteMessage(discord.messages(channel)[0]);
  await expect(interaction.update(v2(text('Gone')))).rejects.toMatchObject({ code: 10008 });
  await client.users.send(user.id, 'Open');
  user.dmsClosed = true;
  await expect(client.users.send(user.id, 'Closed')).rejects.toMatchObject({ code: 50007 });
  expect(discord.messages(discord.dmChannel(user))).toMatchObject([{ content: 'Open' }]);
  discord.deleteChannel(channel);
  await expect(rig.send({ content: 'Hi' })).rejects.toMatchObject({ code: 10003 });
  expect(discord.breaches).toEqual([]);
});

test('pings follow allowed_mentions, and an edit pings nobody', async () => {
  const content = '<@1> <@2> @everyone';
  const pinged = async (more: object) => (await rig.send({ ...v2(text(content)), ...more })).pinged;
  expect(await pinged({})).toEqual(['1', '2', 'everyone']);
  expect(await pinged({ allowed_mentions: { parse: [] } })).toEqual([]);
  expect(await pinged({ allowed_mentions: { users: ['2', '3'] } })).toEqual(['2']);
  const { interaction, answered } = await command();
  await interaction.reply(content);
  await interaction.editReply('<@3>');
  expect((await answered).message.pinged).toEqual(['1', '2']);
});

test('an unanswered interaction resolves when abandoned', async () => {
  const { answered } = await command();
  rig.discord.abandonPending();
  expect(await answered).toMatchObject({ callbackType: null, message: undefined });
});
