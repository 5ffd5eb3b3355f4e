/** What several slash commands have in common: where they can be typed, their options' choices, and pages to turn. */
import { SlashCommandBuilder } from '@discordjs/builders';
import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import type { Button } from '../src/sdk/screen.ts';
import { type Locale, nameIn } from '../src/text/catalogue.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../src/text/languages.ts';
import { text } from './text.ts';

/** A command for servers, threads and DMs, whether Parlour is installed on the server or on the user. */
export function anywhere(description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setDescription(description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel);
}

/** A command only for servers that have installed Parlour. */
export function inServers(description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setDescription(description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild);
}

/** Such as “hangman classic”, which is a game and a mode. */
export function namesIn(ids: string, locale: Locale): string {
  return ids.replace(/\S+/g, (id) => nameIn(id, locale));
}

export function choicesOf<Value extends string | number>(
  values: readonly Value[],
  locale: Locale,
): { name: string; value: Value }[] {
  return values.map((value) => ({ name: namesIn(String(value), locale), value }));
}

export const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({ name: LANGUAGE_NAMES[value], value }));

export interface Page {
  /** From 0. */
  number: number;
  count: number;
}

/** The page that an id asks for, kept within the pages there are. */
export function pageWithin(wanted: string | undefined, itemCount: number, perPage: number): Page {
  const count = Math.max(1, Math.ceil(itemCount / perPage));
  return { number: Math.min(count - 1, Math.max(0, Math.trunc(Number(wanted)) || 0)), count };
}

export function pageButtons({ number, count }: Page, locale: Locale, idFor: (page: number) => string): Button[] {
  if (count === 1) return [];
  const t = text.in(locale);
  return [
    { id: idFor(number - 1), label: t('previous'), disabled: number === 0 },
    { id: idFor(number + 1), label: t('next'), disabled: number === count - 1 },
  ];
}

export function pageLine({ number, count }: Page, locale: Locale): string {
  return count === 1 ? '' : `-# ${text.in(locale)('pageOf', { number: number + 1, count })}`;
}
