import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { ALARM_INDEX } from '../../src/community/alarms.ts';
import { rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { winHangman } from '../support/playing.ts';
import { deleteData, endSeason, settingsText, startSeason } from '../support/seasons.ts';

async function nextAlarm(store) {
  const [first] = await store.list(ALARM_INDEX, { limit: 1 });
  return first ? Number(first.sort) : null;
}

async function liveWorld({ mayPin = true } = {}) {
  const world = await openWorld();
  const { discord } = world;
  if (mayPin) discord.admin.grant(world.server, 'PinMessages');
  const channel = world.newChannel();
  const set = async (options) => {
    const answer = textOf(await world.moderator.run('parlour live', options));
    await world.pass(0);
    return answer;
  };
  const answer = await set({ channel });
  const edits = () =>
    world.requests.filter(({ method, path }) => method === 'PATCH' && path.includes(channel.id)).length;
  return { world, discord, channel, set, answer, edits, board: () => discord.messages(channel).at(-1) };
}

const sleepLong = async (world) => {
  for (let n = 0; n < 4; n++) await world.pass(6 * HOUR);
};

test('it is pinned, and edited at most once a minute and only when it changed', async () => {
  const { world, discord, channel, board, edits } = await liveWorld();
  await world.startBot();
  expect(discord.admin.pins(channel)).toEqual([board()]);
  for (const player of [world.one, world.two]) {
    await winHangman(world, player);
    await world.pass(29 * SECOND);
  }
  expect(edits()).toBe(0);
  await world.pass(2 * SECOND);
  expect([edits(), rowsOf(board()).length]).toEqual([1, 2]);
  await sleepLong(world);
  expect(edits()).toBe(1);
  expect(await nextAlarm(world.store)).toBe(world.now + 6 * HOUR);
  await winHangman(world, world.three);
  await world.pass(MINUTE);
  expect([edits(), rowsOf(board()).length, discord.messages(channel).length]).toEqual([2, 3, 1]);
});

test('it follows the running season, a removal and a deletion, even after a quiet day', async () => {
  const { world, board } = await liveWorld();
  const after = async (change) => {
    await sleepLong(world);
    await change();
    await world.pass(MINUTE);
    return textOf(board());
  };
  await winHangman(world, world.one);
  await winHangman(world, world.two);
  expect(await after(() => startSeason(world))).toMatch(/Winter.*Nobody/s);
  expect(await after(() => endSeason(world))).toMatch(/One.*Two|Two.*One/s);
  expect(await after(() => deleteData(world.one))).not.toContain('One');
  const { moderator, two } = world;
  const remove = async () =>
    moderator.press(await moderator.run('parlour board remove', { player: two.user }), 'Yes, remove them');
  expect(await after(remove)).toContain('Nobody');
});

test('without Pin Messages it says how to grant it, and pins the same message when set again', async () => {
  const { world, discord, channel, set, answer, board } = await liveWorld({ mayPin: false });
  expect(answer).toMatch(/Pin Messages.*https:/);
  expect(await settingsText(world)).toContain('Pin Messages');
  expect(discord.admin.pins(channel)).toEqual([]);
  discord.admin.grant(channel, 'PinMessages');
  await set({ board: 'hangman' });
  expect(discord.admin.pins(channel)).toEqual(discord.messages(channel));
  expect(textOf(board())).toContain('Overall');
  await world.pass(MINUTE);
  expect(discord.messages(channel).map(textOf)).toEqual([expect.stringContaining('Hangman')]);
});

test('moving it or switching it off retires the old message', async () => {
  const { world, discord, channel, set, board } = await liveWorld();
  const other = world.newChannel();
  await set({ channel: other });
  expect(textOf(board())).toContain('no longer');
  expect([channel, other].map((each) => discord.admin.pins(each).length)).toEqual([0, 1]);
  await set({});
  expect([discord.admin.pins(other), await nextAlarm(world.store)]).toEqual([[], null]);
  await set({ channel });
  expect(textOf(board())).toContain('Overall');
});

test('a deleted message comes back pinned, and a deleted channel is told in the settings', async () => {
  const { world, discord, channel, board } = await liveWorld();
  discord.deleteMessage(board());
  await winHangman(world, world.one);
  await world.pass(MINUTE);
  expect(discord.admin.pins(channel).map(textOf)).toEqual([expect.stringContaining('One')]);
  discord.deleteChannel(channel);
  await winHangman(world, world.two);
  await world.pass(DAY);
  expect(await settingsText(world)).toContain('channel was deleted');
  expect(await nextAlarm(world.store)).toBeNull();
});

test('a closed channel is refused when set, and later tried only hourly', async () => {
  const { world, discord, channel, set, board, edits } = await liveWorld();
  discord.admin.revoke(channel, 'ViewChannel');
  expect(await set({ channel })).toMatch(/can’t post.*https:/);
  for (const player of [world.one, world.two]) {
    await winHangman(world, player);
    await world.pass(MINUTE);
  }
  expect(edits()).toBe(1);
  expect(await settingsText(world)).toContain('refused');
  discord.admin.grant(channel, 'ViewChannel');
  await world.pass(HOUR);
  expect(rowsOf(board())).toHaveLength(2);
});
