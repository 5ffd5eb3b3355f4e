import type { Image, Workers } from '../../sdk/drawing.ts';
import { createRng } from '../../sdk/pure.ts';
import type { Picture } from '../../sdk/screen.ts';
import { drawStill, filmTask } from './draw/index.ts';
import { dealPuzzle, LEVELS } from './levels.ts';
import type { HerdView } from './rules.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { solveTask } from './solver.ts';
import { describeAnimals, describeField } from './words.ts';

export interface Playback {
  backward: boolean;
  speed: 1 | 2;
}

export function stillPicture({ puzzle, position, hint }: HerdView, aimedColumn?: number): Picture & { draw(): Image } {
  return {
    kind: 'picture',
    alt: `The field. ${describeAnimals(puzzle.field, position)}. ${describeField(puzzle.field)}.`,
    draw: () => drawStill({ ...puzzle, start: position, orders: [] }, { aimedColumn, hint: hint ?? undefined }),
  };
}

export function latestOrderPicture(view: HerdView): Picture {
  const still = stillPicture(view);
  const script = { ...view.puzzle, orders: view.orders, skip: view.orders.length - 1 };
  return { ...still, draw: (workers) => workers.run(filmTask, { script }), still: still.draw };
}

export function replayPicture(view: HerdView, playback: Playback): Picture {
  const script = { ...view.puzzle, orders: view.orders };
  return {
    kind: 'picture',
    alt: `A replay of the whole level, ${playback.backward ? 'backwards' : 'forwards'} at ${playback.speed}× speed.`,
    draw: (workers) => workers.run(filmTask, { script, ...playback, loop: true }),
    still: stillPicture(view).draw,
  };
}

let demoFilm: Promise<Image> | undefined;

export const demoPicture: Picture = {
  kind: 'picture',
  alt: 'A sheepdog circles behind a flock and drives it through the gate at the top of the field.',
  draw(workers) {
    demoFilm ??= filmDemo(workers).catch((error: unknown) => {
      demoFilm = undefined; // Busy workers now must not cost every later player the picture.
      throw error;
    });
    return demoFilm;
  },
};

async function filmDemo(workers: Workers): Promise<Image> {
  const puzzle = dealPuzzle(LEVELS[0], DEFAULT_SETTINGS, createRng('demo'));
  const { orders } = await workers.run(solveTask, puzzle);
  return workers.run(filmTask, { script: { ...puzzle, orders }, loop: true });
}
