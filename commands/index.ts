import type { SlashCommand } from '../src/discord/slash-command.ts';
import type { Game } from '../src/sdk/game.ts';
import type { LiveGame } from '../src/sdk/live.ts';
import { dailyCommand } from './daily.ts';
import { gamesCommand } from './games.ts';
import { helpCommand } from './help.ts';
import { leaderboardCommand } from './leaderboard.ts';
import { meCommand } from './me.ts';
import { nightCommands } from './night.ts';
import { parlourCommand } from './parlour/index.ts';
import { playCommand } from './play.ts';
import { statsCommand } from './stats.ts';
import { tournamentCommands } from './tournament.ts';

export function slashCommandsFor(games: readonly Game[], liveGames: readonly LiveGame[] = []): SlashCommand[] {
  const pages = [dailyCommand, leaderboardCommand, statsCommand, gamesCommand, helpCommand, meCommand, parlourCommand];
  return [
    ...games.map((game) =>
      playCommand(
        game,
        liveGames.find((live) => live.offeredBy === game.id && live.game !== game),
      ),
    ),
    ...tournamentCommands(games),
    ...nightCommands(games),
    ...pages,
  ];
}
