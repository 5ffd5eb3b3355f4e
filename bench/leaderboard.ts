/** /leaderboard and a game's last move, end to end, in a server of 1,000 players and one of 100,000. */
import { createRng } from '../src/base/rng.ts';
import { hangman } from '../src/games/hangman/index.ts';
import { overall } from '../src/scores/boards.ts';
import { memberId, members } from '../src/scores/profiles.ts';
import { addMark } from '../src/scores/standings.ts';
import { openStore } from '../src/store/open.ts';
import { textOf } from '../src/testing/messages.ts';
import { type Hall, openHall } from './support/hall.ts';
import { median, printTable, timeMs, whole } from './support/report.ts';

const CALLERS = 200;
const BATCH = 500;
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
    let lastMoveMs = 0;
    do lastMoveMs = await hall.pressLetter(seat);
    while (seat.letters.length > 0);
    result.push(lastMoveMs);
    board.push(
      await timeMs(async () => {
        const { message } = await hall.discord.command(seat.user, seat.channel, 'leaderboard');
        if (!textOf(message).includes(` of ${whole(size)} `)) throw new Error(`No own rank in: ${textOf(message)}`);
      }),
    );
  }
  await bot.stop();
  await hall.close();
  return { board: median(board), result: median(result) };
}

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
