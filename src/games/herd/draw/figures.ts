/** Where everything that stands on a field goes, for the pictures in chat and for the live page. */
import type { Field, Point } from '../field.ts';
import type { Actor, SheepActor } from '../film.ts';
import { wave } from '../position.ts';
import type { Placed } from './art.ts';
import { BLUE, GOLD, RED } from './colours.ts';
import { animalArt, beeArt, ducksArt, SHADOW_ART, type Species } from './creatures.ts';
import { BARN_Y } from './farm.ts';
import { OBSTACLE_ART } from './obstacles.ts';

/** Everything that moves, at one step. */
export interface Cast {
  step: number;
  dogs: readonly Actor[];
  sheep: readonly SheepActor[];
  /** The middle of each swarm. */
  bees: readonly Point[];
}

const SCARVES = [RED, BLUE, GOLD, '#b78cf0'];
const WALK = [1, 0, -1, 0] as const;
/** An animal's position is the middle of its body, this far above its feet. */
export const FEET_BELOW = 8;
const BEES_IN_SWARM = 5;
const DUCK_LAP_STEPS = 240;

export function scarfOf(seat: number): string {
  return SCARVES[seat] ?? RED;
}

/** They lie flat, so they belong to the background. */
export function pondsOf({ obstacles }: Field): Placed[] {
  return obstacles.filter(({ kind }) => kind === 'pond').map(({ x, y }) => ({ art: OBSTACLE_ART.pond, x, y }));
}

/** From back to front. `beat` counts footfalls, and without it everyone stands. */
export function figuresOf(field: Field, { step, dogs, sheep, bees }: Cast, beat?: number): Placed[] {
  const animals: { species: Species; actor: Actor; phase: number; ownBeat?: number; scarf?: string }[] = [
    ...sheep.map(
      (actor) => ({ species: actor.lamb ? 'lamb' : 'sheep', actor, phase: actor.id, ownBeat: actor.beat }) as const,
    ),
    ...dogs.map((actor, seat) => ({ species: 'dog', actor, phase: seat, scarf: scarfOf(seat) }) as const),
  ];
  const upright = [
    ...field.obstacles.map(({ kind, x, y }) =>
      kind === 'pond' ? ducksOn({ x, y }, step) : { art: OBSTACLE_ART[kind], x, y },
    ),
    ...animals.map(({ species, actor, phase, ownBeat, scarf }) =>
      placeAnimal(field, species, actor, beat === undefined ? beat : (ownBeat ?? beat) + phase, scarf),
    ),
  ];
  return [
    ...animals
      .filter(({ actor }) => actor.y >= 0)
      .map(({ species, actor }) => ({ art: SHADOW_ART[species], x: actor.x, y: actor.y + FEET_BELOW })),
    ...upright.sort((a, b) => a.y - b.y),
    ...bees.flatMap((swarm) => beesOf(swarm, step, beat ?? 0)),
  ];
}

function placeAnimal({ gateX }: Field, species: Species, actor: Actor, beat?: number, scarf?: string): Placed {
  const { x, y, facing, moving } = actor;
  const stride = moving && beat !== undefined ? (WALK[beat % WALK.length] ?? 0) : 0;
  // Past the gate a sheep follows the lane to the barn door, smaller as it goes.
  const gone = Math.min(1, Math.max(0, y / (BARN_Y - FEET_BELOW)));
  return {
    art: animalArt(species, scarf ? { facing, stride, scarf } : { facing, stride }, 1 - Math.round(gone * 4) / 10),
    x: x + (gateX - x) * gone,
    y: y + FEET_BELOW,
  };
}

function ducksOn({ x, y }: Point, step: number): Placed {
  const laps = step / DUCK_LAP_STEPS;
  return { art: ducksArt(wave(laps + 0.25) < 0), x: x + 14 * wave(laps), y: y + 2 };
}

function beesOf(swarm: Point, step: number, beat: number): Placed[] {
  return Array.from({ length: BEES_IN_SWARM }, (_, bee) => {
    const turns = step / 30 + bee / BEES_IN_SWARM;
    const reach = bee % 2 === 0 ? 24 : 15;
    return {
      art: beeArt(wave(turns + 0.25) < 0, (beat + bee) % 2 === 0),
      x: swarm.x + reach * wave(turns),
      y: swarm.y + reach * 0.75 * wave(turns + 0.25),
    };
  });
}
