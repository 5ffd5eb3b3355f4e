/** Each farmer gets a server, a second account and as long as an honest player, and every tap costs the same time. */
import { beforeAll, expect, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/base/time.ts';
import { SIZES } from '../../src/games/battleships/fleet.ts';
import { exportOf } from '../../src/testing/agreement.ts';
import { labelsOf } from '../../src/testing/messages.ts';
import { OPENERS, playOut } from '../support/play-out.ts';
import { begin, secretAnswer, startDuel } from '../support/playing.ts';
import { busyFilmWorkers } from '../support/random-play.ts';
import { World } from '../support/world.ts';

vi.setConfig({ testTimeout: 600_000, hookTimeout: 600_000 });

const TAP_MS = 2 * SECOND;
const SITTING_MS = 12 * MINUTE;

/** The loser only ever misses. They give up once each has fired `shots`, unless they are sunk first. */
async function duel(
  world,
  winner,
  loser,
  { shots = Number.POSITIVE_INFINITY, missesToAHit = 0, size = SIZES[0] } = {},
) {
  const { game, first, second } = await startDuel(world, winner, loser, { size });
  const targetsOf = ({ player, ships, water }) =>
    player === winner ? ships.flatMap((square) => [...water.splice(0, missesToAHit), square]) : water;
  const sides = [first, second].map((side) => ({ player: side.player, targets: targetsOf(side), fired: 0 }));
  while (sides.some(({ fired }) => fired < shots)) {
    if (labelsOf(game).includes('Done')) return;
    const { players, turn } = await world.state(game);
    const side = sides.find(({ player }) => player.id === players[turn]);
    await side.player.type(game, 'Type a square', side.targets[side.fired++]);
  }
  if (!labelsOf(game).includes('Done')) await loser.giveUp(game);
}

async function deleteData(player) {
  await player.confirm(await player.run('me'), 'Delete my data');
}

const playsOut = (mode) => async (world) => playOut(world, await OPENERS[mode](world, world));

/** A strategy is a list of turns, taken in order and then again until the time is up. */
const HONEST_PLAYER = ['riddle run', 'hangman classic', 'herd classic', 'battleships solo'].map(playsOut);
const HONEST_DUELLIST = ['two', 'three', 'moderator'].map(
  (rival) => (world) => duel(world, world.one, world[rival], { missesToAHit: 1, size: SIZES[1] }),
);

const FARMERS = {
  'quits at once': Object.values(OPENERS).map((open) => async (world) => world.one.giveUp(await open(world, world))),
  'races alone, knowing every answer': [
    async (world) => {
      const game = await begin(world.one, 'riddle', { mode: 'race' });
      while (!labelsOf(game).includes('Done')) {
        const opened = await world.one.open(game, 'Answer');
        if (opened.modal) await world.one.submit(opened, await secretAnswer(world, game));
        await world.pass(TAP_MS);
      }
    },
  ],
  'solves words set by a second account': [
    async ({ one, two }) =>
      one.type(await two.runWithForm('hangman', { mode: 'challenge' }, 'lantern'), 'Guess the word', 'lantern'),
  ],
  'is handed walkovers': [(world) => duel(world, world.one, world.two, { shots: 0 })],
  'is handed duels after five shots': [(world) => duel(world, world.one, world.two, { shots: 5 })],
  'is handed the largest fleet to sink': [(world) => duel(world, world.one, world.two, { size: SIZES.at(-1) })],
  'trades wins, knowing both fleets': [
    (world) => duel(world, world.one, world.two),
    (world) => duel(world, world.two, world.one),
  ],
  'beats a second account that deletes its data and returns': [
    (world) => duel(world, world.one, world.two, { shots: 5 }),
    ({ two }) => deleteData(two),
  ],
  'deletes and returns after each duel lost': [
    (world) => duel(world, world.two, world.one, { shots: 5 }),
    ({ one }) => deleteData(one),
    (world) => duel(world, world.one, world.two, { shots: 5 }),
  ],
};

/** The most that either account holds at the end. */
async function sitting(turns, ms = SITTING_MS) {
  const world = await World.open({ workers: busyFilmWorkers, keepsRequests: false });
  try {
    const began = world.now;
    world.discord.on('request', ({ path }) => {
      if (path.endsWith('/callback')) world.now += TAP_MS;
    });
    for (let turn = 0; world.now < began + ms; turn++) await turns[turn % turns.length](world);
    const tookMs = world.now - began;
    expect(world.takeErrors()).toEqual([]);

    const rows = {};
    for (const player of [world.one, world.two]) Object.assign(rows, (await exportOf(player)).records.standing);
    const best = (board, least) =>
      Math.max(
        least,
        ...Object.entries(rows).flatMap(([id, { value }]) => (id.includes(`/${board}/all/`) ? value : [])),
      );
    return { points: best('overall', 0), rating: best('duels', 1000), tookMs };
  } finally {
    await world.close();
  }
}

const honest = { points: 0, rating: 0, tookMs: 0 };
beforeAll(async () => {
  const [player, duellist] = [await sitting(HONEST_PLAYER), await sitting(HONEST_DUELLIST)];
  // A last game runs over the time, so the farmers get as long as the slower of the two took.
  Object.assign(honest, {
    points: player.points,
    rating: duellist.rating,
    tookMs: Math.max(player.tookMs, duellist.tookMs),
  });
});

test.each(Object.keys(FARMERS))('a farmer who %s does not outscore an honest player', async (name) => {
  const { points, rating } = await sitting(FARMERS[name], honest.tookMs);
  expect(points).toBeLessThanOrEqual(honest.points);
  expect(rating).toBeLessThanOrEqual(honest.rating);
});
