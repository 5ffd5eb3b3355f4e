/** Scripted players of live herding. They play through a `HerdRun` and see only its frames, as a page does. */
import type { Rng } from '../../src/base/rng.ts';
import { distance, type Field, type Point } from '../../src/games/herd/field.ts';
import type { State } from '../../src/games/herd/live/rules.ts';
import { type Frame, HerdRun } from '../../src/games/herd/live/run.ts';
import { centreOfFlock } from '../../src/games/herd/position.ts';
import { placeBehind } from '../../src/games/herd/solver.ts';
import { TICK_MS } from '../../src/sdk/live.ts';

export interface Thumb {
  /** From looking at the field to the tap landing. It looks again at once. */
  reactionMs: [least: number, most: number];
  /** The furthest that a tap misses by, across and down. A unit is about a pixel on a phone. */
  slop: number;
  aim(field: Field, dog: Point, sheep: Point[]): Point;
}

const LATE_TICKS = 100 / TICK_MS;
const REAR_GROUP_RADIUS = 110;
/** How wide of a group a practised player runs, to get behind it. */
const BERTH = 110;

/** Taps behind the middle of the flock, whatever is in the way and whoever is left behind. */
export const newcomer: Thumb = {
  reactionMs: [400, 700],
  slop: 40,
  aim: (field, _dog, sheep) => placeBehind(field, centreOfFlock(sheep)),
};

/** Fetches whichever sheep are furthest from the gate, and goes round them to do it. */
export const practised: Thumb = {
  reactionMs: [200, 300],
  slop: 12,
  aim(field, dog, sheep) {
    const gate = { x: field.gateX, y: 0 };
    const hindmost = sheep.reduce((a, b) => (distance(b, gate) > distance(a, gate) ? b : a));
    const rear = centreOfFlock(sheep.filter((one) => distance(one, hindmost) < REAR_GROUP_RADIUS));
    const place = placeBehind(field, centreOfFlock([rear, hindmost]));
    const angleOf = ({ x, y }: Point) => Math.atan2(y - rear.y, x - rear.x);
    const apart = angleOf(place) - angleOf(dog);
    const turn = Math.atan2(Math.sin(apart), Math.cos(apart));
    if (Math.abs(turn) < 1.2) return place;
    const angle = angleOf(dog) + Math.sign(turn) * 1.2;
    return { x: rear.x + BERTH * Math.cos(angle), y: rear.y + BERTH * Math.sin(angle) };
  },
};

/** Plays a game out, with a thumb for each of the first dogs. */
export function playOut(state: State, thumbs: readonly Thumb[], rng: Rng): HerdRun {
  const { field } = state.puzzle;
  const run = new HerdRun(state);
  run.attend(state.players);
  for (const player of state.players) run.hear(player, { type: 'ready' });

  const frames = [run.frame()];
  const taps = new Map<number, { step: number; to: Point }>();
  for (let frame = run.frame(); frame.phase === 'running'; frames.push(frame)) {
    const { step } = frame;
    const seen = frames.at(-1 - LATE_TICKS) ?? frame;
    for (const [seat, { reactionMs, slop, aim }] of thumbs.entries()) {
      const tap = taps.get(seat);
      if (tap && tap.step > step) continue;
      if (tap) run.hear(state.players[seat] ?? '', { type: 'go', ...tap, number: step });
      const { x, y } = aim(field, seen.dogs[seat] ?? state.puzzle.start.dog, shareOf(seen, field, seat, thumbs.length));
      const miss = () => (rng.next() + rng.next() - 1) * slop;
      const [least, most] = reactionMs;
      taps.set(seat, {
        step: step + Math.round((least + rng.next() * (most - least)) / TICK_MS),
        to: { x: Math.round(x + miss()), y: Math.round(y + miss()) },
      });
    }
    run.tick();
    frame = run.frame();
  }
  return run;
}

/** Several players each mind a slice of the flock, as it is seen from the gate. */
function shareOf(frame: Frame, { gateX }: Field, seat: number, seats: number): Point[] {
  const bearing = ({ x, y }: Point) => Math.atan2(x - gateX, y);
  const sheep = frame.sheep.map(([, x, y]) => ({ x: x / 10, y: y / 10 })).sort((a, b) => bearing(a) - bearing(b));
  return sheep.slice(Math.floor((seat * sheep.length) / seats), Math.ceil(((seat + 1) * sheep.length) / seats));
}
