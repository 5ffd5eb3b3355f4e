import type { Rng } from '../../sdk/pure.ts';
import { type Chart, leads, openCells, openNeighbours, wounds } from './chart.ts';
import { type Cell, liesAlongEdge, type Size, touchesEdge } from './fleet.ts';
import { createOdds } from './odds.ts';
import type { Difficulty } from './state.ts';

/** The computer's next shot. A chart holds only what the shots so far have shown, so it cannot cheat. */
export function chooseShot(chart: Chart, difficulty: Difficulty, rng: Rng): Cell {
  const choices = STRATEGIES[difficulty](chart);
  return rng.pick(choices.length > 0 ? choices : openCells(chart));
}

/** Each gives the squares it likes best, or none to fire at random. */
const STRATEGIES: Record<Difficulty, (chart: Chart) => Cell[]> = {
  easy: besideLastHit,
  normal: leads,
  hard: likeliest,
};

/** Follows a hit up, but forgets it at the first miss. */
function besideLastHit(chart: Chart): Cell[] {
  const last = chart.shots.at(-1);
  return last?.hit && !last.sank ? openNeighbours(chart, last.cell) : [];
}

/** People hide ships by the edge, where a random fleet is thinnest. A habit need not hold for every ship. */
const EXCEPTION = 0.02;
const waryOdds = createOdds([
  { prior: 0.95, liking: () => 1 },
  { prior: 0.04, liking: (ship, size) => (touchesEdge(ship, size) ? 1 : EXCEPTION) },
  { prior: 0.01, liking: (ship, size) => (liesAlongEdge(ship, size) ? 1 : EXCEPTION) },
]);

const PARITY_BONUS = 1.3;
/** Mirror-image squares differ only by rounding, and should tie so that games differ. */
const TIE = 1 - 1e-9;

function likeliest(chart: Chart): Cell[] {
  const odds = waryOdds(chart);
  const open = openCells(chart).filter((cell) => odds[cell]);
  const favoured = wounds(chart).length === 0 ? colourToFinish(open, chart.size) : null;
  const worth = open.map((cell) => (odds[cell] ?? 0) * (colourOf(cell, chart.size) === favoured ? PARITY_BONUS : 1));
  const best = Math.max(...worth);
  return open.filter((_, index) => (worth[index] ?? 0) >= best * TIE);
}

function colourOf(cell: Cell, size: Size): number {
  return (cell + Math.floor(cell / size)) % 2;
}

/** Every ship covers both colours of a chessboard, so searching one colour finds them all. */
function colourToFinish(open: Cell[], size: Size): number | null {
  const dark = open.filter((cell) => colourOf(cell, size) === 1).length;
  const light = open.length - dark;
  if (dark === light) return null;
  return dark < light ? 1 : 0;
}
