// The herding page in Chromium at phone size, 150 ms from its server. Build first. `npx tsx bench/live-page.ts [taps]`
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { listenInPublic } from '../src/app/public-port.ts';
import { distance, type Point } from '../src/games/herd/field.ts';
import { packagePath } from '../src/paths.ts';
import { localBus } from '../src/store/bus.ts';
import { buttonsOf } from '../src/testing/messages.ts';
import { screenOf } from '../test/live/shepherd.ts';
import { launchBrowser, PHONE } from '../test/support/browser.ts';
import { freePort } from '../test/support/redis.ts';
import { World } from '../test/support/world.ts';
import { median, printTable, quantile } from './support/report.ts';

const TAPS = Number(process.argv[2] ?? 40);
const ONE_WAY_MS = 75;
/** Along the right-hand fence, where the dog has nothing to run round and no sheep to drive home. */
const ENDS = [
  { x: 375, y: 300 },
  { x: 375, y: 450 },
];

/** Notes where the dog is after the page has drawn each frame, and how many touches have come. */
const RECORDER = `{
  const canvas = document.querySelector('canvas.field');
  let touches = 0;
  window.drawn = [];
  addEventListener('pointerdown', () => touches++, true);
  requestAnimationFrame(function note(at) {
    const [x, y] = canvas.dataset.dog.split(',').map(Number);
    drawn.push({ at, x, y, touches });
    requestAnimationFrame(note);
  });
}`;
type Drawn = Point & { at: number; touches: number };

const world = await World.open();
const [inner, outer] = [await freePort(), await freePort()];
const live = await world.bots.at(-1).bot.openLive({ url: `http://127.0.0.1:${outer}`, bus: localBus() });
const server = await listenInPublic(live, '127.0.0.1', inner);
const slowLine = createServer({ noDelay: true }, (near) => {
  const far = connect({ host: '127.0.0.1', port: inner, noDelay: true });
  const forward = (from: Socket, to: Socket) =>
    from
      .on('data', (data) => setTimeout(() => to.write(data), ONE_WAY_MS))
      .on('close', () => setTimeout(() => to.end(), ONE_WAY_MS))
      .on('error', () => to.destroy());
  forward(near, far);
  forward(far, near);
}).listen(outer, '127.0.0.1');
await once(slowLine, 'listening');
const browser = await launchBrowser();

/** Taps each end in turn, after each of these waits. */
async function play(player, level: number, slowdown: number, waitsMs: number[]) {
  await player.run('herd', { live: true, level });
  const buttons = world.discord.messages(world.channel, player.user).flatMap(buttonsOf);
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
  const loaded = new Set<string>();
  page.on('request', (request) => request.method() === 'GET' && loaded.add(new URL(request.url()).pathname));
  await page.goto(buttons.findLast(({ label }) => label === 'Open in browser').url);
  await page.getByRole('button', { name: 'Ready' }).tap();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  const onScreen = await screenOf(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.evaluate(RECORDER);
  for (const [tap, ms] of waitsMs.entries()) {
    await sleep(ms);
    const { x, y } = onScreen(ENDS[tap % 2]);
    await page.touchscreen.tap(x, y);
  }
  await sleep(1500);
  const drawn: Drawn[] = await page.evaluate('drawn');
  const { metrics } = await devtools.send('Performance.getMetrics');
  const busyMs = 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  const sheepLeft = await page.getByRole('heading').innerText();
  await page.close();
  return { drawn, loaded, sheepLeft, busyMs };
}

try {
  // Some taps find the dog standing, and the others turn it as it runs.
  const waitsMs = Array.from({ length: TAPS }, (_, tap) => (tap % 4 === 0 ? 1200 : 350) + ((tap * 37) % 100));
  const { drawn, loaded } = await play(world.one, 1, 1, waitsMs);
  const answers = waitsMs.map((_, tap) => {
    const gains = drawn.flatMap((now, frame) =>
      now.touches === tap + 1 ? distance(drawn[frame - 1] ?? now, ENDS[tap % 2]) - distance(now, ENDS[tap % 2]) : [],
    );
    const first = gains.findIndex((gain) => gain > 0);
    return { frames: first < 0 ? Number.POSITIVE_INFINITY : first + 1, back: -Math.min(0, ...gains) };
  });
  const frames = answers.map((answer) => answer.frames);
  printTable(
    ['Round trip', 'Taps', 'Frames to answer, median', 'Worst', 'Largest step back, in units of a 400-wide field'],
    [
      [
        `${2 * ONE_WAY_MS} ms`,
        TAPS,
        median(frames),
        Math.max(...frames),
        Math.max(...answers.map(({ back }) => back)).toFixed(2),
      ],
    ],
  );

  const rates = [];
  for (const [player, slowdown] of [
    [world.two, 1],
    [world.three, 4],
  ]) {
    const { drawn, sheepLeft, busyMs } = await play(player, 3, slowdown, Array(Math.min(TAPS, 12)).fill(600));
    const gaps = drawn.slice(1).map(({ at }, frame) => at - drawn[frame].at);
    const perSecond = (1000 * gaps.length) / (drawn.at(-1).at - drawn[0].at);
    rates.push([
      `${slowdown}×`,
      perSecond.toFixed(1),
      quantile(gaps, 0.99).toFixed(1),
      (busyMs / drawn.length).toFixed(1),
      sheepLeft,
    ]);
  }
  printTable(
    [
      'Level 3 with no GPU, CPU slowed',
      'Frames a second',
      'p99 frame, ms',
      'Main thread, CPU ms a frame',
      'At the end',
    ],
    rates,
  );

  const files = [...loaded].map((path) => (path === '/' ? 'index.html' : path.slice(1)));
  const sizes = files.map((file) => gzipSync(readFileSync(packagePath(`dist/live/${file}`))).length / 1000);
  printTable(
    ['First load', 'KB, gzipped'],
    [
      ...files.map((file, index) => [file, sizes[index].toFixed(1)]),
      ['All', sizes.reduce((sum, size) => sum + size).toFixed(1)],
    ],
  );
} finally {
  await browser.close();
  slowLine.close();
  server.close().closeAllConnections();
  await world.close();
}
