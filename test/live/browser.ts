/** The real live page in Chromium, at phone size and in real time. */
import { onTestFinished } from 'vitest';
import { listenInPublic } from '../../src/app/public-port.ts';
import { localBus } from '../../src/store/bus.ts';
import { PHONE } from '../support/browser.ts';
import { freePort } from '../support/redis.ts';

/** Switches live play on in the world's bot, at an address that a browser can open. */
export async function serveLive(world) {
  const port = await freePort();
  const live = await world.bots.at(-1).bot.openLive({ url: `http://127.0.0.1:${port}`, bus: localBus() });
  const server = await listenInPublic(live, '127.0.0.1', port);
  onTestFinished(() => server.close().closeAllConnections());
}

/** Opens a link in a browser of its own. `errors` gathers script errors, and whatever the security policy blocked. */
export async function openPhone(browser, link, viewport = PHONE) {
  const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  const devtools = await context.newCDPSession(page);
  const touch = (type, point) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
  await page.goto(link);
  return {
    page,
    context,
    errors,
    devtools,
    /** A real finger, through these points on the screen. */
    async drag([first, ...rest]) {
      await touch('touchStart', first);
      for (const point of rest) await touch('touchMove', point);
      await touch('touchEnd');
    },
  };
}
