import type { GridSize, Square } from '../../sdk/pure.ts';

/** In field units, from the top left corner. */
export interface Point {
  x: number;
  y: number;
}

export const GRID: GridSize = { columns: 8, rows: 10 };
export const SQUARE_SIZE = 50;
export const FIELD_WIDTH = GRID.columns * SQUARE_SIZE;
export const FIELD_HEIGHT = GRID.rows * SQUARE_SIZE;
export const GATE_WIDTH = 70;
/** How near the middle of a dog or sheep can come to a fence or an obstacle. */
export const ANIMAL_RADIUS = 8;

/** Every obstacle is round, so animals slide past it and there is no nook to get stuck in. */
export const OBSTACLE_RADIUS = { tree: 24, rock: 19, hay: 21, pond: 46 } as const;
export type ObstacleKind = keyof typeof OBSTACLE_RADIUS;

export interface Obstacle extends Point {
  kind: ObstacleKind;
  radius: number;
}

/** Bees that drift to and fro around a point, over any obstacle. */
export interface Swarm extends Point {
  reach: Point;
  /** How many steps a swing there and back takes, across and down. */
  period: Point;
}

export const PLANTS = [
  'clover',
  'thistle',
  'foxglove',
  'bramble',
  'buttercup',
  'heather',
  'honey',
  'poppy',
  'nettle',
] as const;
export const PLACES = ['hill', 'bottom', 'lea', 'paddock', 'down', 'acre', 'green', 'bank'] as const;

interface GeneratedName {
  plant: (typeof PLANTS)[number];
  place: (typeof PLACES)[number];
}

/** Keys of the catalogue in text.ts. They are stored with games, as looks are, so they never change. */
export type FieldName = 'homeMeadow' | 'duckPond' | 'highPasture' | GeneratedName;
export type LookId = 'spring' | 'autumn' | 'twilight' | 'high summer' | 'lavender';

export interface Field {
  name: FieldName;
  look: LookId;
  /** The middle of the gate, which is in the top fence. */
  gateX: number;
  obstacles: Obstacle[];
  swarms: Swarm[];
}

/** Generated fields have bees, so they get the two looks that are in flower. One name always gets the same one. */
export function generatedLook({ plant, place }: GeneratedName): LookId {
  const sum = [...plant, ...place].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return sum % 2 === 0 ? 'high summer' : 'lavender';
}

export function centreOf({ column, row }: Square): Point {
  return { x: (column + 0.5) * SQUARE_SIZE, y: (row + 0.5) * SQUARE_SIZE };
}

/** The nearest square, for a point off the field. */
export function squareAt({ x, y }: Point): Square {
  const index = (value: number, count: number) => Math.min(count - 1, Math.max(0, Math.floor(value / SQUARE_SIZE)));
  return { column: index(x, GRID.columns), row: index(y, GRID.rows) };
}

/** Not `Math.hypot`, whose last digit may differ between machines. */
export function distance(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** A pond covers four squares, of which the one given is the top left. The rest cover one. */
export function placeObstacle(kind: ObstacleKind, square: Square): Obstacle {
  const { x, y } = centreOf(square);
  const offset = kind === 'pond' ? SQUARE_SIZE / 2 : 0;
  return { kind, x: x + offset, y: y + offset, radius: OBSTACLE_RADIUS[kind] };
}

export function obstacleOn(field: Field, square: Square): Obstacle | undefined {
  const centre = centreOf(square);
  return field.obstacles.find((obstacle) => distance(obstacle, centre) < obstacle.radius + ANIMAL_RADIUS);
}

export const SQUARES: readonly Square[] = Array.from({ length: GRID.columns * GRID.rows }, (_, index) => ({
  column: index % GRID.columns,
  row: Math.floor(index / GRID.columns),
}));

export function openSquares(field: Field): Square[] {
  return SQUARES.filter((square) => !obstacleOn(field, square));
}

/** The fields of levels 1 to 3. */
export const MAPS: readonly [Field, Field, Field] = [
  {
    name: 'homeMeadow',
    look: 'spring',
    gateX: 200,
    obstacles: [placeObstacle('tree', { column: 5, row: 3 })],
    swarms: [],
  },
  {
    name: 'duckPond',
    look: 'autumn',
    gateX: 300,
    obstacles: [
      placeObstacle('pond', { column: 1, row: 2 }),
      placeObstacle('tree', { column: 4, row: 4 }),
      placeObstacle('hay', { column: 6, row: 6 }),
      placeObstacle('rock', { column: 1, row: 6 }),
    ],
    swarms: [],
  },
  {
    name: 'highPasture',
    look: 'twilight',
    gateX: 100,
    obstacles: [
      placeObstacle('rock', { column: 2, row: 2 }),
      placeObstacle('pond', { column: 5, row: 1 }),
      placeObstacle('tree', { column: 4, row: 5 }),
      placeObstacle('rock', { column: 1, row: 5 }),
    ],
    swarms: [],
  },
];
