import { box, oval, type Pen, path, theme } from '../../sdk/drawing.ts';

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
export function paintScarecrow(pen: Pen, parts: readonly Part[], mood: Mood): void {
  const { arm, leg } = POSES[mood];
  if (parts.includes('leftLeg')) pen.at(-11, 80, () => paintLimb(pen, theme.seaDark, 36), { turn: leg });
  if (parts.includes('rightLeg')) pen.at(11, 80, () => paintLimb(pen, theme.seaDark, 36), { turn: -leg });
  if (parts.includes('leftArm')) pen.at(-17, 41, () => paintLimb(pen, theme.red, 42), { turn: arm });
  if (parts.includes('rightArm')) pen.at(17, 41, () => paintLimb(pen, theme.red, 42), { turn: -arm });
  if (parts.includes('body')) paintBody(pen);
  if (parts.includes('scarf')) paintScarf(pen);
  pen.at(
    0,
    0,
    () => {
      if (parts.includes('head')) paintHead(pen, mood);
      if (parts.includes('hat')) paintHat(pen);
    },
    { turn: mood === 'asleep' ? 0.16 : 0 },
  );
}

/** Facing left, with the origin between its feet. */
export function paintCrow(pen: Pen): void {
  pen.edge(theme.ink, 2, path([-3, -8], [-3, 0]));
  pen.edge(theme.ink, 2, path([5, -8], [5, 0]));
  pen.flat(theme.orange, path([-16, -31], [-29, -25], [-16, -21]));
  pen.flat(theme.ink, path([4, -22], [27, -24], [22, -6, 4, -6]));
  pen.flat(theme.ink, oval(1, -16, 14, 11));
  pen.flat(theme.ink, oval(-8, -26, 10));
  pen.flat(theme.white, oval(-10, -27, 4));
  pen.flat(theme.ink, oval(-11, -27, 2));
}

function paintLimb(pen: Pen, colour: string, length: number): void {
  pen.at(0, length, () => {
    pen.inked(theme.gold, path([-7, -3], [-13, 12], [-4, 8], [0, 17], [4, 8], [13, 12], [7, -3]));
  });
  pen.inked(colour, box(-9, 0, 18, length, 3));
}

function paintBody(pen: Pen): void {
  pen.inked(theme.red, box(-23, 26, 46, 58, 12));
  pen.inked(
    theme.seaDark,
    path([-13, 50], [13, 50], [13, 62], [23, 65], [23, 88], [-23, 88], [-23, 65], [-13, 62], [-13, 50]),
  );
  for (const x of [-6, 6]) pen.flat(theme.gold, oval(x, 57, 3));
  pen.flat(theme.pink, box(3, 70, 12, 11, 1));
}

function paintScarf(pen: Pen): void {
  pen.inked(theme.gold, path([8, 32], [19, 57], [32, 50], [19, 29]));
  pen.inked(theme.gold, box(-25, 22, 50, 15, 7));
}

function paintHead(pen: Pen, mood: Mood): void {
  // The gathered top of the sack, which the hat hides.
  pen.inked(theme.sand, path([-5, -24], [-12, -39], [0, -36], [12, -39], [5, -24]));
  pen.inked(theme.sand, oval(0, 0, 31, 28));
  for (const side of [-1, 1]) {
    const x = side * 12;
    pen.flat(theme.pink, oval(side * 20, 9, 5, 4));
    if (mood === 'asleep') pen.edge(theme.ink, 3, path([x - 5, -1], [x, 5, x + 5, -1]));
    else if (mood === 'cheering') pen.edge(theme.ink, 3, path([x - 5, 1], [x, -8, x + 5, 1]));
    else pen.flat(theme.ink, oval(x, -1, 4, 5));
    if (mood === 'worried') pen.edge(theme.ink, 2, path([side * 8, -12], [side * 17, -9]));
  }
  pen.flat(theme.orange, path([0, 1], [5, 9], [-5, 9]));
  if (mood === 'calm') pen.edge(theme.ink, 3, path([-9, 14], [0, 23, 9, 14]));
  if (mood === 'worried') pen.edge(theme.ink, 3, path([-7, 19], [0, 13, 7, 19]));
  if (mood === 'asleep') pen.flat(theme.ink, oval(0, 18, 4));
  if (mood === 'cheering') pen.flat(theme.ink, path([-11, 12], [0, 36, 11, 12]));
}

function paintHat(pen: Pen): void {
  pen.inked(theme.plum, path([-23, -22], [-20, -46, 0, -46], [20, -46, 23, -22]));
  pen.edge(theme.gold, 5, path([-17, -30], [17, -30]));
  pen.inked(theme.plum, box(-42, -26, 84, 10, 5));
}
