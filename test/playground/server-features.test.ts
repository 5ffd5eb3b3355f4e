/** The bot's `ServerApi` against the stand-in. Each works permissions out for itself, so each checks the other. */
import { deserialize, serialize } from 'node:v8';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { DAY, HOUR } from '../../src/base/time.ts';
import { type ServerApi, TO_POST } from '../../src/chat/server.ts';
import { isDiscordError } from '../../src/discord/errors.ts';
import { createServerApi } from '../../src/discord/server-api.ts';
import { botPermissions } from '../../src/testing/discord/permissions.ts';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { button, many, type Rig, row, startRig, text, v2 } from './rig.ts';

const EXTRAS = ['ManageRoles', 'PinMessages', 'CreatePublicThreads', 'CreateEvents'];
let rig: Rig;
let discord: StandIn;
let admin: StandIn['admin'];
let server: Rig['server'];
let channel: Rig['channel'];
let user: Rig['user'];
let api: ServerApi;

beforeEach(async () => {
  rig = await startRig();
  ({ discord, server, channel, user } = rig);
  admin = discord.admin;
  api = createServerApi(rig.client.rest, discord.applicationId);
});
afterEach(async () => {
  await rig.close();
  expect(discord.breaches).toEqual([]);
});

async function refused(attempt, code, kind) {
  const error = await attempt.then(
    () => null,
    (error) => error,
  );
  expect([error?.code, isDiscordError(error, kind)]).toEqual([code, true]);
}
const night = (more = {}) => {
  const startsAt = rig.time.now + DAY;
  return { name: 'Night', description: 'Come', location: '#games', startsAt, endsAt: startsAt + HOUR, ...more };
};

test('the bot starts with its invitation’s permissions, and a link adds to them', async () => {
  expect(await api.lacking(server.id, channel.id, [...TO_POST, ...EXTRAS])).toEqual(EXTRAS);
  admin.grant(channel, 'PinMessages');
  expect(await api.lacking(server.id, channel.id, ['PinMessages'])).toEqual([]);
  expect(await api.lacking(server.id, null, ['PinMessages'])).toEqual(['PinMessages']);
  expect(Object.fromEntries(new URL(api.grantLink(server.id, ['PinMessages'])).searchParams)).toMatchObject({
    guild_id: server.id,
    permissions: String(52224n + 2n ** 38n + 2n ** 51n),
  });
});

test('a thread follows its parent, and a place that is closed or gone lacks everything', async () => {
  const thread = discord.addChannel(server, 'thread', { parent: channel });
  admin.revoke(channel, 'SendMessages');
  expect(await api.lacking(server.id, thread.id, TO_POST)).toEqual([]);
  admin.revoke(channel, 'SendMessagesInThreads');
  expect(await api.lacking(server.id, thread.id, TO_POST)).toEqual(['SendMessagesInThreads']);
  await refused(rig.send({ content: 'Hi' }, undefined, thread), 50013, 'notPermitted');
  admin.overwrite(channel, server.everyone, { deny: ['ViewChannel'] });
  expect(await api.lacking(server.id, thread.id, TO_POST)).toEqual(TO_POST);
  admin.grant(server, 'Administrator');
  expect(await api.lacking(server.id, thread.id, [...TO_POST, ...EXTRAS])).toEqual([]);
  const foreign = discord.addChannel(discord.addServer('Other'), 'games');
  expect(await api.lacking(server.id, foreign.id, TO_POST)).toEqual(TO_POST);
  discord.deleteChannel(channel);
  expect(await api.lacking(server.id, thread.id, TO_POST)).toEqual(TO_POST);
  discord.removeBot(server);
  expect(await api.lacking(server.id, null, EXTRAS)).toEqual(EXTRAS);
});

test('the two reckonings agree under any overwrites', async () => {
  const rng = createRng('overwrites');
  const pick = (items) => items[Math.floor(rng.next() * items.length)];
  const [held, other] = [discord.addRole('Held'), discord.addRole('Other')];
  discord.botUser.roles = [held.id];
  const wanted = ['SendMessages', 'PinMessages'];
  for (let round = 0; round < 40; round++) {
    const place = discord.addChannel(server, 'place');
    for (let count = 0; count < 8; count++) {
      const holder = pick([server.everyone, server.botRole, held, other, discord.botUser, user]);
      admin.overwrite(place, holder, { [pick(['allow', 'deny'])]: [pick(wanted)] });
    }
    const has = botPermissions(discord.botUser, place);
    expect(await api.lacking(server.id, place.id, wanted)).toEqual(wanted.filter((name) => !has.includes(name)));
  }
});

test('each obstacle to a role is named', async () => {
  const moderator = discord.addUser('Moderator', { moderator: true });
  const role = discord.addRole('Champion');
  const obstacle = ({ id }, asker = moderator) => api.roleObstacle(server.id, id, asker.id);
  expect(await obstacle(role)).toBe('botLacks');
  admin.grant(server, 'ManageRoles');
  expect(await obstacle(role)).toBe(null);
  expect(await obstacle(role, user)).toBe('youLack');
  expect(await obstacle(server.everyone)).toBe('everyone');
  expect(await obstacle(discord.addRole('Booster', { managed: true }))).toBe('managed');
  expect(await obstacle(server.moderatorRole)).toBe('aboveYou');
  admin.moveRole(role, { above: server.botRole });
  expect(await obstacle(role)).toBe('aboveBot');
  admin.moveRole(role, { above: server.moderatorRole });
  admin.moveRole(server.botRole, { above: role });
  admin.grant(server.moderatorRole, 'Administrator');
  expect(await obstacle(role)).toBe('aboveYou');
  server.owner = user;
  expect(await obstacle(role, user)).toBe(null);
  admin.deleteRole(role);
  expect(await obstacle(role)).toBe('gone');
});

test('a role is given and taken, or refused with Discord’s code', async () => {
  const role = discord.addRole('Champion');
  const give = (isHeld = true) => api.setRole(server.id, user.id, role.id, isHeld);
  await refused(give(), 50013, 'notPermitted');
  admin.grant(server, 'ManageRoles');
  await give();
  await give();
  expect([admin.holders(role), user.roles]).toEqual([[user], [role.id]]);
  await give(false);
  expect(admin.holders(role)).toEqual([]);
  admin.moveRole(role, { above: server.botRole });
  await refused(give(), 50013, 'notPermitted');
  server.demandsTwoFactor = true;
  await refused(give(), 60003, 'needsTwoFactor');
  admin.removeMember(server, user);
  await refused(give(), 10007, 'memberGone');
  admin.deleteRole(role);
  await refused(give(), 10011, 'roleGone');
});

test('pins need Pin Messages, and a channel holds 250', async () => {
  const message = await rig.send({ content: 'Board' });
  const pin = (isPinned = true) => api.setPin(channel.id, message.id, isPinned);
  admin.grant(server, 'ManageMessages');
  await refused(pin(), 50013, 'notPermitted');
  admin.grant(server, 'PinMessages');
  await pin();
  expect(admin.pins(channel)).toEqual([message]);
  await pin(false);
  expect(admin.pins(channel)).toEqual([]);
  many(250, (index) => discord.restoreMessage({ ...message, id: String(index + 1), pinned: true }));
  await refused(pin(), 30003, 'tooManyPins');
  discord.deleteMessage(message);
  await refused(pin(), 10008, 'messageGone');
});

test('a message has one thread, which can be played in, archived and locked', async () => {
  const { id } = await rig.send({ content: 'Match' });
  await refused(api.startThread(channel.id, id, 'Match'), 50013, 'notPermitted');
  admin.grant(channel, 'CreatePublicThreads');
  expect(await api.startThread(channel.id, id, `x${'🐑'.repeat(60)}`)).toBe(id);
  expect(await api.startThread(channel.id, id, 'Again')).toBe(id);
  const [thread, ...others] = admin.threads(channel);
  expect([thread.id, thread.name, others]).toEqual([id, `x${'🐑'.repeat(49)}`, []]);

  const players = [user, discord.addUser('Two')].map((each) => each.id);
  const mentions = text(`<@${players[0]}> <@${players[1]}> <@${discord.addUser('Three').id}>`);
  const game = await rig.send({ ...v2(mentions, row(button('go'))), allowed_mentions: { users: players } }, [], thread);
  expect(game.pinged).toEqual(players);
  const { interaction } = await rig.hear(discord.press(user, game, 'go'));
  expect(interaction.channel).toMatchObject({ id, parentId: channel.id });
  await interaction.deferUpdate();

  const edit = () => rig.client.rest.patch(`/channels/${id}/messages/${game.id}`, { body: v2(text('Over')) });
  thread.archived = true;
  await refused(edit(), 50083, 'threadArchived');
  await rig.send({ content: 'Wake' }, [], thread);
  await edit();
  thread.locked = true;
  await refused(rig.send({ content: 'Hi' }, [], thread), 160005, 'threadLocked');

  many(999, () => discord.addChannel(server, 'thread', { parent: channel }));
  await refused(
    api.startThread(channel.id, (await rig.send({ content: 'More' })).id, 'More'),
    160006,
    'tooManyThreads',
  );
});

test('an event is made once, ends by itself, and can always be cancelled', async () => {
  admin.grant(server, 'ManageEvents');
  await refused(api.scheduleEvent(server.id, night()), 50013, 'notPermitted');
  admin.grant(server, 'CreateEvents');
  const id = await api.scheduleEvent(server.id, night());
  expect(await api.scheduleEvent(server.id, night())).toBe(id);
  expect(admin.events(server)).toEqual([{ id, ...night() }]);
  const other = await api.scheduleEvent(server.id, night({ name: 'n'.repeat(200), description: '' }));
  await api.cancelEvent(server.id, other);
  await api.cancelEvent(server.id, other);
  expect(admin.events(server)).toHaveLength(1);
  rig.time.now += 2 * DAY;
  expect(admin.events(server)).toEqual([]);
  await api.cancelEvent(server.id, id);
  server.events = many(100, (index) => ({ ...night({ name: 'Other' }), id: String(index) }));
  await refused(api.scheduleEvent(server.id, night()), 30038, 'tooManyEvents');
});

test('a role option resolves, with its place in the hierarchy', async () => {
  const body = [{ name: 'crown', description: 'Crown', options: [{ type: 8, name: 'role', description: 'Role' }] }];
  await rig.client.rest.put(`/applications/${discord.applicationId}/commands`, { body });
  const role = discord.addRole('Booster', { managed: true });
  const { interaction } = await rig.hear(discord.command(user, channel, 'crown', { role }));
  expect(interaction.options.getRole('role')).toMatchObject({ name: 'Booster', managed: true, rawPosition: 1 });
});

test('roles, pins, threads, events and permissions are saved with the chat', async () => {
  admin.grant(server, ...EXTRAS);
  const { id } = await rig.send({ content: 'Match' });
  await api.setRole(server.id, user.id, discord.addRole('Champion').id, true);
  await api.setPin(channel.id, id, true);
  await api.startThread(channel.id, id, 'Match');
  await api.scheduleEvent(server.id, night());

  const again = await StandIn.start({ clock: () => rig.time.now });
  const place = again.addChannel(again.addServer('Server'), 'games');
  const [player, role] = [again.addUser('Player One'), again.addRole('Champion')];
  again.restoreChat(deserialize(serialize(discord.saveChat(1e6))));
  expect(again.admin.holders(role)).toEqual([player]);
  expect([...again.admin.pins(place), ...again.admin.threads(place)]).toMatchObject([{ id }, { id }]);
  expect(again.admin.events(place.server)).toEqual(admin.events(server));
  expect(place.server.botRole.permissions).toContain('CreateEvents');
  await again.close();
});
