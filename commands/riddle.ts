import type { Command } from '../src/discord/command.ts';
import { riddle } from '../src/games/riddle/index.ts';
import { MAX_TRIES } from '../src/games/riddle/plan.ts';
import { listPacks } from '../src/packs/shelf.ts';
import { anywhere, matching, modeOption, privateOption, starts } from './shared.ts';

export const riddleCommand: Command = {
  definition: anywhere('riddle', 'Solve five riddles')
    .addStringOption(modeOption(riddle, 'run: on your own · race: the whole channel'))
    .addStringOption((option) =>
      option.setName('pack').setDescription('One of this server’s own riddle packs').setAutocomplete(true),
    )
    .addIntegerOption((option) =>
      option
        .setName('tries')
        .setDescription('Tries at each riddle in a run; more than one is unranked')
        .setMinValue(1)
        .setMaxValue(MAX_TRIES),
    )
    .addBooleanOption(privateOption),
  run: starts(riddle),
  async suggest({ store }, { venue }, { choices }) {
    const packs = await listPacks(store, venue.serverId, 'riddles');
    return matching(
      packs.map(({ name }) => name),
      choices.pack,
    );
  },
};
