// How hard live herding is, for scripted players that see the field 100 ms late. `npx tsx bench/live-levels.ts [games]`
import { createRng } from '../src/base/rng.ts';
import { LEVELS, type Puzzle } from '../src/games/herd/levels.ts';
import { dealLive } from '../src/games/herd/live/levels.ts';
import { rules } from '../src/games/herd/live/rules.ts';
import { STEPS_PER_SECOND } from '../src/games/herd/position.ts';
import { DEFAULT_SETTINGS } from '../src/games/herd/settings.ts';
import { inlineWorkers } from '../src/workers/task.ts';
import { median, printTable } from './support/report.ts';
import { newcomer, playOut, practised, type Thumb } from './support/thumbs.ts';

const GAMES = Number(process.argv[2] ?? 300);
const HARDEST_LEVEL = 14;
const TRIES = 3;
/** A generated field is slow to deal, so each deal is played this often. */
const GAMES_PER_GENERATED_DEAL = 3;

function wins(puzzle: Puzzle, level: number, dogs: number, thumb: Thumb, seed: string): boolean {
  const rng = createRng(seed);
  const players = Array.from({ length: dogs }, (_, seat) => `player ${seat}`);
  const state = rules.setup({ level, levelsOpen: level, dogs, puzzle }, { player: 'player 0', now: 0, rng });
  return playOut({ ...state, players }, Array(dogs).fill(thumb), rng).frame().sheep.length === 0;
}

async function puzzlesFor(level: number, dogs: number): Promise<Puzzle[]> {
  const isDesigned = level <= LEVELS.length;
  const games = isDesigned ? GAMES / (dogs === 1 ? 1 : 3) : GAMES / 20;
  const puzzles: Puzzle[] = [];
  while (puzzles.length < games) {
    const rng = createRng(`deal ${level} ${puzzles.length}`);
    const puzzle = await dealLive(level, dogs, DEFAULT_SETTINGS, { rng, workers: inlineWorkers });
    puzzles.push(...Array(isDesigned ? 1 : GAMES_PER_GENERATED_DEAL).fill(puzzle));
  }
  return puzzles;
}

const percent = (results: boolean[]) => `${Math.round((100 * results.filter(Boolean).length) / results.length)}%`;
const inTries = (results: boolean[]) =>
  Array.from({ length: Math.floor(results.length / TRIES) }, (_, player) =>
    results.slice(player * TRIES, (player + 1) * TRIES).includes(true),
  );

const rows = [];
for (let level = 1; level <= HARDEST_LEVEL; level++) {
  const row: (string | number)[] = [level];
  for (const dogs of [1, 2, 3, 4]) {
    const puzzles = await puzzlesFor(level, dogs);
    const results = (thumb: Thumb) =>
      puzzles.map((puzzle, game) => wins(puzzle, level, dogs, thumb, `${level} ${game}`));
    const [first, later] = [results(newcomer), results(practised)];
    const seconds = median(puzzles.map(({ stepsAllowed }) => stepsAllowed / STEPS_PER_SECOND));
    if (dogs === 1) row.push(puzzles.length, seconds, percent(first), percent(inTries(first)), percent(later));
    else row.push(`${percent(first)} / ${percent(later)}`);
  }
  rows.push(row);
}
const together = [2, 3, 4].map((dogs) => `${dogs} dogs: new / practised`);
printTable(
  ['Level', 'Solo games', 'Median s allowed', 'Newcomer wins', 'in three tries', 'Practised wins', ...together],
  rows,
);
