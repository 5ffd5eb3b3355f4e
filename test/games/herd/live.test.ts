import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newcomer, playOut, practised } from '../../../bench/support/thumbs.ts';
import { createRng } from '../../../src/base/rng.ts';
import { ANIMAL_RADIUS, distance, FIELD_HEIGHT, FIELD_WIDTH } from '../../../src/games/herd/field.ts';
import { openingOf, playOn } from '../../../src/games/herd/live/drive.ts';
import { MAX_RANKED_PAUSES, rules } from '../../../src/games/herd/live/rules.ts';
import { HerdRun, MAX_BURST } from '../../../src/games/herd/live/run.ts';
import { DEFAULT_SETTINGS, SETTINGS } from '../../../src/games/herd/settings.ts';
import { DOG_SPEED } from '../../../src/games/herd/simulation.ts';
import { liveGame, PLAYERS, save, stored } from './live-fixtures.ts';

const [ada, bob, cy] = PLAYERS;
const READY = { type: 'ready' };
const PAUSE = { type: 'pause' };
const go = (x, y, more = {}) => ({ type: 'go', to: { x, y }, step: 0, number: 1, ...more });
const slide = (change) => ({ type: 'settings', settings: { ...DEFAULT_SETTINGS, ...change } });

function ticked(run, ticks) {
  for (let tick = 0; tick < ticks; tick++) run.tick();
  return run.frame();
}

function running(state) {
  const run = new HerdRun(state);
  run.attend(state.players);
  for (const player of state.players) run.hear(player, READY);
  return run;
}

const finish = (state, thumbs) => save(state, playOut(state, thumbs, createRng('thumbs')).checkpoint());

const games = [
  await liveGame(1, 1),
  await liveGame(2, 2),
  await liveGame(3, 4),
  await liveGame(14, 3, { ...DEFAULT_SETTINGS, time: 0.7 }),
];
const [solo, pair] = games;

describe('whatever a room hears', () => {
  const ratios = Object.entries(SETTINGS).map(([name, range]) => [name, fc.double({ ...range, noNaN: true })]);
  const coordinate = fc.oneof(
    { arbitrary: fc.integer({ min: 0, max: 500 }), weight: 5 },
    fc.integer({ min: -1000, max: 1000 }),
  );
  const to = fc.record({ x: coordinate, y: coordinate, follows: fc.boolean() }, { requiredKeys: ['x', 'y'] });
  const input = fc.oneof(
    { arbitrary: fc.record({ type: fc.constant('go'), to, step: fc.nat(400), number: fc.nat() }), weight: 8 },
    { arbitrary: fc.constant(READY), weight: 3 },
    fc.constant(PAUSE),
    fc.record({ type: fc.constant('settings'), settings: fc.record(Object.fromEntries(ratios)) }),
  );
  const happening = fc.record({
    inputs: fc.array(fc.tuple(fc.constantFrom(...PLAYERS), input), { maxLength: 6 }),
    present: fc.option(fc.subarray(PLAYERS), { freq: 2 }),
    ticks: fc.nat(12),
    // A checkpoint is asked for, lands, is heard of by the run, or is lost on the way.
    store: fc.subarray(['ask', 'land', 'tell', 'lose']),
  });
  const check = (property) =>
    fc.assert(fc.property(fc.constantFrom(...games), fc.array(happening, { minLength: 30, maxLength: 60 }), property), {
      seed: 7,
      numRuns: 20,
    });
  function feed(run, { inputs, present }) {
    if (present) run.attend(present.length < 2 ? present : PLAYERS);
    for (const [player, said] of inputs) run.hear(player, said);
  }

  test('its run, the rules and a replay from the opening agree to the bit', () => {
    let steps = 0;
    check((opening, happenings) => {
      const run = running(opening);
      let [state, asked, isTold] = [opening, null, true];
      for (const { store, ticks, ...heard } of happenings) {
        feed(run, heard);
        ticked(run, ticks);
        if (store.includes('land') && asked) [state, asked, isTold] = [save(state, asked), null, false];
        if (store.includes('tell')) run.saved(state);
        isTold ||= store.includes('tell');
        if (store.includes('lose')) asked = null;
        if (store.includes('ask') && isTold) asked ??= run.checkpoint();
      }
      run.saved(state);
      state = save(state, run.checkpoint());
      steps += state.drive.step;

      const { puzzle, dogs, cues, drive } = state;
      expect(playOn(puzzle, openingOf(puzzle, dogs), cues, drive.step)).toEqual(drive);
      // A frame is rounded, so the run goes on beside one opened from the store, where any difference would grow.
      const reopened = running(state);
      for (const each of [run, reopened]) {
        each.attend([]);
        each.attend(state.players);
        each.hear(ada, slide({}));
        for (const player of state.players) each.hear(player, READY);
      }
      const seen = (each) => {
        const { step, sheep, dogs: pack } = ticked(each, 100);
        return { step, sheep, dogs: pack.map(({ x, y, ahead }) => ({ x, y, ahead })) };
      };
      expect(seen(reopened)).toEqual(seen(run));
    });
    expect(steps).toBeGreaterThan(1500);
  });

  test('no dog outruns its speed, enters an obstacle or leaves the field', () => {
    check((opening, happenings) => {
      const run = running(opening);
      for (const happening of happenings) {
        feed(run, happening);
        ticked(run, happening.ticks);
      }
      const { puzzle, cues, drive } = save(opening, run.checkpoint());
      let before = structuredClone(opening.drive.dogs);
      let [overSpeed, overLine] = [0, 0];
      playOn(puzzle, opening.drive, cues, drive.step, ({ dogs, settings }) => {
        for (const [seat, { x, y }] of dogs.entries()) {
          overSpeed = Math.max(overSpeed, distance(before[seat], { x, y }) - DOG_SPEED * settings.dogSpeed);
          const gaps = puzzle.field.obstacles.map((obstacle) => distance(obstacle, { x, y }) - obstacle.radius);
          overLine = Math.max(overLine, ANIMAL_RADIUS - Math.min(x, y, FIELD_WIDTH - x, FIELD_HEIGHT - y, ...gaps));
        }
        before = dogs.map(({ x, y }) => ({ x, y }));
      });
      expect(overSpeed).toBeLessThan(1e-9);
      expect(overLine).toBeLessThan(1e-9);
    });
  });

  test('a watcher changes nothing', () => {
    check((opening, happenings) => {
      const [watched, alone] = [running(opening), running(opening)];
      for (const happening of happenings.slice(0, 20)) {
        for (const [, said] of happening.inputs) watched.hear('watcher', said);
        for (const run of [watched, alone]) feed(run, happening);
        expect(ticked(watched, happening.ticks)).toEqual(ticked(alone, happening.ticks));
      }
      expect(watched.checkpoint()).toEqual(alone.checkpoint());
    });
  });
});

test('a flood of targets leaves each frame and the stored game small', () => {
  const state = games[2];
  const run = running(state);
  let largest = 0;
  for (let step = 0; step < 200; step++) {
    for (const player of state.players) {
      // To and fro across the pond, so that each target brings corners with it.
      for (let sent = 0; sent < 50; sent++)
        run.hear(player, go(0, 0, { to: { x: sent % 2 ? 230 : 370, y: 100 + (step % 3), follows: true } }));
    }
    run.tick();
    largest = Math.max(largest, JSON.stringify(run.frame()).length);
  }
  const { cues, drive } = save(state, run.checkpoint());
  expect(drive.step).toBe(200);
  expect(cues.length).toBeLessThanOrEqual(4 * (200 + MAX_BURST));
  expect(largest).toBeLessThan(8000);
});

test('a burst from a stalled connection is acted on at once, and in order', () => {
  const run = running(solo);
  for (let number = 1; number <= 10; number++)
    run.hear(ada, go(0, 0, { to: { x: 380, y: 300 - number, follows: true }, number }));
  const [dog] = ticked(run, 1).dogs;
  expect(dog.number).toBe(10);
  expect(dog.ahead.map(({ y }) => 300 - y)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

describe('the clock', () => {
  test('alone, waits for Ready, and stops for a pause or a dropped connection', () => {
    const run = new HerdRun(solo);
    run.attend([ada]);
    run.hear(ada, go(100, 100));
    expect(ticked(run, 5)).toMatchObject({ phase: 'waiting', step: 0 });
    run.hear(ada, READY);
    expect(ticked(run, 5)).toMatchObject({ phase: 'running', step: 5, dogs: [{ ahead: [] }] });
    run.hear(ada, PAUSE);
    expect(ticked(run, 5)).toMatchObject({ phase: 'waiting', step: 5 });
    expect(run.checkpoint().isUrgent).toBe(true);
    run.hear(ada, READY);
    run.attend(['watcher']);
    expect(ticked(run, 5)).toMatchObject({ step: 5, watchers: 1, dogs: [{ shepherd: 'away' }] });
    run.attend([ada]);
    expect(ticked(run, 5)).toMatchObject({ step: 5, dogs: [{ shepherd: 'here' }] });
  });

  test('together, needs two to begin, can’t be paused, and runs while anyone is left', () => {
    const run = new HerdRun(pair);
    run.attend([ada]);
    run.hear(ada, READY);
    expect(ticked(run, 5).step).toBe(0);
    run.attend([ada, bob]);
    expect(ticked(run, 5).step).toBe(0);
    run.hear(bob, READY);
    run.hear(ada, PAUSE);
    expect(ticked(run, 5).step).toBe(5);
    run.attend([bob]);
    expect(ticked(run, 5).step).toBe(10);
    run.attend([ada, bob]);
    run.hear(ada, go(300, 480));
    expect(ticked(run, 20).dogs[0]).toMatchObject({ x: 300, y: 480 });
    run.attend([]);
    expect(ticked(run, 5)).toMatchObject({ phase: 'waiting', step: 30 });
    run.attend([bob]);
    run.hear(bob, READY);
    expect(ticked(run, 5).step).toBe(35);
  });
});

describe('ranking', () => {
  /** Each stretch is a new run, paused, as it is after a dropped connection. */
  function after(state, ...stretches) {
    return stretches.reduce((saved, inputs) => {
      const run = new HerdRun(saved);
      run.attend(saved.players);
      for (const input of inputs) run.hear(ada, input);
      for (const player of saved.players) run.hear(player, READY);
      run.tick();
      return save(saved, run.checkpoint());
    }, state);
  }
  const unranked = (state) => rules.view(state, null).unranked;

  test('a lone win pays about 10 and goes on the board', () => {
    const [result] = rules.outcome(finish(solo, [practised]));
    expect(result).toMatchObject({
      verdict: 'won',
      points: 11,
      unlocks: 2,
      marks: [{ board: 'herd-live', part: '1' }],
    });
  });

  test('sliders that were played with for one step unrank, though they are put back', () => {
    const state = after(solo, [], [slide({ dogSpeed: 2 })], [slide({})]);
    expect(rules.outcome(finish(state, [practised]))).toMatchObject([{ unranked: true, points: 0, marks: [] }]);
    expect(unranked(after(solo, [slide({ time: 2 })], [slide({})]))).toBe('settings');
  });

  test('sliders that were put back before any step cost nothing, and leave no extra time', async () => {
    expect(unranked(after(solo, [], [slide({ dogSpeed: 2 }), slide({})]))).toBeNull();
    const state = after(await liveGame(1, 1, { ...DEFAULT_SETTINGS, time: 2 }), [slide({})]);
    expect(unranked(state)).toBeNull();
    expect(state.drive.stepsAllowed).toBe(solo.drive.stepsAllowed);
  });

  test('only the starter has the sliders, and only while the clock is stopped', () => {
    const run = new HerdRun(pair);
    run.hear(bob, slide({ time: 2 }));
    expect(run.frame().settings).toEqual(DEFAULT_SETTINGS);
    const started = running(solo);
    started.hear(ada, slide({ dogSpeed: 2 }));
    expect(ticked(started, 1).settings).toEqual(DEFAULT_SETTINGS);
  });

  test('too many pauses unrank, whether they are asked for or made by dropping out', () => {
    const dropped = after(solo, ...Array(MAX_RANKED_PAUSES + 1).fill([]));
    expect(unranked(dropped)).toBeNull();
    expect(unranked(after(dropped, []))).toBe('pauses');

    const run = running(solo);
    for (let pauses = 0; pauses <= MAX_RANKED_PAUSES + 1; pauses++) {
      run.tick();
      run.hear(ada, PAUSE);
      run.hear(ada, READY);
    }
    const state = finish(save(solo, run.checkpoint()), [practised]);
    expect(rules.outcome(state)).toMatchObject([{ verdict: 'won', unranked: true, points: 0, marks: [] }]);
  });

  test('a shared win pays those who herded, and not a dog that stood by or ran about far off', async () => {
    const far = { ...practised, aim: (_field, dog) => ({ x: 390, y: dog.y > 420 ? 350 : 490 }) };
    const state = await liveGame(1, 2);
    expect(rules.outcome(finish(state, [practised, newcomer]))).toMatchObject([
      { player: ada, verdict: 'won', marks: [] },
      { player: bob, verdict: 'won', marks: [] },
    ]);
    for (const thumbs of [[practised], [practised, far]])
      expect(rules.outcome(finish(state, thumbs))).toMatchObject([{ player: ada, verdict: 'won' }]);
    expect(state.drive.stepsAllowed).toBe(solo.drive.stepsAllowed);
  });

  test('giving up is a loss for the quitter alone, and for nobody before the clock starts', () => {
    expect(rules.outcome(rules.stop(after(pair, []), bob))).toMatchObject([{ player: bob, verdict: 'lost' }]);
    expect(rules.outcome(rules.stop(pair, bob))).toEqual([]);
  });
});

test('a dog is taken once, and a checkpoint lands once', () => {
  expect(rules.play(pair, { type: 'join' }, { player: cy }).ok).toBe(false);
  expect(rules.play({ ...pair, players: [ada] }, { type: 'join' }, { player: ada }).ok).toBe(false);
  const run = running(solo);
  run.tick();
  const checkpoint = run.checkpoint();
  expect(rules.play(save(solo, checkpoint), stored(checkpoint.command), { player: ada }).ok).toBe(false);
});

test('a scripted newcomer clears level 1, but level 3 takes a practised thumb', async () => {
  const wins = async (level, thumb) => {
    const deals = await Promise.all(Array.from({ length: 12 }, (_, seed) => liveGame(level, 1, undefined, seed)));
    return deals.filter((state, seed) => playOut(state, [thumb], createRng(`${seed}`)).frame().sheep.length === 0)
      .length;
  };
  expect(await wins(1, newcomer)).toBeGreaterThan(9);
  expect(await wins(3, newcomer)).toBeLessThan(5);
  expect(await wins(3, practised)).toBeGreaterThan(9);
});
