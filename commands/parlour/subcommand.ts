import type { SlashCommandBuilder, SlashCommandUserOption } from '@discordjs/builders';
import type { PlayerId } from '../../src/base/player.ts';
import type { ChatParts, Reply } from '../../src/chat/interaction.ts';
import type { Invocation, Offer, PagePress } from '../../src/discord/slash-command.ts';
import type { Board } from '../../src/sdk/boards.ts';
import type { Screen } from '../../src/sdk/screen.ts';
import { type Locale, translate } from '../../src/text/catalogue.ts';
import { literal } from '../../src/text/markdown.ts';
import { text } from '../text.ts';

/** Someone who is known to manage this server. */
export interface Manager {
  serverId: string;
  locale: Locale;
}

/** Gives the private reply, or whatever has to be sent to arrive at one. */
export type Subcommand = (
  parts: ChatParts,
  manager: Manager & { player: PlayerId; channelId: string },
  invocation: Invocation,
) => Promise<Screen | string | Reply[]>;

/** The subcommands of /parlour that are about one subject. */
export interface Section {
  define(builder: SlashCommandBuilder, offer: Offer): void;
  /** By what is typed, such as `pack add`. */
  subcommands: Record<string, Subcommand>;
  /** Everything that an option could be, by the subcommand that it belongs to. */
  suggestions?: Record<string, (parts: ChatParts, serverId: string, locale: Locale) => Promise<string[]>>;
  /** By the control's name. Each gives what is to take the place of the message that was pressed. */
  presses?: Record<string, (parts: ChatParts, manager: Manager, press: PagePress) => Promise<Screen | string>>;
  /** Its lines in `/parlour settings`. */
  summary?(parts: ChatParts, manager: Manager): Promise<string>;
}

export function playerOption(locale: Locale) {
  return (option: SlashCommandUserOption) =>
    option.setName('player').setDescription(text.in(locale)('playerOption')).setRequired(true);
}

/** The player that the `player` option names. `name` is escaped, and `person.name` is not. */
export function chosenPlayer({ choices, users }: Invocation, locale: Locale) {
  const id = String(choices.player);
  const { name = text.in(locale)('thatPlayer'), isBot = false } = users[id] ?? {};
  return { id, name: literal(name), person: { id, name }, isBot };
}

export function boardTitles(boards: readonly Board[], locale: Locale): string {
  return boards.map(({ title }) => `**${translate(title, locale)}**`).join(', ');
}
