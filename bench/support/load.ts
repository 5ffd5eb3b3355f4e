import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/base/time.ts';
import type { Message } from '../../src/testing/discord/stand-in.ts';
import { labelsOf } from '../../src/testing/messages.ts';
import type { Hall, Seat } from './hall.ts';

/** Presses on a fixed schedule, however slowly earlier ones are answered. Gives each one's time in ms. */
export async function pressSteadily(hall: Hall, seats: Seat[], perSecond: number, seconds: number): Promise<number[]> {
  const start = performance.now();
  const presses: Promise<number>[] = [];
  for (let press = 0; press < perSecond * seconds; press++) {
    await sleep(start + (press * SECOND) / perSecond - performance.now());
    const seat = seats.shift() ?? hall.addSeat();
    presses.push(hall.pressLetter(seat).finally(() => seats.push(seat)));
  }
  return Promise.all(presses);
}

/** Runs a new level's clock out, and asks for its replay. One that is asked for again would not be drawn again. */
export async function playAndReplay(hall: Hall): Promise<void> {
  const player = hall.addPlayer();
  const { discord } = hall;
  const drawn = async (message: { edits: number }, act: () => Promise<unknown>) => {
    const { edits } = message;
    await act();
    while (message.edits === edits) await new Promise((resolve) => discord.once('message', resolve));
  };
  const game = await player.run('herd');
  await player.press(game, 'Start');
  while (labelsOf(game).includes('Path')) await drawn(game, () => player.type(game, 'Path', 'A5 H7'));
  // A slow replay follows its press's answer, in a message of its own.
  const panel = await new Promise<Message>((resolve, reject) => {
    discord.on('message', function look(message) {
      if (message.channelId !== player.channel.id || !labelsOf(message).includes('Forward')) return;
      discord.off('message', look);
      resolve(message);
    });
    player.press(game, 'Replay').catch(reject);
  });
  if (!panel.attachments[0].filename.endsWith('.gif')) throw new Error('A replay came as a still');
}
