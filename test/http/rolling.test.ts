/** Real processes on Redis, behind the stand-in's load balancer. */
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/base/time.ts';
import { openStore } from '../../src/store/open.ts';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { labelsOf, textOf } from '../../src/testing/messages.ts';
import { Player } from '../../src/testing/player.ts';
import { launchBot, makeFolder } from '../support/program.ts';
import { freePort, hasRedis, startRedis } from '../support/redis.ts';

/** Letters that seldom solve a word, so that most games last for several presses. */
const LETTERS = ['B', 'F', 'G', 'K', 'M'];

test.skipIf(!hasRedis)('a rolling restart under load loses no press and interrupts no game', async () => {
  const [redis, folder] = [await startRedis(), makeFolder()];
  const discord = await StandIn.start({ patienceMs: MINUTE });
  const store = await openStore(redis.url);
  const started = [];
  onTestFinished(async () => {
    await Promise.all(started.map((bot) => bot.stop('SIGKILL')));
    await Promise.all([store.close(), discord.close()]);
    await redis.close();
    folder.remove();
  });

  async function start() {
    const [port, publicPort] = [await freePort(), await freePort()];
    const env = { TRANSPORT: 'http', DATABASE_URL: redis.url, PORT: port, PUBLIC_PORT: publicPort };
    const bot = await launchBot(discord, { cwd: folder.path, env });
    started.push(bot);
    const url = `http://127.0.0.1:${publicPort}/interactions`;
    await discord.endpoints.add(url);
    expect(await (await fetch(`http://127.0.0.1:${port}/healthz`)).json()).toEqual({ http: true, store: true });
    return { ...bot, url };
  }
  const lastAbsence = async () => (await store.get({ name: 'heartbeat', version: 1 }, 'http')).backAt;
  const hasServed = ({ url }) =>
    expect.poll(() => discord.endpoints.accepted.get(url) ?? 0, { timeout: MINUTE }).toBeGreaterThan(10);

  const running = [await start(), await start()];
  const before = await lastAbsence();
  const server = discord.addServer('Server');
  let isOver = false;
  async function play(name) {
    const user = discord.addUser(name);
    while (!isOver) {
      const player = new Player(discord, user, discord.addChannel(server, 'games'));
      const game = await player.run('hangman');
      await expect.poll(() => labelsOf(game), { timeout: MINUTE }).toContain('B');
      for (const [index, letter] of LETTERS.entries()) {
        await player.press(game, letter);
        const used = `Used: ${LETTERS.slice(0, index + 1).join(' ')}`;
        await expect.poll(() => textOf(game), { timeout: MINUTE }).toContain(used);
      }
    }
  }
  async function replaceAll() {
    for (const old of running) {
      await hasServed(old);
      // It stays in the load balancer's list, as it would until a health check noticed.
      const { code, stdout } = await old.stop();
      expect([code, stdout]).toEqual([0, expect.not.stringContaining('"level":"error"')]);
      await hasServed(await start());
    }
  }
  await Promise.all([...['One', 'Two', 'Three'].map(play), replaceAll().finally(() => (isOver = true))]);

  await discord.endpoints.idle();
  expect([discord.endpoints.lost, discord.identifies, discord.breaches]).toEqual([0, 0, []]);
  expect(await lastAbsence()).toBe(before);

  await Promise.all(started.map((bot) => bot.stop()));
  await start();
  expect(await lastAbsence()).toBeGreaterThan(before);
});
