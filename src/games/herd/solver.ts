import { defineTask } from '../../sdk/drawing.ts';
import type { Square } from '../../sdk/pure.ts';
import {
  centreOf,
  distance,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  type Field,
  openSquares,
  type Point,
  SQUARE_SIZE,
} from './field.ts';
import type { Order } from './film.ts';
import type { Puzzle } from './levels.ts';
import { centreOfFlock, type Position } from './position.ts';
import { isOver, runOrder } from './simulation.ts';

/** Squares further than this from every sheep, or from the dog, are seldom worth trying. */
const SHEEP_REACH = 150;
const DOG_REACH = 260;
/** Sheep this near the hindmost are driven along with it. */
const REAR_GROUP_RADIUS = 110;
const DRIVING_DISTANCE = 80;

/** What a position costs, for each step spent, each sheep left and each unit of distance. Found by simulation. */
const COST = { step: 0.5, sheep: 3, sheepToGate: 0.05, hindmostToGate: 1, dogToPlace: 0.2, win: -1000 };

/** Tries each likely square from the puzzle's start, and picks the one that leaves the best position. */
export function suggestSquare(puzzle: Puzzle): Square {
  const { field, start } = puzzle;
  const inReach = openSquares(field).filter((square) => distance(centreOf(square), start.dog) <= DOG_REACH);
  const nearSheep = inReach.filter((square) =>
    start.sheep.some((sheep) => distance(centreOf(square), sheep) <= SHEEP_REACH),
  );
  return (nearSheep.length > 0 ? nearSheep : inReach)
    .map((square) => ({ square, cost: costOf(field, runOrder(puzzle, start, [square])) }))
    .reduce((best, trial) => (trial.cost < best.cost ? trial : best)).square;
}

/** Plays the puzzle out by taking every hint. */
export function solve(puzzle: Puzzle): { orders: Order[]; end: Position } {
  const orders: Order[] = [];
  let end = puzzle.start;
  while (!isOver(puzzle, end)) {
    const path = [suggestSquare({ ...puzzle, start: end })];
    orders.push({ path });
    end = runOrder(puzzle, end, path);
  }
  return { orders, end };
}

export const hintTask = defineTask(import.meta.url, suggestSquare);
export const solveTask = defineTask(import.meta.url, solve);

/** Low when little time is spent, every sheep is near the gate, and the dog is behind the last of them. */
function costOf(field: Field, { step, dog, sheep }: Position): number {
  if (sheep.length === 0) return COST.step * step + COST.win;
  const gate = { x: field.gateX, y: 0 };
  const hindmost = sheep.reduce((a, b) => (distance(b, gate) > distance(a, gate) ? b : a));
  const rear = centreOfFlock(sheep.filter((one) => distance(one, hindmost) < REAR_GROUP_RADIUS));
  return (
    COST.step * step +
    sheep.reduce((sum, one) => sum + COST.sheep + COST.sheepToGate * distance(one, gate), 0) +
    COST.hindmostToGate * distance(hindmost, gate) +
    COST.dogToPlace * distance(dog, placeBehind(field, rear))
  );
}

/** Where a dog stands to push a sheep at this point towards the gate. */
export function placeBehind({ gateX }: Field, sheep: Point): Point {
  const stretch = 1 + DRIVING_DISTANCE / distance(sheep, { x: gateX, y: 0 });
  const margin = SQUARE_SIZE / 2;
  return {
    x: Math.max(margin, Math.min(FIELD_WIDTH - margin, gateX + (sheep.x - gateX) * stretch)),
    y: Math.min(FIELD_HEIGHT - margin, sheep.y * stretch),
  };
}
