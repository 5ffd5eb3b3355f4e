import type { SlashCommandBuilder, SlashCommandUserOption } from '@discordjs/builders';
import type { ChatParts } from '../../src/chat/interaction.ts';
import type { Invocation, Offer } from '../../src/discord/slash-command.ts';
import type { Screen } from '../../src/sdk/screen.ts';
import type { Locale } from '../../src/text/catalogue.ts';
import { literal } from '../../src/text/markdown.ts';
import { text } from '../text.ts';

/** Someone who is known to manage this server. */
export interface Manager {
  serverId: string;
  locale: Locale;
}

/** Gives the private reply. */
export type Subcommand = (parts: ChatParts, manager: Manager, invocation: Invocation) => Promise<Screen | string>;

/** The subcommands of /parlour that are about one subject. */
export interface Section {
  define(builder: SlashCommandBuilder, offer: Offer): void;
  /** By what is typed, such as `pack add`. */
  subcommands: Record<string, Subcommand>;
}

export function playerOption(locale: Locale) {
  return (option: SlashCommandUserOption) =>
    option.setName('player').setDescription(text.in(locale)('playerOption')).setRequired(true);
}

/** The player that the `player` option names, with their name escaped. */
export function chosenPlayer({ choices, users }: Invocation, locale: Locale): { id: string; name: string } {
  const id = String(choices.player);
  return { id, name: literal(users[id]?.name ?? text.in(locale)('thatPlayer')) };
}
