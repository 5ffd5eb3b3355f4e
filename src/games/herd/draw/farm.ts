import { blob, box, oval, type Pen, polygon } from '../../../sdk/drawing.ts';
import { createRng, type Locale } from '../../../sdk/pure.ts';
import { FIELD_WIDTH, type Field, GATE_WIDTH } from '../field.ts';
import { fieldName } from '../text.ts';
import { type Art, type Placed, VIEW } from './art.ts';
import { CREAM, GOLD, INK, LEG, SAND, WOOD, WOOD_DARK } from './colours.ts';
import { paintFenceAcross, paintPost } from './fences.ts';
import { paintLitter } from './landscape.ts';
import type { Look } from './looks.ts';
import { paintTree } from './obstacles.ts';

/** Where the lane meets the barn door. */
export const BARN_Y = -28;

const POST_X = GATE_WIDTH / 2 + 3;
const REACH = VIEW.right;

/** The origin is the middle of the gate. It reaches the picture's edges wherever the gate is. */
const FARM: Art = { key: 'farm', bounds: [-REACH, -80, REACH, 35], paint: paintFarm };

/** The top fence, the gate and all beyond them. */
export function farmOf({ gateX, name }: Field, locale: Locale): Placed[] {
  return [
    { art: FARM, x: gateX, y: 0 },
    { art: signArt(fieldName(name, locale), locale), x: gateX + (gateX > FIELD_WIDTH / 2 ? -150 : 150), y: -32 },
  ];
}

function paintFarm(pen: Pen, look: Look): void {
  const rng = createRng('farm');
  pen.bothSides((side) => {
    for (const x of side === 1 ? [80, 245, 275, 370] : [76, 106, 212, 300, 330]) {
      pen.at(x, -36 + rng.below(6), () => paintTree(pen, look), { scale: 0.42 + rng.next() * 0.14 });
    }
    for (let x = 62; x < REACH; x += 23) paintLitter(pen, look, rng, x, -21 - rng.below(6));
  });
  pen.flat(SAND, blob([-15, -40], [15, -40], [20, -20], [42, 0], [30, 22], [0, 30], [-30, 22], [-42, 0], [-20, -20]));
  for (const y of [-8, 5]) pen.line(WOOD, 3.4, [-9, y + 7], [0, y], [9, y + 7]);
  pen.at(0, BARN_Y, () => paintBarn(pen, look));
  pen.bothSides(() => {
    pen.at(POST_X + 2, -1, () => paintFenceAcross(pen, look, REACH));
    paintGateLeaf(pen);
    paintPost(pen, POST_X, 1, 27);
    pen.solid(GOLD, oval(POST_X, -28, 3.4));
  });
}

/** Swung open, away from the field. */
function paintGateLeaf(pen: Pen): void {
  const [near, far] = [POST_X, POST_X + 17];
  for (const height of [5, 12, 19]) pen.stick(WOOD, 2, [near, -height], [far, -height - 15]);
  pen.stick(WOOD, 2.6, [far, -17], [far, -37]);
}

function paintBarn(pen: Pen, look: Look): void {
  const eaves = [
    [-31, -20],
    [-21, -37],
    [0, -46],
    [21, -37],
    [31, -20],
  ] as const;
  const front = polygon([-28, 0], [-28, -22], ...eaves.slice(1, -1), [28, -22], [28, 0]);
  pen.solid(look.barn, front);
  pen.within(front, () => {
    for (let x = -21; x <= 21; x += 7) pen.faintly(0.25, () => pen.line(INK, 0.9, [x, -48], [x, 0]));
  });
  pen.stick(CREAM, 3.4, ...eaves);
  pen.within(box(-20, -30, 40, 30), () => {
    pen.solid(CREAM, box(-16, -26, 32, 40, 11));
    pen.flat(LEG, box(-13, -23, 26, 40, 9));
    pen.flat(GOLD, oval(-8, 1, 9, 5), oval(7, 1, 10, 3.5));
  });
  pen.solid(GOLD, oval(0, -35, 3.6));
}

function signArt(name: string, locale: Locale): Art {
  const size = Math.min(14, 190 / name.length);
  return {
    key: `sign ${name} ${locale}`,
    bounds: [-56, -14, 56, 18],
    paint(pen) {
      for (const x of [-36, 36]) pen.stick(WOOD_DARK, 3, [x, 0], [x, 14]);
      pen.solid(SAND, box(-53, -11, 106, 20, 5));
      pen.write(name, 0, -1, size, INK, 100, locale);
    },
  };
}
