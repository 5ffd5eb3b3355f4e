import type { Rng } from '../../sdk/pure.ts';
import { ANIMAL_RADIUS, centreOf, distance, FIELD_HEIGHT, FIELD_WIDTH, type Field, MAPS, type Point } from './field.ts';
import { type Facing, type Position, type Sheep, STEPS_PER_SECOND } from './position.ts';
import type { Settings } from './settings.ts';
import type { Conditions } from './simulation.ts';

/** A level as designed. Where each sheep stands is left to chance. */
export interface Level {
  field: Field;
  sheep: number;
  seconds: number;
  dog: Point;
  /** The flock starts shared between these spots. */
  pastures: Point[];
}

/** One attempt's field, clock and opening position. */
export interface Puzzle extends Conditions {
  start: Position;
}

/** A straight drive; a drive between obstacles; two flocks to gather against the clock. */
export const LEVELS: readonly [Level, Level, Level] = [
  { field: MAPS[0], sheep: 15, seconds: 30, dog: centreOf({ column: 7, row: 7 }), pastures: [{ x: 110, y: 400 }] },
  { field: MAPS[1], sheep: 20, seconds: 40, dog: centreOf({ column: 7, row: 9 }), pastures: [{ x: 160, y: 400 }] },
  {
    field: MAPS[2],
    sheep: 30,
    seconds: 30,
    dog: centreOf({ column: 0, row: 9 }),
    pastures: [
      { x: 330, y: 270 },
      { x: 200, y: 400 },
    ],
  },
];

const PASTURE_DRIFT = 35;
const GRAZING_ROOM = 24;
const FENCE_MARGIN = 35;
const GRAZING_FACINGS: Facing[] = ['left', 'right', 'left', 'right', 'down', 'up'];

export function dealPuzzle(level: Level, settings: Settings, rng: Rng): Puzzle {
  return {
    field: level.field,
    settings,
    stepsAllowed: Math.round(level.seconds * settings.time * STEPS_PER_SECOND),
    start: { step: 0, dog: level.dog, sheep: scatterFlock(level, rng) },
  };
}

/** The same field and flock under other settings. At the normal time, every clock is a whole number of seconds. */
export function withSettings(puzzle: Puzzle, settings: Settings): Puzzle {
  const seconds = Math.round(puzzle.stepsAllowed / puzzle.settings.time / STEPS_PER_SECOND);
  return { ...puzzle, settings, stepsAllowed: Math.round(seconds * settings.time * STEPS_PER_SECOND) };
}

function scatterFlock({ field, sheep: count, dog, pastures }: Level, rng: Rng): Sheep[] {
  const near = ({ x, y }: Point, reach: number) => ({
    x: Math.round(x + (2 * rng.next() - 1) * reach),
    y: Math.round(y + (2 * rng.next() - 1) * reach),
  });
  const spots = pastures.map((pasture) => near(pasture, PASTURE_DRIFT));
  const flock: Sheep[] = [];
  const isFree = (point: Point) =>
    Math.min(point.x, point.y, FIELD_WIDTH - point.x, FIELD_HEIGHT - point.y) >= FENCE_MARGIN &&
    field.obstacles.every((obstacle) => distance(obstacle, point) >= obstacle.radius + 2 * ANIMAL_RADIUS) &&
    [dog, ...flock].every((other) => distance(other, point) >= GRAZING_ROOM);

  for (let id = 0; id < count; id++) {
    const spot = spots[Math.floor((id * spots.length) / count)] ?? dog;
    // The search widens until there is room, so it ends however crowded the spot is.
    let reach = 60;
    let point = near(spot, reach);
    while (!isFree(point)) point = near(spot, ++reach);
    flock.push({ id, ...point, vx: 0, vy: 0, facing: rng.pick(GRAZING_FACINGS) });
  }
  return flock;
}
