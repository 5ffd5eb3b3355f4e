/** Redraws docs/images by playing in the playground. The bot is seeded, so the same games are dealt each time. */
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Locator } from 'playwright-core';
import { Bot } from '../src/app/bot.ts';
import { readConfig } from '../src/app/config.ts';
import { builtInGames } from '../src/app/games.ts';
import { createLog } from '../src/app/log.ts';
import { squareName } from '../src/base/grid.ts';
import { DUE_INDEX } from '../src/engine/records.ts';
import { suggestSquare } from '../src/games/herd/solver.ts';
import { packagePath } from '../src/paths.ts';
import { startPlayground } from '../src/playground/playground.ts';
import { createStore } from '../src/store/store.ts';
import { createMemoryBackend } from '../src/testing/memory-backend.ts';
import { inlineWorkers } from '../src/workers/task.ts';
import { launchBrowser, PHONE, Tab } from '../test/support/browser.ts';
import { secretFleet, secretWord } from '../test/support/playing.ts';

const image = (name: string) => packagePath(`docs/images/${name}`);
mkdirSync(image(''), { recursive: true });

const playground = await startPlayground({ host: '127.0.0.1', port: 0 });
const { token, apiUrl, url } = playground;
const store = createStore(createMemoryBackend());
let seeds = 0;
const bot = new Bot({
  games: builtInGames,
  rateLimit: 0,
  store,
  workers: inlineWorkers,
  log: createLog('warn'),
  newSeed: () => `screenshots:${seeds++}`,
});
await bot.connect({ ...readConfig({ DISCORD_API_URL: apiUrl }), token });
const browser = await launchBrowser();
const tab = await Tab.open(browser, url, { viewport: { ...PHONE, height: 1400 }, scale: 2 });

/** For the helpers that look secrets up: the state of the one open game of a kind. */
const peek = {
  async state(game: string) {
    const ids = (await store.list(DUE_INDEX)).map(({ id }) => id);
    return (await Promise.all(ids.map((id) => bot.engine.load(id)))).find((session) => session?.game === game)?.state;
  },
};

async function press(game: Locator, labels: string[]): Promise<void> {
  for (const label of labels) await tab.press(game, label);
  await bot.idle();
}

async function capture(game: Locator): Promise<string> {
  await game.locator('img').evaluateAll((images) => Promise.all(images.map((each) => each.decode())));
  await tab.page.mouse.move(0, 0);
  await tab.page.evaluate('document.activeElement.blur()');
  return (await game.locator('.container').screenshot({ animations: 'disabled' })).toString('base64');
}

/** Follows the solver for so many orders, or to the end of the level. */
async function herd(game: Locator, orders = Number.POSITIVE_INFINITY): Promise<void> {
  for (let state = await peek.state('herd'); state && orders-- > 0; state = await peek.state('herd')) {
    const square = squareName(suggestSquare({ ...state.puzzle, settings: state.settings, start: state.position }));
    await press(game, [square.slice(0, 1), square.slice(1)]);
  }
}

const field = await tab.command('/herd');
await press(field, ['Start']);
await herd(field);
await press(field, ['Next level']);
await herd(field, 4);
// Its GIF plays once, and rests on the last frame.
await tab.page.waitForTimeout(5000);
const herding = await capture(field);
await herd(field);
await press(field, ['Replay']);
const replay = await (await tab.newest()).locator('.picture img').getAttribute('src');
writeFileSync(image('replay.gif'), Buffer.from(await (await fetch(new URL(replay ?? '', url))).arrayBuffer()));

const sea = await tab.command('/battleships');
await press(sea, ['Start']);
const { ships, water } = await secretFleet(peek, 'battleships');
const shots = [...water.filter((_, at) => at % 4 === 1), ...ships.slice(4, 7), ...ships.slice(0, 2)];
for (const square of shots) await press(sea, [...square]);
const battleships = await capture(sea);

const gallows = await tab.command('/hangman');
const { right, wrong } = await secretWord(peek, 'hangman');
await press(gallows, [...wrong.slice(0, 4), ...right.filter((_, at) => at % 2 === 0)]);
const hangman = await capture(gallows);

const sheet = await browser.newPage({ deviceScaleFactor: 1.5 });
const panels = [hangman, herding, battleships].map((png) => `<img width="320" src="data:image/png;base64,${png}">`);
await sheet.setContent(
  `<main style="display:inline-flex;align-items:start;gap:16px;padding:16px;background:#1a1a1e">${panels.join('')}</main>`,
);
await sheet.locator('main').screenshot({ path: image('games.png') });

const desk = await Tab.open(browser, url, { player: 'Player Two', channel: 'lounge', theme: 'light' });
await desk.press(await desk.command('/riddle'), 'Start');
await desk.command('/leaderboard');
await desk.screenshot(image('playground.png'));

await browser.close();
await bot.close();
await playground.close();
