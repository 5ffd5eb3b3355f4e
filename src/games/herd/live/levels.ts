/** Chat's fields, with clocks for a thumb. bench/live-levels.ts measures them. */
import type { Services } from '../../../sdk/index.ts';
import { type Puzzle, withSettings } from '../levels.ts';
import { STEPS_PER_SECOND } from '../position.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';
import { deal } from '../setup.ts';

/** Time to find the controls; time to round up a stray; no time for either. */
const DESIGNED_SECONDS = [40, 40, 22];
/** A generated field's clock comes from the solver, which never reacts late. */
const GENERATED_TIME_RATIO = 1.25;
/** Each dog after the first adds this share to the flock. It adds no time, or an idle second account would buy some. */
const FLOCK_PER_DOG = 0.4;

export async function dealLive(
  level: number,
  dogs: number,
  settings: Settings,
  services: Pick<Services, 'rng' | 'workers'>,
): Promise<Puzzle> {
  const puzzle = await deal(level, DEFAULT_SETTINGS, services, 1 + FLOCK_PER_DOG * (dogs - 1));
  const seconds =
    DESIGNED_SECONDS[level - 1] ?? Math.ceil((puzzle.stepsAllowed / STEPS_PER_SECOND) * GENERATED_TIME_RATIO);
  return withSettings({ ...puzzle, stepsAllowed: seconds * STEPS_PER_SECOND }, settings);
}
