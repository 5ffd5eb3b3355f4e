import { expect, test } from 'vitest';
import { dayIn } from '../../src/base/calendar.ts';
import { createRng } from '../../src/base/rng.ts';
import { DAY, HOUR, isoDate, MINUTE } from '../../src/base/time.ts';
import { findZone } from '../../src/base/zones.ts';
import { packagePath } from '../../src/paths.ts';
import { restore } from '../../src/store/restore.ts';
import { labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { newUrl, open } from '../store/fixtures.ts';
import { openWorld } from '../support/open-world.ts';
import { secretWord, solveWord } from '../support/playing.ts';
import { extraChannels, shownIn } from '../support/release.ts';

const setZone = async (moderator, zone) => textOf(await moderator.run('parlour timezone', { zone }));
const openWord = async (player) => player.press(await player.run('daily'), 'Play word');
const solve = async (world, player, misses = 0) => solveWord(world, player, await openWord(player), misses);
const today = (player) => player.run('leaderboard', { board: 'today' });
const erase = async (player) => player.confirm(await player.run('me'), 'Delete my data');
const streakIn = (message) => Number(/streak: (\d+) day/i.exec(textOf(message).replaceAll('*', ''))?.[1] ?? 0);

test('a zone or time that can’t be read is explained, and changes nothing', async () => {
  const { moderator } = await openWorld();
  await setZone(moderator, 'berlin');
  expect(await setZone(moderator, 'PST')).toContain('America/Los_Angeles');
  expect(textOf(await moderator.run('parlour set post-time', { time: '2:30' }))).toContain('2026-03-29');
  expect(textOf(await moderator.run('parlour set post-time', { time: '25:00' }))).toContain('can’t read');
  expect(textOf(await moderator.run('parlour settings'))).toMatch(/Europe\/Berlin[\s\S]*02:30/);
});

test.each([
  ['Europe/Berlin', '2:30', '2026-03-27T12:00Z', ['03-28T01:30', '03-29T01:30', '03-30T00:30']],
  ['America/New_York', '1:30', '2026-10-30T12:00Z', ['10-31T05:30', '11-01T05:30', '11-02T06:30']],
])('in %s a post at %s comes once a day as the clocks change', async (zone, time, from, expected) => {
  const world = await openWorld();
  world.now = Date.parse(from);
  const channel = world.newChannel();
  await setZone(world.moderator, zone);
  await world.moderator.run('parlour set post-time', { time });
  await world.moderator.run('parlour announce', { channel });
  const sent = [];
  for (let step = 0; step < 3 * 48; step++) {
    world.now += 30 * MINUTE;
    await world.tick('posts');
    while (world.discord.messages(channel).length > sent.length + 1)
      sent.push(new Date(world.now).toISOString().slice(5, 16));
  }
  expect(sent).toEqual(expected);
});

test('a puzzle goes by date, and turns over at the server’s midnight on a day of 23 hours', async () => {
  const world = await openWorld();
  await setZone(world.moderator, 'Los Angeles');
  world.now = Date.parse('2026-03-08T08:00Z');
  const word = await solve(world, world.one);
  expect((await secretWord(world, await openWord(world.two.in(world.discord.dmChannel(world.two.user))))).word).toBe(
    word,
  );
  world.now += 23 * HOUR - 1;
  expect(labelsOf(await world.one.run('daily'))).not.toContain('Play word');
  const givenUp = await openWord(world.three);
  await world.three.giveUp(givenUp);
  expect(textOf(givenUp).toLowerCase()).not.toContain(word.toLowerCase());
  world.now += 1;
  expect(await solve(world, world.one)).not.toBe(word);
  expect(streakIn(await world.one.run('daily'))).toBe(2);
});

test('today’s board ranks this server’s results, spoils nothing, and drops the blocked and the deleted', async () => {
  const world = await openWorld();
  const { one, two, three, moderator } = world;
  const ranks = async () =>
    textOf(await today(moderator))
      .match(/\d+\.\*\* \w+/g)
      ?.join()
      .replaceAll('*', '');
  expect(textOf(await today(one))).toContain('Nobody here');
  const word = await solve(world, one, 2);
  await solve(world, two);
  await solve(world, three);
  await solve(world, moderator.in(world.newChannel({}, world.discord.addServer('Elsewhere'))));
  expect(await ranks()).toBe('1. Two,1. Three,3. One');
  expect(textOf(await today(one))).toContain('Your rank is 3 of 3');
  expect(textOf(await today(one)).toLowerCase()).not.toContain(word.toLowerCase());
  expect(Object.keys((await shownIn(world)).exported.records)).toContain('daily-result');

  await moderator.run('parlour block', { player: two.user });
  await erase(three);
  expect(await ranks()).toBe('1. One');
  expect(await world.dump()).not.toContain(three.id);
  world.now += DAY;
  expect(await ranks()).toBeUndefined();
});

test('today’s board turns its pages', async () => {
  const world = await openWorld();
  for (let misses = 0; misses < 6; misses++) await solve(world, world.player(`P${misses}`), misses);
  const board = await today(world.one);
  expect(rowsOf(board)).toHaveLength(5);
  await world.one.press(board, 'Next');
  expect(textOf(board)).toContain('**6.** P5');
});

async function releaseOne() {
  const url = await newUrl('sqlite');
  await restore(url, packagePath('test/fixtures/1/backup.jsonl'));
  const world = await openWorld({ backend: (await open(url)).backend });
  extraChannels(world);
  // After the fixture was made, so that no interaction's id repeats one in it.
  world.now = Date.parse('2026-01-07T12:01Z');
  return world;
}

test('the boards of release 1 are whole in every zone', async () => {
  const world = await releaseOne();
  world.now += 23 * HOUR;
  const before = (await shownIn(world)).boards;
  expect(before.daily).toEqual(['One · 1 day']);
  for (const zone of ['UTC+14', 'UTC-12', 'Asia/Kathmandu']) {
    await setZone(world.moderator, zone);
    expect({ ...(await shownIn(world)).boards, today: before.today }).toEqual(before);
    expect(streakIn(await world.one.run('stats'))).toBe(1);
  }
});

test.each([1, 2, 3, 4, 5, 6])(
  'no zone, server or deletion gives a second try or breaks a streak: seed %i',
  async (seed) => {
    const rng = createRng(`zones ${seed}`);
    const isUpgraded = seed % 2 === 0;
    const world = await (isUpgraded ? releaseOne() : openWorld());
    const places = [world.channel, world.newChannel({}, world.discord.addServer('Elsewhere'))];
    // The far ends come up most, since only they can skip a date.
    const offsets = Array.from({ length: 27 }, (_, at) => `UTC${at < 12 ? '' : '+'}${at - 12}`);
    const nextZone = () => rng.pick(['UTC-12', 'UTC+14', rng.pick(offsets)]);
    const solved = new Map([world.one, world.two].map(({ id }) => [id, new Set()]));
    let streak = isUpgraded ? 1 : 0;
    if (isUpgraded) solved.get(world.one.id).add('2026-01-07');

    for (let visit = 0; visit < 24; visit++) {
      const [place, zone] = [rng.pick(places), nextZone()];
      await setZone(world.moderator.in(place), zone);
      const date = isoDate(dayIn(world.now, findZone(zone)));
      const [keeper, deleter] = [world.one.in(place), world.two.in(place)];
      for (const player of [keeper, deleter]) {
        const dates = solved.get(player.id);
        const list = await player.run('daily');
        expect(textOf(list)).toContain(date);
        if (player === keeper) expect(streakIn(list), `visit ${visit}`).toBeGreaterThanOrEqual(streak);
        // As an older copy of the list would ask for it, whatever this one offers.
        const game = await player.pressId(list, 'c:daily:play:hangman');
        expect(labelsOf(game).includes('Guess the word'), `${date} at visit ${visit}`).toBe(!dates.has(date));
        if (!dates.has(date)) await solveWord(world, player, game);
        dates.add(date);
      }
      const after = streakIn(await keeper.run('daily'));
      expect(after).toBeGreaterThanOrEqual(Math.max(1, streak));
      expect(after).toBeLessThanOrEqual(solved.get(keeper.id).size);
      streak = after;
      if (rng.pick([true, false])) await erase(deleter);
      world.now += rng.pick([1, 5, 13, 23, 24]) * HOUR;
      await world.tick('housekeeping');
    }

    world.now += 4 * DAY;
    expect(streakIn(await world.one.run('daily'))).toBe(0);
  },
);
