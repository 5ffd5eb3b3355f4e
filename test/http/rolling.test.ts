/** Real processes on Redis, behind the stand-in's load balancer. */
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/base/time.ts';
import { openStore } from '../../src/store/open.ts';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { labelsOf, textOf } from '../../src/testing/messages.ts';
import { Player } from '../../src/testing/player.ts';
import { discordEnv, launch, makeFolder } from '../support/program.ts';
import { freePort, hasRedis, startRedis } from '../support/redis.ts';

/** No word is spelt with these alone, and five misses don't lose, so every game takes them all. */
const LETTERS = ['B', 'F', 'G', 'K', 'M'];

/** It starts five processes, one after another. */
const OPTIONS = { skip: !hasRedis, timeout: 8 * MINUTE };

test('a rolling restart under load loses no press and interrupts no game', OPTIONS, async () => {
  const [redis, folder] = [await startRedis(), makeFolder()];
  // Its clock stands still during a round of presses, since a busy machine could miss the three seconds.
  let now = Date.now();
  const discord = await StandIn.start({ clock: () => now, patienceMs: MINUTE });
  const store = await openStore(redis.url);
  const started = [];
  let isPlaying = false;
  onTestFinished(async () => {
    await Promise.all(started.map((bot) => bot.stop('SIGKILL')));
    await Promise.all([store.close(), discord.close()]);
    await redis.close();
    folder.remove();
  });

  async function start() {
    const [port, publicPort] = [await freePort(), await freePort()];
    const env = { TRANSPORT: 'http', DATABASE_URL: redis.url, PORT: port, PUBLIC_PORT: publicPort };
    const bot = launch(['start'], { cwd: folder.path, env: { ...discordEnv(discord), ...env } });
    started.push(bot);
    await bot.prints(/is online/);
    const url = `http://127.0.0.1:${publicPort}/interactions`;
    if (!isPlaying) now = Date.now();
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
  const users = ['One', 'Two', 'Three'].map((name) => discord.addUser(name));
  async function round(act) {
    now = Date.now();
    return Promise.all(users.map((_, seat) => act(seat)));
  }
  async function play() {
    while (isPlaying) {
      const players = users.map((user) => new Player(discord, user, discord.addChannel(server, 'games')));
      const games = await round((seat) => players[seat].run('hangman'));
      for (const game of games) await expect.poll(() => labelsOf(game), { timeout: MINUTE }).toContain('B');
      for (const [index, letter] of LETTERS.entries()) {
        await round((seat) => players[seat].press(games[seat], letter));
        const used = `Used: ${LETTERS.slice(0, index + 1).join(' ')}`;
        for (const game of games) await expect.poll(() => textOf(game), { timeout: MINUTE }).toContain(used);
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
  isPlaying = true;
  await Promise.all([play(), replaceAll().finally(() => (isPlaying = false))]);

  await discord.endpoints.idle();
  expect([discord.endpoints.lost, discord.identifies, discord.breaches]).toEqual([0, 0, []]);
  expect(await lastAbsence()).toBe(before);

  await Promise.all(started.map((bot) => bot.stop()));
  await start();
  expect(await lastAbsence()).toBeGreaterThan(before);
});
