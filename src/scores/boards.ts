/** How each kind of board adds up and sorts. Which boards exist is up to the games. */
import { SetupError } from '../base/host.ts';
import type { Instant } from '../base/time.ts';
import type { Board, BoardKind, Tally } from '../sdk/boards.ts';
import type { Mark } from '../sdk/rules.ts';
import { ascending, descending } from '../store/sort-key.ts';
import { defineText } from '../text/catalogue.ts';

const text = defineText('overall', { title: 'Overall', description: 'Points over all games' });

export const overall: Board = {
  id: 'overall',
  kind: 'points',
  title: text.phrase('title'),
  description: text.phrase('description'),
};

/** As many as Discord lists in a menu. */
export const MAX_BOARDS = 25;
const RUNS_TO_QUALIFY = 3;

/** Every board on offer, in the order that menus list them. */
export class Boards {
  readonly all: readonly Board[];

  constructor(others: readonly Board[]) {
    this.all = [overall, ...others];
    const twin = this.all.find((board) => this.find(board.id) !== board);
    if (twin) throw new SetupError(`Two boards are called ${twin.id}. Give the added game’s board another id.`);
    if (this.all.length > MAX_BOARDS)
      throw new SetupError(
        `The games have ${this.all.length} boards, and Discord lists ${MAX_BOARDS}. Leave a game out.`,
      );
  }

  find(id: unknown): Board | undefined {
    return this.all.find((board) => board.id === id);
  }
}

/** Whether it is also kept by week, month and season. */
export function hasPeriods({ kind }: Board): boolean {
  return kind !== 'rating' && kind !== 'streak';
}

/** A rating means something only among one server's rivals, and a streak is listed by one server's days. */
export function isGlobal(board: Board): boolean {
  return hasPeriods(board);
}

type Add = (tally: Tally | undefined, mark: Mark, now: Instant) => Tally;

function withValue(tally: Tally | undefined, value: number, now: Instant): Tally {
  return { ...tally, value, games: (tally?.games ?? 0) + 1, at: tally?.value === value ? tally.at : now };
}

const sum: Add = (tally, mark, now) => withValue(tally, (tally?.value ?? 0) + mark.value, now);
const latest: Add = (tally, mark, now) => withValue(tally, mark.value, now);

const ADD: Record<BoardKind, Add> = {
  points: sum,
  runs: latest,
  rating: latest,
  streak: latest,
  best(tally, { value, tiebreak = 0 }, now) {
    const games = (tally?.games ?? 0) + 1;
    const isBetter = !tally || value > tally.value || (value === tally.value && tiebreak < (tally.tiebreak ?? 0));
    return isBetter ? { value, tiebreak, games, at: now } : { ...tally, games };
  },
  'best-by-part'(tally, { part = '', value }, now) {
    const parts = { ...tally?.parts, [part]: Math.max(value, tally?.parts?.[part] ?? 0) };
    const total = Object.values(parts).reduce((a, b) => a + b, 0);
    return { ...withValue(tally, total, now), parts };
  },
  average(tally, mark, now) {
    const isMeanUnchanged = tally && mark.value * tally.games === tally.value;
    return { ...sum(tally, mark, now), at: isMeanUnchanged ? tally.at : now };
  },
};

export function withMark({ kind }: Board, tally: Tally | undefined, mark: Mark, now: Instant): Tally {
  return ADD[kind](tally, mark, now);
}

/** Sorts the best first, and of equals whoever got there first. */
export function sortKey({ kind }: Board, { value, games, tiebreak = 0, at }: Tally): string {
  if (kind !== 'average') return descending(value) + ascending(tiebreak) + ascending(at);
  return (games >= RUNS_TO_QUALIFY ? '0' : '1') + descending(Math.round((value / games) * 1e6)) + ascending(at);
}
