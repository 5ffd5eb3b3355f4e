/** What languages cost: to a bot that only speaks English, and to one that is played in all of them. */

import { once } from 'node:events';
import { createRng } from '../src/base/rng.ts';
import { actAtRandom } from '../src/testing/random-play.ts';
import { WAYS_OUT } from '../src/testing/starts.ts';
import { LANGUAGES } from '../src/text/languages.ts';
import { type Hall, openHall, residentMb } from './support/hall.ts';
import { median, printTable, timeMs, whole } from './support/report.ts';

const ROUNDS = 7;
const PRESSES = 25;

/** Another build's dist/src/cli.js, to measure beside this one. */
const { BESIDE } = process.env;

async function play(hall: Hall, locale: string): Promise<void> {
  hall.server.locale = locale;
  for (const game of ['hangman', 'riddle', 'battleships']) {
    const player = hall.addPlayer();
    player.user.locale = locale;
    const message = await player.run(game);
    while (message.components.length === 0) await once(hall.discord, 'message');
    const rng = createRng(game);
    for (let press = 0; press < PRESSES; press++)
      await actAtRandom(player, message, rng, { avoided: WAYS_OUT, answers: [] });
    await player.run('stats');
  }
}

async function measure(locales: readonly string[], options: object) {
  const hall = await openHall();
  // The first start also registers the commands.
  await (await hall.launch(options)).stop();
  let bot: Awaited<ReturnType<Hall['launch']>> | undefined;
  const startMs = await timeMs(async () => (bot = await hall.launch(options)));
  if (!bot) throw new Error('The bot did not start');
  const onlineMb = residentMb(bot.pid);
  for (const locale of locales) await play(hall, locale);
  const playedMb = residentMb(bot.pid);
  await bot.stop();
  await hall.close();
  return { startMs, onlineMb, playedMb };
}

const builds = [
  { name: 'English alone', options: {} },
  ...(BESIDE ? [{ name: 'The other build', options: { script: BESIDE } }] : []),
];
const runs = builds.map(() => [] as Awaited<ReturnType<typeof measure>>[]);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, { options }] of builds.entries()) runs[index]?.push(await measure(['en-GB'], options));
}
runs.push([await measure(LANGUAGES, {})]);
printTable(
  [`Median of ${ROUNDS}`, 'Start to online, ms', 'Resident MB once online', 'After play'],
  runs.map((results, index) => [
    builds[index]?.name ?? 'All eight, one run',
    ...(['startMs', 'onlineMb', 'playedMb'] as const).map((key) => whole(median(results.map((each) => each[key])))),
  ]),
);
