/** A game's real messages, got by playing it on a private stand-in whose store is in memory. */
import { createRng } from '../../base/rng.ts';
import { Builtin } from '../../chat/controls.ts';
import type { Choices, Game } from '../../sdk/game.ts';
import { contentTypeOf } from '../../testing/discord/files.ts';
import type { Message } from '../../testing/discord/model.ts';
import { sessionIdOf, textOf } from '../../testing/messages.ts';
import { actAtRandom } from '../../testing/random-play.ts';
import { Table } from '../../testing/table.ts';
import { ENGLISH } from '../../text/catalogue.ts';
import type { Workers } from '../../workers/task.ts';
import type { Content } from './wire.ts';

const PRESSES = 8;
const AVOIDED = [Builtin.askToGiveUp, Builtin.again, Builtin.help, Builtin.more, 'decline'];

export const bytesOf = ({ files }: Content) => files.reduce((sum, { bytes }) => sum + bytes.length, 0);

/** The opening message, and the heaviest that a few presses turn it into. */
export async function samplesOf(game: Game, workers: Workers): Promise<[first: Content, later: Content]> {
  const table = await Table.open({ games: [game], workers });
  try {
    const message = await start(table, game);
    const first = contentOf(message);
    const edits: Content[] = [];
    table.discord.on('message', (changed) => changed === message && !message.deleted && edits.push(contentOf(message)));
    const rng = createRng(game.id);
    for (let press = 0; press < PRESSES; press++)
      await actAtRandom(press % 2 ? table.one : table.two, message, rng, { avoided: AVOIDED });
    return [first, edits.sort((one, other) => bytesOf(other) - bytesOf(one))[0] ?? first];
  } finally {
    await table.close();
  }
}

/** Tries the bare command, then each mode, and each with an opponent, until a game starts. */
async function start(table: Table, { id, modes, options = {}, chat }: Game): Promise<Message> {
  const named = (type: string) => Object.keys(options).find((name) => options[name]?.type === type);
  const [modeOption, userOption] = [named('mode'), named('user')];
  const alone: Choices[] = [{}, ...(modeOption ? Object.keys(modes).map((mode) => ({ [modeOption]: mode })) : [])];
  const paired = userOption ? alone.map((choices) => ({ ...choices, [userOption]: table.two.id })) : [];
  let refusal = '';
  for (const choices of [...alone, ...paired]) {
    const form = chat.startForm?.(choices, ENGLISH)?.form;
    const message = await (form
      ? table.one.runWithForm(id, choices, ...form.fields.map(({ optional }) => (optional ? '' : 'polar bear')))
      : table.one.run(id, choices));
    if (sessionIdOf(message)) return message;
    refusal ||= textOf(message);
  }
  throw new Error(`It would not start: ${refusal}`);
}

function contentOf({ components, attachments }: Message): Content {
  const files = attachments.map(({ filename, bytes }) => ({ name: filename, bytes, type: contentTypeOf(filename) }));
  return { components, files };
}
