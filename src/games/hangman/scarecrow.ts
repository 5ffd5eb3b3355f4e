import type { Context } from '../../render/canvas.ts';
import { box, filled, inked, oval, path, placed, stroked } from '../../render/shapes.ts';
import { theme } from '../../render/theme.ts';

/** In the order that misses add them: one for each of the most lives a game can have. */
export const PARTS = [
  'head',
  'body',
  'scarf',
  'hat',
  'leftArm',
  'rightArm',
  'leftLeg',
  'crow',
  'secondCrow',
  'rightLeg',
] as const;

export type Part = (typeof PARTS)[number];
export type Mood = 'calm' | 'worried' | 'asleep' | 'cheering';

/** How far each limb is swung out from hanging straight down, in radians. */
const POSES = {
  calm: { arm: 1.25, leg: 0.12 },
  worried: { arm: 1.25, leg: 0.12 },
  asleep: { arm: 0.5, leg: 0.04 },
  cheering: { arm: 2.2, leg: 0.5 },
};

/** The origin is the middle of its face. The crows are left to the caller, who knows where they can perch. */
export function paintScarecrow(context: Context, parts: readonly Part[], mood: Mood): void {
  const { arm, leg } = POSES[mood];
  if (parts.includes('leftLeg')) placed(context, -11, 80, leg, () => paintLimb(context, theme.seaDark, 36));
  if (parts.includes('rightLeg')) placed(context, 11, 80, -leg, () => paintLimb(context, theme.seaDark, 36));
  if (parts.includes('leftArm')) placed(context, -17, 41, arm, () => paintLimb(context, theme.red, 42));
  if (parts.includes('rightArm')) placed(context, 17, 41, -arm, () => paintLimb(context, theme.red, 42));
  if (parts.includes('body')) paintBody(context);
  if (parts.includes('scarf')) paintScarf(context);
  placed(context, 0, 0, mood === 'asleep' ? 0.16 : 0, () => {
    if (parts.includes('head')) paintHead(context, mood);
    if (parts.includes('hat')) paintHat(context);
  });
}

/** Facing left, with the origin between its feet. */
export function paintCrow(context: Context): void {
  stroked(path(context, [-3, -8], [-3, 0]), theme.ink, 2);
  stroked(path(context, [5, -8], [5, 0]), theme.ink, 2);
  filled(path(context, [-16, -31], [-29, -25], [-16, -21]), theme.orange);
  filled(path(context, [4, -22], [27, -24], [22, -6, 4, -6]), theme.ink);
  filled(oval(context, 1, -16, 14, 11), theme.ink);
  filled(oval(context, -8, -26, 10), theme.ink);
  filled(oval(context, -10, -27, 4), theme.white);
  filled(oval(context, -11, -27, 2), theme.ink);
}

function paintLimb(context: Context, colour: string, length: number): void {
  placed(context, 0, length, 0, () => {
    inked(path(context, [-7, -3], [-13, 12], [-4, 8], [0, 17], [4, 8], [13, 12], [7, -3]), theme.gold);
  });
  inked(box(context, -9, 0, 18, length, 3), colour);
}

function paintBody(context: Context): void {
  inked(box(context, -23, 26, 46, 58, 12), theme.red);
  inked(
    path(context, [-13, 50], [13, 50], [13, 62], [23, 65], [23, 88], [-23, 88], [-23, 65], [-13, 62], [-13, 50]),
    theme.seaDark,
  );
  for (const x of [-6, 6]) filled(oval(context, x, 57, 3), theme.gold);
  filled(box(context, 3, 70, 12, 11, 1), theme.pink);
}

function paintScarf(context: Context): void {
  inked(path(context, [8, 32], [19, 57], [32, 50], [19, 29]), theme.gold);
  inked(box(context, -25, 22, 50, 15, 7), theme.gold);
}

function paintHead(context: Context, mood: Mood): void {
  // The gathered top of the sack, which the hat hides.
  inked(path(context, [-5, -24], [-12, -39], [0, -36], [12, -39], [5, -24]), theme.sand);
  inked(oval(context, 0, 0, 31, 28), theme.sand);
  for (const side of [-1, 1]) {
    const x = side * 12;
    filled(oval(context, side * 20, 9, 5, 4), theme.pink);
    if (mood === 'asleep') stroked(path(context, [x - 5, -1], [x, 5, x + 5, -1]), theme.ink, 3);
    else if (mood === 'cheering') stroked(path(context, [x - 5, 1], [x, -8, x + 5, 1]), theme.ink, 3);
    else filled(oval(context, x, -1, 4, 5), theme.ink);
    if (mood === 'worried') stroked(path(context, [side * 8, -12], [side * 17, -9]), theme.ink, 2);
  }
  filled(path(context, [0, 1], [5, 9], [-5, 9]), theme.orange);
  if (mood === 'calm') stroked(path(context, [-9, 14], [0, 23, 9, 14]), theme.ink, 3);
  if (mood === 'worried') stroked(path(context, [-7, 19], [0, 13, 7, 19]), theme.ink, 3);
  if (mood === 'asleep') filled(oval(context, 0, 18, 4), theme.ink);
  if (mood === 'cheering') filled(path(context, [-11, 12], [0, 36, 11, 12]), theme.ink);
}

function paintHat(context: Context): void {
  inked(path(context, [-23, -22], [-20, -46, 0, -46], [20, -46, 23, -22]), theme.plum);
  stroked(path(context, [-17, -30], [17, -30]), theme.gold, 5);
  inked(box(context, -42, -26, 84, 10, 5), theme.plum);
}
