import type { Square } from '../../sdk/pure.ts';
import type { Point } from './field.ts';
import { type Facing, isLamb, isWalking, type Position, STEPS_PER_SECOND, swarmAt, turned } from './position.ts';
import type { Settings } from './settings.ts';
import { type Conditions, routeThrough, runOrder } from './simulation.ts';

export interface Order {
  /** Empty to wait. */
  path: Square[];
  /** Present when they change, from this order on. */
  settings?: Settings;
}

/** A stretch of play as plain JSON. With no orders it is a single position, which costs nothing to work out. */
export interface Script extends Conditions {
  start: Position;
  orders: Order[];
  /** How many of the orders are played off camera first. */
  skip?: number;
}

/** All that a frame needs besides itself to be drawn. */
export type Stage = Pick<Conditions, 'field' | 'stepsAllowed'>;

export interface Actor extends Point {
  facing: Facing;
  moving: boolean;
}

export interface SheepActor extends Actor {
  id: number;
  lamb: boolean;
  /** Its own count of footfalls, if it doesn't keep time with the rest. */
  beat?: number;
}

export interface Frame {
  /** Steps since the level began. */
  step: number;
  dog: Actor;
  /** In live play, where a flock may be shared. */
  otherDogs?: Actor[];
  /** Includes those trotting away beyond the gate, up to `EXIT_DEPTH` above the field, but not in the last frame. */
  sheep: SheepActor[];
  /** The middle of each swarm. */
  bees: Actor[];
  /** Where the dog has still to run in this order, starting from the dog. Empty once it is there. */
  route: Point[];
  sheepLeft: number;
  secondsLeft: number;
}

export const EXIT_DEPTH = 36;
export const EXIT_SPEED = 4;

/** The first position, one every `stride` steps, and the last. A step lasts 1 / `STEPS_PER_SECOND` seconds. */
export function filmFrames(script: Script, stride: number): Frame[] {
  const { field, orders, skip = 0 } = script;
  let { start: position, settings } = script;
  let frame: Frame | undefined;
  const frames: Frame[] = [];

  for (const [index, order] of orders.entries()) {
    settings = order.settings ?? settings;
    if (index < skip) {
      position = runOrder({ ...script, settings }, position, order.path);
      continue;
    }
    const route = order.path.length > 0 ? routeThrough(field, position.dog, order.path) : [];
    let latest = { ...(frame ?? frameOf(script, position)), route };
    position = runOrder({ ...script, settings }, position, order.path, (now, ahead) => {
      if ((latest.step - (frames[0] ?? latest).step) % stride === 0) frames.push(latest);
      latest = nextFrame(script, latest, now, ahead);
    });
    frame = latest;
  }
  return [...frames, frameOf(script, position)];
}

export function lastFrame(script: Script): Frame {
  return filmFrames({ ...script, skip: script.orders.length }, 1)[0] ?? frameOf(script, script.start);
}

export function frameOf({ field, stepsAllowed }: Stage, { step, dog, sheep }: Position): Frame {
  return {
    step,
    dog: { x: dog.x, y: dog.y, facing: turned(dog.facing), moving: false },
    sheep: sheep.map(({ id, x, y, vx, vy, facing }) => ({
      id,
      lamb: isLamb(id),
      x,
      y,
      facing: turned(facing),
      moving: isWalking(vx, vy),
    })),
    bees: field.swarms.map((swarm) => {
      const { x, y } = swarmAt(swarm, step);
      return { x, y, facing: x < swarmAt(swarm, step - 1).x ? 'left' : 'right', moving: true };
    }),
    route: [],
    sheepLeft: sheep.length,
    secondsLeft: (stepsAllowed - step) / STEPS_PER_SECOND,
  };
}

export function nextFrame(stage: Stage, before: Frame, now: Position, ahead: readonly Point[]): Frame {
  const frame = frameOf(stage, now);
  const inField = new Set(now.sheep.map(({ id }) => id));
  const leaving = before.sheep
    .filter(({ id, y }) => !inField.has(id) && y - EXIT_SPEED >= -EXIT_DEPTH)
    .map((sheep): SheepActor => ({ ...sheep, y: Math.min(-1, sheep.y - EXIT_SPEED), facing: 'up', moving: true }));
  return {
    ...frame,
    dog: { ...frame.dog, moving: isWalking(now.dog.x - before.dog.x, now.dog.y - before.dog.y) },
    sheep: [...leaving, ...frame.sheep],
    route: ahead.length > 0 ? [{ x: now.dog.x, y: now.dog.y }, ...ahead] : [],
  };
}
