import { FIELD_HEIGHT, FIELD_WIDTH, type Point, type Swarm } from './field.ts';

/** A step is 50 ms, which a GIF can show exactly. */
export const STEPS_PER_SECOND = 20;

/** Units a step. Anything slower counts as standing. */
const WALKING_SPEED = 0.3;
/** A new direction must be this much the stronger, or a sprite on a diagonal flickers. */
const TURN_RATIO = 1.4;

export type Facing = 'up' | 'down' | 'left' | 'right';

export interface Animal extends Point {
  /** Only for the pictures, so that one order's animation starts as the last one ended. */
  facing?: Facing;
}

export interface Sheep extends Animal {
  /** Its place in the opening flock, which also decides its temperament and whether it is a lamb. */
  id: number;
  /** Units a step. */
  vx: number;
  vy: number;
}

/** Everything that moves. Sheep that have gone through the gate are no longer listed. */
export interface Position {
  /** Steps since the level began. */
  step: number;
  dog: Animal;
  sheep: Sheep[];
}

/** To a tenth, rounded down. */
export function secondsIn(steps: number): number {
  return Math.floor((steps * 10) / STEPS_PER_SECOND) / 10;
}

/** A lamb's mother is the sheep with the id before its own. */
export function isLamb(id: number): boolean {
  return id % 5 === 4;
}

export function isWalking(dx: number, dy: number): boolean {
  return dx * dx + dy * dy >= WALKING_SPEED * WALKING_SPEED;
}

/** Which way an animal faces after a step of this size. */
export function turned(facing: Facing = 'up', dx = 0, dy = 0): Facing {
  if (!isWalking(dx, dy)) return facing;
  const wasSideways = facing === 'left' || facing === 'right';
  if (Math.abs(dx) * (wasSideways ? TURN_RATIO : 1 / TURN_RATIO) > Math.abs(dy)) return dx < 0 ? 'left' : 'right';
  return dy < 0 ? 'up' : 'down';
}

export function centreOfFlock(sheep: readonly Point[]): Point {
  if (sheep.length === 0) return { x: FIELD_WIDTH / 2, y: FIELD_HEIGHT / 2 };
  let x = 0;
  let y = 0;
  for (const one of sheep) {
    x += one.x;
    y += one.y;
  }
  return { x: x / sheep.length, y: y / sheep.length };
}

/** Nearly a sine wave of period 1, from two parabolas: `Math.sin` may differ between machines. */
export function wave(turns: number): number {
  const phase = 2 * (turns - Math.floor(turns)) - 1;
  return 4 * phase * (Math.abs(phase) - 1);
}

export function swarmAt({ x, y, reach, period }: Swarm, step: number): Point {
  return { x: x + reach.x * wave(step / period.x), y: y + reach.y * wave(step / period.y) };
}
