import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, MINUTE, SECOND } from '../src/base/time.ts';
import { ALARM_INDEX } from '../src/community/alarms.ts';
import { OUTBOX_INDEX } from '../src/community/outbox.ts';
import { packagePath } from '../src/paths.ts';
import { openBackend } from '../src/store/open.ts';
import { ascending } from '../src/store/sort-key.ts';
import { textOf } from '../src/testing/messages.ts';
import { winHangman } from './support/playing.ts';
import { launchBot, makeFolder } from './support/program.ts';
import { hasRedis, startRedis } from './support/redis.ts';
import { World } from './support/world.ts';

/** Berlin's clocks go forward at 01:00 UTC on 29 March 2026. */
const march = (day, hour, minute = 0) => Date.UTC(2026, 2, day, hour, minute);

test.skipIf(!hasRedis)(
  'with two processes, kills and a change of the clocks, each season’s end, role change, night and reminder happens once',
  { timeout: 5 * MINUTE },
  async () => {
    const [redis, folder] = [await startRedis(), makeFolder()];
    const backend = await openBackend(redis.url);
    const world = await World.open({ backend });
    const { discord, server, channel, moderator, one, two, store } = world;
    let processes = [];
    const killAll = () => Promise.all(processes.splice(0).map((bot) => bot.stop('SIGKILL')));
    onTestFinished(async () => {
      await killAll();
      await world.close();
      await backend.close();
      await redis.close();
      folder.remove();
    });

    const env = { DATABASE_URL: redis.url, CLOCK_FILE: join(folder.path, 'clock') };
    const setClock = (now) => {
      world.now = now;
      writeFileSync(`${env.CLOCK_FILE}.new`, String(now));
      renameSync(`${env.CLOCK_FILE}.new`, env.CLOCK_FILE);
    };
    const launch = () =>
      launchBot(discord, { cwd: folder.path, env, nodeArgs: ['--import', packagePath('test/support/file-clock.js')] });
    const dueIn = async (index) => (await store.list(index, { below: ascending(world.now + 1) })).length;
    const isSettled = async () => (await dueIn(ALARM_INDEX)) + (await dueIn(OUTBOX_INDEX)) === 0;

    /** Both die as Discord takes the first such request, before either can record that it was made. */
    async function killAt(now, path) {
      if (processes.length === 0) processes = await Promise.all([launch(), launch()]);
      await new Promise((resolve) => {
        const watch = (request) => {
          if (request.method === 'GET' || !path.test(request.path)) return;
          discord.off('request', watch);
          resolve(killAll());
        };
        discord.on('request', watch);
        setClock(now);
      });
      processes = await Promise.all([launch(), launch()]);
      setClock(now + MINUTE + SECOND);
      await vi.waitUntil(isSettled, { timeout: MINUTE, interval: 200 });
    }
    const posts = (words) => discord.messages(channel).filter((message) => textOf(message).includes(words));

    setClock(march(27, 12));
    const role = discord.addRole('Champion');
    discord.admin.grant(server, 'ManageRoles', 'CreateEvents');
    await moderator.run('parlour timezone', { zone: 'Europe/Berlin' });
    await moderator.run('parlour champion', { role });
    await moderator.run('parlour season start', { name: 'Spring', days: 1, repeat: true });
    await moderator.run('parlour night add', { channel, day: 'sunday', time: '02:30', games: 'quiz' });
    await one.press(posts('Every Sunday')[0], 'Remind me');
    await winHangman(world, one);
    await world.pass(SECOND);
    await world.stopBots();

    await killAt(march(28, 23), /\/roles\//);
    await vi.waitUntil(() => discord.admin.holders(role).length > 0, MINUTE);
    expect(discord.admin.holders(role)).toEqual([one.user]);
    await killAt(march(29, 1, 15), /\/messages$/);
    await killAt(march(29, 1, 30), /\/scheduled-events$/);

    await killAll();
    await world.startBot();
    await winHangman(world, two);
    await world.stopBots();
    // This season's day had 23 hours.
    await killAt(march(29, 22), /\/messages$/);
    await vi.waitUntil(() => discord.admin.holders(role)[0] === two.user, MINUTE);

    expect(discord.admin.holders(role)).toEqual([two.user]);
    expect(posts('🏆 Spring').map((message) => /One|Two/.exec(textOf(message))[0])).toEqual(['One', 'Two']);
    expect(posts('starts here').map(({ pinged }) => pinged)).toEqual([[one.user.id]]);
    expect(posts('Round 1')).toHaveLength(1);
    const upcoming = discord.admin.events(server).filter(({ startsAt }) => startsAt > world.now);
    expect(upcoming.map(({ startsAt }) => startsAt)).toEqual([march(29, 0, 30) + 7 * DAY]);
    expect(discord.breaches).toEqual([]);
  },
);
