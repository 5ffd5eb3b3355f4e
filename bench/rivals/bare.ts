/** The least a button game can do: redraw 26 buttons. No rules, no store, no picture. */
import { ButtonStyle, ComponentType, MessageFlags } from 'discord.js';
import { serve } from './serve.ts';

const ROWS = ['ABCDE', 'FGHIJ', 'KLMNO', 'PQRST', 'UVWXY', 'Z'];

function screen(pressed: string) {
  const components = ROWS.map((row) => ({
    type: ComponentType.ActionRow as const,
    components: [...row].map((label) => ({
      type: ComponentType.Button as const,
      style: ButtonStyle.Secondary as const,
      custom_id: label,
      label,
      disabled: label === pressed,
    })),
  }));
  return { flags: MessageFlags.IsComponentsV2 as const, components };
}

await serve((interaction) => {
  if (interaction.isButton()) return interaction.update(screen(interaction.customId));
  return interaction.isChatInputCommand() && interaction.reply(screen(''));
});
