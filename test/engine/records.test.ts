import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/base/time.ts';
import { erasePlayer } from '../../src/community/player-data.ts';
import { recordPresence, tidyServers } from '../../src/community/presence.ts';
import { gamesOf } from '../../src/engine/history.ts';
import { unpack } from '../../src/engine/records.ts';
import { CorruptRecordError } from '../../src/store/errors.ts';
import { plant } from '../store/fixtures.ts';
import { ada, add, bob, cy, location, Rig } from './rig.ts';

/** A game in which Ada, Bob and Cy have each added one. */
async function underWay(start = {}) {
  const rig = new Rig();
  await rig.start(start);
  for (const player of [ada, bob, cy]) await rig.act(player, add(1));
  return rig;
}

describe('two processes', () => {
  test('take turns and race without losing a move to a stale cache', async () => {
    const rig = await underWay();
    const engines = [rig.engine, rig.newEngine()];
    for (const engine of engines) await rig.act(ada, add(1), { engine });
    await Promise.all([...engines, ...engines].map((engine) => rig.act(bob, add(1), { engine })));
    const saved = await rig.saved();
    expect(saved.state.total).toBe(9);
    for (const engine of engines) expect(await engine.load('a')).toEqual(saved);
  });

  test('a cached chain is not mistaken for the longer one that replaced it', async () => {
    const rig = await underWay();
    const engine = rig.newEngine();
    await engine.load('a');
    await erasePlayer(rig.engine, bob.id);
    for (let move = 0; move < 5; move++) await rig.act(ada, add(1));
    expect(await engine.load('a')).toEqual(await rig.saved());
  });

  const eraseAndPlayOn = async (rig) => {
    await erasePlayer(rig.engine, bob.id);
    for (let move = 0; move < 4; move++) await rig.act(ada, add(1));
  };
  describe.each([
    ['a move', (rig) => rig.act(ada, add(2)), 6],
    ['a finish', (rig) => rig.act(ada, add(7)), 10],
    ['an erasure', (rig) => erasePlayer(rig.engine, bob.id), 4],
    ['an erasure and more moves', eraseAndPlayOn, 8],
    ['a deletion', (rig) => rig.engine.delete('a'), undefined],
  ])('%s between reading the head and the chain', (name, interfere, total) => {
    async function overtaken() {
      const rig = await underWay();
      const before = await rig.saved();
      let interference = null;
      const read = async (keys) => {
        if (keys[0].startsWith('change:')) interference ??= interfere(rig);
        await interference;
        return rig.backend.read(keys);
      };
      return { rig, before, engine: rig.newEngine({ read }) };
    }

    test('gives a reader one whole version', async () => {
      const { rig, before, engine } = await overtaken();
      expect(await engine.load('a')).toEqual(name === 'a move' ? before : await rig.saved());
    });

    test('is not undone by a writer', async () => {
      const { rig, engine } = await overtaken();
      await rig.act(cy, add(1), { engine });
      expect((await rig.saved())?.state.total).toBe(total);
      expect((await rig.dump()).includes(bob.id)).toBe(name === 'a move' || name === 'a finish');
    });
  });
});

describe('damage', () => {
  const holding = (version, value) => JSON.stringify({ revision: '0'.repeat(16), version, value });

  test.each([
    ['session:a', 'not JSON'],
    ...[null, 7, [], {}, 'not deflated', { converted: 1 }].map((value) => ['session:a', holding(2, value)]),
    ['session:a', holding(2, { generation: 'x', length: 4 })],
    ['session:a', holding(2, { generation: 'x', length: 9, hot: { activeAt: 0 } })],
    ['change:a/0', holding(1, [7])],
    ['change:a/2', 'not JSON'],
    ['change:a/2', holding(1, { log: { 0: {} } })],
    ['change:a/2', undefined],
  ])('%s as %s is reported, holds nothing up, and can be deleted whole', async (key, text) => {
    const rig = await underWay();
    if (text) await plant(rig.backend, key, text);
    else await rig.backend.commit({ checks: [], puts: [], deletes: [key] });
    rig.engine = rig.newEngine();
    await expect(rig.act(ada, add(1))).rejects.toThrow(CorruptRecordError);
    expect((await rig.start({ id: 'b' })).ok).toBe(true);
    expect((await gamesOf(rig.engine, ada.id, 'open', { limit: 9 })).map(({ id }) => id)).toEqual(['b']);
    await rig.engine.delete('a');
    expect(await rig.keys()).toEqual(['change:b/0', 'place:channel/tally', 'session:b']);
  });
});

describe('what is left', () => {
  test('of a finished game is one record, listed for each player', async () => {
    const rig = await underWay();
    const listed = async (which) => (await gamesOf(rig.engine, bob.id, which, { limit: 9 })).length;
    expect([await listed('open'), await listed('finished')]).toEqual([1, 0]);
    await rig.act(ada, add(7), { engine: rig.newEngine() });
    expect([await listed('open'), await listed('finished')]).toEqual([0, 1]);
    expect(await rig.keys()).toEqual(['session:a']);
  });

  test('of a discarded game is nothing', async () => {
    const rig = await underWay();
    await rig.engine.edit('a', (draft) => draft.discard());
    expect(await rig.keys()).toEqual([]);
  });

  test('of a server that removed the bot is nothing', async () => {
    const rig = await underWay();
    await rig.start({ id: 'b', access: 'personal' });
    await rig.act(ada, add(10), { id: 'b' });
    await recordPresence(rig.engine.parts.store, [location.serverId], rig.now);
    await tidyServers(rig.engine, { hears: () => true, joined: () => new Set() }, rig.now + 31 * DAY);
    expect(await rig.keys()).toEqual([]);
  });

  test.each([
    ['an open game', bob, {}, 1],
    ['a finished game', bob, {}, 7],
    ['a game they started', ada, {}, 1],
    ['a finished game they started', ada, {}, 7],
    ['an invitation', ada, { access: 'invitation' }, 1],
  ])('of a player erased from %s is a placeholder', async (_, player, start, amount) => {
    const rig = await underWay(start);
    await rig.act({ ...player, name: 'Renamed' }, add(amount));
    expect(await rig.dump()).toContain('Renamed');
    await erasePlayer(rig.engine, player.id);
    expect(await rig.dump()).not.toMatch(new RegExp(`${player.id}|${player.name}|Renamed`));
    const { state, names } = await rig.saved();
    expect([state.total, state.players.includes('erased-0'), names[cy.id]]).toEqual([3 + amount, true, cy.name]);
  });

  test.each([1, 10])('of a player erased from a game of their own is nothing, after adding %i', async (amount) => {
    const rig = new Rig();
    await rig.start({ access: 'personal' });
    await rig.act(ada, add(amount));
    await erasePlayer(rig.engine, ada.id);
    expect(await rig.keys()).toEqual([]);
  });
});

test('text compressed in format 2 still reads, so the dictionary has not moved', () => {
  expect(unpack('g2esksQccMmDreBA5Ajs5VUtepIi4L1YoMUA')).toBe(
    '{"game":"tally","access":"invitation","origin":{"competition":"daily"},"intro":false,"log":[{"kind":"past","events":[]}]}',
  );
});
