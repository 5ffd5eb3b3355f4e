import type { Command } from '../src/discord/command.ts';
import { statsPage } from '../src/pages/stats.ts';
import { anywhere } from './shared.ts';

export const statsCommand: Command = {
  definition: anywhere('stats', 'A card of games played, won and scored').addUserOption((option) =>
    option.setName('player').setDescription('Whose card; yours if left out'),
  ),

  async run(parlour, { venue, player: caller, responder }, { choices, users }) {
    const id = String(choices.player ?? caller.id);
    const isCaller = id === caller.id;
    if (users[id]?.isBot) return responder.whisper('Bots don’t play, so they have no stats.');
    if (!isCaller && !venue.serverId)
      return responder.whisper('Outside a server that has added Parlour, you can only see your own card.');
    const player = isCaller ? caller : { id, name: users[id]?.name ?? 'Someone' };
    await responder.publish(await statsPage(parlour, venue, player, isCaller));
  },
};
