import type { Command } from '../src/discord/command.ts';
import { hangman } from '../src/games/hangman/index.ts';
import { MAX_LIVES } from '../src/games/hangman/state.ts';
import { bundledWords } from '../src/packs/bundled.ts';
import { listPacks } from '../src/packs/shelf.ts';
import { anywhere, matching, modeOption, privateOption, starts } from './shared.ts';

export const hangmanCommand: Command = {
  definition: anywhere('hangman', 'Guess the word, a letter at a time')
    .addStringOption(modeOption(hangman, 'classic: together · levels: a run of your own · challenge: you set the word'))
    .addStringOption((option) =>
      option.setName('category').setDescription('What the word is about').setAutocomplete(true),
    )
    .addIntegerOption((option) =>
      option
        .setName('lives')
        .setDescription('Lives for each word, in levels mode')
        .setMinValue(1)
        .setMaxValue(MAX_LIVES),
    )
    .addBooleanOption(privateOption),
  run: starts(hangman),
  async suggest({ store }, { venue }, { choices }) {
    const packs = await listPacks(store, venue.serverId, 'words');
    return matching([...bundledWords().keys(), ...packs.map(({ name }) => name)], choices.category);
  },
};
