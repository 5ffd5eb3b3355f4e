import type { Square } from '../../sdk/pure.ts';
import { centreOf, distance, type Field, type Point } from './field.ts';
import { stepFlock } from './flock.ts';
import { type Position, STEPS_PER_SECOND, turned } from './position.ts';
import { findRoute } from './route.ts';
import type { Settings } from './settings.ts';

/** Units a step: three squares a second. */
const DOG_SPEED = 7.5;
const SHORTEST_ORDER_STEPS = STEPS_PER_SECOND;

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
    stepFlock(field, settings, position);
    position.step++;
    watch?.(position, ahead);
  }
  return roundedCopy(position);
}

/** Takes the points it passes off `ahead`. */
function runAlong(ahead: Point[], dog: Point, stride: number): Point {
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
