/** What a release promises to keep, read the same way when its fixture is made and when it is tested. */
import { VARIABLE_NAMES } from '../../src/app/config.ts';
import { createProgram } from '../../src/cli/program.ts';
import { rowsOf } from '../../src/testing/messages.ts';

/** A line for each command, option and choice. */
export function offeredBy({ discord }) {
  const linesOf = (path, { name, type, options = [], choices = [] }) => [
    `${path}${name}:${type}`,
    ...choices.map(({ value }) => `${path}${name}=${value}`),
    ...options.flatMap((option) => linesOf(`${path}${name} `, option)),
  ];
  return discord.commands.flatMap((command) => linesOf('/', command));
}

/** A line for each variable, and each command and option of the command line. */
export function offeredToHosts() {
  const linesOf = (path, command) => [
    `${path}${command.name()}`,
    ...command.options.map(({ long }) => `${path}${command.name()} ${long}`),
    ...command.commands.flatMap((each) => linesOf(`${path}${command.name()} `, each)),
  ];
  return [...VARIABLE_NAMES, ...linesOf('', createProgram())];
}

/** Every board's rows, and a player's export. */
export async function shownIn(world) {
  const { one } = world;
  const boards = {};
  for (const board of offeredBy(world).flatMap((line) => /^\/leaderboard board=(.+)/.exec(line)?.[1] ?? [])) {
    boards[board] = rowsOf(await one.run('leaderboard', { board }));
  }
  const { attachments } = await one.press(await one.run('me'), 'Export my data');
  return { boards, exported: JSON.parse(attachments[0].bytes) };
}

/** A channel holds one game of a kind, so a fixture needs a few. Made first, they have the same ids in every world. */
export function extraChannels(world) {
  return [world.newChannel(), world.newChannel()];
}
