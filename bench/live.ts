/** Whether one process holds 200 live herding games at 20 Hz, and what that does to hangman presses beside them. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { createRng } from '../src/base/rng.ts';
import { SECOND } from '../src/base/time.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../src/games/herd/field.ts';
import { type PageMessage, Paths, PING_EVERY_MS } from '../src/live/protocol.ts';
import { buttonsOf } from '../src/testing/messages.ts';
import { freePort } from '../test/support/redis.ts';
import { openHall, residentMb } from './support/hall.ts';
import { pressSteadily } from './support/load.ts';
import { printTable, quantile, whole } from './support/report.ts';

const GAMES = Number(process.env.GAMES ?? 200);
const PRESSES_A_SECOND = 100;
/** Inside the level's clock. */
const SECONDS = 15;
const TARGETS_A_SECOND = 2;

const hall = await openHall();
const port = await freePort();
const origin = `http://127.0.0.1:${port}`;
const bot = await hall.launch({ env: { DATABASE_URL: hall.databaseUrl, PUBLIC_URL: origin, PUBLIC_PORT: port } });
const rng = createRng('live');
const gaps: number[] = [];
let isMeasuring = false;

/** A page that reads no frame, since this process shares the machine with the one that it measures. */
async function openPage() {
  const player = hall.addPlayer();
  await player.run('herd', { live: true, level: 2 });
  const findLink = () =>
    hall.discord
      .messages(player.channel, player.user)
      .flatMap(buttonsOf)
      .find(({ label }) => label === 'Open in browser')?.url;
  while (!findLink()) await sleep(5);
  const body = JSON.stringify({ link: findLink()?.split('#')[1] });
  const answer = await fetch(`${origin}/${Paths.link}`, { method: 'POST', headers: { origin }, body });
  const { ticket } = (await answer.json()) as { ticket: string };
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${Paths.socket}`, { origin, skipUTF8Validation: true });
  const say = (message: PageMessage) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  say({ type: 'hello', ticket });
  await once(socket, 'message');

  let [lastFrameAt, number] = [0, 0];
  socket.on('message', (data: Buffer) => {
    if (!data.toString('latin1', 0, 16).includes('frame')) return;
    const now = performance.now();
    if (isMeasuring) gaps.push(now - lastFrameAt);
    lastFrameAt = now;
  });
  const steer = () => {
    // The dog keeps to the gate's half of the field, so that no game is won early.
    const to = { x: rng.below(FIELD_WIDTH), y: rng.below(FIELD_HEIGHT / 2) };
    if (isMeasuring) say({ type: 'input', input: { type: 'go', to, step: 0, number: ++number } });
  };
  const timers = [
    setInterval(steer, SECOND / TARGETS_A_SECOND),
    setInterval(() => say({ type: 'ping', at: 0 }), PING_EVERY_MS),
  ];
  socket.on('close', () => timers.forEach(clearInterval));
  return () => say({ type: 'input', input: { type: 'ready' } });
}

const seats = Array.from({ length: 64 }, hall.addSeat);
await pressSteadily(hall, seats, 3 * PRESSES_A_SECOND, 4);
const quiet = await pressSteadily(hall, seats, PRESSES_A_SECOND, SECONDS);
const memoryBefore = residentMb(bot.pid);

const pages = [];
while (pages.length < GAMES) pages.push(await openPage());
// Players don't all begin in the same instant, so their games aren't all saved in one either.
for (const begin of pages) await sleep(1.5 * (SECOND / GAMES)).then(begin);
await sleep(SECOND);
isMeasuring = true;
const start = performance.now();
const busy = await pressSteadily(hall, seats, PRESSES_A_SECOND, SECONDS);
const seconds = (performance.now() - start) / SECOND;
isMeasuring = false;
const memoryDuring = residentMb(bot.pid);
await bot.stop();
await hall.close();

const row = (name: string, times: number[]) => [
  name,
  ...[0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1)),
];
printTable(
  ['ms', 'Median', 'p99', 'Slowest'],
  [
    row('A press, with no live game', quiet),
    row(`A press, beside ${GAMES} live games`, busy),
    row('Between a game’s frames', gaps),
  ],
);
console.log(`Each game ran at ${(gaps.length / GAMES / seconds).toFixed(1)} Hz.`);
console.log(`A press’s p99 is ${(quantile(busy, 0.99) / quantile(quiet, 0.99)).toFixed(1)}× as long.`);
console.log(`Memory went from ${whole(memoryBefore)} MB to ${whole(memoryDuring)} MB.`);
