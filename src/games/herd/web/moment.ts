/** The game moves 20 times a second and a screen 60 or more, so what is drawn lies between two steps. */
import type { Point } from '../field.ts';
import { type Actor, EXIT_DEPTH, EXIT_SPEED, type SheepActor } from '../film.ts';
import { type Animal, isLamb, isWalking, STEPS_PER_SECOND, turned } from '../position.ts';

export const STEP_MS = 1000 / STEPS_PER_SECOND;
/** How long the last sheep takes from the gate to the barn. */
const EXIT_STEPS = EXIT_DEPTH / EXIT_SPEED + 1;

/** Where everyone is at one step, as a frame or a replay tells it. */
export interface Places {
  step: number;
  stepsAllowed: number;
  dogs: readonly (Animal & { ahead: readonly Point[] })[];
  sheep: readonly (Animal & { id: number })[];
}

export interface Moment {
  /** Has a fraction between steps. */
  step: number;
  stepsLeft: number;
  sheepLeft: number;
  dogs: (Actor & { ahead: readonly Point[] })[];
  /** Includes those on their way from the gate to the barn. */
  sheep: SheepActor[];
  /** How far the ending's card has faded in, from 0 to 1. */
  ending: number;
}

const FADE_STEPS = 5;

/** Who is walking, which way they face and who has gone home all follow from the moment before. */
export function momentOf({ step, stepsAllowed, dogs, sheep }: Places, before?: Moment): Moment {
  const steps = Math.max(1, step - (before?.step ?? step));
  const actorOf = (now: Animal, then: Animal = now): Actor => {
    const [dx, dy] = [(now.x - then.x) / steps, (now.y - then.y) / steps];
    return { x: now.x, y: now.y, facing: now.facing ?? turned(then.facing, dx, dy), moving: isWalking(dx, dy) };
  };
  const earlier = new Map(before?.sheep.map((one) => [one.id, one]));
  const inField = sheep.map((one) => ({ ...actorOf(one, earlier.get(one.id)), id: one.id, lamb: isLamb(one.id) }));
  for (const { id } of sheep) earlier.delete(id);
  return {
    step,
    stepsLeft: stepsAllowed - step,
    sheepLeft: sheep.length,
    dogs: dogs.map((dog, seat) => ({ ...actorOf(dog, before?.dogs[seat]), ahead: [...dog.ahead] })),
    sheep: [...trotOn([...earlier.values()], steps), ...inField],
    ending: 0,
  };
}

/** What follows a game's last step: the last sheep reach the barn, then the ending appears. */
export function epilogueOf(last: Moment): Moment[] {
  const inField = last.sheep.filter(({ y }) => y >= 0).map(standing);
  const leaving = last.sheep.filter(({ y }) => y < 0);
  return Array.from({ length: EXIT_STEPS + FADE_STEPS }, (_, index) => ({
    ...last,
    step: last.step + index + 1,
    dogs: last.dogs.map((dog) => ({ ...standing(dog), facing: 'down', ahead: [] })),
    sheep: [...trotOn(leaving, index + 1), ...inField],
    ending: Math.max(0, index + 1 - EXIT_STEPS) / FADE_STEPS,
  }));
}

/** `moments` is in order and not empty. Beyond either end, time stands still. */
export function momentAt(moments: readonly Moment[], step: number): Moment {
  const index = moments.findIndex((moment) => moment.step >= step);
  const [from, to] = [moments[index - 1], moments.at(index) as Moment];
  if (!from) return to;
  const share = (step - from.step) / (to.step - from.step);
  const mix = (a: number, b: number) => a + (b - a) * share;
  const slide = <One extends Point>(now: One, then: Point = now) => ({
    ...now,
    x: mix(then.x, now.x),
    y: mix(then.y, now.y),
  });
  const earlier = new Map(from.sheep.map((one) => [one.id, one]));
  return {
    step,
    stepsLeft: mix(from.stepsLeft, to.stepsLeft),
    sheepLeft: to.sheepLeft,
    dogs: to.dogs.map((dog, seat) => slide(dog, from.dogs[seat])),
    sheep: to.sheep.map((one) => slide(one, earlier.get(one.id))),
    ending: mix(from.ending, to.ending),
  };
}

export function standing<One extends Actor>(one: One): One {
  return { ...one, moving: false };
}

function trotOn(sheep: readonly SheepActor[], steps: number): SheepActor[] {
  return sheep
    .map((one): SheepActor => ({ ...one, y: Math.min(-1, one.y - EXIT_SPEED * steps), facing: 'up', moving: true }))
    .filter(({ y }) => y >= -EXIT_DEPTH);
}
