import { box, oval, polygon, star } from '../../../sdk/drawing.ts';
import { columnName, type Square, squareName } from '../../../sdk/pure.ts';
import { centreOf, distance, FIELD_HEIGHT, type Field, openSquares, type Point } from '../field.ts';
import type { Art, Placed } from './art.ts';
import { CREAM, GOLD, INK, RED, WHITE } from './colours.ts';
import { LABELS } from './landscape.ts';

const PRINT_GAP = 17;
const PRINT_DIRECTIONS = 16;

const FLAG: Art = {
  key: 'flag',
  bounds: [-14, -28, 20, 9],
  paint(pen) {
    pen.edge(WHITE, 2.2, oval(0, 0, 12, 6.5));
    pen.solid(RED, polygon([1, -25], [16, -19.5], [1, -14]));
    pen.stick(CREAM, 1.6, [0, 0], [0, -25]);
  },
};

const COLUMN: Art = {
  key: 'column',
  bounds: [-28, -2, 28, FIELD_HEIGHT + 2],
  paint(pen) {
    const lane = box(-24, 1, 48, FIELD_HEIGHT - 2, 9);
    pen.faintly(0.38, () => pen.flat(CREAM, lane));
    pen.context.setLineDash([9, 7]);
    pen.edge(INK, 2.2, lane);
  },
};

const TARGET: Art = {
  key: 'target',
  bounds: [-28, -28, 28, 28],
  paint(pen) {
    pen.edge(INK, 6, box(-23, -23, 46, 46, 10));
    pen.edge(GOLD, 3.6, box(-23, -23, 46, 46, 10));
    pen.solid(GOLD, star(0, 1, 13));
  },
};

/** Paw prints up to a flag. They are counted back from the flag, so they stay put as the dog runs over them. */
export function routeMarkers(route: readonly Point[]): Placed[] {
  const [end, ...earlier] = route.toReversed();
  if (!end) return [];
  const prints: Placed[] = [];
  let to = end;
  let along = PRINT_GAP * 1.3;
  for (const from of earlier) {
    const length = distance(from, to);
    const turns = Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);
    for (; along < length; along += PRINT_GAP) {
      const art = printArt(Math.round(turns * PRINT_DIRECTIONS), prints.length % 2 === 0 ? 3 : -3);
      prints.push({ art, x: to.x + ((from.x - to.x) * along) / length, y: to.y + ((from.y - to.y) * along) / length });
    }
    along -= length;
    to = from;
  }
  return [...prints, { art: FLAG, x: end.x, y: end.y }];
}

function printArt(direction: number, aside: number): Art {
  return {
    key: `print ${direction} ${aside}`,
    bounds: [-9, -9, 9, 9],
    paint(pen) {
      const toes = [oval(3.2, aside, 1.35), oval(1.9, aside - 3, 1.35), oval(1.9, aside + 3, 1.35)];
      const turn = (2 * Math.PI * direction) / PRINT_DIRECTIONS;
      pen.at(0, 0, () => pen.flat(WHITE, oval(-1.4, aside, 2.4, 2.8), ...toes), { turn });
    },
  };
}

/** A dashed lane, to go under the animals. */
export function columnLane(column: number): Placed {
  return { art: COLUMN, x: centreOf({ column, row: 0 }).x, y: 0 };
}

/** The name of each square the dog can be sent to, and the column's letter picked out. */
export function columnLabels(field: Field, column: number): Placed[] {
  const { x } = centreOf({ column, row: 0 });
  const squares = openSquares(field).filter((square) => square.column === column);
  return [
    ...squares.map((square) => ({ art: nameArt(squareName(square)), ...centreOf(square) })),
    { art: tagArt(columnName(column)), x, y: LABELS.y },
  ];
}

/** A framed star, with the square's letter and number picked out. */
export function hintMarkers(square: Square): Placed[] {
  const { x, y } = centreOf(square);
  return [
    { art: TARGET, x, y },
    { art: tagArt(columnName(square.column)), x, y: LABELS.y },
    { art: tagArt(`${square.row + 1}`), x: LABELS.x, y },
  ];
}

function nameArt(name: string): Art {
  const halfWidth = 5 + 6 * name.length;
  return {
    key: `name ${name}`,
    bounds: [-25, -13, 25, 13],
    paint(pen) {
      pen.flat(INK, box(-halfWidth, -11, 2 * halfWidth, 22, 9));
      pen.write(name, 0, 0, 20, CREAM);
    },
  };
}

function tagArt(text: string): Art {
  return {
    key: `tag ${text}`,
    bounds: [-21, -18, 21, 18],
    paint(pen) {
      pen.flat(INK, box(-19.5, -16.5, 39, 33, 12));
      pen.write(text, 0, 0, 28, GOLD);
    },
  };
}
