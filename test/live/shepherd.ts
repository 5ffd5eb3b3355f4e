/** Plays live herding in a real page, by touch, from the frames that its socket brings. */
import { setTimeout as sleep } from 'node:timers/promises';
import { nextTap } from '../../src/games/herd/web/demo.ts';
import { WINDOW } from '../../src/games/herd/web/painter.ts';

const BETWEEN_TAPS_MS = 200;

/** Keeps the latest `frame` and `sight` of a page from `openPhone`, and the `inputs` it sends. Call it straight away. */
export async function watchSocket({ devtools, page }) {
  const seen = { frame: null, sight: null, inputs: [] };
  devtools.on('Network.webSocketFrameReceived', ({ response }) => {
    const message = JSON.parse(response.payloadData);
    if (message.type === 'moved') seen.frame = null;
    if (message.type === 'frame' || message.type === 'sight') seen[message.type] = message[message.type];
  });
  devtools.on('Network.webSocketFrameSent', ({ response, timestamp }) => {
    const { input } = JSON.parse(response.payloadData);
    if (input) seen.inputs.push({ ...input, at: timestamp * 1000 });
  });
  await devtools.send('Network.enable');
  // The first sight may have come already.
  await page.locator('canvas.field').waitFor();
  if (!seen.sight) await page.reload();
  while (!seen.sight || !seen.frame) await sleep(20);
  return seen;
}

/** Gives the function that turns a point of the field into a point on the screen. */
export async function screenOf(page) {
  const box = await page.locator('canvas.field').boundingBox();
  const scale = box.width / WINDOW.width;
  const inside = (value, most) => Math.max(0, Math.min(most, value));
  return ({ x, y }) => ({
    x: box.x + (inside(x, 400) - WINDOW.left) * scale,
    y: box.y + (inside(y, 500) - WINDOW.top) * scale,
  });
}

/** Where the page draws its own dog, in field units. */
export async function drawnDog(page) {
  const [x, y] = (await page.locator('canvas.field').getAttribute('data-dog')).split(',').map(Number);
  return { x, y };
}

/** Steers a running game until it is over, or until `isEnough`. */
export async function herd(phone, seen, isEnough = () => false) {
  const onScreen = await screenOf(phone.page);
  while (!seen.sight.isOver && !isEnough()) {
    const { view, you } = seen.sight;
    const { phase, dogs, sheep } = seen.frame;
    if (phase === 'running') {
      const flock = sheep.map(([, x, y]) => ({ x: x / 10, y: y / 10 }));
      await phone.drag([onScreen(nextTap(view.puzzle.field, dogs[view.players.indexOf(you)], flock))]);
    }
    await sleep(BETWEEN_TAPS_MS);
  }
}

/** From Ready to a solo level cleared, trying again if time runs out. */
export async function clearLevel(phone, seen) {
  const press = (name) => phone.page.getByRole('button', { name, exact: true }).tap();
  for (;;) {
    await press('Ready');
    await herd(phone, seen);
    if (seen.sight.view.status === 'won') return;
    await press('Try again');
    while (seen.sight.isOver || !seen.frame) await sleep(20);
  }
}
