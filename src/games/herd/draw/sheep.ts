import { cloud, oval, type Pen, polygon } from '../../../sdk/drawing.ts';
import type { Pose } from './art.ts';
import { BLUE, BLUSH, CREAM, INK, LEG, SKIN, WHITE, WOOL_SHADE } from './colours.ts';

interface Build {
  wool: string;
  body: number;
  head: number;
  bow?: string;
}

const EWE: Build = { wool: CREAM, body: 1, head: 1 };
const LAMB: Build = { wool: WHITE, body: 0.7, head: 0.88, bow: BLUE };

/** The origin is on the ground under the middle of the animal. */
export function paintSheep(pen: Pen, { facing, stride }: Pose, lamb: boolean): void {
  const build = lamb ? LAMB : EWE;
  const body = (paint: () => void) => pen.at(0, 0, paint, { scale: build.body });
  const head = (x: number, y: number, paint: () => void) =>
    pen.at(x * build.body, y * build.body - (lamb ? 2 : 0), paint, { scale: build.head, turn: stride * 0.08 });
  const hop = Math.abs(stride) * (lamb ? 2.4 : 1.3);

  if (facing === 'left' || facing === 'right') {
    const paint = () => {
      body(() => {
        for (const [x, swing] of [
          [-4, -1],
          [7, 1],
          [-8, 1],
          [3, -1],
        ] as const) {
          pen.stick(LEG, 1.9, [x, -7], [x + swing * stride * 2.8, -1 - Math.max(0, swing * stride)]);
        }
        pen.solid(build.wool, oval(-15, -16 - hop + stride, 3));
        fleece(pen, build, -1, -14 - hop, 14, 10.5);
      });
      head(10, -17 - hop, () => profile(pen, build));
    };
    pen.at(0, 0, paint, { mirrored: facing === 'left' });
    return;
  }

  if (facing === 'up') head(0, -24.5 - hop, () => backOfHead(pen, build));
  body(() => {
    pen.bothSides((side) => pen.stick(LEG, 2.1, [4.6, -7], [4.6, -0.6 + side * stride * 1.6]));
    const y = (facing === 'up' ? -14 : -16) - hop;
    fleece(pen, build, stride * 0.5, y, 12.5, 11.5);
    if (facing === 'up') pen.solid(build.wool, cloud(stride * 2, y + 5, 3, 3.2, 5, 1.8));
  });
  if (facing === 'down') head(0, -13 - hop, () => face(pen, build));
}

function fleece(pen: Pen, build: Build, x: number, y: number, radiusX: number, radiusY: number): void {
  const outline = cloud(x, y, radiusX, radiusY, 10, 4.4);
  pen.solid(WOOL_SHADE, outline);
  pen.within(outline, () => pen.flat(build.wool, cloud(x - 0.6, y - 2.8, radiusX, radiusY, 10, 4.4)));
  pen.curve(WOOL_SHADE, 1.1, [x - 7, y - 3], [x - 5, y], [x - 2.5, y - 2.5]);
}

function ears(pen: Pen, showInside: boolean): void {
  pen.bothSides(() => {
    pen.solid(SKIN, oval(8, -1.2, 3.7, 1.8, 0.4));
    if (showInside) pen.flat(BLUSH, oval(8.4, -1, 2.2, 0.9, 0.4));
  });
}

function topknot(pen: Pen, build: Build, x: number): void {
  pen.solid(build.wool, cloud(x, -6, 5.8, 3.4, 6, 2.3));
  const { bow } = build;
  if (bow)
    pen.at(
      x + 2.5,
      -8.6,
      () => pen.solid(bow, polygon([-3.6, -2.4], [3.6, 2.4], [3.6, -2.4], [-3.6, 2.4]), oval(0, 0, 1.1)),
      { turn: 0.35 },
    );
}

/** Centred on the origin. */
export function paintSheepFace(pen: Pen): void {
  face(pen, EWE);
}

/** Lying down with its eyes shut. The origin is on the ground. */
export function paintSleepingSheep(pen: Pen): void {
  fleece(pen, EWE, -2, -9, 15, 10);
  pen.at(8, -7, () => face(pen, EWE, true), { turn: 0.2 });
}

function face(pen: Pen, build: Build, asleep = false): void {
  ears(pen, true);
  pen.solid(SKIN, oval(0, 0.8, 6.6, 6.2));
  pen.bothSides(() => {
    pen.flat(BLUSH, oval(4.3, 3.4, 1.6, 1.1));
    if (asleep) pen.curve(INK, 0.8, [1.6, 0.6], [2.9, 2.2], [4.2, 0.6]);
    else pen.flat(INK, oval(2.9, 0.7, 1.15, 1.45));
  });
  pen.flat(LEG, oval(0, 3.8, 1.3, 0.9));
  topknot(pen, build, 0);
}

function profile(pen: Pen, build: Build): void {
  pen.solid(SKIN, oval(0.5, 0.3, 6, 5.8), oval(3.6, 2.3, 4.4, 3.6));
  pen.flat(BLUSH, oval(1.2, 3.6, 1.8, 1.2));
  pen.flat(INK, oval(2.8, 0.3, 1.15, 1.45));
  pen.flat(LEG, oval(7, 1.8, 1.1, 0.9));
  pen.solid(SKIN, oval(-5.4, 0.2, 3.5, 1.8, -0.7));
  pen.flat(BLUSH, oval(-5.6, 0.4, 2, 0.8, -0.7));
  topknot(pen, build, -0.5);
}

function backOfHead(pen: Pen, build: Build): void {
  ears(pen, false);
  pen.solid(SKIN, oval(0, 0, 6));
  pen.at(0, 2.2, () => topknot(pen, build, 0));
}
