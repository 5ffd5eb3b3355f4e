/** The real program, in real time. Each wait is for something to happen, however long that takes. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/base/time.ts';
import { PING_EVERY_MS } from '../../src/live/protocol.ts';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { labelsOf } from '../../src/testing/messages.ts';
import { Player } from '../../src/testing/player.ts';
import { launchBrowser, skipBrowser } from '../support/browser.ts';
import { launchBot, makeFolder } from '../support/program.ts';
import { freePort, hasRedis, startRedis } from '../support/redis.ts';
import { openPhone } from './browser.ts';
import { linkFor, PUBLIC_URL, siteAt } from './rig.ts';
import { screenOf, watchSocket } from './shepherd.ts';

/** A second of play. */
const MAX_LOST_STEPS = 20;

async function openHost(env = {}) {
  const [folder, discord] = [makeFolder(), await StandIn.start()];
  const programs = [];
  onTestFinished(async () => {
    const ends = await Promise.all(programs.map((program) => program.stop('SIGKILL')));
    await discord.close();
    folder.remove();
    for (const { stdout } of ends) expect(stdout).not.toContain('"level":"error"');
  });
  const player = new Player(discord, discord.addUser('One'), discord.addChannel(discord.addServer('Server'), 'games'));
  return {
    discord,
    player,
    async launch(PUBLIC_PORT) {
      const program = await launchBot(discord, { cwd: folder.path, env: { PUBLIC_URL, PUBLIC_PORT, ...env } });
      programs.push(program);
      const site = siteAt(`127.0.0.1:${PUBLIC_PORT}`, { discord });
      const pinging = setInterval(site.pingAll, PING_EVERY_MS);
      onTestFinished(() => clearInterval(pinging));
      return { ...program, ...site };
    },
    async askForLink() {
      await player.run('herd', { live: true });
      const labels = () => discord.messages(player.channel, player.user).flatMap(labelsOf);
      while (!labels().includes('Open in browser')) await sleep(20);
    },
  };
}

async function playAWhile(page) {
  await page.until(() => page.frame);
  const { step } = page.frame;
  await page.input({ type: 'ready' });
  await page.until(() => page.frame.phase === 'running');
  await page.input({ type: 'go', to: { x: 300, y: 480 }, step, number: 1 });
  await page.until(() => page.frame.step >= step + 2 * MAX_LOST_STEPS);
}

/** It stands exactly as it did at a step that the page was shown. */
async function expectResumed(page, before) {
  const { phase, step, sheep } = await page.until(() => page.frame);
  expect(phase).toBe('waiting');
  expect(before.frame.step - step).toBeLessThanOrEqual(MAX_LOST_STEPS);
  const shown = before.heard.find(({ frame }) => frame?.step === step);
  // A kill can also come between saving a step and the page's hearing of it.
  if (step <= before.frame.step) expect(sheep).toEqual(shown.frame.sheep);
}

test('after a SIGKILL a game resumes with the same ticket, paused, at most a second back', async () => {
  const [host, port] = [await openHost(), await freePort()];
  const program = await host.launch(port);
  await host.askForLink();
  const page = await program.open(host.player);
  await playAWhile(page);
  await program.stop('SIGKILL');
  await page.closed;

  const again = await (await host.launch(port)).enter(page.ticket);
  await expectResumed(again, page);
  await playAWhile(again);
});

test.skipIf(skipBrowser)('so does its page in Chromium, by itself, and a touch carries it on', async () => {
  const [browser, port] = [await launchBrowser(), await freePort()];
  onTestFinished(() => browser.close());
  const host = await openHost({ PUBLIC_URL: `http://127.0.0.1:${port}` });
  const program = await host.launch(port);
  await host.askForLink();
  const phone = await openPhone(browser, linkFor(host, host.player));
  const seen = await watchSocket(phone);
  const until = (isTrue) => expect.poll(isTrue, { timeout: MINUTE, interval: 20 }).toBe(true);
  async function sendDog(to) {
    await phone.page.getByRole('button', { name: 'Ready', exact: true }).tap();
    await phone.page.locator('[data-phase="running"]').waitFor();
    await phone.drag([(await screenOf(phone.page))(to)]);
    await until(() => Math.hypot(seen.frame.dogs[0].x - to.x, seen.frame.dogs[0].y - to.y) < 3);
  }

  await sendDog({ x: 300, y: 480 });
  const arrivedBy = seen.frame.step;
  await until(() => seen.frame.step > arrivedBy + MAX_LOST_STEPS);
  await program.stop('SIGKILL');
  await phone.page
    .getByRole('status')
    .getByText(/connecting/i)
    .waitFor();
  const last = seen.frame;

  await host.launch(port);
  await until(() => seen.frame !== last);
  expect(seen.frame.phase).toBe('waiting');
  expect(last.step - seen.frame.step).toBeLessThanOrEqual(MAX_LOST_STEPS);
  expect(seen.frame.dogs[0]).toMatchObject({ x: last.dogs[0].x, y: last.dogs[0].y });
  await sendDog({ x: 240, y: 480 });
  expect(phone.errors).toEqual([]);
});

test.skipIf(!hasRedis).each([
  ['dies', 'SIGKILL'],
  ['hangs', 'SIGSTOP'],
])('when the process that has a room %s, the game carries on in another', async (_, signal) => {
  const redis = await startRedis();
  onTestFinished(redis.close);
  const host = await openHost({ DATABASE_URL: redis.url });
  const holder = await host.launch(await freePort());
  await host.askForLink();
  const survivor = await host.launch(await freePort());
  const { ticket } = await holder.open(host.player);
  const relayed = await survivor.enter(ticket);
  await playAWhile(relayed);
  process.kill(holder.pid, signal);
  expect(await relayed.closed).toBe(1013);

  const again = await survivor.enter(ticket);
  await expectResumed(again, relayed);
  await playAWhile(again);
});
