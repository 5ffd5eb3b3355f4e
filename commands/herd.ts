import type { Command } from '../src/discord/command.ts';
import { herd } from '../src/games/herd/index.ts';
import { anywhere, privateOption, starts } from './shared.ts';

export const herdCommand: Command = {
  definition: anywhere('herd', 'Steer a sheepdog and drive the flock through the gate')
    .addIntegerOption((option) => option.setName('level').setDescription('A level you have reached').setMinValue(1))
    .addBooleanOption(privateOption),
  run: starts(herd),
};
