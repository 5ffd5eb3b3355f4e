/** Records docs/images/live.gif: level 1 in the real page, tapped by the tests' scripted shepherd. */
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { listenInPublic } from '../src/app/public-port.ts';
import { packagePath } from '../src/paths.ts';
import { localBus } from '../src/store/bus.ts';
import { buttonsOf } from '../src/testing/messages.ts';
import { clearLevel, watchSocket } from '../test/live/shepherd.ts';
import { launchBrowser } from '../test/support/browser.ts';
import { freePort } from '../test/support/redis.ts';
import { World } from '../test/support/world.ts';

const FRAME_MS = 100;
const REST_MS = 2000;
const UNCHANGED = 255;

const world = await World.open();
const port = await freePort();
const live = await world.bots[0].bot.openLive({ url: `http://127.0.0.1:${port}`, bus: localBus() });
const server = await listenInPublic(live, '127.0.0.1', port);
await world.one.run('herd', { live: true });
const { url } = world.discord
  .messages(world.channel, world.one.user)
  .flatMap(buttonsOf)
  .find((button) => button.url);

const browser = await launchBrowser();
const context = await browser.newContext({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
const page = await context.newPage();
const devtools = await context.newCDPSession(page);
await page.goto(url);
const phone = { page, devtools, drag: ([{ x, y }]) => page.touchscreen.tap(x, y) };
const seen = await watchSocket(phone);

const shots: { atMs: number; data: string }[] = [];
devtools.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
  const atMs = (metadata.timestamp ?? 0) * 1000;
  if (atMs - (shots.at(-1)?.atMs ?? 0) >= FRAME_MS) shots.push({ atMs, data });
  devtools.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
});
await devtools.send('Page.startScreencast', { format: 'png', everyNthFrame: 2 });
await sleep(REST_MS / 2);
await clearLevel(phone, seen);
await sleep(REST_MS);
// The throttle, or the screencast itself, may have dropped the last frame, which is the result card.
await devtools.send('Page.stopScreencast');
const card = await page.screenshot();
shots.push({ atMs: (shots.at(-1)?.atMs ?? 0) + FRAME_MS, data: card.toString('base64') });
await browser.close();
server.close();
await world.close();

const frames = shots.map(({ data }) => PNG.sync.read(Buffer.from(data, 'base64')));
const samples = [0, frames.length >> 1, frames.length - 1].map((at) => frames[at].data);
const palette = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), UNCHANGED);
const gif = gifenc.GIFEncoder();
let shown: Uint8Array | undefined;
for (const [index, { width, height, data }] of frames.entries()) {
  const pixels: Uint8Array = gifenc.applyPalette(new Uint8Array(data), palette);
  const changes = pixels.map((colour, at) => (colour === shown?.[at] ? UNCHANGED : colour));
  const delay = (shots[index + 1]?.atMs ?? shots[index].atMs + REST_MS) - shots[index].atMs;
  const colours = index === 0 ? { palette: [...palette, ...Array(256 - palette.length).fill([0, 0, 0])] } : {};
  gif.writeFrame(changes, width, height, {
    ...colours,
    delay,
    transparent: true,
    transparentIndex: UNCHANGED,
    dispose: 1,
  });
  shown = pixels;
}
gif.finish();
writeFileSync(packagePath('docs/images/live.gif'), gif.bytes());
