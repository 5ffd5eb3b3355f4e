import type { SlashCommand } from '../src/discord/slash-command.ts';
import type { Game } from '../src/sdk/game.ts';

/** None if no installed game suits it. */
export function tournamentCommands(_games: readonly Game[]): SlashCommand[] {
  return [];
}
