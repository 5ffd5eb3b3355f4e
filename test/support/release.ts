/** What a release promises to keep, read the same way when its fixture is made and when it is tested. */
import { boards } from '../../src/scores/boards.ts';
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

/** Every board's rows, and a player's export. */
export async function shownIn({ one }) {
  const shown = { boards: {} };
  for (const { id } of boards) shown.boards[id] = rowsOf(await one.run('leaderboard', { board: id }));
  const { attachments } = await one.press(await one.run('me'), 'Export my data');
  return { ...shown, exported: JSON.parse(attachments[0].bytes) };
}
