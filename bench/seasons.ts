/** How long presses take while a season of 100,000 players ends, against the same presses just before. */
import { setTimeout as sleep } from 'node:timers/promises';
import { createRng } from '../src/base/rng.ts';
import { startSeason } from '../src/competitions/seasons.ts';
import { hangman } from '../src/games/hangman/index.ts';
import { overall } from '../src/scores/boards.ts';
import { memberId, members } from '../src/scores/profiles.ts';
import { addMark } from '../src/scores/standings.ts';
import { openStore } from '../src/store/open.ts';
import { textOf } from '../src/testing/messages.ts';
import { Player } from '../src/testing/player.ts';
import { openHall } from './support/hall.ts';
import { median, printTable, whole } from './support/report.ts';

const PLAYERS = Number(process.argv[2] ?? 100_000);
const BATCH = 500;
const SEATS = 4;
const GIVE_UP_AFTER_MS = 30_000;
const scored = [overall, ...(hangman.boards ?? []).filter(({ id }) => id === 'hangman')];

const hall = await openHall();
const { discord, server } = hall;
const news = discord.addChannel(server, 'news');

async function fill(): Promise<void> {
  const store = await openStore(hall.databaseUrl);
  const rng = createRng('players');
  const serverId = server.id;
  const plan = { serverId, channelId: news.id, name: 'Winter', days: null, repeats: false };
  const { number: season } = await store.transact((tx) => startSeason(tx, plan, Date.now()));
  for (let from = 0; from < PLAYERS; from += BATCH) {
    const players = Array.from({ length: BATCH }, (_, at) => `9${String(from + at).padStart(17, '0')}`);
    await store.transact((tx) =>
      Promise.all(
        players.flatMap((player) => {
          const member = {
            player,
            serverId,
            name: player,
            namedAt: 0,
            totals: {},
            scoringGames: { day: 0, byGame: {} },
          };
          tx.put(members, memberId(serverId, player), member);
          const entry = { serverId, player, sessionId: '', now: Date.now(), season };
          return scored.map((board) => addMark(tx, board, { board: board.id, value: rng.below(5000) }, entry));
        }),
      ),
    );
  }
  await store.close();
}

const seats = Array.from({ length: SEATS }, hall.addSeat);

async function pressesDuring(work: Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  let isOver = false;
  const pressing = seats.map(async (seat) => {
    while (!isOver) {
      times.push(await hall.pressLetter(seat));
      await sleep(10);
    }
  });
  await work.finally(() => {
    isOver = true;
  });
  await Promise.all(pressing);
  return times;
}

async function endSeason(): Promise<void> {
  const moderator = new Player(discord, discord.addUser('Moderator', { moderator: true }), news);
  await moderator.press(await moderator.run('parlour season end'), 'Yes, end it');
  const giveUpAt = Date.now() + GIVE_UP_AFTER_MS;
  while (!discord.messages(news).some((message) => /champion/i.test(textOf(message)))) {
    if (Date.now() > giveUpAt) throw new Error('No champion was announced');
    await sleep(20);
  }
}

await fill();
const bot = await hall.launch();
try {
  await pressesDuring(sleep(3000));
  const phases = { 'Just before': await pressesDuring(sleep(2000)), 'While it ends': await pressesDuring(endSeason()) };
  printTable(
    [`A season of ${whole(PLAYERS)} players`, 'Presses', 'Median ms', 'Slowest ms'],
    Object.entries(phases).map(([name, ms]) => [name, ms.length, median(ms).toFixed(1), Math.max(...ms).toFixed(1)]),
  );
} finally {
  await bot.stop();
  await hall.close();
}
