import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/base/time.ts';
import { textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { deleteData, seasonWonBy, settingsText } from '../support/seasons.ts';

async function crownedWorld() {
  const world = await openWorld();
  const { admin } = world.discord;
  admin.grant(world.server, 'ManageRoles');
  const role = world.discord.addRole('Champion');
  const choose = async (options) => {
    await world.moderator.run('parlour champion', options);
    await world.pass(0);
  };
  await choose({ role });
  await seasonWonBy(world, world.one);
  const holders = (of = role) => admin.holders(of).map(({ name }) => name);
  const changes = () => world.requests.filter(({ path }) => path.includes('/roles/')).map(({ method }) => method);
  return { world, admin, role, choose, holders, changes };
}

test('the role changes hands once, and stays through a second win and an empty season', async () => {
  const { world, holders, changes } = await crownedWorld();
  await world.startBot();
  await seasonWonBy(world, world.two);
  await world.pass(DAY);
  expect([holders(), changes()]).toEqual([['Two'], ['PUT', 'DELETE', 'PUT']]);
  await seasonWonBy(world);
  await seasonWonBy(world, world.two, world.three);
  expect([holders(), changes().slice(3)]).toEqual([
    ['Two', 'Three'],
    ['PUT', 'PUT'],
  ]);
});

test('a changed role moves to the reigning champion, and a cleared one is taken back', async () => {
  const { world, choose, holders } = await crownedWorld();
  const other = world.discord.addRole('Legend');
  await choose({ role: other });
  expect([holders(), holders(other)]).toEqual([[], ['One']]);
  await choose({});
  expect(holders(other)).toEqual([]);
});

test('members who have left hold nothing up', async () => {
  const { world, admin, holders } = await crownedWorld();
  for (const { user } of [world.one, world.two]) admin.removeMember(world.server, user);
  await seasonWonBy(world, world.two, world.three);
  expect(holders()).toEqual(['Three']);
  expect(await settingsText(world)).not.toContain('⚠️');
});

test('a role moved out of reach is told in the settings, and changes hands once it is back', async () => {
  const { world, admin, role, holders } = await crownedWorld();
  admin.moveRole(role, { above: world.server.botRole });
  await seasonWonBy(world, world.two);
  expect(await settingsText(world)).toContain('until my own role is above it');
  admin.moveRole(role, { below: world.server.botRole });
  await world.pass(HOUR);
  expect(holders()).toEqual(['Two']);
  expect(await settingsText(world)).not.toContain('⚠️');
});

test('a deleted role is told in the settings, and not tried again', async () => {
  const { world, admin, role, changes } = await crownedWorld();
  admin.deleteRole(role);
  await seasonWonBy(world, world.two);
  const tried = changes().length;
  await world.pass(2 * DAY);
  expect(changes()).toHaveLength(tried);
  expect(await settingsText(world)).toContain('has been deleted');
});

test('a role whose giving went unanswered is still taken back', async () => {
  const { world, holders } = await crownedWorld();
  world.discord.fail({ method: 'PUT', path: /roles/, status: 500, afterApplying: true, times: 4 });
  await seasonWonBy(world, world.two);
  await seasonWonBy(world, world.three);
  await world.pass(MINUTE);
  expect(holders()).toEqual(['Three']);
});

test('a holder who deletes their data gives the role up, or the managers are told', async () => {
  const { world, admin, holders } = await crownedWorld();
  await deleteData(world.one);
  expect(holders()).toEqual([]);
  await seasonWonBy(world, world.two);
  admin.revoke(world.server, 'ManageRoles');
  await deleteData(world.two);
  expect(await world.dump()).not.toMatch(new RegExp(`${world.one.user.id}|${world.two.user.id}`));
  expect(await settingsText(world)).toContain('may still have');
});

test('a role that can’t be granted is refused, with the reason', async () => {
  const world = await openWorld();
  const { discord, server } = world;
  const answer = async (role) => textOf(await world.moderator.run('parlour champion', { role }));
  const role = discord.addRole('Champion');
  expect(await answer(role)).toMatch(/Manage Roles.*https:.*permissions=/);
  discord.admin.grant(server, 'ManageRoles');
  expect(await answer(server.everyone)).toContain('Everyone has');
  expect(await answer(discord.addRole('Booster', { managed: true }))).toContain('integration');
  discord.admin.moveRole(role, { above: server.botRole });
  expect(await answer(role)).toContain('my own role');
  discord.admin.moveRole(role, { above: server.moderatorRole });
  expect(await answer(role)).toContain('yourself');
  expect(await settingsText(world)).toContain('Champions get no role');
});
