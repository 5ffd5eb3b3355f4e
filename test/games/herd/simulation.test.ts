import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRng } from '../../../src/base/rng.ts';
import {
  ANIMAL_RADIUS,
  centreOf,
  distance,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  GATE_WIDTH,
  MAPS,
  openSquares,
} from '../../../src/games/herd/field.ts';
import { filmFrames, lastFrame } from '../../../src/games/herd/film.ts';
import { generatePuzzle } from '../../../src/games/herd/generate.ts';
import { dealPuzzle, type Puzzle } from '../../../src/games/herd/levels.ts';
import { centreOfFlock, type Position, STEPS_PER_SECOND } from '../../../src/games/herd/position.ts';
import type { Move } from '../../../src/games/herd/rules.ts';
import { changedSettings, DEFAULT_SETTINGS, SETTINGS } from '../../../src/games/herd/settings.ts';
import { findRoute, runOrder } from '../../../src/games/herd/simulation.ts';
import { solve } from '../../../src/games/herd/solver.ts';
import { after, begin, order, puzzleOf, square, won } from './fixtures.ts';

const generated = [4, 9, 20].map((level) =>
  generatePuzzle({ level, fieldSeed: `f${level}`, flockSeed: 's', settings: DEFAULT_SETTINGS }),
);

const ratio = ({ min, max }: { min: number; max: number }) =>
  fc.oneof(
    fc.constantFrom(min, max),
    fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10),
  );
const anySettings = fc.record({
  dogSpeed: ratio(SETTINGS.dogSpeed),
  closeness: ratio(SETTINGS.closeness),
  scariness: ratio(SETTINGS.scariness),
  time: ratio(SETTINGS.time),
});
const anyGame = fc
  .tuple(fc.integer({ min: 1, max: 6 }), anySettings, fc.string(), fc.boolean())
  .map(([level, settings, seed, nearGate]) => {
    const puzzle = { ...(generated[level - 4] ?? puzzleOf(level, settings, seed)), settings };
    // Random orders seldom get a flock as far as the gate, so half the games start with a crush there.
    const { field, start } = puzzle;
    const crush = { field, sheep: 30, seconds: 30, dog: start.dog, pastures: [{ x: field.gateX, y: 90 }] };
    return nearGate ? dealPuzzle(crush, settings, createRng(seed)) : puzzle;
  })
  .chain((puzzle) => {
    const path = fc.array(fc.constantFrom(...openSquares(puzzle.field)), { maxLength: 4 });
    return fc.tuple(fc.constant(puzzle), fc.array(path, { minLength: 4, maxLength: 12 }));
  });

/** Positions are stored to a tenth. */
const ROUNDING = 0.1;

function trespassers({ field }: Puzzle, { dog, sheep }: Position) {
  return [dog, ...sheep].filter((animal) => {
    const room = ANIMAL_RADIUS - ROUNDING;
    const inGateway = animal !== dog && Math.abs(animal.x - field.gateX) <= GATE_WIDTH / 2 - room;
    const fenced =
      Math.min(animal.x, FIELD_WIDTH - animal.x, FIELD_HEIGHT - animal.y) >= room && (animal.y >= room || inGateway);
    return !fenced || field.obstacles.some((obstacle) => distance(obstacle, animal) < obstacle.radius + room);
  });
}

describe('at any settings', () => {
  it('no animal enters an obstacle, or leaves but by the gate', () => {
    let departures = 0;
    const property = fc.property(anyGame, ([puzzle, paths]) => {
      let position = puzzle.start;
      let before = position.sheep;
      const strayed = trespassers(puzzle, position);
      for (const path of paths) {
        position = runOrder(puzzle, position, path, (now) => {
          strayed.push(...trespassers(puzzle, now));
          const gone = before.filter(({ id }) => !now.sheep.some((sheep) => sheep.id === id));
          strayed.push(
            ...gone.filter(({ x, y }) => y > ANIMAL_RADIUS || Math.abs(x - puzzle.field.gateX) > GATE_WIDTH / 2),
          );
          departures += gone.length;
          before = now.sheep.map((sheep) => ({ ...sheep }));
        });
      }
      expect(strayed).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
    expect(departures).toBeGreaterThan(300);
  }, 30_000);

  it('a replay ends where the game did, though the settings changed on the way', () => {
    const property = fc.property(anyGame, anySettings, ([puzzle, paths], settings) => {
      const moves = paths.map((path): Move => ({ type: 'order', path }));
      if (changedSettings(settings, puzzle.settings).length > 0) moves.splice(2, 0, { type: 'settings', settings });
      const { orders, position } = after(begin(1, puzzle), ...moves);
      const end = lastFrame({ ...puzzle, start: position, orders: [] });
      expect(filmFrames({ ...puzzle, orders }, 3).at(-1)).toEqual(end);
      expect(end.sheep.map(({ x, y }) => [x, y])).toEqual(position.sheep.map(({ x, y }) => [x, y]));
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  }, 30_000);
});

describe('an order', () => {
  const puzzle = puzzleOf(1);

  it('lasts as long as the run, and a second at least', () => {
    const steps = (...names: string[]) => runOrder(puzzle, puzzle.start, names.map(square)).step;
    expect([steps(), steps('H8'), steps('H7')]).toEqual([20, 20, 20]);
    expect(steps('H1')).toBe(Math.ceil(350 / 7.5));
    expect(steps('H1', 'H8')).toBe(Math.ceil(700 / 7.5));
  });

  it('stops where time runs out', () => {
    const end = runOrder({ ...puzzle, stepsAllowed: 10 }, puzzle.start, [square('H1')]);
    expect(end).toMatchObject({ step: 10, dog: { x: 375, y: 300 } });
  });

  it('leaves the position it starts from alone', () => {
    const copy = structuredClone(puzzle.start);
    runOrder(puzzle, puzzle.start, [square('C9')]);
    expect(puzzle.start).toEqual(copy);
  });

  it('takes the dog round an obstacle by a short way', () => {
    const [from, to] = [centreOf(square('F5')), centreOf(square('F3'))];
    const route = findRoute(MAPS[0], from, to);
    const length = route.reduce((sum, point, index) => sum + distance(route[index - 1] ?? from, point), 0);
    expect(route.at(-1)).toEqual(to);
    expect(length).toBeGreaterThan(115);
    expect(length).toBeLessThan(130);
  });

  // Stored games are replayed from their orders, so a change to the model needs a new version of the rules.
  it('gives the same result on every machine', () => {
    const { position } = after(begin(3), order('H10', 'H8'), order(), order('E7'));
    expect([position.step, position.sheep.length, position.sheep[0], position.sheep[19]]).toMatchInlineSnapshot(`
      [
        102,
        30,
        {
          "facing": "up",
          "id": 0,
          "vx": 0.1,
          "vy": -0.4,
          "x": 330.6,
          "y": 224.5,
        },
        {
          "facing": "left",
          "id": 19,
          "vx": -5.6,
          "vy": -1.1,
          "x": 131,
          "y": 294,
        },
      ]
    `);
  });
});

describe('the flock', () => {
  const spread = ({ sheep }: Position) =>
    sheep.reduce((sum, one) => sum + distance(one, centreOfFlock(sheep)), 0) / sheep.length;
  const waited = (puzzle: Puzzle, seconds: number) =>
    after(begin(1, puzzle), ...Array.from({ length: seconds }, () => order())).position;
  const withDogAt = (puzzle: Puzzle, offset: number): Puzzle => {
    const { x, y } = centreOfFlock(puzzle.start.sheep);
    return { ...puzzle, start: { ...puzzle.start, dog: { x: x + offset, y } } };
  };
  const drift = (puzzle: Puzzle) => distance(centreOfFlock(puzzle.start.sheep), centreOfFlock(waited(puzzle, 1).sheep));

  it('starts differently each attempt', () => {
    expect(puzzleOf(1, {}, 'a').start).not.toEqual(puzzleOf(1, {}, 'b').start);
  });

  it('grazes on the spot when left alone, most of it standing still', () => {
    const puzzle = puzzleOf(1);
    const { orders } = after(begin(1, puzzle), ...Array.from({ length: 20 }, () => order()));
    const sheep = filmFrames({ ...puzzle, orders, skip: 3 }, 5).flatMap((frame) => frame.sheep);
    const walking = sheep.filter(({ moving }) => moving).length / sheep.length;
    expect(walking).toBeGreaterThan(0.05);
    expect(walking).toBeLessThan(0.5);
    expect(Math.min(...sheep.map(({ y }) => y))).toBeGreaterThan(250);
  });

  it('is scattered by bees', () => {
    const calm = puzzleOf(1);
    const swarm = { ...centreOfFlock(calm.start.sheep), reach: { x: 5, y: 5 }, period: { x: 50, y: 70 } };
    const buzzing = { ...calm, field: { ...calm.field, swarms: [swarm] } };
    expect(spread(waited(buzzing, 2))).toBeGreaterThan(1.25 * spread(waited(calm, 2)));
  });

  it('keeps tighter with more closeness', () => {
    const [loose = 0, normal = 0, tight = 0] = [0.5, 1, 3].map((closeness) =>
      spread(waited(puzzleOf(1, { closeness }), 8)),
    );
    expect(loose).toBeGreaterThan(normal);
    expect(normal).toBeGreaterThan(tight);
  });

  it('notices a scarier dog from further off', () => {
    const unaware = drift(withDogAt(puzzleOf(1), 1000));
    expect(drift(withDogAt(puzzleOf(1), 240))).toBe(unaware);
    expect(drift(withDogAt(puzzleOf(1, { scariness: 2 }), 240))).toBeGreaterThan(unaware + 5);
    expect(drift(withDogAt(puzzleOf(1), 150))).not.toBe(unaware);
    expect(drift(withDogAt(puzzleOf(1, { scariness: 0.5 }), 150))).toBe(unaware);
  });
});

it('dog speed divides the time a run takes', () => {
  const steps = [0.5, 1, 2].map((dogSpeed) => after(begin(1, puzzleOf(1, { dogSpeed })), order('H1')).position.step);
  expect(steps).toEqual([94, 47, 24]);
});

it('time allowed multiplies the clock', () => {
  expect([0.7, 1, 2].map((time) => puzzleOf(2, { time }).stepsAllowed / STEPS_PER_SECOND)).toEqual([28, 40, 80]);
});

describe('a film', () => {
  const { puzzle, orders, position } = won(begin());

  it('has a frame every stride, and the last', () => {
    const steps = filmFrames({ ...puzzle, orders }, 4).map(({ step }) => step);
    expect(steps).toEqual([
      ...Array.from({ length: Math.ceil(position.step / 4) }, (_, index) => index * 4),
      position.step,
    ]);
  });

  it('can start at a later order, with the route the dog is about to run', () => {
    const [first] = filmFrames({ ...puzzle, orders, skip: 2 }, 1);
    const before = lastFrame({ ...puzzle, orders: orders.slice(0, 2) });
    expect({ ...first, route: [] }).toEqual(before);
    expect(first?.route.at(-1)).toEqual(orders[2]?.path.map(centreOf)[0]);
  });

  it('follows sheep a little way beyond the gate', () => {
    const frames = filmFrames({ ...puzzle, orders }, 1);
    expect(frames.some((frame) => frame.sheep.length > frame.sheepLeft)).toBe(true);
    expect(frames.at(-1)).toMatchObject({ sheep: [], sheepLeft: 0 });
  });
});

describe('levels', () => {
  it.each([
    [1, 15, 30, 1],
    [2, 20, 40, 4],
    [3, 30, 30, 4],
  ])(
    'level %i has %i sheep, %i seconds and %i obstacles, and the solver wins it',
    (level, sheep, seconds, obstacles) => {
      const puzzle = puzzleOf(level);
      expect([
        puzzle.start.sheep.length,
        puzzle.stepsAllowed / STEPS_PER_SECOND,
        puzzle.field.obstacles.length,
      ]).toEqual([sheep, seconds, obstacles]);
      expect(solve(puzzle).end.sheep).toEqual([]);
    },
  );

  it.each(generated)(
    'the generated $field.name.plant $field.name.place has bees and can be won with time to spare',
    (puzzle) => {
      const { end } = solve(JSON.parse(JSON.stringify(puzzle)));
      expect(puzzle.field.swarms.length).toBeGreaterThan(0);
      expect(end.sheep).toEqual([]);
      expect(end.step * 1.25).toBeLessThan(puzzle.stepsAllowed);
    },
  );
});
