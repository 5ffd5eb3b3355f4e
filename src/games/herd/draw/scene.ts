import { type Bitmap, paintBitmap } from '../../../sdk/drawing.ts';
import type { Locale, Square } from '../../../sdk/pure.ts';
import type { Field, Point } from '../field.ts';
import type { Actor, Frame, Script } from '../film.ts';
import { wave } from '../position.ts';
import { PICTURE, PIXELS_PER_UNIT, type Placed, type Stamp, stampOf, VIEW } from './art.ts';
import { animalArt, beeArt, ducksArt, type Species, shadowArt } from './creatures.ts';
import { endingOf } from './endings.ts';
import { BARN_Y, farmOf } from './farm.ts';
import { paintLandscape } from './landscape.ts';
import { type Look, lookOf, paletteOf } from './looks.ts';
import { columnLabels, columnLane, hintMarkers, routeMarkers } from './markers.ts';
import { OBSTACLE_ART } from './obstacles.ts';
import { readingsOf, scoreboardOf } from './scoreboard.ts';

export interface Highlights {
  aimedColumn?: number;
  hint?: Square;
}

/** A frame, and how to show it. */
export interface Moment extends Highlights {
  frame: Frame;
  /** Counts footfalls. Without it the picture is at rest: everyone stands, and an ending is shown. */
  beat?: number;
}

const WALK = [1, 0, -1, 0] as const;
/** An animal's position is the middle of its body, this far above its feet. */
const FEET_BELOW = 8;
const BEES_IN_SWARM = 5;
const DUCK_LAP_STEPS = 240;

const landscapes = new Map<Look, Bitmap>();

/** All of a field that never changes and that nothing goes behind. */
export function drawBackground(field: Field, locale: Locale): Bitmap {
  const look = lookOf(field);
  const background = landscapeOf(look).clone();
  const ponds = field.obstacles
    .filter(({ kind }) => kind === 'pond')
    .map(({ x, y }) => ({ art: OBSTACLE_ART.pond, x, y }));
  for (const placed of [...farmOf(field, locale), scoreboardOf(locale), ...ponds]) {
    const { sprite, x, y } = stampOf(look, placed);
    background.stamp(sprite, x, y);
  }
  return background;
}

/** What goes on the background, from back to front. */
export function stampsOf(
  { field, stepsAllowed }: Script,
  { frame, beat, aimedColumn, hint }: Moment,
  locale: Locale,
): Stamp[] {
  const look = lookOf(field);
  const animals: [Species, Actor, number][] = [
    ...frame.sheep.map((sheep): [Species, Actor, number] => [sheep.lamb ? 'lamb' : 'sheep', sheep, sheep.id]),
  ];
  // At rest the dog looks to the player for its next order, unless it has gone to take its bow on the winning card.
  if (beat !== undefined) animals.push(['dog', frame.dog, 0]);
  else if (frame.sheepLeft > 0) animals.push(['dog', { ...frame.dog, facing: 'down' }, 0]);
  const upright = [
    ...field.obstacles.map(({ kind, x, y }) =>
      kind === 'pond' ? ducksOn({ x, y }, frame.step) : { art: OBSTACLE_ART[kind], x, y },
    ),
    ...animals.map(([species, actor, phase]) =>
      placeAnimal(field, species, actor, beat === undefined ? beat : beat + phase),
    ),
  ];
  return [
    ...(aimedColumn === undefined ? [] : [columnLane(aimedColumn)]),
    ...routeMarkers(frame.route),
    ...animals.flatMap(([species, { x, y }]) => (y < 0 ? [] : { art: shadowArt(species), x, y: y + FEET_BELOW })),
    ...upright.sort((a, b) => a.y - b.y),
    ...frame.bees.flatMap((swarm) => beesOf(swarm, frame.step, beat ?? 0)),
    ...(aimedColumn === undefined ? [] : columnLabels(field, aimedColumn)),
    ...(hint ? hintMarkers(hint) : []),
    ...readingsOf(frame, stepsAllowed, locale),
    ...(beat === undefined ? endingOf(frame, locale) : []),
  ].map((placed) => stampOf(look, placed));
}

/** `picture` must hold the background. */
export function drawMoment(picture: Bitmap, script: Script, moment: Moment, locale: Locale): void {
  for (const { sprite, x, y } of stampsOf(script, moment, locale)) picture.stamp(sprite, x, y);
}

function landscapeOf(look: Look): Bitmap {
  const landscape =
    landscapes.get(look) ??
    paintBitmap(paletteOf(look), PICTURE.width, PICTURE.height, (pen) => {
      pen.context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
      pen.context.translate(-VIEW.left, -VIEW.top);
      paintLandscape(pen, look);
    });
  landscapes.set(look, landscape);
  return landscape;
}

function placeAnimal({ gateX }: Field, species: Species, { x, y, facing, moving }: Actor, beat?: number): Placed {
  const stride = moving && beat !== undefined ? (WALK[beat % WALK.length] ?? 0) : 0;
  // Past the gate a sheep follows the lane to the barn door, smaller as it goes.
  const gone = Math.min(1, Math.max(0, y / (BARN_Y - FEET_BELOW)));
  return {
    art: animalArt(species, { facing, stride }, 1 - Math.round(gone * 4) / 10),
    x: x + (gateX - x) * gone,
    y: y + FEET_BELOW,
  };
}

function ducksOn({ x, y }: Point, step: number): Placed {
  const laps = step / DUCK_LAP_STEPS;
  return { art: ducksArt(wave(laps + 0.25) < 0), x: x + 14 * wave(laps), y: y + 2 };
}

function beesOf(swarm: Actor, step: number, beat: number): Placed[] {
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
