import { FIELD_HEIGHT, FIELD_WIDTH, type Point, type Swarm } from './field.ts';

/** A step is 50 ms, which a GIF can show exactly. */
export const STEPS_PER_SECOND = 20;

export interface Sheep extends Point {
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
  dog: Point;
  sheep: Sheep[];
}

/** A lamb's mother is the sheep with the id before its own. */
export function isLamb(id: number): boolean {
  return id % 5 === 4;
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
