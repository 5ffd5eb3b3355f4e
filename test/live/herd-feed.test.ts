/** The page's netcode against the room's real run, over a line with a delay, on fake timers. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { distance } from '../../src/games/herd/field.ts';
import { dealPuzzle, LEVELS } from '../../src/games/herd/levels.ts';
import { rules } from '../../src/games/herd/live/rules.ts';
import { HerdRun } from '../../src/games/herd/live/run.ts';
import { DEFAULT_SETTINGS } from '../../src/games/herd/settings.ts';
import { DOG_SPEED } from '../../src/games/herd/simulation.ts';
import { Feed } from '../../src/games/herd/web/feed.ts';

const FRAME_MS = 16;
const STRIDE = (DOG_SPEED * FRAME_MS) / 50;

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** A running game at a round trip of 150 ms. Each message is up to `jitterMs` later still, but they keep their order. */
function connect(jitterMs = 0) {
  const rng = createRng('line');
  const puzzle = dealPuzzle(LEVELS[0], DEFAULT_SETTINGS, rng);
  const state = rules.setup({ level: 1, levelsOpen: 3, dogs: 1, puzzle }, { player: 'one' });
  const run = new HerdRun(state);
  const wire = (deliver) => {
    let last = 0;
    return (message) => {
      const copy = structuredClone(message);
      last = Math.max(last, Date.now() + 75 + Math.floor(rng.next() * jitterMs));
      setTimeout(() => deliver(copy), last - Date.now());
    };
  };
  const [up, down] = [wire((input) => run.hear('one', input)), wire((frame) => feed.hear(frame, Date.now()))];
  const sent = [];
  const input = (input) => {
    sent.push(input);
    up(input);
  };
  const feed = new Feed({ input, roundTripMs: () => 150 }, rules.view(state, 'one'), 0);
  run.attend(['one']);
  setInterval(() => run.tick() && down(run.frame()), 50);
  const draw = (frames) =>
    Array.from({ length: frames }, () => feed.momentAt(vi.advanceTimersByTime(FRAME_MS) && Date.now()));
  feed.say({ type: 'ready' });
  draw(40);
  return { feed, run, sent, draw };
}

test.each([0, 120])('with %i ms of jitter the dog answers in a frame, and never goes back or jumps', (jitterMs) => {
  const { feed, run, draw } = connect(jitterMs);
  for (let tap = 0; tap < 12; tap++) {
    const to = { x: 375, y: tap % 2 === 0 ? 100 : 490 };
    const from = draw(1)[0].dogs[0];
    feed.go(to);
    const gaps = [from, ...draw(23 + tap).map(({ dogs }) => dogs[0])].map((dog) => distance(dog, to));
    const gains = gaps.slice(1).map((gap, frame) => gaps[frame] - gap);
    expect(Math.min(...gains)).toBeGreaterThan(0);
    expect(Math.max(...gains)).toBeLessThan(2 * STRIDE);
  }
  expect(draw(150).at(-1).dogs[0]).toMatchObject({ x: 375, y: 490, moving: false });
  expect(run.frame().dogs[0]).toMatchObject({ x: 375, y: 490 });
});

test('the flock moves at every frame, two steps behind the frames', () => {
  const { run, draw } = connect();
  const steps = draw(120).map(({ step }) => step);
  for (const [frame, step] of steps.slice(1).entries()) expect(step - steps[frame]).toBeCloseTo(FRAME_MS / 50, 1);
  // The frames themselves are a step and a half old.
  expect(Math.abs(run.frame().step + 0.5 - 3.5 - steps.at(-1))).toBeLessThan(0.75);
});

test('a drag sends 20 whole points a second, and its last is not lost', () => {
  const { feed, sent, draw } = connect();
  sent.length = 0;
  for (let frame = 0; frame < 125; frame++) {
    feed.go({ x: 375.4, y: 400 - frame, follows: frame > 0 });
    draw(1);
  }
  draw(10);
  expect(sent.length).toBeLessThanOrEqual(41);
  expect([sent[0].to, sent.at(-1).to]).toEqual([
    { x: 375, y: 400 },
    { x: 375, y: 276, follows: true },
  ]);
});
