import { afloat, type Chart, sunkShips, wounds } from './chart.ts';
import { type Cell, cellsOf, positions, type Ship, type Size } from './fleet.ts';

/** A way of placing ships that an opponent may have. */
interface Habit {
  /** How likely it is before the first shot. */
  prior: number;
  /** How much it favours a position. Only ratios matter. */
  liking(ship: Ship, size: Size): number;
}

/** One position of a ship, and its chance under each habit. */
interface Berth {
  ship: Ship;
  cells: Cell[];
  chances: number[];
}

/** A set of the chart's wounds, a bit for each. There are twelve at most. */
type WoundSet = number;

/** The positions still open to a ship, by the wounds they would explain. */
type Candidates = Map<WoundSet, Berth[]>;

/** The chance that one ship covers just these wounds. */
interface Share {
  covered: WoundSet;
  chance: number;
}

/** Indexed by a set of wounds: the chance that some ships cover just those, and no miss or wreck. */
type Coverage = number[];

/** A miss or a wreck. Every bit is set, so it swallows any wounds it is joined with. */
const BLOCKED = -1;

/**
 * Makes a function that gives each square's chance of hiding a ship, or 0 where it has been shot.
 *
 * Each wound must belong to exactly one ship afloat, which untangles ships that touch. Otherwise ships are taken
 * to lie independently: a small error, which turns billions of fleets into hundreds of positions.
 * Each habit counts by how well it explains the chart, misses and wrecks included.
 */
export function createOdds(habits: readonly Habit[]): (chart: Chart) => Float64Array {
  const berthsOf = rememberBerths(habits);

  return (chart) => {
    const { size } = chart;
    const { marks, woundCount } = survey(chart);
    const allWounds = (1 << woundCount) - 1;
    const lengths = afloat(chart);
    // Every other ship afloat has an intact square too. On a tangled chart this rules out most positions early.
    const mostIntact = lengths.reduce((sum, length) => sum + length - 1, 1) - woundCount;
    const ships = lengths.map((length) => candidatesAmong(berthsOf(length, size), marks, mostIntact));
    const wrecks = sunkShips(chart).map((ship) => berthsOf(ship.length, size).find((berth) => isAt(berth, ship)));
    const odds = new Float64Array(size * size);
    let evidence = 0;

    const weights = habits.map(({ prior }, habit) => {
      const belief = wrecks.reduce((chance, wreck) => chance * (wreck?.chances[habit] ?? 0), prior);
      const shares = ships.map((candidates) => sharesOf(candidates, habit));
      const first = runningCoverage(shares, allWounds);
      const last = runningCoverage(shares.slice(1).reverse(), allWounds);
      evidence += belief * (first[ships.length]?.[allWounds] ?? 0);
      // A position counts as much as the ships before and after it can explain the wounds it leaves over.
      return (ship: number, covered: WoundSet) =>
        belief * chanceTogether(allWounds ^ covered, first[ship] ?? [], last[ships.length - 1 - ship] ?? []);
    });

    ships.forEach((candidates, ship) => {
      for (const [covered, berths] of candidates) {
        const byHabit = weights.map((weight) => weight(ship, covered) / evidence);
        addBerths(odds, berths, byHabit);
      }
    });
    for (const { cell } of chart.shots) odds[cell] = 0;
    return odds;
  };
}

/** For a fleet placed at random. */
export const fairOdds = createOdds([{ prior: 1, liking: () => 1 }]);

function rememberBerths(habits: readonly Habit[]): (length: number, size: Size) => Berth[] {
  const known: Record<Size, Berth[][]> = { 6: [], 8: [], 10: [] };
  const list = (length: number, size: Size) => {
    const ships = positions(length, size);
    const total = ({ liking }: Habit) => ships.reduce((sum, ship) => sum + liking(ship, size), 0);
    const scaled = habits.map((habit) => ({ ...habit, total: total(habit) }));
    return ships.map((ship) => ({
      ship,
      cells: cellsOf(ship, size),
      chances: scaled.map(({ liking, total }) => liking(ship, size) / total),
    }));
  };
  return (length, size) => (known[size][length] ??= list(length, size));
}

function isAt({ ship }: Berth, { column, row, across }: Ship): boolean {
  return ship.column === column && ship.row === row && ship.across === across;
}

/** Marks each square as 0 if it is open, `BLOCKED`, or the bit of its wound. */
function survey(chart: Chart): { marks: Int32Array; woundCount: number } {
  const marks = new Int32Array(chart.size ** 2);
  const cells = wounds(chart);
  for (const { cell } of chart.shots) marks[cell] = BLOCKED;
  for (const [bit, cell] of cells.entries()) marks[cell] = 1 << bit;
  return { marks, woundCount: cells.length };
}

function candidatesAmong(berths: Berth[], marks: Int32Array, mostIntact: number): Candidates {
  const candidates: Candidates = new Map();
  for (const berth of berths) {
    let covered = 0;
    let intact = 0;
    for (const cell of berth.cells) {
      covered |= marks[cell] ?? BLOCKED;
      if (marks[cell] === 0) intact++;
    }
    // A ship hit all along its length would have been reported sunk.
    if (covered === BLOCKED || intact === 0 || intact > mostIntact) continue;
    const alike = candidates.get(covered);
    if (alike) alike.push(berth);
    else candidates.set(covered, [berth]);
  }
  return candidates;
}

function sharesOf(candidates: Candidates, habit: number): Share[] {
  const shares: Share[] = [];
  for (const [covered, berths] of candidates) {
    let chance = 0;
    for (const berth of berths) chance += berth.chances[habit] ?? 0;
    shares.push({ covered, chance });
  }
  return shares;
}

/** The coverage of no ships, of the first, of the first two, and so on. */
function runningCoverage(ships: Share[][], allWounds: WoundSet): Coverage[] {
  let coverage: Coverage = [1];
  const running = [coverage];
  for (const shares of ships) {
    const next: Coverage = Array(allWounds + 1).fill(0);
    for (let taken = 0; taken < coverage.length; taken++) {
      const soFar = coverage[taken];
      if (!soFar) continue;
      for (const { covered, chance } of shares) {
        if (!(taken & covered)) next[taken | covered] = (next[taken | covered] ?? 0) + soFar * chance;
      }
    }
    coverage = next;
    running.push(next);
  }
  return running;
}

/** The chance that two groups of ships share out exactly these wounds. */
function chanceTogether(wanted: WoundSet, one: Coverage, other: Coverage): number {
  let chance = 0;
  // Counts down through the subsets of `wanted`.
  for (let part = wanted; ; part = (part - 1) & wanted) {
    chance += (one[part] ?? 0) * (other[wanted ^ part] ?? 0);
    if (part === 0) return chance;
  }
}

function addBerths(odds: Float64Array, berths: Berth[], weightByHabit: number[]): void {
  for (const { cells, chances } of berths) {
    let chance = 0;
    for (let habit = 0; habit < chances.length; habit++) chance += (chances[habit] ?? 0) * (weightByHabit[habit] ?? 0);
    for (const cell of cells) odds[cell] = (odds[cell] ?? 0) + chance;
  }
}
