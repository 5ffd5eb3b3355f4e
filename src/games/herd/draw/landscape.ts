import { blob, box, oval, type Pen, polygon, star } from '../../../sdk/drawing.ts';
import { columnName, createRng, type Rng } from '../../../sdk/pure.ts';
import { centreOf, FIELD_HEIGHT, FIELD_WIDTH, GRID, SQUARE_SIZE, SQUARES } from '../field.ts';
import { VIEW } from './art.ts';
import { CREAM, GOLD, INK, WHITE } from './colours.ts';
import { paintFenceAcross, paintFenceDown } from './fences.ts';
import type { Look } from './looks.ts';
import { paintFlower } from './obstacles.ts';

/** Where the column letters and row numbers are. */
export const LABELS = { x: -31, y: FIELD_HEIGHT + 32 } as const;

const HORIZON = -40;
const WIDTH = VIEW.right - VIEW.left;

/** All that is the same in every field of one look. */
export function paintLandscape(pen: Pen, look: Look): void {
  const rng = createRng(look.id);
  paintSky(pen, look, rng);
  paintHills(pen, look);
  pen.flat(
    look.verge,
    box(VIEW.left, HORIZON + 8, WIDTH, VIEW.bottom - HORIZON),
    oval(60, HORIZON + 10, 170, 12),
    oval(340, HORIZON + 10, 150, 10),
  );
  paintGrass(pen, look, rng);
  for (const x of [-4, FIELD_WIDTH + 4]) pen.at(x, 12, () => paintFenceDown(pen, look, FIELD_HEIGHT));
  pen.at(-4, FIELD_HEIGHT + 14, () => paintFenceAcross(pen, look, FIELD_WIDTH + 8));
  for (let y = 25; y < FIELD_HEIGHT; y += 37) paintLitter(pen, look, rng, FIELD_WIDTH + 15, y);
}

export function paintLabels(pen: Pen): void {
  for (let column = 0; column < GRID.columns; column++) {
    paintLabel(pen, columnName(column), centreOf({ column, row: 0 }).x, LABELS.y);
  }
  for (let row = 0; row < GRID.rows; row++) paintLabel(pen, `${row + 1}`, LABELS.x, centreOf({ column: 0, row }).y);
}

function paintLabel(pen: Pen, text: string, x: number, y: number): void {
  pen.flat(CREAM, box(x - 18, y - 15, 36, 30, 11));
  pen.write(text, x, y, 27, INK);
}

function paintSky(pen: Pen, look: Look, rng: Rng): void {
  const { context } = pen;
  const gradient = context.createLinearGradient(0, VIEW.top, 0, HORIZON - 8);
  gradient.addColorStop(0, look.sky[0]);
  gradient.addColorStop(1, look.sky[1]);
  context.fillStyle = gradient;
  context.fillRect(VIEW.left, VIEW.top, WIDTH, -VIEW.top);

  if (look.litter === 'sparks') {
    for (let x = VIEW.left + 6; x < VIEW.right; x += 17)
      pen.flat(CREAM, star(x, VIEW.top + 3 + rng.below(46), 1.4 + rng.next() * 1.6, 4));
    pen.within(oval(540, -67, 11), () => pen.edge(CREAM, 8, oval(545, -70, 13.5)));
    return;
  }
  pen.faintly(0.4, () => pen.flat(CREAM, oval(540, -65, 16)));
  pen.flat(GOLD, oval(540, -65, 11));
  for (const [x, y] of [
    [100, -70],
    [-8, -64],
    [262, -64],
    [392, -66],
  ] as const) {
    pen.flat(WHITE, box(x - 18, y - 4, 38, 8, 4), oval(x - 5, y - 4, 7), oval(x + 6, y - 3, 5.5));
  }
}

function paintHills(pen: Pen, { skyline, hills: [far, near] }: Look): void {
  for (const [x, height] of [
    [-20, 26],
    [45, 34],
    [150, 28],
    [215, 35],
    [300, 27],
    [375, 34],
    [465, 30],
    [570, 20],
  ] as const) {
    if (skyline === 'downs') {
      pen.flat(far, oval(x, HORIZON + 14, 66, height + 4));
      continue;
    }
    const top = HORIZON - height;
    const peak = polygon([x - 62, HORIZON + 8], [x, top], [x + 62, HORIZON + 8]);
    pen.flat(far, peak);
    pen.within(peak, () =>
      pen.flat(
        CREAM,
        polygon(
          [x - 20, top],
          [x - 13, top + 11],
          [x - 5, top + 8],
          [x, top + 13],
          [x + 6, top + 8],
          [x + 13, top + 11],
          [x + 20, top],
        ),
      ),
    );
  }
  for (const x of [0, 170, 350, 520]) pen.flat(near, oval(x, HORIZON + 12, 115, 24));
}

function paintGrass(pen: Pen, look: Look, rng: Rng): void {
  pen.flat(look.grass[0], box(-4, -6, FIELD_WIDTH + 8, FIELD_HEIGHT + 16));
  for (const square of SQUARES) {
    const [left, top] = [square.column * SQUARE_SIZE, square.row * SQUARE_SIZE];
    if ((square.column + square.row) % 2 === 1) pen.flat(look.grass[1], box(left, top, SQUARE_SIZE, SQUARE_SIZE));
    const spot = (): [number, number] => [left + 7 + rng.below(36), top + 10 + rng.below(34)];
    if (rng.next() < 0.65) paintTuft(pen, look, ...spot());
    if (rng.next() < 0.4) paintLitter(pen, look, rng, ...spot());
  }
}

function paintTuft(pen: Pen, look: Look, x: number, y: number): void {
  for (const lean of [-1, 0, 1])
    pen.line(look.verge, 1.2, [x + lean * 1.8, y], [x + lean * 3.4, y - 5 + Math.abs(lean) * 1.5]);
}

export function paintLitter(pen: Pen, look: Look, rng: Rng, x: number, y: number): void {
  const colour = rng.pick(look.petals);
  if (look.litter === 'daisies') paintFlower(pen, x, y, colour);
  else if (look.litter === 'leaves') {
    const leaf = () => pen.flat(colour, blob([-4.5, 0], [-4.5, 0], [0, -4], [4.5, 0], [4.5, 0], [0, 4]));
    pen.at(x, y, leaf, { turn: rng.next() * Math.PI });
  } else if (look.litter === 'sparks' && colour === look.petals[0]) {
    pen.faintly(0.2, () => pen.flat(CREAM, oval(x, y, 4.5)));
    pen.flat(colour, oval(x, y, 1.6));
  } else {
    for (const lean of [-3, 0.5, 3.5]) {
      pen.line(look.verge, 1, [x, y + 3], [x + lean, y - 3]);
      pen.flat(colour, oval(x + lean, y - 5 + Math.abs(lean) / 2, 1.4, 3, lean / 12));
    }
  }
}
