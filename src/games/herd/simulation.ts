/** One order: the dog's route round the obstacles, and its run along it while the flock reacts. */
import type { Square } from '../../sdk/pure.ts';
import { ANIMAL_RADIUS, centreOf, distance, type Field, type Obstacle, type Point } from './field.ts';
import { stepFlock } from './flock.ts';
import { type Position, STEPS_PER_SECOND, turned } from './position.ts';
import type { Settings } from './settings.ts';

/** Units a step: three squares a second. */
export const DOG_SPEED = 7.5;
const SHORTEST_ORDER_STEPS = STEPS_PER_SECOND;

const DIAGONAL = Math.sqrt(0.5);
const COMPASS: Point[] = [
  { x: 1, y: 0 },
  { x: DIAGONAL, y: DIAGONAL },
  { x: 0, y: 1 },
  { x: -DIAGONAL, y: DIAGONAL },
  { x: -1, y: 0 },
  { x: -DIAGONAL, y: -DIAGONAL },
  { x: 0, y: -1 },
  { x: DIAGONAL, y: -DIAGONAL },
];
/** An octagon's corners must be 1.083 radii out for its sides to clear the circle. */
export const CORNER_RATIO = 1.1;

/** All that an order's result depends on, besides the position. */
export interface Conditions {
  field: Field;
  settings: Settings;
  stepsAllowed: number;
}

export function isOver({ stepsAllowed }: Pick<Conditions, 'stepsAllowed'>, position: Position): boolean {
  return position.sheep.length === 0 || position.step >= stepsAllowed;
}

/** Every point the dog turns at, from where it stands to the last square of the path. */
export function routeThrough(field: Field, dog: Point, path: readonly Square[]): Point[] {
  const route: Point[] = [{ x: dog.x, y: dog.y }];
  for (const square of path) route.push(...findRoute(field, route.at(-1) ?? dog, centreOf(square)));
  return route;
}

/**
 * The position once the dog has run through the path's squares, or waited if there are none.
 * `watch` sees each step and the turns still ahead of the dog, in objects that the next step changes.
 */
export function runOrder(
  conditions: Conditions,
  from: Position,
  path: readonly Square[],
  watch?: (position: Position, ahead: readonly Point[]) => void,
): Position {
  const { field, settings } = conditions;
  const position = roundedCopy(from);
  const ahead = routeThrough(field, from.dog, path);
  while (!isOver(conditions, position) && (ahead.length > 0 || position.step - from.step < SHORTEST_ORDER_STEPS)) {
    const { dog } = position;
    const { x, y } = runAlong(ahead, dog, DOG_SPEED * settings.dogSpeed);
    position.dog = { x, y, facing: turned(dog.facing, x - dog.x, y - dog.y) };
    stepFlock(field, settings, position, [position.dog]);
    position.step++;
    watch?.(position, ahead);
  }
  return roundedCopy(position);
}

/** Takes the points it passes off `ahead`. */
export function runAlong(ahead: Point[], dog: Point, stride: number): Point {
  const [next] = ahead;
  if (!next) return dog;
  const gap = distance(dog, next);
  if (gap > stride)
    return { x: dog.x + ((next.x - dog.x) * stride) / gap, y: dog.y + ((next.y - dog.y) * stride) / gap };
  ahead.shift();
  return runAlong(ahead, next, stride - gap);
}

/** Tenths keep a stored position short. Adding 0 turns −0, which JSON cannot hold, into 0. */
function roundedCopy({ step, dog, sheep }: Position): Position {
  const tenths = (value: number) => Math.round(value * 10) / 10 + 0;
  return {
    step,
    dog: { x: tenths(dog.x), y: tenths(dog.y), facing: turned(dog.facing) },
    sheep: sheep.map(({ id, x, y, vx, vy, facing }) => ({
      id,
      x: tenths(x),
      y: tenths(y),
      vx: tenths(vx),
      vy: tenths(vy),
      facing: turned(facing),
    })),
  };
}

/** The turning points of the dog's shortest run round the obstacles, ending with `to`. */
export function findRoute(field: Field, from: Point, to: Point): Point[] {
  const isClear = (a: Point, b: Point) => field.obstacles.every((obstacle) => !blocks(obstacle, a, b));
  if (isClear(from, to)) return [to];

  // A* over the corners of an octagon round each obstacle.
  const open = [to, ...field.obstacles.flatMap(cornersOf)].map((point) => ({
    point,
    length: isClear(from, point) ? distance(from, point) : Number.POSITIVE_INFINITY,
    remaining: distance(point, to),
    route: [point],
  }));
  for (;;) {
    const nearest = open.reduce((a, b) => (b.length + b.remaining < a.length + a.remaining ? b : a));
    if (nearest.point === to) return nearest.route;
    open.splice(open.indexOf(nearest), 1);
    for (const next of open) {
      const length = nearest.length + distance(nearest.point, next.point);
      if (length >= next.length || !isClear(nearest.point, next.point)) continue;
      next.length = length;
      next.route = [...nearest.route, next.point];
    }
  }
}

function cornersOf({ x, y, radius }: Obstacle): Point[] {
  const reach = (radius + ANIMAL_RADIUS) * CORNER_RATIO;
  return COMPASS.map((direction) => ({ x: x + direction.x * reach, y: y + direction.y * reach }));
}

function blocks(obstacle: Obstacle, from: Point, to: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((obstacle.x - from.x) * dx + (obstacle.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return distance(obstacle, { x: from.x + dx * share, y: from.y + dy * share }) < obstacle.radius + ANIMAL_RADIUS;
}
