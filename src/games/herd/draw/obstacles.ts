import { blob, box, type Corner, cloud, oval, type Pen } from '../../../sdk/drawing.ts';
import { OBSTACLE_RADIUS, type ObstacleKind } from '../field.ts';
import type { Art } from './art.ts';
import {
  BLUE,
  BLUE_DARK,
  BLUSH,
  CREAM,
  GOLD,
  GREEN,
  ICE,
  INK,
  ORANGE,
  RED,
  SAND,
  STONE,
  STONE_DARK,
  WHITE,
  WOOD_DARK,
} from './colours.ts';
import { paintShadow } from './creatures.ts';
import type { Look } from './looks.ts';

/** The origin of each is the middle of the circle that animals keep out of. */
export const OBSTACLE_ART: Record<ObstacleKind, Art> = {
  tree: { key: 'tree', bounds: [-33, -48, 33, 28], paint: paintTree },
  rock: { key: 'rock', bounds: [-26, -22, 26, 22], paint: paintRock },
  hay: { key: 'hay', bounds: [-26, -28, 26, 24], paint: paintHay },
  pond: { key: 'pond', bounds: [-54, -56, 54, 52], paint: paintPond },
};

export function paintTree(pen: Pen, look: Look): void {
  paintShadow(pen, look.shade, 0, 17, 27, 10);
  pen.solid(WOOD_DARK, blob([-4, -6], [4, -6], [4, 14], [11, 21], [0, 21], [-11, 21], [-4, 14]));
  if (look.tree === 'pine') paintBoughs(pen, look);
  else paintCrown(pen, look);
}

function paintCrown(pen: Pen, { leaves: [dark, middle, light], tree }: Look): void {
  const crown = cloud(0, -17, 30, 26, 10, 10);
  pen.solid(dark, crown);
  pen.within(crown, () => {
    pen.flat(middle, cloud(-2, -23, 29, 24, 10, 9));
    pen.flat(light, cloud(-8, -30, 15, 10, 7, 5));
  });
  const spots: Corner[] = [
    [-18, -14],
    [-4, -8],
    [13, -4],
    [19, -19],
    [4, -20],
    [11, -32],
    [-12, -1],
  ];
  for (const [x, y] of spots) {
    if (tree === 'blossom') paintFlower(pen, x, y, WHITE);
    else {
      pen.solid(RED, oval(x, y, 2.5));
      pen.flat(CREAM, oval(x - 0.8, y - 0.8, 0.7));
    }
  }
}

function paintBoughs(pen: Pen, { leaves: [dark, middle, light] }: Look): void {
  for (const [y, reach] of [
    [13, 27],
    [-2, 22],
    [-17, 16],
  ] as const) {
    const tip: Corner = [0, y - 28];
    const bough = blob(
      tip,
      tip,
      [reach * 0.4, y - 14],
      [reach + 3, y],
      [reach / 2, y + 1],
      [0, y + 4],
      [-reach / 2, y + 1],
      [-reach - 3, y],
      [-reach * 0.4, y - 14],
    );
    pen.solid(dark, bough);
    pen.within(bough, () => {
      pen.flat(middle, cloud(-6, y - 16, reach, 15, 9, 5));
      pen.line(light, 2.4, [-3, y - 19], [-reach * 0.55, y - 7]);
    });
  }
}

export function paintFlower(pen: Pen, x: number, y: number, colour: string): void {
  pen.flat(colour, cloud(x, y, 3.3, 3.3, 5, 1.45));
  pen.flat(colour === GOLD ? WOOD_DARK : GOLD, oval(x, y, 1.15));
}

function paintRock(pen: Pen, look: Look): void {
  paintShadow(pen, look.shade, 0, 13, 25, 8);
  const boulder = blob([-21, 16], [-20, 0], [-13, -17], [4, -21], [16, -11], [21, 6], [19, 16], [0, 17]);
  pen.solid(STONE_DARK, boulder);
  pen.within(boulder, () => {
    pen.flat(STONE, blob([-24, 10], [-20, -24], [12, -24], [13, -2], [4, 10]));
    pen.flat(GREEN, cloud(-9, -16, 12, 7, 7, 3.4));
  });
  pen.line(STONE_DARK, 1.2, [2, -8], [-1, -2], [2, 2]);
  pen.solid(STONE, blob([9, 19], [11, 8], [21, 9], [24, 19]));
  pen.stick(CREAM, 2, [-15, 13], [-15, 17]);
  pen.solid(RED, blob([-21, 13], [-19, 7], [-11, 7], [-9, 13]));
  pen.flat(WHITE, oval(-16.5, 10, 1), oval(-13, 10.8, 0.8));
}

function paintHay(pen: Pen, look: Look): void {
  paintShadow(pen, look.shade, 0, 14, 26, 9);
  for (const [x, y] of [
    [-11.5, 9],
    [11.5, 10],
    [0, -8],
  ] as const)
    pen.at(x, y, () => paintBale(pen));
  for (const x of [-20, -14, 3, 17]) pen.line(GOLD, 1.3, [x, 22], [x * 1.16 + 2, 20.5]);
  for (const x of [-3, 0, 4]) pen.line(GOLD, 1.3, [x, -18], [x * 2, -24]);
}

function paintBale(pen: Pen): void {
  const bale = box(-11, -11, 22, 19, 3.5);
  pen.solid(GOLD, bale);
  pen.within(bale, () => {
    pen.faintly(0.5, () => pen.flat(WHITE, box(-12, -12, 24, 7)));
    for (const [x, y] of [
      [-9, -1],
      [-2, 1],
      [4, -2],
      [-7, 4],
      [3, 5],
    ] as const)
      pen.line(ORANGE, 0.9, [x, y], [x + 5, y]);
    for (const x of [-5, 5]) pen.line(WOOD_DARK, 1.2, [x, -12], [x, 9]);
  });
}

function paintPond(pen: Pen, look: Look): void {
  const shore = (radius: number) =>
    blob(
      ...[1.1, 1.06, 0.98, 1.04, 1.1, 1.06, 1.1, 1, 0.96, 1.08].map((wobble, index): Corner => {
        const angle = (index * Math.PI) / 5;
        return [radius * wobble * Math.cos(angle), radius * wobble * Math.sin(angle)];
      }),
    );
  const water = shore(OBSTACLE_RADIUS.pond - 3);
  pen.flat(SAND, shore(OBSTACLE_RADIUS.pond + 3));
  pen.solid(BLUE_DARK, water);
  pen.within(water, () => pen.at(1, 7, () => pen.flat(BLUE, water)));
  for (const [x, y] of [
    [-24, -16],
    [6, -24],
    [14, 16],
    [-4, 32],
  ] as const) {
    pen.curve(ICE, 1.3, [x, y], [x + 5, y + 3], [x + 10, y]);
  }
  pen.solid(GREEN, oval(-21, 23, 7, 4));
  pen.solid(BLUSH, cloud(-21, 20, 3.4, 2.8, 5, 1.6));
  for (const [x, y, lean] of [
    [29, -25, -2],
    [35, -20, 1],
    [39, -14, 5],
  ] as const) {
    pen.line(look.shade, 1.5, [x, y], [x + lean, y - 22]);
    pen.line(INK, 4.6, [x + lean * 0.6, y - 13], [x + lean * 0.9, y - 19]);
    pen.line(WOOD_DARK, 2.8, [x + lean * 0.6, y - 13], [x + lean * 0.9, y - 19]);
  }
  pen.solid(STONE, oval(-39, -20, 5.5, 4));
  pen.solid(STONE, oval(-33, -27, 3.8, 3));
}
