import { describe, expect, test } from 'vitest';
import { ok } from '../../src/base/result.ts';
import { DAY, MINUTE, SECOND } from '../../src/base/time.ts';
import { BEGIN, CANCEL, END } from '../../src/engine/draft.ts';
import { MISSED_AFTER_MS, stopOf } from '../../src/engine/session.ts';
import { NewerDataError } from '../../src/store/errors.ts';
import { ada, add, bob, cy, location, Rig, refusal, tally } from './rig.ts';

const moderator = { ...cy, moderates: location.channelId };

async function started(start = {}, game = tally()) {
  const rig = new Rig(game);
  await rig.start(start);
  return rig;
}

describe('a command', () => {
  test('is saved with its player’s name and events, until the rules have an outcome', async () => {
    const rig = await started();
    const played = await rig.act(bob, add(4));
    expect(played.value).toMatchObject({ state: { total: 4 }, names: { [bob.id]: bob.name }, viewVersion: 1 });
    expect(await rig.saved()).toEqual(played.value);

    await rig.act(ada, add(6));
    const { ending, log } = await rig.saved();
    expect(ending.outcome.map(({ player }) => player)).toEqual([ada.id, bob.id]);
    expect(log.flatMap(({ events }) => events.map(({ player }) => player))).toEqual([bob.id, ada.id]);
    expect(await rig.act(ada, add(1))).toEqual(refusal('finished'));
    expect(await rig.act(ada, add(1), { id: 'other' })).toEqual(refusal('gone'));
  });

  test.each([
    ...[null, 'add', { type: 'take' }, { type: '!other' }, add('1'), add(-1)].map((bad) => [
      bad,
      refusal('badCommand'),
    ]),
    [add(0), { ok: false, code: 'tally.nothing' }],
    [BEGIN, refusal('begunAlready')],
  ])('%j is refused, and nothing is written', async (command, refused) => {
    const rig = await started();
    const before = await rig.dump();
    expect(await rig.act(bob, command)).toEqual(refused);
    expect(await rig.dump()).toBe(before);
  });

  test.each([3, 10])('heard by two processes at once counts once, when it adds %i', async (amount) => {
    const rig = await started();
    const engines = [rig.engine, rig.newEngine()];
    const results = await Promise.all(engines.map((engine) => rig.act(ada, add(amount), { engine, key: 'same' })));
    expect(results.filter(({ ok }) => !ok)).toEqual([refusal('duplicate')]);
    expect((await rig.saved()).state.total).toBe(amount);
  });

  test('reaches the rules as the server’s move, without what the schema doesn’t list', async () => {
    const rig = await started({}, tally({ toMove: (command) => ok({ ...command, amount: 2 * command.amount }) }));
    await rig.act(ada, { ...add(2), isTrusted: true });
    expect((await rig.saved()).log[0].move).toEqual(add(4));
  });

  test('waits for Start, on a player’s first game only', async () => {
    const rig = await started({ intro: 'first-game' });
    expect(await rig.act(ada, add(1))).toEqual(refusal('notBegun'));
    await rig.act(ada, BEGIN);
    await rig.act(ada, add(10));
    expect((await rig.start({ id: 'b', intro: 'first-game' })).value.intro).toBe(false);
  });
});

describe('seats', () => {
  test.each([{ access: 'personal' }, { isPrivate: true }])(
    'only its starter plays a game that is %j',
    async (start) => {
      const rig = await started(start);
      expect(await rig.act(bob, add(1))).toEqual(refusal('notYours'));
      expect(await rig.act(bob, CANCEL)).toEqual(refusal('mayNotCancel'));
      expect((await rig.act(ada, add(1))).ok).toBe(true);
    },
  );

  test.each([
    ['its starter', ada, {}, 'gave-up'],
    ['a rival', bob, { options: { rivals: [bob.id] } }, 'gave-up'],
    ['a moderator', moderator, {}, 'ended'],
    ['a bystander', bob, {}, 'engine.mayNotEnd'],
    ['another channel’s moderator', { ...cy, moderates: 'elsewhere' }, {}, 'engine.mayNotEnd'],
    ['a moderator, in private', moderator, { isPrivate: true }, 'engine.mayNotEnd'],
  ])('ending a game, as %s', async (_, actor, start, expected) => {
    const ended = await (await started(start)).act(actor, END);
    expect(ended.ok ? stopOf(ended.value).cause : ended.code).toBe(expected);
  });

  test.each([
    ['a moderator ends a personal game', moderator, { access: 'personal' }],
    ['a game ends on its rules screen', ada, { intro: 'always' }],
  ])('there is no result when %s', async (_, actor, start) => {
    expect((await (await started(start)).act(actor, END)).value.ending.outcome).toEqual([]);
  });

  test('cancelling leaves nothing before a move, and is giving up after one', async () => {
    const rig = await started({ access: 'personal' });
    await rig.act(ada, CANCEL);
    expect(await rig.keys()).toEqual([]);

    await rig.start({ access: 'personal' });
    await rig.act(ada, add(1));
    const { value } = await rig.act(ada, CANCEL);
    expect([stopOf(value).cause, value.ending.outcome.length]).toEqual(['gave-up', 1]);
  });
});

describe('slots', () => {
  test('a channel has one shared game, and each player in it a game of their own', async () => {
    const rig = await started();
    expect(await rig.start()).toEqual(refusal('duplicate'));
    expect(await rig.start({ id: 'b', seats: [bob] })).toEqual(refusal('slotTaken'));
    expect((await rig.start({ id: 'c', location: { ...location, channelId: 'another' } })).ok).toBe(true);
    expect((await rig.start({ id: 'd', access: 'personal' })).ok).toBe(true);
    expect((await rig.start({ id: 'e', access: 'personal', seats: [bob] })).ok).toBe(true);
    expect(await rig.start({ id: 'f', access: 'invitation' })).toEqual(refusal('slotTaken'));
    await rig.act(ada, add(10));
    expect((await rig.start({ id: 'b' })).ok).toBe(true);
  });

  test('of starts at the same moment, one wins', async () => {
    const rig = new Rig();
    const starts = await Promise.all([...'abcd'].map((id) => rig.start({ id })));
    expect(starts.filter(({ ok }) => ok)).toHaveLength(1);
  });

  test('a competition’s game can’t be cancelled, and keeps its slot once it has a result', async () => {
    const origin = { competition: 'cup', ref: '1', slot: { id: 'cup/1', keptUntil: 2e12 }, keepsMarks: false };
    const entry = { access: 'personal', origin };
    const rig = await started(entry);
    expect((await rig.start({ id: 'friendly', access: 'personal' })).ok).toBe(true);
    expect(await rig.act(ada, CANCEL)).toEqual(refusal('mayNotCancel'));
    await rig.act(moderator, END);
    expect((await rig.start({ ...entry, id: 'b' })).ok).toBe(true);
    await rig.act(ada, END, { id: 'b' });
    expect(await rig.start({ ...entry, id: 'c' })).toEqual(refusal('slotTaken'));
  });
});

describe('time', () => {
  const timed = { options: { turnMs: MINUTE } };

  test('a deadline falls at its instant', async () => {
    const rig = await started(timed);
    expect((await rig.pass(MINUTE - 1)).ending).toBeNull();
    expect(await rig.pass(1)).toMatchObject({ deadline: null, ending: { at: rig.now } });
  });

  test('a command sent in time beats the deadline, and a late one applies it', async () => {
    const rig = await started(timed);
    rig.now += MINUTE + SECOND;
    expect((await rig.act(ada, add(1), { sentAt: rig.now - 2 * SECOND })).ok).toBe(true);
    expect(await rig.act(ada, add(1))).toEqual(refusal('finished'));
    expect((await rig.saved()).ending.outcome[0].score).toBe(1);
  });

  test.each([
    ['could not hear', true, MINUTE],
    ['was away', false, MINUTE + MISSED_AFTER_MS + 1],
  ])('the rules are told when the bot %s', async (_, isInterrupted, ms) => {
    const rig = Object.assign(await started(timed), { isInterrupted });
    expect(await rig.pass(ms)).toMatchObject({ ending: null, deadline: rig.now + MINUTE });
  });

  test.each([
    ['shared', 30 * MINUTE],
    ['personal', 30 * DAY],
  ])('a %s game ends %i ms after its last move', async (access, ms) => {
    const rig = await started({ access });
    await rig.pass(ms - 1);
    await rig.act(ada, add(1));
    expect((await rig.pass(ms - 1)).ending).toBeNull();
    expect(stopOf(await rig.pass(1)).cause).toBe('idle');
  });
});

describe('a game’s own faults', () => {
  const fail = () => {
    throw new Error('Oops');
  };

  test('a throw in `play` saves nothing', async () => {
    const rig = await started({}, tally({ rules: { play: fail } }));
    const before = await rig.dump();
    await expect(rig.act(ada, add(1))).rejects.toThrow('Oops');
    expect(await rig.dump()).toBe(before);
  });

  test.each([
    ['`stop` throws', { stop: fail }, 0],
    ['`stop` leaves it running', { stop: (state) => state }, 0],
    ['`timeUp` throws', { timeUp: fail }, MINUTE],
    ['`timeUp` leaves the deadline', { timeUp: (state) => ({ state, events: [] }) }, MINUTE],
  ])('it ends with no result, and frees its slot, when %s', async (_, rules, ms) => {
    const rig = await started({ options: { turnMs: MINUTE } }, tally({ rules }));
    await rig.pass(ms);
    await rig.act(ada, END);
    const saved = await rig.saved();
    expect([stopOf(saved).cause, saved.ending.outcome, rig.errors.length]).toEqual(['failed', [], 1]);
    expect(await rig.keys()).toEqual(['session:a']);
  });

  test('it ends with no result, and none of its scores are kept, when a listener can’t score it', async () => {
    const rig = await started();
    const finishing = async (tx, _, outcome) => {
      if (outcome.length === 0) return;
      tx.put({ name: 'score', version: 1 }, 'half-written', 1);
      fail();
    };
    rig.engine.listen({ name: 'scores', finishing });
    await rig.act(ada, add(1));
    await rig.act(ada, END);
    expect([stopOf(await rig.saved()).cause, await rig.keys()]).toEqual(['failed', ['session:a']]);
  });

  test('a throw in `onFinish` costs nobody their result', async () => {
    const rig = await started({}, tally({ onFinish: fail }));
    await rig.act(ada, add(10));
    expect([(await rig.saved()).ending.outcome.length, rig.errors]).toEqual([1, ['Oops']]);
  });

  test('a game that is no longer installed ends at the next touch', async () => {
    const rig = await started();
    expect(await rig.act(ada, add(1), { engine: rig.newEngine({ games: [] }) })).toEqual(refusal('finished'));
    expect(stopOf(await rig.saved()).cause).toBe('removed');
    expect(await rig.keys()).toEqual(['session:a']);
  });

  test('a state from older rules is migrated once, and then refused by them', async () => {
    const rig = await started();
    const migrate = (old, from) => ({ ...old, total: old.total + 5, from });
    const games = [tally({ rules: { version: 2, migrate } })];
    for (const _ of 'ab') await rig.act(ada, add(1), { engine: rig.newEngine({ games }) });
    expect(await rig.newEngine({ games }).load('a')).toMatchObject({ gameVersion: 2, state: { total: 7, from: 1 } });
    await expect(rig.act(ada, add(1))).rejects.toThrow(NewerDataError);
  });
});
