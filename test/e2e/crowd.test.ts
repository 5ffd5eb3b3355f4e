/** A race with many players at once. bench/crowd.ts measures the same with a thousand, on a real clock. */
import { expect, test } from 'vitest';
import { SECOND } from '../../src/base/time.ts';
import { Lanes } from '../../src/discord/lanes.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { buttonId, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, secretAnswer } from '../support/playing.ts';

const CROWD = 200;

async function openRace() {
  const inner = createMemoryBackend();
  const disk = { commits: 0, stall: undefined };
  const commit = async (changes) => {
    disk.commits++;
    await disk.stall;
    await new Promise(setImmediate);
    return inner.commit(changes);
  };
  const world = await openWorld({ backend: { ...inner, commit } });
  const race = await begin(world.one, 'riddle', { mode: 'race' });
  return { world, race, disk, players: Array.from({ length: CROWD }, (_, number) => world.player(`Racer ${number}`)) };
}

test('every answer counts in the order it arrived, in far fewer commits and edits than answers', async () => {
  const { world, race, disk, players } = await openRace();
  const answer = await secretAnswer(world, race);
  const forms = await Promise.all(players.map((player) => player.open(race, 'Answer')));
  const [commits, { edits }] = [disk.commits, race];
  const replies = await Promise.all(players.map((player, number) => player.submit(forms[number], answer)));

  expect(replies.map((reply) => Number(/number (\d+)/.exec(textOf(reply))[1]))).toEqual(players.map((_, at) => at + 1));
  expect(textOf(race)).toContain(`${CROWD - 3} others`);
  expect(disk.commits - commits).toBeLessThan(CROWD / 4);
  expect(race.edits - edits).toBeLessThan(CROWD / 10);
});

test('forms open while a commit is stuck, and those who opened them have joined once it lands', async () => {
  const { world, race, disk, players } = await openRace();
  const stall = {};
  disk.stall = new Promise((resolve) => Object.assign(stall, { resolve }));
  const press = ({ user }) => world.discord.press(user, race, buttonId(race, 'Answer'));
  const stuck = press(world.two);
  const opened = await Promise.all(players.slice(0, 20).map(press));
  expect(opened.every(({ modal }) => modal)).toBe(true);

  stall.resolve();
  await Promise.all([stuck, world.idle()]);
  expect(Object.keys((await world.session(race)).names)).toHaveLength(22);
});

test('a riddle’s clock starts when it shows, however late that is', async () => {
  const world = await openWorld();
  const race = await begin(world.one, 'riddle', { mode: 'race' });
  await world.pass(30 * SECOND);
  world.discord.manners = { latencyMs: [4 * SECOND, 4 * SECOND] };
  await world.pass(30 * SECOND);
  world.discord.manners = {};
  expect(textOf(race)).toContain('Riddle 2 of 5');
  await world.pass(29 * SECOND);
  expect(textOf(race)).not.toContain('Hint');
  await world.pass(SECOND);
  expect(textOf(race)).toContain('Hint');
});

test('routine edits leave room under the limit, and an urgent one doesn’t wait for them', async () => {
  let now = 0;
  const sent = [];
  const pauses = [];
  const lanes = new Lanes(
    () => now,
    (ms) => new Promise((resume) => pauses.push({ ms, resume })),
  );
  const edit = (version, isUrgent = false) =>
    lanes.add('race', { version, isUrgent, send: async () => sent.push(version) > 0 });
  await edit(1);
  await edit(2);
  for (const version of [3, 4, 5]) void edit(version);
  now += 100;
  expect([sent, pauses.length]).toEqual([[1, 2], 1]);
  await edit(6, true);
  expect(sent).toEqual([1, 2, 6]);
});

test('a race carries on at once when the clock steps back an hour', async () => {
  const world = await openWorld();
  const race = await begin(world.one, 'riddle', { mode: 'race' });
  await world.pass(SECOND);
  await world.pass(-3600 * SECOND);
  for (let half = 0; half < 2; half++) await world.pass(30 * SECOND);
  expect(textOf(race)).toContain('Riddle 2 of 5');
});
