import { type Bitmap, paintBitmap, type Stamp } from '../../../sdk/drawing.ts';
import type { Locale, Square } from '../../../sdk/pure.ts';
import type { Field } from '../field.ts';
import type { Actor, Frame, Stage } from '../film.ts';
import { PICTURE, PIXELS_PER_UNIT, stampOf, VIEW } from './art.ts';
import { endingOf } from './endings.ts';
import { farmOf } from './farm.ts';
import { figuresOf, pondsOf } from './figures.ts';
import { paintLabels, paintLandscape } from './landscape.ts';
import { type Look, lookOf, paletteOf } from './looks.ts';
import { columnLabels, columnLane, hintMarkers, routeMarkers } from './markers.ts';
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

const landscapes = new Map<Look, Bitmap>();

/** All of a field that never changes and that nothing goes behind. */
export function drawBackground(field: Field, locale: Locale): Bitmap {
  const look = lookOf(field);
  const background = landscapeOf(look).clone();
  for (const placed of [...farmOf(field, locale), scoreboardOf(locale), ...pondsOf(field)]) {
    const { sprite, x, y } = stampOf(look, placed);
    background.stamp(sprite, x, y);
  }
  return background;
}

/** What goes on the background, from back to front. */
export function stampsOf(
  { field, stepsAllowed }: Stage,
  { frame, beat, aimedColumn, hint }: Moment,
  locale: Locale,
): Stamp[] {
  const look = lookOf(field);
  // At rest the dog looks to the player for its next order, unless it has gone to take its bow on the winning card.
  const running = [frame.dog, ...(frame.otherDogs ?? [])];
  const resting = frame.sheepLeft > 0 ? running.map((dog): Actor => ({ ...dog, facing: 'down' })) : [];
  const dogs = beat === undefined ? resting : running;
  return [
    ...(aimedColumn === undefined ? [] : [columnLane(aimedColumn)]),
    ...routeMarkers(frame.route),
    ...figuresOf(field, { ...frame, dogs }, beat),
    ...(aimedColumn === undefined ? [] : columnLabels(field, aimedColumn)),
    ...(hint ? hintMarkers(hint) : []),
    ...readingsOf(frame, stepsAllowed, locale),
    ...(beat === undefined ? endingOf(frame, locale) : []),
  ].map((placed) => stampOf(look, placed));
}

function landscapeOf(look: Look): Bitmap {
  const landscape =
    landscapes.get(look) ??
    paintBitmap(paletteOf(look), PICTURE.width, PICTURE.height, (pen) => {
      pen.context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
      pen.context.translate(-VIEW.left, -VIEW.top);
      paintLandscape(pen, look);
      paintLabels(pen);
    });
  landscapes.set(look, landscape);
  return landscape;
}
