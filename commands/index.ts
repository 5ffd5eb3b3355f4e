import type { Command } from '../src/discord/command.ts';
import { battleshipsCommand } from './battleships.ts';
import { dailyCommand } from './daily.ts';
import { gamesCommand } from './games.ts';
import { hangmanCommand } from './hangman.ts';
import { helpCommand } from './help.ts';
import { herdCommand } from './herd.ts';
import { leaderboardCommand } from './leaderboard.ts';
import { meCommand } from './me.ts';
import { parlourCommand } from './parlour.ts';
import { riddleCommand } from './riddle.ts';
import { statsCommand } from './stats.ts';

export const commands: readonly Command[] = [
  hangmanCommand,
  battleshipsCommand,
  riddleCommand,
  herdCommand,
  dailyCommand,
  leaderboardCommand,
  statsCommand,
  gamesCommand,
  helpCommand,
  meCommand,
  parlourCommand,
];
