// How hard /herd is. `npx tsx bench/herd-levels.ts [starts]`
import type { Square } from '../src/base/grid.ts';
import { createRng } from '../src/base/rng.ts';
import { centreOf, distance, openSquares } from '../src/games/herd/field.ts';
import { generatePuzzle } from '../src/games/herd/generate.ts';
import { dealPuzzle, LEVELS, type Puzzle } from '../src/games/herd/levels.ts';
import { centreOfFlock, type Position, STEPS_PER_SECOND } from '../src/games/herd/position.ts';
import { DEFAULT_SETTINGS } from '../src/games/herd/settings.ts';
import { isOver, runOrder } from '../src/games/herd/simulation.ts';
import { placeBehind, suggestSquare } from '../src/games/herd/solver.ts';
import { median, printTable } from './support/report.ts';

const STARTS = Number(process.argv[2] ?? 200);
const GENERATED_LEVELS = [4, 7, 14];
const GENERATED_STARTS = Math.ceil(STARTS / 10);

type Player = (puzzle: Puzzle, position: Position) => Square;

const rng = createRng('random player');
const random: Player = ({ field }) => rng.pick(openSquares(field));
const solver: Player = (puzzle, start) => suggestSquare({ ...puzzle, start });
/** Heads for the square behind the middle of the flock, whatever is in the way. */
const simple: Player = ({ field }, { sheep }) => {
  const place = placeBehind(field, centreOfFlock(sheep));
  return openSquares(field).reduce((a, b) => (distance(centreOf(b), place) < distance(centreOf(a), place) ? b : a));
};

/** CPU time, which a busy machine distorts less than the clock's. */
function timed<T>(work: () => T): { result: T; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

function play(puzzle: Puzzle, player: Player) {
  let position = puzzle.start;
  let orders = 0;
  for (; !isOver(puzzle, position); orders++) position = runOrder(puzzle, position, [player(puzzle, position)]);
  return {
    won: position.sheep.length === 0,
    orders,
    secondsLeft: (puzzle.stepsAllowed - position.step) / STEPS_PER_SECOND,
  };
}

const percent = (count: number, total: number) => `${((100 * count) / total).toFixed(1)}%`;
const winRate = (puzzles: Puzzle[], player: Player) =>
  percent(puzzles.filter((puzzle) => play(puzzle, player).won).length, puzzles.length);

const designed = LEVELS.map((level, index) => {
  const puzzles = Array.from({ length: STARTS }, (_, start) =>
    dealPuzzle(level, DEFAULT_SETTINGS, createRng(`bench ${index} ${start}`)),
  );
  const solved = timed(() => puzzles.map((puzzle) => play(puzzle, solver)));
  const blind = timed(() => puzzles.map((puzzle) => play(puzzle, random)));
  const msPerOrder = ({ result, ms }: typeof solved) =>
    (ms / result.reduce((sum, game) => sum + game.orders, 0)).toFixed(1);
  const wins = solved.result.filter((game) => game.won);
  return [
    index + 1,
    percent(wins.length, STARTS),
    percent(wins.filter(({ orders }) => orders >= 6 && orders <= 20).length, STARTS),
    median(wins.map((game) => game.orders)),
    median(wins.map((game) => game.secondsLeft)).toFixed(1),
    winRate(puzzles, simple),
    percent(blind.result.filter((game) => game.won).length, STARTS),
    msPerOrder(solved),
    msPerOrder(blind),
  ];
});
printTable(
  [
    `Level, ${STARTS} starts each`,
    'Solver wins',
    'in 6 to 20 orders',
    'Median orders',
    'Median s left',
    'Simple player wins',
    'Random wins',
    'Hint, ms',
    'Order, ms',
  ],
  designed,
);

const generated = GENERATED_LEVELS.map((level) => {
  const made = Array.from({ length: GENERATED_STARTS }, (_, start) => {
    const seed = `bench ${level} ${start}`;
    return timed(() => generatePuzzle({ level, fieldSeed: seed, flockSeed: seed, settings: DEFAULT_SETTINGS }));
  });
  const puzzles = made.map(({ result }) => result);
  const costs = made.map(({ ms }) => Math.round(ms));
  const seconds = median(puzzles.map((puzzle) => puzzle.stepsAllowed / STEPS_PER_SECOND));
  return [level, seconds, winRate(puzzles, simple), winRate(puzzles, random), median(costs), Math.max(...costs)];
});
printTable(
  [
    `Level, ${GENERATED_STARTS} fields each`,
    'Median s allowed',
    'Simple player wins',
    'Random wins',
    'Median ms to make',
    'Longest ms',
  ],
  generated,
);
