import type { Command } from '../src/discord/command.ts';
import { beginGame } from '../src/discord/starting.ts';
import { puzzleFor } from '../src/engine/daily.ts';
import { dayOf } from '../src/base/time.ts';
import { dailyGames, dailyPage } from '../src/pages/daily.ts';
import { anywhere } from './shared.ts';

export const dailyCommand: Command = {
  definition: anywhere('daily', 'Today’s puzzles, the same for everyone'),
  isPrivate: true,
  run: async (parlour, { player, responder }) => responder.whisper(await dailyPage(parlour, player.id)),

  async press(parlour, call, { args: [gameId] }) {
    const game = dailyGames(parlour).find(({ rules }) => rules.id === gameId)?.rules.id;
    if (!game) return call.responder.whisper(await dailyPage(parlour, call.player.id));
    const daily = await puzzleFor(parlour.engine, game, dayOf(parlour.clock()));
    return beginGame(parlour, call, { game, choices: { private: true }, daily });
  },
};
