/** Hangman presses a second in 32 channels, each pressing again as soon as its message is redrawn. */
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { SECOND } from '../src/base/time.ts';
import { packagePath } from '../src/paths.ts';
import { openHall } from './support/hall.ts';
import { median, printTable, whole } from './support/report.ts';

const CHANNELS = 32;
const WARM_UP_MS = 5 * SECOND;
const MEASURE_MS = 10 * SECOND;
const ROUNDS = 3;

const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const rival = (name: string) => ({ nodeArgs: ['--import', tsx], script: packagePath(`bench/rivals/${name}.ts`) });
const contenders = [
  { name: 'Parlour: saved to SQLite, with its picture', options: {}, rates: [] as number[] },
  { name: 'A bare discord.js handler that redraws 26 buttons', options: rival('bare'), rates: [] as number[] },
  { name: 'discord-gamecord’s hangman', options: rival('gamecord'), rates: [] as number[] },
];

async function pressesPerSecond(options: object): Promise<number> {
  const hall = await openHall();
  const seats = Array.from({ length: CHANNELS }, hall.addSeat);
  const bot = await hall.launch(options);
  const from = performance.now() + WARM_UP_MS;
  let presses = 0;
  await Promise.all(
    seats.map(async (seat) => {
      for (await hall.pressLetter(seat); performance.now() < from + MEASURE_MS; await hall.pressLetter(seat)) {
        if (performance.now() >= from) presses++;
      }
    }),
  );
  await bot.stop();
  await hall.close();
  return (presses * SECOND) / MEASURE_MS;
}

for (let round = 0; round < ROUNDS; round++) {
  for (const { options, rates } of contenders) rates.push(await pressesPerSecond(options));
}
const ours = median(contenders[0]?.rates ?? []);
printTable(
  [`Presses a second, median of ${ROUNDS} runs`, 'Rate', 'Range', 'Parlour ÷ this'],
  contenders.map(({ name, rates }) => [
    name,
    whole(median(rates)),
    `${whole(Math.min(...rates))}–${whole(Math.max(...rates))}`,
    (ours / median(rates)).toFixed(2),
  ]),
);
