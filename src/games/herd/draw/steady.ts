/** A figure that shifts by one pixel costs a GIF as much as one that bolts, so a film saves small changes up. */
import { distance } from '../field.ts';
import type { Frame, SheepActor } from '../film.ts';

/** In field units: about three pixels, a fifteenth of a sheep's length. */
const LEAST_MOVE = 2.7;
const CLOCK_TICKS_PER_SECOND = 2;
/** How long a sheep that has stopped keeps a foot in the air. Many walk on before then. */
const BEATS_TO_SETTLE = 3;

/** Give it a film's frames in order. A sheep stays as last shown until it has gone far enough, and then takes a step. */
export function steadier(): (frame: Frame, beat: number) => Frame {
  const shown = new Map<number, { sheep: SheepActor; beat: number; footfalls: number }>();

  function steady(sheep: SheepActor, beat: number): SheepActor {
    const last = shown.get(sheep.id);
    if (last && distance(last.sheep, sheep) < LEAST_MOVE) {
      if (!sheep.moving && Math.abs(beat - last.beat) > BEATS_TO_SETTLE) last.sheep = { ...last.sheep, moving: false };
      return last.sheep;
    }
    const footfalls = last ? last.footfalls + Number(beat !== last.beat) : beat;
    const moved = { beat: footfalls, ...sheep };
    shown.set(sheep.id, { sheep: moved, beat, footfalls });
    return moved;
  }

  return (frame, beat) => ({
    ...frame,
    sheep: frame.sheep.map((sheep) => steady(sheep, beat)),
    secondsLeft: Math.floor(frame.secondsLeft * CLOCK_TICKS_PER_SECOND) / CLOCK_TICKS_PER_SECOND,
  });
}
