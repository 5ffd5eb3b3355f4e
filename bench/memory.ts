/** Start-up and resident memory with 1,000 and 100,000 open games, and then over a long run of play. */
import { statSync } from 'node:fs';
import { SessionRecords } from '../src/engine/records.ts';
import type { Session } from '../src/engine/session.ts';
import { takeSlot } from '../src/engine/slots.ts';
import { openStore } from '../src/store/open.ts';
import { sessionIdOf } from '../src/testing/messages.ts';
import { type Hall, openHall, residentMb } from './support/hall.ts';
import { playAndReplay, pressSteadily } from './support/load.ts';
import { median, printTable, timeMs, whole } from './support/report.ts';

const MINUTES = Number(process.env.MINUTES ?? 10);
const PER_SECOND = 100;
const STARTS = 5;
const BATCH = 500;

/** Copies of a real game, five shots in, each with its own player and channel. */
async function fill(hall: Hall, size: number): Promise<void> {
  const bot = await hall.launch();
  const player = hall.addPlayer();
  const game = await player.run('battleships');
  await player.press(game, 'Start');
  for (const square of ['A1', 'B2', 'C3', 'D4', 'E5']) await player.type(game, 'Type a square', square);
  await bot.stop();

  const store = await openStore(hall.databaseUrl);
  const records = new SessionRecords(store);
  const original = JSON.stringify((await records.read(sessionIdOf(game), store))?.session);
  for (let from = 0; from < size; from += BATCH) {
    await store.transact(async (tx) => {
      for (let number = from; number < from + BATCH; number++) {
        const id = String(number).padStart(17, '0');
        const text = original.replaceAll(player.id, `1${id}`).replaceAll(player.channel.id, `2${id}`);
        const session: Session = { ...JSON.parse(text), id };
        records.write(tx, session, null);
        takeSlot(tx, session);
      }
    });
  }
  await store.close();
}

async function measure(size: number, minutes: number) {
  const hall = await openHall();
  await fill(hall, size);
  const storeMb = statSync(hall.databaseUrl.replace('sqlite://', '')).size / 2 ** 20;
  const seats = Array.from({ length: 64 }, hall.addSeat);
  const startsMs: number[] = [];
  let bot = await hall.launch();
  for (let start = 0; start < STARTS; start++) {
    await bot.stop();
    startsMs.push(await timeMs(async () => (bot = await hall.launch())));
  }
  const onlineMb = residentMb(bot.pid);
  await pressSteadily(hall, seats, PER_SECOND, 30);
  const playingMb = residentMb(bot.pid);

  const byMinute: number[] = [];
  for (let minute = 0; minute < minutes; minute++) {
    const samples: number[] = [];
    for (let part = 0; part < 6; part++) {
      await Promise.all([pressSteadily(hall, seats, PER_SECOND, 10), playAndReplay(hall)]);
      samples.push(residentMb(bot.pid));
    }
    byMinute.push(Math.max(...samples));
  }
  await bot.stop();
  await hall.close();
  return { startMs: median(startsMs), onlineMb, playingMb, storeMb, byMinute };
}

const [small, large] = [await measure(1000, 0), await measure(100_000, MINUTES)];
const row = (name: string, key: Exclude<keyof typeof small, 'byMinute'>) => [
  name,
  whole(small[key]),
  whole(large[key]),
  (large[key] / small[key]).toFixed(2),
];
printTable(
  ['Open games', '1,000', '100,000', 'Ratio'],
  [
    row(`Start to online, ms, median of ${STARTS}`, 'startMs'),
    row('Resident MB once online', 'onlineMb'),
    row(`Resident MB after 30 s at ${PER_SECOND} presses a second`, 'playingMb'),
    row('SQLite file, MB', 'storeMb'),
  ],
);
console.log(
  `Then with a herding level played and replayed every 10 s as well, the most resident MB in each minute: ${large.byMinute.map(whole).join(', ')}.`,
);
