import { defineTask } from '../../sdk/drawing.ts';
import { createRng, type Rng } from '../../sdk/pure.ts';
import {
  centreOf,
  distance,
  type Field,
  GRID,
  generatedLook,
  type Obstacle,
  type ObstacleKind,
  openSquares,
  PLACES,
  PLANTS,
  placeObstacle,
  SQUARE_SIZE,
  type Swarm,
} from './field.ts';
import { dealPuzzle, LEVELS, type Level, type Puzzle } from './levels.ts';
import { STEPS_PER_SECOND } from './position.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import { solve } from './solver.ts';

interface FieldRequest {
  /** From 4. Later levels have more sheep, obstacles and bees, and less time to spare. */
  level: number;
  /** Two seeds, so that a second try meets the same field with the flock standing differently. */
  fieldSeed: string;
  flockSeed: string;
  settings: Settings;
  /** For several dogs. The field and the clock are those of the usual flock. */
  flockRatio?: number;
}

const MOST_DEALS = 12;
const DEALS_PER_FIELD = 2;
/** Level 14: fields get no harder after it. */
const LAST_STAGE = 10;
/** A deal that the solver cannot win this quickly is thrown back. */
const SOLVER_SECONDS = 26;
const SHORTEST_SECONDS = 25;
/** Room for a few sheep abreast between any two obstacles. */
const LANE_WIDTH = 50;
const KINDS: ObstacleKind[] = ['tree', 'tree', 'rock', 'rock', 'hay', 'hay', 'pond'];

/** A field with bees that the solver has won at the default settings. The clock is set from how long that took. */
export function generatePuzzle({ level, fieldSeed, flockSeed, settings, flockRatio = 1 }: FieldRequest): Puzzle {
  const stage = Math.min(LAST_STAGE, level - LEVELS.length - 1);
  const flockRng = createRng(flockSeed);
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    // Each field that beats the solver gives way to a gentler one, which keeps the search short.
    const redesigns = Math.floor(deal / DEALS_PER_FIELD);
    const design = designLevel(stage >> redesigns, createRng(`${fieldSeed}:${redesigns}`));
    const puzzle = dealPuzzle(design, DEFAULT_SETTINGS, flockRng);
    const { end } = solve(puzzle);
    if (end.sheep.length > 0) continue;
    const slack = 1.9 - 0.06 * stage;
    const seconds = Math.max(SHORTEST_SECONDS, Math.ceil((end.step / STEPS_PER_SECOND) * slack));
    const sheep = Math.round(design.sheep * flockRatio);
    const dealt = flockRatio === 1 ? puzzle : dealPuzzle({ ...design, sheep }, settings, flockRng);
    return { ...dealt, settings, stepsAllowed: Math.round(seconds * settings.time * STEPS_PER_SECOND) };
  }
  throw new Error(`No winnable field for level ${level} in ${MOST_DEALS} deals`);
}

export const generateTask = defineTask(import.meta.url, generatePuzzle);

function designLevel(stage: number, rng: Rng): Level {
  const name = { plant: rng.pick(PLANTS), place: rng.pick(PLACES) };
  const field: Field = {
    name,
    look: generatedLook(name),
    gateX: SQUARE_SIZE * (2 + rng.below(GRID.columns - 3)),
    obstacles: scatterObstacles(Math.min(6, 3 + Math.floor(stage / 2)), rng),
    swarms: Array.from({ length: Math.min(3, 1 + Math.floor(stage / 3)) }, (_, index) => designSwarm(index, rng)),
  };
  const lowSquares = openSquares(field).filter(({ column, row }) => column > 0 && column < 7 && row > 4 && row < 9);
  return {
    field,
    sheep: Math.min(24, 16 + stage),
    seconds: SOLVER_SECONDS,
    dog: centreOf({ column: rng.pick([0, GRID.columns - 1]), row: GRID.rows - 1 }),
    pastures: rng.shuffled(lowSquares).slice(0, 2).map(centreOf),
  };
}

/** Clear of the fences and the gate, so that the dog can always run round. */
function scatterObstacles(count: number, rng: Rng): Obstacle[] {
  const obstacles: Obstacle[] = [];
  for (let tries = 0; obstacles.length < count && tries < 100; tries++) {
    const kind = rng.pick(KINDS);
    const span = kind === 'pond' ? 2 : 1;
    const next = placeObstacle(kind, { column: 1 + rng.below(GRID.columns - 1 - span), row: 2 + rng.below(7 - span) });
    const fits = obstacles.every((other) => distance(other, next) >= other.radius + next.radius + LANE_WIDTH);
    if (fits) obstacles.push(next);
  }
  return obstacles;
}

/** Each swarm patrols its own band across the flock's way, and none can sit on the gate. */
function designSwarm(index: number, rng: Rng): Swarm {
  return {
    x: 170 + rng.below(61),
    y: ([220, 150, 310][index] ?? 220) + rng.below(21),
    reach: { x: rng.pick([-1, 1]) * (110 + rng.below(31)), y: 25 + rng.below(21) },
    period: { x: 220 + rng.below(120), y: 90 + rng.below(50) },
  };
}
