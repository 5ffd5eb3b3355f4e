/** How well the computer plays, whether the solo boards are equally hard, how many taps they take, and what a picture costs. */
import { createRng, type Rng } from '../src/base/rng.ts';
import { CELL_PX, emptySea, MARKERS, paintSea, paintShip, UNIT } from '../src/games/battleships/art.ts';
import {
  afloat,
  type Chart,
  fireAt,
  leads,
  misses,
  openCells,
  sunkShips,
  wounds,
} from '../src/games/battleships/chart.ts';
import { chooseShot } from '../src/games/battleships/computer.ts';
import { drawBoard } from '../src/games/battleships/draw.ts';
import {
  type Cell,
  cellsOf,
  liesAlongEdge,
  randomFleet,
  range,
  type Ship,
  SIZES,
  squareOf,
  touchesEdge,
} from '../src/games/battleships/fleet.ts';
import { aimedColumn, shortcuts } from '../src/games/battleships/keypad.ts';
import { fairOdds } from '../src/games/battleships/odds.ts';
import { drawReview } from '../src/games/battleships/review.ts';
import { SOLO_TURNS } from '../src/games/battleships/rules.ts';
import { DIFFICULTIES } from '../src/games/battleships/state.ts';
import { canvasLibrary, createCanvas } from '../src/render/canvas.ts';
import { Pen } from '../src/render/pen.ts';
import { medianMs, printTable } from './support/report.ts';

type Player = (chart: Chart, rng: Rng) => Cell;

const PLAYERS = {
  easy: (chart, rng) => chooseShot(chart, 'easy', rng),
  normal: (chart, rng) => chooseShot(chart, 'normal', rng),
  hard: (chart, rng) => chooseShot(chart, 'hard', rng),
  'plain density': (chart) => {
    const odds = fairOdds(chart);
    return odds.indexOf(Math.max(...odds));
  },
} satisfies Record<string, Player>;

/** Always follows up a hit, and finds the best square half the time. */
const goodPlayer: Player = (chart, rng) => rng.pick([PLAYERS.normal, PLAYERS.hard])(chart, rng);

const PLACEMENTS = {
  uniform: () => true,
  'every ship touching the edge': (ship: Ship) => touchesEdge(ship, 10),
  'every ship along the edge': (ship: Ship) => liesAlongEdge(ship, 10),
};

function sink(fleet: Ship[], empty: Chart, player: Player, rng: Rng): Chart {
  let chart = empty;
  while (afloat(chart).length > 0) chart = fireAt(fleet, chart, player(chart, rng));
  return chart;
}

function meanWithInterval(values: number[]): string {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return `${mean.toFixed(2)} ± ${(1.96 * Math.sqrt(variance / values.length)).toFixed(2)}`;
}

function strength(name: keyof typeof PLAYERS, placement: keyof typeof PLACEMENTS, games: number) {
  const [fleets, rng] = [createRng(placement), createRng(name)];
  const began = performance.now();
  const shots = range(games).map(
    () =>
      sink(randomFleet(10, fleets, PLACEMENTS[placement]), { size: 10, shots: [] }, PLAYERS[name], rng).shots.length,
  );
  const moveMs = (performance.now() - began) / shots.reduce((sum, count) => sum + count);
  return [name, placement, games, meanWithInterval(shots), moveMs.toFixed(3)];
}

/** Far more tangled than the computer's own: every ship close to sinking, and no miss to rule anything out. */
function slowestMoveMs(): number {
  const rng = createRng('tangled');
  const times = SIZES.flatMap((size) =>
    range(20).map(() => {
      const fleet = randomFleet(size, rng);
      const wounded = fleet.flatMap((ship) => rng.shuffled(cellsOf(ship, size)).slice(1));
      const cells = rng.shuffled(wounded).slice(rng.below(4));
      const chart = cells.reduce<Chart>((before, cell) => fireAt(fleet, before, cell), { size, shots: [] });
      return medianMs(3, () => PLAYERS.hard(chart, rng));
    }),
  );
  return Math.max(...times);
}

function soloOdds(games: number) {
  const rng = createRng('solo');
  return SIZES.map((size) => {
    const game = () => sink(randomFleet(size, rng), { size, shots: [] }, goodPlayer, rng);
    const missCounts = range(games).map(() => misses(game()).length);
    const winRate = (turns: number) => Math.round((100 * missCounts.filter((count) => count < turns).length) / games);
    return [size, ...DIFFICULTIES.map((each) => `${winRate(SOLO_TURNS[size][each])}% with ${SOLO_TURNS[size][each]}`)];
  });
}

/** The taps that it takes to fire at each square, by each design of the keys. */
const KEYS = {
  'Column, then row; ten shortcuts (release 1)': (chart: Chart) => {
    const offered = leads(chart).slice(0, 10);
    return (cell: Cell) => (offered.includes(cell) ? 1 : 2);
  },
  'Keypad alone': (chart: Chart) => keypadTaps(chart, []),
  'Keypad and two shortcuts': (chart: Chart) => keypadTaps(chart, shortcuts(chart)),
};

function keypadTaps(chart: Chart, offered: (Cell | null)[]) {
  const aimed = aimedColumn(chart, null);
  return (cell: Cell) => (offered.includes(cell) || squareOf(cell, chart.size).column === aimed ? 1 : 2);
}

/**
 * The player fires beside its hits, and anywhere when it has none, until the fleet is sunk. Among those squares it
 * picks at random: from the ones that take fewest taps if it is thrifty, and from all of them if not.
 */
function taps(keys: keyof typeof KEYS, isThrifty: boolean, games: number) {
  const means = SIZES.map((size) => {
    const [fleets, rng] = [createRng('fleets'), createRng('taps')];
    let [tapCount, shotCount] = [0, 0];
    const player: Player = (chart) => {
      const cost = KEYS[keys](chart);
      const wanted = leads(chart).length > 0 ? leads(chart) : openCells(chart);
      const quick = wanted.filter((cell) => cost(cell) === 1);
      const cell = rng.pick(isThrifty && quick.length > 0 ? quick : wanted);
      tapCount += cost(cell);
      return cell;
    };
    for (const _ of range(games))
      shotCount += sink(randomFleet(size, fleets), { size, shots: [] }, player, rng).shots.length;
    return `${(tapCount / games).toFixed(1)} (${(shotCount / games).toFixed(1)})`;
  });
  return [keys, isThrifty ? 'fewest taps' : 'ignores taps', ...means];
}

/** The same art drawn afresh, less the small roster and the sights, which favours the canvas. */
function drawOnCanvas(chart: Chart): Uint8Array {
  const { width, height } = emptySea(chart.size);
  const cellPx = CELL_PX[chart.size];
  const canvas = createCanvas(width, height);
  const pen = new Pen(canvas.getContext('2d'));
  const centredOn = (column: number, row: number, turn: number, paint: () => void) =>
    pen.at((column + 0.5) * cellPx, (row + 0.5) * cellPx, paint, { turn, scale: cellPx / UNIT });
  const mark = (marker: keyof typeof MARKERS, cells: Cell[]) => {
    for (const { column, row } of cells.map((cell) => squareOf(cell, chart.size))) {
      centredOn(column, row, 0, () => MARKERS[marker](pen));
    }
  };

  paintSea(pen, chart.size);
  for (const ship of sunkShips(chart)) {
    const { column, row, length, across } = ship;
    const paint = () => paintShip(pen, length, 'sunk');
    if (across) centredOn(column + (length - 1) / 2, row, 0, paint);
    else centredOn(column, row + (length - 1) / 2, -Math.PI / 2, paint);
    mark('hole', cellsOf(ship, chart.size));
  }
  mark('miss', misses(chart));
  mark('hit', wounds(chart));
  return canvas.toBuffer('image/png');
}

function pictures() {
  const rng = createRng('picture');
  const ships = randomFleet(10, rng);
  const whole = sink(ships, { size: 10, shots: [] }, PLAYERS.normal, rng);
  const chart = { ...whole, shots: whole.shots.slice(0, 40) };
  const measure = (name: string, runs: number, draw: () => Uint8Array) => ({
    name,
    kilobytes: draw().length / 1000,
    ms: medianMs(runs, draw),
  });
  const canvas = measure(`10×10 board on a canvas (${canvasLibrary()}), toBuffer`, 41, () => drawOnCanvas(chart));
  const indexed = measure('10×10 board, indexed', 401, () => drawBoard({ chart, ships: [] }).bytes);
  const review = measure(
    `Review GIF of ${whole.shots.length} shots`,
    5,
    () => drawReview({ chart: whole, ships, locale: 'en' }).bytes,
  );
  indexed.name += ` (${(canvas.ms / indexed.ms).toFixed(1)}× faster)`;
  return [canvas, indexed, review].map(({ name, ms, kilobytes }) => [name, ms.toFixed(2), kilobytes.toFixed(1)]);
}

printTable(
  ['Keys', 'Among equal squares', ...SIZES.map((size) => `Taps (shots) on ${size}×${size}`)],
  [true, false].flatMap((isThrifty) =>
    (Object.keys(KEYS) as (keyof typeof KEYS)[]).map((keys) => taps(keys, isThrifty, 500)),
  ),
);
printTable(['Picture', 'Median ms', 'KB'], pictures());
printTable(
  ['Player', 'Fleets on 10×10', 'Games', 'Shots to win (95% interval)', 'ms a move'],
  [
    strength('easy', 'uniform', 10_000),
    strength('normal', 'uniform', 10_000),
    strength('hard', 'uniform', 10_000),
    strength('hard', 'every ship touching the edge', 500),
    strength('plain density', 'every ship touching the edge', 500),
    strength('hard', 'every ship along the edge', 500),
    strength('plain density', 'every ship along the edge', 500),
  ],
);
console.log(`Slowest hard move on tangled charts: ${slowestMoveMs().toFixed(1)} ms.\n`);
printTable(['Solo size', ...DIFFICULTIES.map((each) => `A good player’s wins, ${each}`)], soloOdds(1000));
