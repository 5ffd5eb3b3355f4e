import { ANIMAL_RADIUS, distance, type Field, type Obstacle, type Point } from './field.ts';

const DIAGONAL = Math.sqrt(0.5);
const COMPASS: Point[] = [
  { x: 1, y: 0 },
  { x: DIAGONAL, y: DIAGONAL },
  { x: 0, y: 1 },
  { x: -DIAGONAL, y: DIAGONAL },
  { x: -1, y: 0 },
  { x: -DIAGONAL, y: -DIAGONAL },
  { x: 0, y: -1 },
  { x: DIAGONAL, y: -DIAGONAL },
];
/** An octagon's corners must be 1.083 radii out for its sides to clear the circle. */
const CORNER_RATIO = 1.1;

/** The turning points of the dog's shortest run round the obstacles, ending with `to`. */
export function findRoute(field: Field, from: Point, to: Point): Point[] {
  const isClear = (a: Point, b: Point) => field.obstacles.every((obstacle) => !blocks(obstacle, a, b));
  if (isClear(from, to)) return [to];

  // A* over the corners of an octagon round each obstacle.
  const open = [to, ...field.obstacles.flatMap(cornersOf)].map((point) => ({
    point,
    length: isClear(from, point) ? distance(from, point) : Number.POSITIVE_INFINITY,
    remaining: distance(point, to),
    route: [point],
  }));
  for (;;) {
    const nearest = open.reduce((a, b) => (b.length + b.remaining < a.length + a.remaining ? b : a));
    if (nearest.point === to) return nearest.route;
    open.splice(open.indexOf(nearest), 1);
    for (const next of open) {
      const length = nearest.length + distance(nearest.point, next.point);
      if (length >= next.length || !isClear(nearest.point, next.point)) continue;
      next.length = length;
      next.route = [...nearest.route, next.point];
    }
  }
}

function cornersOf({ x, y, radius }: Obstacle): Point[] {
  const reach = (radius + ANIMAL_RADIUS) * CORNER_RATIO;
  return COMPASS.map((direction) => ({ x: x + direction.x * reach, y: y + direction.y * reach }));
}

function blocks(obstacle: Obstacle, from: Point, to: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((obstacle.x - from.x) * dx + (obstacle.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return distance(obstacle, { x: from.x + dx * share, y: from.y + dy * share }) < obstacle.radius + ANIMAL_RADIUS;
}
