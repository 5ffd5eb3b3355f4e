import { dayIn } from '../src/base/calendar.ts';
import { dailyPage } from '../src/chat/competitions/daily.ts';
import { inPanel, privately } from '../src/chat/interaction.ts';
import { startGame } from '../src/chat/start.ts';
import { findGame } from '../src/chat/wording.ts';
import { zoneOf } from '../src/community/settings.ts';
import { dailyFixture, hasSpentAttempt } from '../src/competitions/daily.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import { anywhere } from './shared.ts';
import { text } from './text.ts';

export const dailyCommand: SlashCommand = {
  name: 'daily',
  define: ({ locale }) => anywhere(text.in(locale)('dailyDescription')),
  isPrivate: true,
  run: async (parts, interaction) => privately(await dailyPage(parts, interaction)),

  async press(parts, interaction, { args: [gameId = ''], isOnPrivate }) {
    const game = findGame(parts, gameId);
    const zone = zoneOf(interaction.settings);
    const [today, player] = [dayIn(parts.clock(), zone), interaction.player.id];
    if (!game?.daily || (await hasSpentAttempt(parts.engine, game.id, today, player)))
      return inPanel(await dailyPage(parts, interaction));
    const fixture = await dailyFixture(parts.engine, game, today, player, zone, interaction.locale);
    return startGame(parts, interaction, { game: game.id, choices: { private: true }, fixture, inPlace: isOnPrivate });
  },
};
