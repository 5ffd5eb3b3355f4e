/** The stand-in and its players, in this process; the bot under test runs in another. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRng } from '../../src/base/rng.ts';
import { type Channel, type Message, StandIn, type User } from '../../src/testing/discord/stand-in.ts';
import { buttonsOf } from '../../src/testing/messages.ts';
import { Player } from '../../src/testing/player.ts';
import { launchBot, makeFolder } from '../../test/support/program.ts';

export interface Seat {
  user: User;
  channel: Channel;
  game?: Message | undefined;
  /** The buttons left to press. */
  letters: { label: string; custom_id: string }[];
}

export type Hall = Awaited<ReturnType<typeof openHall>>;

export async function openHall() {
  const discord = await StandIn.start({ keptBytes: 32 * 2 ** 20 });
  const server = discord.addServer('Server');
  const folder = makeFolder();
  const databaseUrl = `sqlite://${join(folder.path, 'parlour.sqlite')}`;
  const rng = createRng('bench');
  const onEdit = new Map<Message, () => void>();
  discord.on('message', (message) => onEdit.get(message)?.());
  let seats = 0;

  function addSeat(): Seat {
    seats++;
    return {
      user: discord.addUser(`Player ${seats}`),
      channel: discord.addChannel(server, `table-${seats}`),
      letters: [],
    };
  }

  /** Resolves when the message has been redrawn, whichever route the bot takes. */
  function edited(message: Message): Promise<void> {
    return new Promise<void>((resolve) => onEdit.set(message, resolve)).finally(() => onEdit.delete(message));
  }

  const lettersOf = (game: Message | undefined) =>
    game ? buttonsOf(game).filter(({ label, disabled }) => !disabled && label?.length === 1) : [];

  return {
    discord,
    server,
    databaseUrl,
    addSeat,
    addPlayer() {
      const { user, channel } = addSeat();
      return new Player(discord, user, channel, async () => {});
    },

    /** Parlour as a host runs it, unless `options` name another script. */
    launch: (options = {}) => launchBot(discord, { cwd: folder.path, env: { DATABASE_URL: databaseUrl }, ...options }),

    /** Presses a letter, after starting a game if the last is over. Gives the time from the press to the redraw. */
    async pressLetter(seat: Seat): Promise<number> {
      if (seat.letters.length === 0) {
        seat.game = (await discord.command(seat.user, seat.channel, 'hangman')).message;
        // discord-gamecord defers, then draws, and only then starts listening.
        if (seat.game?.components.length === 0) await edited(seat.game).then(() => sleep(100));
        seat.letters = lettersOf(seat.game);
      }
      if (!seat.game) throw new Error('No game started');
      const start = performance.now();
      const { label, custom_id } = rng.pick(seat.letters);
      const { message } = await discord.press(seat.user, seat.game, custom_id);
      if (message !== seat.game) throw new Error(`A press was refused: ${JSON.stringify(message?.components)}`);
      for (;;) {
        seat.letters = lettersOf(message);
        if (!seat.letters.some((letter) => letter.label === label)) return performance.now() - start;
        await edited(message);
      }
    },

    async close() {
      await discord.close();
      folder.remove();
      if (discord.breaches.length > 0) throw new Error(`Discord's rules were broken: ${discord.breaches[0]?.rule}`);
    },
  };
}

export function residentMb(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
}
