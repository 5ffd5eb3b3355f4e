import type { Mark } from '../engine/game.ts';
import { counted, timestamp } from '../text/markdown.ts';
import { duration, type Instant } from '../base/time.ts';
import { ascending, descending } from '../store/sort-key.ts';

/** A player's line on a board. */
export interface Tally {
  value: number;
  games: number;
  /** When the value was reached, which settles ties. */
  at: Instant;
  tiebreak?: number;
  parts?: Record<string, number>;
}

export interface Board {
  id: string;
  title: string;
  description: string;
  defaultRows: number;
  /**
   * `points` stop adding up once the day's scoring games are played. `runs` has a line for each result, where the
   * others have one for each player. A `rating` and a `streak` have no weekly board.
   */
  kind: 'points' | 'record' | 'runs' | 'rating' | 'streak';
  countsCancelled?: boolean;
  add(tally: Tally | undefined, mark: Mark, now: Instant): Tally;
  /** Sorts the best first. */
  sortKey(tally: Tally): string;
  format(tally: Tally): string;
}

const RUNS_TO_QUALIFY = 3;

function withValue(tally: Tally | undefined, value: number, now: Instant): Tally {
  return { ...tally, value, games: (tally?.games ?? 0) + 1, at: tally?.value === value ? tally.at : now };
}

const sum: Board['add'] = (tally, mark, now) => withValue(tally, (tally?.value ?? 0) + mark.value, now);
const latest: Board['add'] = (tally, mark, now) => withValue(tally, mark.value, now);

const best: Board['add'] = (tally, { value, tiebreak = 0 }, now) => {
  const games = (tally?.games ?? 0) + 1;
  const isBetter = !tally || value > tally.value || (value === tally.value && tiebreak < (tally.tiebreak ?? 0));
  return isBetter ? { value, tiebreak, games, at: now } : { ...tally, games };
};

const sumOfBests: Board['add'] = (tally, { part = '', value }, now) => {
  const parts = { ...tally?.parts, [part]: Math.max(value, tally?.parts?.[part] ?? 0) };
  return {
    ...withValue(
      tally,
      Object.values(parts).reduce((total, each) => total + each, 0),
      now,
    ),
    parts,
  };
};

function highestFirst({ value, tiebreak = 0, at }: Tally): string {
  return descending(value) + ascending(tiebreak) + ascending(at);
}

function pointsBoard(id: string, title: string, description: string): Board {
  const format = ({ value }: Tally) => `**${counted(value, 'point')}**`;
  return { id, title, description, defaultRows: 10, kind: 'points', add: sum, sortKey: highestFirst, format };
}

export const overall = pointsBoard('overall', 'Overall', 'Points over all games');

export const duels: Board = {
  id: 'duels',
  title: 'Battleships duels',
  description: 'Rating',
  defaultRows: 10,
  kind: 'rating',
  add: latest,
  sortKey: highestFirst,
  format: ({ value, games }) => `**${value}** · ${counted(games, 'duel')}`,
};

export const daily: Board = {
  id: 'daily',
  title: 'Daily streaks',
  description: 'Days in a row, for those who played here today or yesterday',
  defaultRows: 10,
  kind: 'streak',
  add: latest,
  sortKey: highestFirst,
  format: ({ value }) => `**${counted(value, 'day')}**`,
};

export const boards: readonly Board[] = [
  overall,
  pointsBoard('hangman', 'Hangman', 'Points in classic games'),
  {
    id: 'hangman-high-scores',
    title: 'Hangman high scores',
    description: 'The best levels runs',
    defaultRows: 10,
    kind: 'runs',
    add: latest,
    sortKey: highestFirst,
    format: ({ value, at }) => `**${value}** · ${timestamp(at, 'd')}`,
  },
  {
    id: 'hangman-average',
    title: 'Hangman averages',
    description: 'Average levels score; three runs or more come first',
    defaultRows: 10,
    kind: 'record',
    countsCancelled: true,
    add(tally, mark, now) {
      const added = sum(tally, mark, now);
      return { ...added, at: tally && mark.value * tally.games === tally.value ? tally.at : now };
    },
    sortKey: ({ value, games, at }) =>
      (games >= RUNS_TO_QUALIFY ? '0' : '1') + descending(Math.round((value / games) * 1e6)) + ascending(at),
    format: ({ value, games }) => `**${(value / games).toFixed(1)}** · total ${value} in ${counted(games, 'game')}`,
  },
  pointsBoard('battleships', 'Battleships', 'Points, solo and against the computer'),
  duels,
  {
    id: 'riddle',
    title: 'Riddles',
    description: 'Best run: most right, then least time',
    defaultRows: 25,
    kind: 'record',
    add: best,
    sortKey: highestFirst,
    format: ({ value, tiebreak = 0 }) => `**${value}/5** · ${duration(tiebreak)}`,
  },
  {
    id: 'herd',
    title: 'Herding',
    description: 'Best seconds left on the three levels, summed',
    defaultRows: 10,
    kind: 'record',
    add: sumOfBests,
    sortKey: highestFirst,
    format: ({ value, parts = {} }) =>
      `**${(value / 10).toFixed(1)} s** · ${counted(Object.keys(parts).length, 'level')}`,
  },
  daily,
];

export function findBoard(id: unknown): Board | undefined {
  return boards.find((board) => board.id === id);
}

export function hasWeeks({ kind }: Board): boolean {
  return kind !== 'rating' && kind !== 'streak';
}
