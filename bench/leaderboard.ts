/**
 * /leaderboard and a game's last move, end to end, by the size of the board and by how many boards a result lands on.
 * Set BASELINE to another build's `dist/src/cli.js` to compare the last move with that build's.
 */
import { createRng } from '../src/base/rng.ts';
import { readSettings, writeSettings } from '../src/community/settings.ts';
import { hangman } from '../src/games/hangman/index.ts';
import { overall } from '../src/scores/boards.ts';
import { joinGlobal } from '../src/scores/global.ts';
import { GLOBAL, memberId, members } from '../src/scores/profiles.ts';
import { addMark } from '../src/scores/standings.ts';
import { openStore } from '../src/store/open.ts';
import { descending } from '../src/store/sort-key.ts';
import { openConnection } from '../src/store/sqlite/connection.ts';
import { textOf } from '../src/testing/messages.ts';
import { type Hall, openHall, type Seat } from './support/hall.ts';
import { median, printTable, timeMs, whole } from './support/report.ts';

const CALLERS = 200;
const BATCH = 500;
const FIRST_PAGE = 10;
const scored = [overall, ...(hangman.boards ?? []).filter(({ id }) => id === 'hangman')];

/** The callers are among the players, at ranks all over the board. */
async function fill({ databaseUrl, server }: Hall, callers: string[], size: number): Promise<void> {
  const store = await openStore(databaseUrl);
  const rng = createRng('players');
  const serverId = server.id;
  for (let from = 0; from < size; from += BATCH) {
    await store.transact(async (tx) => {
      const players = Array.from(
        { length: BATCH },
        (_, at) => callers[from + at] ?? `9${String(from + at).padStart(17, '0')}`,
      );
      await Promise.all(
        players.map(async (player) => {
          const member = {
            player,
            serverId,
            name: `Player ${player}`,
            namedAt: 0,
            totals: {},
            scoringGames: { day: 0, byGame: {} },
          };
          tx.put(members, memberId(serverId, player), member);
          const entry = { serverId, player, sessionId: '', now: Date.now() };
          await Promise.all(
            scored.map((board) => addMark(tx, board, { board: board.id, value: rng.below(5000) }, entry)),
          );
        }),
      );
    });
  }
  await store.close();
}

/**
 * The first page and the callers, who are ranked all over the board, get real rows. The rest are only ever counted, so
 * SQLite makes them itself, as bare places in the index: a million real rows would take minutes.
 */
async function fillGlobal({ databaseUrl }: Hall, callers: string[], size: number): Promise<void> {
  const step = size / CALLERS;
  const firstPage = Array.from({ length: FIRST_PAGE }, (_, rank) => rank);
  const real = [...new Set([...firstPage, ...callers.map((_, at) => at * step)])];
  const store = await openStore(databaseUrl);
  await store.transact(async (tx) => {
    for (const rank of real) {
      const entry = { serverId: GLOBAL, player: callers[rank / step] ?? `9${rank}`, sessionId: '', now: Date.now() };
      await addMark(tx, overall, { board: overall.id, value: size - rank }, entry);
    }
  });
  await store.close();

  const database = await openConnection(databaseUrl.slice('sqlite://'.length));
  await database.exec(`
    WITH RECURSIVE ranks (rank) AS (SELECT ${FIRST_PAGE} UNION ALL SELECT rank + 1 FROM ranks WHERE rank + 1 < ${size})
    INSERT INTO keyv (key, entries, value)
    SELECT printf('standing:${GLOBAL}/overall/all/8%017d', rank),
      json_object('board/${GLOBAL}/overall/all', printf('%016d%032d', ${descending(size)} + rank, 0)), '{}'
    FROM ranks WHERE rank % ${step} != 0`);
  await database.close();
}

async function timeLastMove(hall: Hall, seat: Seat): Promise<number> {
  for (;;) {
    const ms = await hall.pressLetter(seat);
    if (seat.letters.length === 0) return ms;
  }
}

function timeOwnRank(hall: Hall, { user, channel }: Seat, size: number, options: { scope?: string }): Promise<number> {
  return timeMs(async () => {
    const { message } = await hall.discord.command(user, channel, 'leaderboard', options);
    if (!textOf(message).includes(` of ${whole(size)} `)) throw new Error(`No own rank in: ${textOf(message)}`);
  });
}

async function measureGlobal(size: number): Promise<number> {
  const hall = await openHall();
  const seats = Array.from({ length: CALLERS }, hall.addSeat);
  await fillGlobal(
    hall,
    seats.map(({ user }) => user.id),
    size,
  );
  const bot = await hall.launch();
  const times: number[] = [];
  for (const seat of [...seats, ...seats]) times.push(await timeOwnRank(hall, seat, size, { scope: GLOBAL }));
  await bot.stop();
  await hall.close();
  return median(times);
}

async function switchEverythingOn({ databaseUrl, server }: Hall, seats: Seat[]): Promise<void> {
  const store = await openStore(databaseUrl);
  const extras = { zone: 'Europe/Berlin', season: { number: 1, endsAt: null } };
  await store.transact(async (tx) => writeSettings(tx, { ...(await readSettings(tx, server.id)), ...extras }));
  await Promise.all(seats.map(({ user }) => joinGlobal(store, user, Date.now())));
  await store.close();
}

/** The bots take turns, so that a busy machine slows them alike. Half of the results are their players' first. */
async function measureRecording(): Promise<string[][]> {
  const script = process.env.BASELINE;
  const cases = [
    ...(script ? [{ name: 'The baseline build', options: { script }, isFull: false }] : []),
    { name: 'A plain server', options: {}, isFull: false },
    { name: 'With a zone, a season and global boards', options: {}, isFull: true },
  ];
  const runs = [];
  for (const { name, options, isFull } of cases) {
    const hall = await openHall();
    const seats = Array.from({ length: CALLERS / 2 }, hall.addSeat);
    if (isFull) await switchEverythingOn(hall, seats);
    runs.push({ name, hall, seats, bot: await hall.launch(options), times: [] as number[] });
  }
  for (let turn = 0; turn < CALLERS; turn++)
    for (const { hall, seats, times } of runs) times.push(await timeLastMove(hall, seats[turn % seats.length] as Seat));
  for (const { bot, hall } of runs) await bot.stop().then(hall.close);
  const first = median(runs[0]?.times ?? []);
  return runs.map(({ name, times }) => [name, median(times).toFixed(2), (median(times) / first).toFixed(2)]);
}

async function measure(size: number): Promise<{ board: number; result: number }> {
  const hall = await openHall();
  const seats = Array.from({ length: CALLERS }, hall.addSeat);
  await fill(
    hall,
    seats.map(({ user }) => user.id),
    size,
  );
  const bot = await hall.launch();
  const board: number[] = [];
  const result: number[] = [];
  for (const seat of [...seats, ...seats]) {
    result.push(await timeLastMove(hall, seat));
    board.push(await timeOwnRank(hall, seat, size, {}));
  }
  await bot.stop();
  await hall.close();
  return { board: median(board), result: median(result) };
}

printTable([`A last move, median of ${CALLERS}`, 'ms', 'Ratio'], await measureRecording());

const [thousand, million] = [await measureGlobal(1000), await measureGlobal(1_000_000)];
printTable(
  [`Median ms of ${2 * CALLERS}`, '1,000 players', '1,000,000', 'Ratio'],
  [['/leaderboard scope:global with own rank', ...[thousand, million, million / thousand].map((n) => n.toFixed(2))]],
);

const [small, large] = [await measure(1000), await measure(100_000)];
const row = (name: string, key: keyof typeof small) => [
  name,
  small[key].toFixed(2),
  large[key].toFixed(2),
  (large[key] / small[key]).toFixed(2),
];
printTable(
  [`Median ms of ${2 * CALLERS}`, '1,000 players', '100,000', 'Ratio'],
  [row('/leaderboard with own rank', 'board'), row('A last move, recording its result', 'result')],
);
