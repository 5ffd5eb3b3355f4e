/** The real program, in real time. Each wait is for something to happen, however long that takes. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { PING_EVERY_MS } from '../../src/live/protocol.ts';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { labelsOf } from '../../src/testing/messages.ts';
import { Player } from '../../src/testing/player.ts';
import { launchBot, makeFolder } from '../support/program.ts';
import { freePort, hasRedis, startRedis } from '../support/redis.ts';
import { PUBLIC_URL, siteAt } from './rig.ts';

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

/** Stops between two checkpoints, so that there is something to lose. */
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
