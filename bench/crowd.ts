/**
 * One race in which everybody opens the form and answers within five seconds, at 100 to 250 ms from Discord and with
 * five edits allowed in five seconds. The cost of an answer is the bot's processor time, which leaves the waiting out.
 */
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRng } from '../src/base/rng.ts';
import { SECOND } from '../src/base/time.ts';
import { bundledRiddles } from '../src/packs/bundled.ts';
import { fieldsOf } from '../src/testing/discord/limits/modal.ts';
import type { Exchange } from '../src/testing/discord/stand-in.ts';
import { textOf } from '../src/testing/messages.ts';
import { shownBy } from '../src/testing/player.ts';
import { literal } from '../src/text/markdown.ts';
import { openHall } from './support/hall.ts';
import { median, printTable, quantile, whole } from './support/report.ts';

const WINDOW_MS = 5 * SECOND;
/** The first riddle also warms the process up, so its cost isn't counted. */
const RIDDLES = 4;
const MS_PER_TICK = 10;

const fieldOf = ({ modal }: Exchange) => (modal && fieldsOf(modal)[0]?.custom_id) ?? '';

function processorMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
}

function peakMb(pid: number): number {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

async function race(size: number) {
  const hall = await openHall();
  const { discord } = hall;
  const bot = await hall.launch();
  const host = hall.addPlayer();
  const players = [host, ...Array.from({ length: size - 1 }, () => hall.addPlayer().in(host.channel))];
  const game = await host.run('riddle', { mode: 'race' });
  await host.press(game, 'Start');
  discord.manners = { latencyMs: [100, 250], editLimit: { count: 5, perMs: 5 * SECOND } };

  const rng = createRng('crowd');
  const costs: number[] = [];
  const formMs: number[] = [];
  const nextMs: number[] = [];
  const submitted: Exchange[] = [];
  for (let number = 1; number <= RIDDLES; number++) {
    const answer = bundledRiddles().find(({ riddle }) => textOf(game).includes(literal(riddle)))?.answers[0] ?? '';
    const before = processorMs(bot.pid);
    await Promise.all(
      players.map(async (player) => {
        await sleep(rng.below(WINDOW_MS - SECOND));
        const pressedAt = performance.now();
        const form = await player.open(game, 'Answer');
        formMs.push(performance.now() - pressedAt);
        await sleep(SECOND / 2);
        submitted.push(await discord.submit(player.user, form, { [fieldOf(form)]: answer }));
      }),
    );
    const answeredAt = performance.now();
    while (!textOf(game).includes(`Riddle ${number + 1} of`)) await sleep(10);
    if (number === 1) continue;
    nextMs.push(performance.now() - answeredAt);
    await sleep(SECOND);
    costs.push((processorMs(bot.pid) - before) / size);
  }
  // Counted last, since a reply that was put off comes later, as a follow-up.
  const counted = submitted.filter((each) => textOf(shownBy(each)).includes('is right')).length;
  const megabytes = peakMb(bot.pid);
  await bot.stop();
  await hall.close();
  return {
    size,
    counted,
    megabytes,
    costMs: median(costs),
    formMs: quantile(formMs, 1),
    nextMs: quantile(nextMs, 1),
  };
}

const races = [await race(100), await race(1000)];
printTable(
  [
    'Players',
    'Answers counted',
    'Slowest form, ms',
    'Next riddle shown within, ms',
    'Processor ms an answer',
    '÷ that at 100',
    'Peak MB',
  ],
  races.map(({ size, counted, formMs, nextMs, costMs, megabytes }) => [
    whole(size),
    `${whole(counted)} of ${whole(size * RIDDLES)}`,
    whole(formMs),
    whole(nextMs),
    costMs.toFixed(2),
    (costMs / (races[0]?.costMs ?? Number.NaN)).toFixed(2),
    whole(megabytes),
  ]),
);
