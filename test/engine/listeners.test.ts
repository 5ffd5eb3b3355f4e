/** What joins a move's commit, and what follows it: listeners, and a game's own storage. */
import { expect, test } from 'vitest';
import { ok } from '../../src/base/result.ts';
import { erasePlayer } from '../../src/community/player-data.ts';
import { CANCEL } from '../../src/engine/draft.ts';
import { StoreError } from '../../src/store/errors.ts';
import { ada, add, bob, location, Rig, tally } from './rig.ts';

const finishes = { name: 'finishes', version: 1 };

function listenTo(engine) {
  const heard = { attempts: 0, changes: [] };
  engine.listen({
    name: 'counter',
    async finishing(tx) {
      heard.attempts++;
      tx.put(finishes, 'all', ((await tx.get(finishes, 'all')) ?? 0) + 1);
      return 'counted';
    },
    changed: ({ kind, events }) => heard.changes.push([kind, events.length]),
  });
  return heard;
}

test('listeners hear each commit, and nothing of a refusal, even after one that throws', async () => {
  const rig = new Rig();
  rig.engine.listen({ name: 'broken', changed: () => JSON.parse('') });
  const heard = listenTo(rig.engine);
  await rig.start();
  for (const amount of [1, 0, 9, 1]) await rig.act(ada, add(amount));
  await rig.start({ id: 'b', access: 'personal' });
  await rig.act(ada, CANCEL, { id: 'b' });
  expect(heard.changes.join(' ')).toBe('started,0 changed,1 finished,1 started,0 discarded,0');
  expect(rig.errors).toHaveLength(5);
  expect((await rig.saved()).ending.notes).toEqual({ counter: 'counted' });
});

test('a finish that is retried lands once, and is told once', async () => {
  const rig = new Rig();
  await rig.start();
  let conflicts = 3;
  const engine = rig.newEngine({ commit: async (changes) => conflicts-- <= 0 && rig.backend.commit(changes) });
  const heard = listenTo(engine);
  await rig.act(ada, add(10), { engine });
  expect(heard).toEqual({ attempts: 4, changes: [['finished', 1]] });
  expect(await engine.parts.store.get(finishes, 'all')).toBe(1);
});

test('a commit that fails is told to nobody, and not remembered', async () => {
  const rig = new Rig();
  await rig.start();
  const engine = rig.newEngine({ commit: () => Promise.reject(new Error('The disk is full')) });
  const heard = listenTo(engine);
  for (const amount of [5, 10]) await expect(rig.act(ada, add(amount), { engine })).rejects.toThrow(StoreError);
  await rig.act(bob, add(1));
  expect([heard.changes, (await engine.load('a')).state.total]).toEqual([[], 1]);
});

test('a listener that fails inside the commit takes the last move with it', async () => {
  const rig = new Rig();
  listenTo(rig.engine);
  rig.engine.listen({ name: 'broken', finishing: () => Promise.reject(new Error('Oops')) });
  await rig.start();
  const before = await rig.dump();
  await expect(rig.act(ada, add(10))).rejects.toThrow('Oops');
  expect(await rig.dump()).toBe(before);
});

/** Its moves carry how many commands the player, and the server, had sent before. */
function remembering(id) {
  return tally({
    id,
    async toMove(command, _, { storage, player }) {
      const counts = [];
      for (const owner of [{ player }, 'server']) {
        counts.push((await storage.get(owner, 'count')) ?? 0);
        storage.set(owner, 'count', counts.at(-1) + 1);
      }
      return ok({ ...command, counts });
    },
  });
}

const countsOf = async (rig, actor, id) => (await rig.act(actor, add(1), { id })).value.log.at(-1).move.counts;

test('storage is each game’s own, and a player’s is erased with them', async () => {
  const rig = new Rig(remembering('tally'), remembering('twin'));
  await rig.start();
  await rig.start({ id: 'b', game: 'twin' });
  await rig.act(bob, add(1));
  expect(await countsOf(rig, bob, 'a')).toEqual([1, 1]);
  expect(await countsOf(rig, ada, 'a')).toEqual([0, 2]);
  expect(await countsOf(rig, bob, 'b')).toEqual([0, 0]);
  await erasePlayer(rig.engine, bob.id);
  expect(await rig.dump()).not.toContain(bob.id);
  expect(await countsOf(rig, bob, 'a')).toEqual([0, 3]);
});

test('outside a server, the server’s storage keeps nothing', async () => {
  const rig = new Rig(remembering('tally'));
  await rig.start({ location: { ...location, serverId: null } });
  await rig.act(ada, add(1));
  expect(await countsOf(rig, ada, 'a')).toEqual([1, 0]);
});

test('what a game stores for a move that its rules refuse is not kept', async () => {
  const rig = new Rig(remembering('tally'));
  await rig.start();
  await rig.act(ada, add(0));
  expect(await countsOf(rig, ada, 'a')).toEqual([0, 0]);
});
