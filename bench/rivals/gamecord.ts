import { createRequire } from 'node:module';
import { serve } from './serve.ts';

const { Hangman } = createRequire(import.meta.url)('discord-gamecord');

await serve(
  (interaction) =>
    interaction.isChatInputCommand() && new Hangman({ message: interaction, isSlashGame: true }).startGame(),
);
