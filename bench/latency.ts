/** How long hangman presses take at 100 a second, with and without herding levels being played and replayed non-stop. */
import { openHall } from './support/hall.ts';
import { playAndReplay, pressSteadily } from './support/load.ts';
import { printTable, quantile } from './support/report.ts';

const PER_SECOND = 100;
const SECONDS = 10;
const ROUNDS = 3;

const hall = await openHall();
const seats = Array.from({ length: 64 }, hall.addSeat);
const bot = await hall.launch();
await playAndReplay(hall);
await pressSteadily(hall, seats, 3 * PER_SECOND, 5);

const quiet: number[] = [];
const busy: number[] = [];
let replays = 0;
for (let round = 0; round < ROUNDS; round++) {
  quiet.push(...(await pressSteadily(hall, seats, PER_SECOND, SECONDS)));
  let isWatching = true;
  // Two players, so that the next film is always waiting when one is done.
  const watching = [1, 2].map(async () => {
    for (; isWatching; replays++) await playAndReplay(hall);
  });
  busy.push(...(await pressSteadily(hall, seats, PER_SECOND, SECONDS)));
  isWatching = false;
  await Promise.all(watching);
}
await bot.stop();
await hall.close();

const row = (name: string, times: number[]) => [
  name,
  ...[0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1)),
];
printTable(
  [`${quiet.length} presses each, ms`, 'Median', 'p99', 'Slowest'],
  [row('No replays', quiet), row(`During ${replays} replays`, busy)],
);
console.log(`p99 is ${(quantile(busy, 0.99) / quantile(quiet, 0.99)).toFixed(1)}× as long.`);
