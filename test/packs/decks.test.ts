import { describe, expect, it } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { DAY } from '../../src/base/time.ts';
import { drawDaily, keyOf } from '../../src/packs/dailies.ts';
import { openDecks } from '../../src/packs/decks.ts';
import { bundledRiddleList } from '../../src/packs/lists.ts';
import { newStore } from '../store/fixtures.ts';

const START = 20_000;
const location = { channelId: 'channel', serverId: 'server', visitedServerId: null };
const listOf = (count) => ({
  id: 'list',
  cards: Array.from({ length: count }, (_, index) => `card ${index}`),
  serverId: null,
  textOf: (card) => card,
});

async function openTable() {
  const { store } = await newStore('memory');
  const rng = createRng('decks');
  const on = (day, use) =>
    store.transact((tx) => use(openDecks(tx, { player: 'ann', location, now: (START + day) * DAY, rng }), tx));
  return {
    store,
    on,
    rng,
    run: (day, list, count = 5) => on(day, (decks) => decks.deal(list, { count, shared: true, ranked: true })),
    record: (listId) => store.get({ name: 'deck', version: 2 }, `player/ann/${listId}`),
  };
}

describe('a card counts as new', () => {
  it.each([
    [179, false],
    [180, true],
  ])('%i days after it was seen: %s', async (day, allNew) => {
    const { run } = await openTable();
    await run(0, listOf(5));
    expect(await run(day, listOf(5))).toMatchObject({ allNew });
  });

  it('counting from when it was last seen', async () => {
    const { run, on } = await openTable();
    await run(0, listOf(5));
    await on(100, (decks) => decks.markSeen(['ann'], 'list', ['card 2']));
    const { cards, allNew } = await run(180, listOf(5), 4);
    expect([cards.includes('card 2'), allNew]).toEqual([false, true]);
    expect(await run(180, listOf(5), 1)).toEqual({ cards: ['card 2'], allNew: false });
  });

  it('when it is given back unseen, unless it had been seen before', async () => {
    const { run, on } = await openTable();
    const list = listOf(5);
    const giveBack = (day) => on(day, (decks) => decks.returnUnseen('ann', 'list', list.cards, true));
    await run(0, list);
    await run(1, list);
    await giveBack(1);
    expect((await run(2, list)).allNew).toBe(false);
    await run(200, list);
    await giveBack(200);
    expect((await run(200, list)).allNew).toBe(true);
  });
});

it('dates a version 1 deck at five cards a day, up to the day it is next used', async () => {
  const { store, run } = await openTable();
  const list = listOf(20);
  const seen = Object.fromEntries(list.cards.slice(0, 15).map((card) => [keyOf(card), 0]));
  const old = { players: ['ann'], serverId: null, expiresAt: null, pass: 0, seen };
  await store.transact(async (tx) => tx.put({ name: 'deck', version: 1 }, 'player/ann/list', old));
  for (const [day, from] of [
    [0, 15],
    [178, 0],
    [179, 5],
  ]) {
    const { cards, allNew } = await run(day, list);
    expect([cards.toSorted(), allNew]).toEqual([list.cards.slice(from, from + 5).toSorted(), true]);
  }
});

it('never runs out of bundled riddles at one ranked run a day, and keeps the record small', async () => {
  const { run, on, rng, record } = await openTable();
  const list = bundledRiddleList();
  const unranked = [];
  for (let day = 0; day < 400; day++) {
    await on(day, (_, tx) => drawDaily(tx, list, { day: START + day, rng }));
    if (!(await run(day, list)).allNew) unranked.push(day);
  }
  expect(unranked).toEqual([]);
  expect(JSON.stringify(await record(list.id)).length).toBeLessThan(10_000);
}, 60_000);
