/** The screens' pictures: which stretch of play each shows, its alt text, and whether a worker draws it. */
import { createRng, type Image, type Locale, type Picture, type Workers } from '../../sdk/index.ts';
import { describeAnimals, describeField } from './describe.ts';
import { drawStill, filmTask } from './draw/index.ts';
import { dealPuzzle, LEVELS } from './levels.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { solveTask } from './solver.ts';
import type { View } from './state.ts';
import { text } from './text.ts';

export interface Playback {
  backward: boolean;
  speed: 1 | 2;
}

export function stillPicture(view: View, locale: Locale, aimedColumn?: number): Picture & { draw(): Image } {
  const { puzzle, position, hint } = view;
  return {
    kind: 'picture',
    alt: text.in(locale)('fieldPicture', {
      animals: describeAnimals(puzzle.field, position, locale),
      field: describeField(puzzle.field, locale),
    }),
    draw: () => drawStill({ ...puzzle, start: position, orders: [] }, locale, { aimedColumn, hint: hint ?? undefined }),
  };
}

export function latestOrderPicture(view: View, locale: Locale): Picture {
  const still = stillPicture(view, locale);
  const script = { ...view.puzzle, orders: view.orders, skip: view.orders.length - 1 };
  return { ...still, draw: (workers) => workers.run(filmTask, { script, locale }), still: still.draw };
}

export function replayPicture(view: View, locale: Locale, playback: Playback): Picture {
  const script = { ...view.puzzle, orders: view.orders };
  return {
    kind: 'picture',
    alt: text.in(locale)(playback.backward ? 'backwardPicture' : 'forwardPicture', { speed: playback.speed }),
    draw: (workers) => workers.run(filmTask, { script, locale, ...playback, loop: true }),
    still: stillPicture(view, locale).draw,
  };
}

const demoFilms = new Map<Locale, Promise<Image>>();

export function demoPicture(locale: Locale): Picture {
  return {
    kind: 'picture',
    alt: text.in(locale)('demoPicture'),
    draw(workers) {
      const film =
        demoFilms.get(locale) ??
        filmDemo(workers, locale).catch((error: unknown) => {
          demoFilms.delete(locale); // One busy moment must not cost every later player the picture.
          throw error;
        });
      demoFilms.set(locale, film);
      return film;
    },
  };
}

async function filmDemo(workers: Workers, locale: Locale): Promise<Image> {
  const puzzle = dealPuzzle(LEVELS[0], DEFAULT_SETTINGS, createRng('demo'));
  const { orders } = await workers.run(solveTask, puzzle);
  return workers.run(filmTask, { script: { ...puzzle, orders }, locale, loop: true });
}
