/**
 * Herding a step at a time. The room, the rules, the page's own dog and every replay all run this, and it uses only
 * arithmetic that is the same on every machine, so the same cues always give the same game.
 */
import { ANIMAL_RADIUS, distance, FIELD_HEIGHT, FIELD_WIDTH, type Field, type Point } from '../field.ts';
import { stepFlock } from '../flock.ts';
import { type Puzzle, withSettings } from '../levels.ts';
import { type Animal, type Sheep, turned } from '../position.ts';
import type { Settings } from '../settings.ts';
import { CORNER_RATIO, DOG_SPEED, findRoute, runAlong } from '../simulation.ts';

export interface Dog extends Animal {
  /** The points that it has still to run through. */
  ahead: Point[];
}

/** Everything that changes as the game runs. */
export interface Drive {
  step: number;
  stepsAllowed: number;
  settings: Settings;
  dogs: Dog[];
  sheep: Sheep[];
}

/** A tap sends the dog straight there. Each point of a drag `follows` those before it. */
export interface Target extends Point {
  follows?: boolean | undefined;
}

/** Something that a player did, just before this step was taken. */
export type Cue = { step: number } & ({ dog: number; to: Target } | { settings: Settings });

const DOG_SPACING = 40;
const MAX_POINTS_AHEAD = 60;

export function openingOf({ field, start, settings, stepsAllowed }: Puzzle, dogs: number): Drive {
  const towardsMiddle = start.dog.x < FIELD_WIDTH / 2 ? 1 : -1;
  const placeOf = (seat: number) =>
    standable(field, { x: start.dog.x + seat * DOG_SPACING * towardsMiddle, y: start.dog.y });
  return {
    step: 0,
    stepsAllowed,
    settings,
    dogs: Array.from({ length: dogs }, (_, seat) => ({ ...placeOf(seat), facing: 'up', ahead: [] })),
    sheep: start.sheep.map(copyOfSheep),
  };
}

/** Spelt out, since `structuredClone` is too slow to run at every checkpoint. */
export function copyOf(drive: Drive): Drive {
  const dogs = drive.dogs.map((dog) => ({ ...dog, ahead: [...dog.ahead] }));
  return { ...drive, dogs, sheep: drive.sheep.map(copyOfSheep) };
}

function copyOfSheep({ id, x, y, vx, vy, facing }: Sheep): Sheep {
  return { id, x, y, vx, vy, facing };
}

export function isDone({ sheep, step, stepsAllowed }: Drive): boolean {
  return sheep.length === 0 || step >= stepsAllowed;
}

/** The nearest point that is inside the fence and clear of every obstacle. */
function standable(field: Field, { x, y }: Point): Point {
  const inside = (value: number, size: number) => Math.min(size - ANIMAL_RADIUS, Math.max(ANIMAL_RADIUS, value));
  let point = { x: inside(x, FIELD_WIDTH), y: inside(y, FIELD_HEIGHT) };
  for (const obstacle of field.obstacles) {
    const [gap, room] = [distance(obstacle, point), (obstacle.radius + ANIMAL_RADIUS) * CORNER_RATIO];
    if (gap >= room) continue;
    const [dx, dy] = gap === 0 ? [0, 1] : [(point.x - obstacle.x) / gap, (point.y - obstacle.y) / gap];
    point = { x: inside(obstacle.x + dx * room, FIELD_WIDTH), y: inside(obstacle.y + dy * room, FIELD_HEIGHT) };
  }
  return point;
}

/** In place. */
export function sendDog(field: Field, dog: Dog, to: Target): void {
  if (!to.follows) dog.ahead = [];
  dog.ahead.splice(MAX_POINTS_AHEAD - 1);
  dog.ahead.push(...findRoute(field, dog.ahead.at(-1) ?? dog, standable(field, to)));
}

/** One step, in place. Nothing but its route moves a dog, which is why a page can foretell its own. */
export function runDog(dog: Dog, { dogSpeed }: Settings): void {
  const { x, y } = runAlong(dog.ahead, dog, DOG_SPEED * dogSpeed);
  Object.assign(dog, { x, y, facing: turned(dog.facing, x - dog.x, y - dog.y) });
}

/** One step, in place, after this step's cues. */
export function takeStep(puzzle: Puzzle, drive: Drive, cues: readonly Cue[]): void {
  for (const cue of cues) {
    if ('settings' in cue) {
      drive.settings = cue.settings;
      drive.stepsAllowed = stepsAllowedWith(puzzle, drive, cue.settings);
    }
    const dog = 'dog' in cue && drive.dogs[cue.dog];
    if (dog) sendDog(puzzle.field, dog, cue.to);
  }
  for (const dog of drive.dogs) runDog(dog, drive.settings);
  stepFlock(puzzle.field, drive.settings, drive, drive.dogs);
  for (const sheep of drive.sheep) {
    sheep.x = hundredths(sheep.x);
    sheep.y = hundredths(sheep.y);
    sheep.vx = hundredths(sheep.vx);
    sheep.vy = hundredths(sheep.vy);
  }
  drive.step++;
}

/** A clock that has started keeps the time that it was given. */
export function stepsAllowedWith(puzzle: Puzzle, { step, stepsAllowed }: Drive, settings: Settings): number {
  return step === 0 ? withSettings(puzzle, settings).stepsAllowed : stepsAllowed;
}

/** A copy of `from`, played on to this step or to its end. `watch` sees each step, in objects that the next one changes. */
export function playOn(
  puzzle: Puzzle,
  from: Drive,
  cues: readonly Cue[],
  toStep: number,
  watch?: (drive: Drive) => void,
): Drive {
  const drive = copyOf(from);
  const byStep = new Map<number, Cue[]>();
  for (const cue of cues) byStep.set(cue.step, [...(byStep.get(cue.step) ?? []), cue]);
  while (drive.step < toStep && !isDone(drive)) {
    takeStep(puzzle, drive, byStep.get(drive.step) ?? []);
    watch?.(drive);
  }
  return drive;
}

/** Keeps a stored game short. Adding 0 turns −0, which JSON cannot hold, into 0. */
export function hundredths(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}
