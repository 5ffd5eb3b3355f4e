/** Each farmer gets a server, a second account and as long as an honest player, and every tap costs the same time. */
import { beforeAll, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/base/time.ts';
import { exportOf } from '../../src/testing/agreement.ts';
import { labelsOf } from '../../src/testing/messages.ts';
import { OPENERS, playOut } from '../support/play-out.ts';
import { begin, secretAnswer, startDuel } from '../support/playing.ts';
import { busyFilmWorkers } from '../support/random-play.ts';
import { World } from '../support/world.ts';

const TAP_MS = 2 * SECOND;
const SITTING_MS = 15 * MINUTE;

/** The loser only ever misses. They give up once each has fired `shots`, unless they are sunk first. */
async function duel(world, winner, loser, { shots = Number.POSITIVE_INFINITY, missesToAHit = 0 } = {}) {
  const { game, first, second } = await startDuel(world, winner, loser);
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
const HONEST = [
  ...['two', 'three', 'moderator'].map((rival) => (world) => duel(world, world.one, world[rival], { missesToAHit: 1 })),
  ...['riddle run', 'hangman classic', 'herd classic', 'battleships solo'].map(playsOut),
];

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
async function sitting(turns) {
  const world = await World.open({ workers: busyFilmWorkers, keepsRequests: false });
  try {
    const until = world.now + SITTING_MS;
    world.discord.on('request', ({ path }) => {
      if (path.endsWith('/callback')) world.now += TAP_MS;
    });
    for (let turn = 0; world.now < until; turn++) await turns[turn % turns.length](world);
    expect(world.takeErrors()).toEqual([]);

    if (turns === HONEST)
      console.log(
        'FARM',
        JSON.stringify((await exportOf(world.one)).games.map((g) => [g.game, g.mode, g.verdict, g.score, g.points])),
      );
    const rows = {};
    for (const player of [world.one, world.two]) Object.assign(rows, (await exportOf(player)).records.standing);
    const best = (board, least) =>
      Math.max(
        least,
        ...Object.entries(rows).flatMap(([id, { value }]) => (id.includes(`/${board}/all/`) ? value : [])),
      );
    return { points: best('overall', 0), rating: best('duels', 1000) };
  } finally {
    await world.close();
  }
}

let honest;
beforeAll(async () => {
  honest = await sitting(HONEST);
});

test.each(Object.keys(FARMERS))('a farmer who %s does not outscore an honest player', async (name) => {
  const { points, rating } = await sitting(FARMERS[name]);
  console.log('FARM', name, points, rating, JSON.stringify(honest));
  expect(points).toBeLessThanOrEqual(honest.points);
  expect(rating).toBeLessThanOrEqual(honest.rating);
});
