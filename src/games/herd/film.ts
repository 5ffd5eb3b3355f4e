import type { Square } from '../../engine/grid.ts';
import type { Point } from './field.ts';
import { isLamb, type Position, STEPS_PER_SECOND, swarmAt } from './position.ts';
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

export type Facing = 'up' | 'down' | 'left' | 'right';

export interface Actor extends Point {
  facing: Facing;
  moving: boolean;
}

export interface SheepActor extends Actor {
  id: number;
  lamb: boolean;
}

export interface Frame {
  /** Steps since the level began. */
  step: number;
  dog: Actor;
  /** Includes those trotting away beyond the gate, up to `EXIT_DEPTH` above the field, but not in the last frame. */
  sheep: SheepActor[];
  /** The middle of each swarm. */
  bees: Actor[];
  /** Where the dog has still to run in this order, starting from the dog. Empty once it is there. */
  route: Point[];
  sheepLeft: number;
  secondsLeft: number;
}

const EXIT_DEPTH = 36;
const EXIT_SPEED = 4;
/** Units a step. Anything slower is drawn standing. */
const WALKING_SPEED = 0.3;
/** A new direction must be this much the stronger, or a sprite on a diagonal flickers. */
const TURN_RATIO = 1.4;
const RESTING_FACINGS: Facing[] = ['left', 'right', 'down', 'right', 'left', 'up', 'left'];

/** The first position, one every `stride` steps, and the last. A step lasts 1 / `STEPS_PER_SECOND` seconds. */
export function filmFrames(script: Script, stride: number): Frame[] {
  const { field, orders, skip = 0 } = script;
  let { start: position, settings } = script;
  let frame = openingFrame(script);
  const frames: Frame[] = [];

  for (const [index, order] of orders.entries()) {
    settings = order.settings ?? settings;
    frame = { ...frame, route: routeThrough(field, position.dog, order.path) };
    const firstStep = frames[0]?.step ?? frame.step;
    position = runOrder({ ...script, settings }, position, order.path, (now, ahead) => {
      if (index >= skip && (frame.step - firstStep) % stride === 0) frames.push(frame);
      frame = nextFrame(script, frame, now, ahead);
    });
  }
  return [...frames, { ...frame, sheep: frame.sheep.filter(({ y }) => y >= 0), route: [] }];
}

export function lastFrame(script: Script): Frame {
  return filmFrames({ ...script, skip: script.orders.length }, 1)[0] ?? openingFrame(script);
}

function openingFrame({ field, start, stepsAllowed }: Script): Frame {
  return {
    step: start.step,
    dog: { ...start.dog, facing: 'up', moving: false },
    sheep: start.sheep.map(({ id, x, y, vx, vy }) => {
      const facing = RESTING_FACINGS[id % RESTING_FACINGS.length] ?? 'left';
      return { ...moved({ x: x - vx, y: y - vy, facing }, { x, y }), id, lamb: isLamb(id) };
    }),
    bees: field.swarms.map((swarm) =>
      moved({ ...swarmAt(swarm, start.step - 1), facing: 'right' }, swarmAt(swarm, start.step)),
    ),
    route: [],
    sheepLeft: start.sheep.length,
    secondsLeft: (stepsAllowed - start.step) / STEPS_PER_SECOND,
  };
}

function nextFrame({ field, stepsAllowed }: Script, before: Frame, now: Position, ahead: readonly Point[]): Frame {
  const inField = new Map(now.sheep.map((sheep) => [sheep.id, sheep]));
  const sheep = before.sheep.map((actor) => {
    const to = inField.get(actor.id) ?? { x: actor.x, y: Math.min(-1, actor.y - EXIT_SPEED) };
    const { x, y, facing, moving } = moved(actor, to);
    return { x, y, facing, moving, id: actor.id, lamb: actor.lamb };
  });
  return {
    step: now.step,
    dog: moved(before.dog, now.dog),
    sheep: sheep.filter(({ y }) => y >= -EXIT_DEPTH),
    bees: field.swarms.map((swarm, index) => moved(before.bees[index] ?? before.dog, swarmAt(swarm, now.step))),
    route: ahead.length > 0 ? [now.dog, ...ahead] : [],
    sheepLeft: now.sheep.length,
    secondsLeft: (stepsAllowed - now.step) / STEPS_PER_SECOND,
  };
}

function moved(from: Omit<Actor, 'moving'>, { x, y }: Point): Actor {
  const dx = x - from.x;
  const dy = y - from.y;
  if (dx * dx + dy * dy < WALKING_SPEED * WALKING_SPEED) return { x, y, facing: from.facing, moving: false };
  const wasSideways = from.facing === 'left' || from.facing === 'right';
  const sideways = Math.abs(dx) * (wasSideways ? TURN_RATIO : 1 / TURN_RATIO) > Math.abs(dy);
  if (sideways) return { x, y, facing: dx < 0 ? 'left' : 'right', moving: true };
  return { x, y, facing: dy < 0 ? 'up' : 'down', moving: true };
}
