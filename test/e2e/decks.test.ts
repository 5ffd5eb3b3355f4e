import { expect, test } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { DAY } from '../../src/base/time.ts';
import { dailyKeys, drawDaily, keyOf } from '../../src/packs/dailies.ts';
import { createStore } from '../../src/store/store.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { labelsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { answerRiddles, begin, solveWord } from '../support/playing.ts';

async function openDaily(player, label) {
  const game = await player.press(await player.run('daily'), label);
  if (labelsOf(game).includes('Start')) await player.press(game, 'Start');
  return game;
}

async function playRiddles(world, player, game) {
  const { riddles, ranked } = await world.state(game);
  await answerRiddles(world, player, game);
  return { ranked, riddles: riddles.map(({ riddle }) => riddle) };
}

const upload = ({ moderator }, filename, text, kind) =>
  moderator.run('parlour pack add', { file: { filename, bytes: Buffer.from(text) }, kind });

test('in 60 days of dailies and runs, no daily has been seen before, nor any ranked riddle', async () => {
  const world = await openWorld({ keepsRequests: false });
  const { one } = world;
  const seen = new Set();
  const isNew = (card) => !seen.has(card) && Boolean(seen.add(card));
  let rankedRuns = 0;
  for (let day = 0; day < 60; day++, world.now += DAY) {
    const run = await playRiddles(world, one, await begin(one, 'riddle'));
    expect(run.riddles.map(isNew).every(Boolean)).toBe(run.ranked);
    rankedRuns += Number(run.ranked);
    seen.add(await solveWord(world, one, await one.run('hangman')));

    const daily = await playRiddles(world, one, await openDaily(one, 'Play riddle'));
    const word = await solveWord(world, one, await openDaily(one, 'Play word'));
    expect([day, isNew(daily.riddles[0]), isNew(word)]).toEqual([day, true, true]);
    if (day === 30) await world.restart();
  }
  expect(rankedRuns).toBeGreaterThanOrEqual(50);
}, 120_000);

test('a ranked run, public or private, has no riddle that its channel has shown', async () => {
  const world = await openWorld({ keepsRequests: false });
  const shown = new Set();
  for (let number = 0; number < 20; number++) {
    const player = world.player(`Player ${number}`);
    const game = await begin(player, 'riddle', number % 4 ? {} : { mode: 'race' });
    for (const { riddle } of (await world.state(game)).riddles) shown.add(riddle);
    if (number % 4 === 0) await player.giveUp(game);
  }
  expect(shown.size).toBe(100);
  for (let run = 0; run < 10; run++) {
    const game = await begin(world.one, 'riddle', { private: run % 2 === 0 });
    const { ranked, riddles } = await playRiddles(world, world.one, game);
    expect([ranked, riddles.filter((riddle) => shown.has(riddle))]).toEqual([true, []]);
  }
}, 60_000);

test('the order of dailies holds across processes and a bigger list, and uses up the list before repeating', async () => {
  const backend = createMemoryBackend();
  const stores = [createStore(backend), createStore(backend)];
  const listOf = (length) => {
    const cards = Array.from({ length }, (_, at) => `card ${at}`);
    return { id: 'cards', serverId: null, heldBack: 5, textOf: String, cards };
  };
  const { held } = await stores[0].transact((tx) => dailyKeys(tx, listOf(20), 0, createRng('deal')));
  const drawn = [];
  for (let day = 0; day < 90; day++) {
    const list = listOf(day < 2 ? 20 : 30);
    const [first, second] = await Promise.all(
      stores.map((store, at) => store.transact((tx) => drawDaily(tx, list, { day, rng: createRng(`${day}/${at}`) }))),
    );
    expect(second).toBe(first);
    drawn.push(first);
  }
  expect(drawn.slice(0, 5).map(keyOf)).toEqual([...held]);
  for (const start of [0, 30, 60]) expect(new Set(drawn.slice(start, start + 30)).size).toBe(30);
});

test('a mistyped category or pack names the server’s packs', async () => {
  const world = await openWorld();
  expect(textOf(await world.one.run('riddle', { pack: 'sum' }))).toContain('Leave out `pack`');
  await upload(world, 'rivers.txt', 'Thames', 'words');
  await upload(world, 'sums.csv', 'riddle,answer\nOne and one?,two', 'riddles');
  expect(textOf(await world.one.run('hangman', { category: 'rivres' }))).toMatch(/Try animals, .*, rivers\./);
  expect(textOf(await world.one.run('riddle', { pack: 'sum' }))).toContain('Try sums.');
});

test('a run whose pack is removed says so, once', async () => {
  const world = await openWorld();
  await upload(world, 'rivers.txt', 'Thames\nNile', 'words');
  const game = await world.one.run('hangman', { mode: 'levels', category: 'rivers' });
  await world.moderator.run('parlour pack remove', { name: 'rivers' });
  for (const isExplained of [true, false]) {
    await solveWord(world, world.one, game);
    await world.one.press(game, 'Next level');
    expect(textOf(game).includes('The pack **rivers** was removed')).toBe(isExplained);
  }
});

test('a riddle of three lines is one row of its pack, and three lines on screen', async () => {
  const world = await openWorld();
  const report = await upload(
    world,
    'verse.csv',
    'riddle,answer\n"Tall,\nthen\nshort",candle\nNo answer,\n',
    'riddles',
  );
  expect(textOf(report)).toContain('Line 3:');
  expect(textOf(await begin(world.one, 'riddle', { pack: 'verse' }))).toContain('> Tall,\n> then\n> short');
});
