import type { Facing } from '../film.ts';

export interface Pose {
  facing: Facing;
  /** Which feet are forward; 0 is standing. */
  stride: -1 | 0 | 1;
}
