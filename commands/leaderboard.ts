import type { Command, Parlour } from '../src/discord/command.ts';
import { leaderboardPage, MAX_ROWS } from '../src/pages/leaderboard.ts';
import { boards } from '../src/scores/boards.ts';
import { anywhere, choicesOf } from './shared.ts';

function noBoardsHere({ mention }: Parlour): string {
  return `Leaderboards belong to servers that have added Parlour. ${mention('stats')} shows your own figures.`;
}

export const leaderboardCommand: Command = {
  definition: anywhere('leaderboard', 'See who leads in this server')
    .addStringOption((option) =>
      option
        .setName('board')
        .setDescription('Which board')
        .addChoices(choicesOf(boards.map(({ id }) => id))),
    )
    .addStringOption((option) =>
      option
        .setName('period')
        .setDescription('All time, or since Monday')
        .addChoices(choicesOf(['all', 'week'])),
    )
    .addIntegerOption((option) =>
      option.setName('count').setDescription('Rows on a page').setMinValue(1).setMaxValue(MAX_ROWS),
    ),

  async run(parlour, { venue, player, responder }, { choices }) {
    if (!venue.serverId) return responder.whisper(noBoardsHere(parlour));
    await responder.publish(await leaderboardPage(parlour, venue.serverId, player.id, choices));
  },

  async press(parlour, { venue, player, responder }, { args: [owner, board, period, count, page], picked }) {
    if (!venue.serverId) return responder.whisper(noBoardsHere(parlour));
    const screen = await leaderboardPage(parlour, venue.serverId, player.id, {
      board: picked ?? board,
      period,
      count,
      page,
    });
    // Anyone else gets a copy of their own, with their own rank, rather than turning the caller's page.
    await (owner === player.id ? responder.publish(screen, 'update') : responder.whisper(screen));
  },
};
