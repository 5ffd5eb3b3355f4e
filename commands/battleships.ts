import type { Command } from '../src/discord/command.ts';
import { SIZES } from '../src/games/battleships/fleet.ts';
import { battleships } from '../src/games/battleships/index.ts';
import { DIFFICULTIES } from '../src/games/battleships/state.ts';
import { anywhere, choicesOf, modeOption, privateOption, starts } from './shared.ts';

export const battleshipsCommand: Command = {
  definition: anywhere('battleships', 'Find and sink a hidden fleet')
    .addStringOption(modeOption(battleships, 'solo: limited turns · computer: it shoots back · duel: against a friend'))
    .addIntegerOption((option) =>
      option
        .setName('size')
        .setDescription('Squares along each side')
        .addChoices(SIZES.map((size) => ({ name: String(size), value: size }))),
    )
    .addStringOption((option) =>
      option
        .setName('difficulty')
        .setDescription('Turns allowed in solo, or the computer’s skill')
        .addChoices(choicesOf(DIFFICULTIES)),
    )
    .addUserOption((option) => option.setName('opponent').setDescription('Who to challenge to a duel'))
    .addBooleanOption(privateOption),
  run: starts(battleships),
};
