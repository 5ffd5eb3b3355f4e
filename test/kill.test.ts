import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createRng } from '../src/base/rng.ts';
import { MINUTE } from '../src/base/time.ts';
import { SessionRecords } from '../src/engine/records.ts';
import { openStore } from '../src/store/open.ts';
import { StandIn } from '../src/testing/discord/stand-in.ts';
import { buttonsOf, revisionShown } from '../src/testing/messages.ts';
import { launchBot, makeFolder } from './support/program.ts';
import { hasRedis, startRedis } from './support/redis.ts';

/** .ci/run sets it to 8. */
const KILLS = Number(process.env.KILLS ?? 3);
const REPORTS_EVERY = 25;
const CHANNELS = 16;

async function databaseUrl(kind, folder) {
  if (kind === 'SQLite') return `sqlite://${join(folder, 'parlour.sqlite')}`;
  const redis = await startRedis();
  onTestFinished(redis.close);
  return redis.url;
}

/** One press of a letter, or whatever it takes to have a game to press. */
async function playOn(discord, seat, rng) {
  const buttons = seat.message ? buttonsOf(seat.message) : [];
  const letters = buttons.filter(({ label, disabled }) => !disabled && /^([A-Z]|Resume)$/.test(label));
  if (letters.length === 0) {
    seat.message = (await discord.command(seat.user, seat.channel, 'hangman')).message;
    return;
  }
  const { label, custom_id } = rng.pick(letters);
  const { message } = await discord.press(seat.user, seat.message, custom_id);
  if (label === 'Resume') seat.message = message;
}

for (const kind of ['SQLite', 'Redis']) {
  const title = `${KILLS} SIGKILLs under load lose no shown move on ${kind}, and the old buttons carry on`;
  test.skipIf(kind === 'Redis' && !hasRedis)(title, { timeout: KILLS * MINUTE }, async () => {
    const folder = makeFolder();
    onTestFinished(folder.remove);
    const url = await databaseUrl(kind, folder.path);
    const discord = await StandIn.start({ keptBytes: 32 * 2 ** 20 });
    onTestFinished(() => discord.close());
    const server = discord.addServer('Server');
    const seats = Array.from({ length: CHANNELS }, (_, number) => ({
      user: discord.addUser(`Player ${number}`),
      channel: discord.addChannel(server, `table-${number}`),
    }));
    const rng = createRng(kind);
    let shownBefore = new Map();
    let carriedOn = 0;
    let bot = null;
    onTestFinished(() => bot?.stop('SIGKILL'));

    for (let kill = 0; kill < KILLS; kill++) {
      bot = await launchBot(discord, { cwd: folder.path, env: { DATABASE_URL: url } });
      const shown = new Map();
      let untilKill = 50 + rng.below(150);
      const note = (message) => {
        const { id, revision } = revisionShown(message) ?? {};
        if (id) shown.set(id, Math.max(revision, shown.get(id) ?? 0));
        if (--untilKill === 0) void bot.stop('SIGKILL').then(() => discord.abandonPending());
      };
      discord.on('message', note);
      // Or the players would go on pressing for ever at a bot that had died by itself.
      const exited = bot.exited.finally(() => {
        untilKill = Math.min(untilKill, 0);
      });
      await Promise.all(
        seats.map(async (seat) => {
          while (untilKill > 0) await playOn(discord, seat, rng);
        }),
      );
      const { code, stdout, stderr } = await exited;
      expect(code, stderr).toBeNull();
      expect(stdout).not.toContain('"level":"error"');

      const store = await openStore(url);
      const records = new SessionRecords(store);
      const saved = await Promise.all([...shown.keys()].map(async (id) => (await records.read(id, store))?.session));
      await store.close();
      discord.off('message', note);
      expect(saved.filter((session) => !session || session.viewVersion < shown.get(session.id))).toEqual([]);
      carriedOn += [...shown].filter(([id, revision]) => revision > shownBefore.get(id)).length;
      shownBefore = shown;
      if ((kill + 1) % REPORTS_EVERY === 0) console.log(`${kind}: ${kill + 1} kills, and no shown move lost`);
    }
    expect(carriedOn).toBeGreaterThan(((KILLS - 1) * CHANNELS) / 4);
  });
}
