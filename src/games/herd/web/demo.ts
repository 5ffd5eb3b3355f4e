/** The demonstration: the first level, played by a simple shepherd. */
import { createRng } from '../../../sdk/pure.ts';
import { distance, type Field, type Point } from '../field.ts';
import { dealPuzzle, LEVELS } from '../levels.ts';
import { isDone, openingOf, takeStep } from '../live/drive.ts';
import { centreOfFlock } from '../position.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import { epilogueOf, type Moment, momentOf } from './moment.ts';

const STEPS_BETWEEN_TAPS = 10;
const REAR_GROUP_RADIUS = 110;
const DRIVING_DISTANCE = 60;
const CIRCLING_DISTANCE = 125;
/** In radians round the flock. A dog further than this from its place circles, and doesn't cut through. */
const WIDEST_TURN = 0.9;

/** Where to send the dog: round the flock, to push the hindmost sheep towards the gate. `sheep` is not empty. */
export function nextTap({ gateX }: Field, dog: Point, sheep: readonly Point[]): Point {
  const gate = { x: gateX, y: 0 };
  const hindmost = sheep.reduce((a, b) => (distance(b, gate) > distance(a, gate) ? b : a));
  const rear = centreOfFlock(sheep.filter((one) => distance(one, hindmost) < REAR_GROUP_RADIUS));
  const [wanted, present] = [Math.atan2(rear.y, rear.x - gateX), Math.atan2(dog.y - rear.y, dog.x - rear.x)];
  const turn = Math.atan2(Math.sin(wanted - present), Math.cos(wanted - present));
  const [angle, reach] =
    Math.abs(turn) > WIDEST_TURN
      ? [present + Math.sign(turn) * WIDEST_TURN, CIRCLING_DISTANCE]
      : [wanted, DRIVING_DISTANCE];
  return { x: Math.round(rear.x + reach * Math.cos(angle)), y: Math.round(rear.y + reach * Math.sin(angle)) };
}

export function demonstration(): { field: Field; moments: Moment[] } {
  const puzzle = dealPuzzle(LEVELS[0], DEFAULT_SETTINGS, createRng('demo'));
  const drive = openingOf(puzzle, 1);
  let moment = momentOf(drive);
  const moments = [moment];
  while (!isDone(drive)) {
    const { step, dogs, sheep } = drive;
    const taps = step % STEPS_BETWEEN_TAPS === 0 ? dogs.map((dog) => nextTap(puzzle.field, dog, sheep)) : [];
    takeStep(
      puzzle,
      drive,
      taps.map((to, dog) => ({ step, dog, to })),
    );
    moment = momentOf(drive, moment);
    moments.push(moment);
  }
  return { field: puzzle.field, moments: [...moments, ...epilogueOf(moment)] };
}
