import {
  type SlashCommandBooleanOption,
  SlashCommandBuilder,
  type SlashCommandStringOption,
} from '@discordjs/builders';
import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import type { Command } from '../src/discord/command.ts';
import { beginGame } from '../src/discord/starting.ts';
import type { GameModule } from '../src/engine/ui.ts';
import { packName } from '../src/packs/shelf.ts';
import { isBlocked } from '../src/community/settings.ts';

/** A command for servers, threads and DMs, whether Parlour is installed on the server or on the user. */
export function anywhere(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel);
}

export function choicesOf(values: readonly string[]): { name: string; value: string }[] {
  return values.map((value) => ({ name: value, value }));
}

export function modeOption({ ui }: GameModule, description: string) {
  return (option: SlashCommandStringOption) =>
    option
      .setName('mode')
      .setDescription(description)
      .addChoices(choicesOf(Object.keys(ui.modes)));
}

export function privateOption(option: SlashCommandBooleanOption): SlashCommandBooleanOption {
  return option.setName('private').setDescription('Play alone, where only you can see');
}

/** Hands the options, as typed, to the game's own `plan`. */
export function starts({ rules }: GameModule): Command['run'] {
  return async (parlour, call, { choices, users }) => {
    if (Object.values(users).some(({ isBot }) => isBot))
      return call.responder.whisper('Bots can’t play. Choose a person.');
    if (Object.keys(users).some((id) => isBlocked(call.settings, id)))
      return call.responder.whisper('They can’t play in this server. Choose someone else.');
    const names = Object.fromEntries(Object.entries(users).map(([id, { name }]) => [id, name]));
    return beginGame(parlour, call, { game: rules.id, choices, names });
  };
}

/** Autocomplete: the names that contain what has been typed, those that begin with it first. */
export function matching(names: readonly string[], typed: unknown): { name: string; value: string }[] {
  const wanted = packName(typed ?? '');
  const found = names.filter((name) => name.includes(wanted));
  return choicesOf(found.sort((a, b) => Number(b.startsWith(wanted)) - Number(a.startsWith(wanted))));
}
