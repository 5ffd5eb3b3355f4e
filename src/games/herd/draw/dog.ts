import { blob, oval, type Pen } from '../../../sdk/drawing.ts';
import type { Pose } from './art.ts';
import { BLUSH, COAT, INK, RED, SHEEN, WHITE, WOOD } from './colours.ts';

/** A border collie in a scarf. The origin is on the ground under its middle. */
export function paintDog(pen: Pen, { facing, stride, scarf = RED }: Pose): void {
  if (facing === 'down') fromFront(pen, stride, scarf);
  else if (facing === 'up') fromBehind(pen, stride, scarf);
  else pen.at(0, 0, () => fromSide(pen, stride, scarf), { mirrored: facing === 'left' });
}

function leg(pen: Pen, x: number, reach: number, lift: number): void {
  pen.stick(COAT, 3.2, [x, -9], [x + reach, -1.4 - lift]);
  pen.line(WHITE, 3.2, [x + reach * 0.7, -3.6 - lift * 0.7], [x + reach, -1.4 - lift]);
}

/** Grows upwards from the origin. */
function tail(pen: Pen, x: number, y: number, turn: number): void {
  const plume = blob([-1.5, 2], [-5.5, -6], [-2.5, -12], [1.5, -15], [1.5, -15], [3.2, -7], [2, 2]);
  const paint = () => {
    pen.solid(COAT, plume);
    pen.within(plume, () => pen.flat(WHITE, oval(0, -13, 6, 5.5)));
  };
  pen.at(x, y, paint, { turn });
}

/** One ear is pricked and the other flops. */
function ears(pen: Pen, showInside: boolean): void {
  pen.solid(COAT, blob([-9.5, -1], [-10, -9], [-8, -14.5], [-3, -9], [-1, -4]));
  if (showInside) pen.flat(BLUSH, blob([-8, -4], [-8, -12], [-4, -6]));
  pen.solid(COAT, blob([2, -5], [5, -11], [12, -10], [14, -1.5], [9, -2]));
}

function eye(pen: Pen, x: number, y: number): void {
  pen.flat(WOOD, oval(x + 0.3, y - 3.7, 1.4, 0.9));
  pen.flat(WHITE, oval(x, y, 2.3, 2.5));
  pen.flat(INK, oval(x, y + 0.1, 1.6, 1.9));
  pen.flat(WHITE, oval(x - 0.5, y - 0.7, 0.65));
}

function fromFront(pen: Pen, stride: number, scarf: string): void {
  const hop = Math.abs(stride) * 1.5;
  tail(pen, 5, -12 - hop, 1 + stride * 0.35);
  pen.solid(COAT, oval(0, -11 - hop, 8, 7.5));
  pen.bothSides((side) => leg(pen, 4, 0, side * stride * 1.8));
  pen.flat(WHITE, oval(0, -10 - hop, 4.4, 5));
  pen.solid(
    scarf,
    blob([-9, -18 - hop], [9, -18 - hop], [7, -12 - hop], [0, -7 - hop], [0, -7 - hop], [-7, -12 - hop]),
  );
  const head = () => {
    ears(pen, true);
    const skull = oval(0, 0, 9.6, 8.2);
    pen.solid(COAT, skull);
    pen.within(skull, () => pen.flat(WHITE, oval(0, -2, 1.6, 8), oval(0, 5, 5.6, 4)));
    pen.bothSides(() => eye(pen, 4.7, -0.6));
    pen.flat(INK, oval(0, 6, 2.6, 1.4), oval(0, 2.7, 2, 1.4));
    pen.flat(BLUSH, oval(0, 7.6, 1.7, 2.1));
  };
  pen.at(0, -23 - hop, head, { turn: stride * 0.09 });
}

function fromBehind(pen: Pen, stride: number, scarf: string): void {
  const hop = Math.abs(stride) * 1.5;
  pen.bothSides((side) => leg(pen, 4.6, 0, side * stride * 1.8));
  pen.solid(COAT, oval(0, -12.5 - hop, 7.8, 8.5));
  pen.solid(scarf, oval(0, -19 - hop, 7.6, 3.4));
  const head = () => {
    ears(pen, false);
    pen.solid(COAT, oval(0, 0, 9, 7.2));
    pen.flat(SHEEN, oval(0, -2, 6, 3.6));
    pen.flat(WHITE, oval(0, -4.4, 1.6, 2.8));
  };
  pen.at(0, -26 - hop, head, { turn: stride * 0.09, mirrored: true });
  tail(pen, 0, -8 - hop, stride === 0 ? 1.2 : stride * 0.9);
}

function fromSide(pen: Pen, stride: number, scarf: string): void {
  const hop = Math.abs(stride) * 1.5;
  tail(pen, -11, -14 - hop, -0.7 - stride * 0.35);
  leg(pen, -5.5, -stride * 3, hop);
  leg(pen, 7.5, stride * 3, hop);
  const trunk = oval(-1, -12.5 - hop, 12, 6.2);
  pen.solid(COAT, trunk);
  leg(pen, -9, -stride * 5, hop / 2);
  leg(pen, 4, stride * 5, hop / 2);
  pen.flat(COAT, trunk);
  pen.within(trunk, () => {
    pen.flat(SHEEN, oval(-3, -17 - hop, 7, 2));
    pen.flat(WHITE, oval(9, -12 - hop, 6, 8));
  });
  pen.solid(scarf, blob([0, -21 - hop], [14, -17 - hop], [10, -9 - hop], [10, -9 - hop], [3, -13 - hop]));
  const head = () => {
    pen.solid(COAT, blob([-1, -5], [1, -15], [6, -5]));
    pen.solid(BLUSH, oval(6.4, 7, 1.5, 2.2, 0.4));
    const skull = oval(0, 0, 8.2, 7.5);
    const muzzle = oval(7, 2.8, 5.2, 3.2);
    pen.solid(COAT, skull, muzzle);
    pen.within(skull, () => pen.flat(WHITE, oval(8.5, -2, 3, 7), oval(4, 6, 5.5, 3.6)));
    pen.flat(WHITE, muzzle);
    pen.flat(INK, oval(11.4, 1.4, 1.9, 1.5));
    pen.curve(INK, 0.8, [4, 3.8], [6, 5.4], [9, 4.6]);
    eye(pen, 2.8, -1);
    pen.solid(COAT, blob([-1, -7], [-6, -11], [-12, -6 - 2 * hop], [-9, 1 - 2 * hop], [-4, -3]));
  };
  pen.at(9, -22.5 - hop, head, { turn: stride * 0.07 });
}
