/** The slash commands as they are registered, in every language. Discord shows each user the one that their app is set to. */

import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type {
  RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  Locale as DiscordLocale,
} from 'discord.js';
import { SetupError } from '../base/host.ts';
import { packagePath } from '../paths.ts';
import { allCatalogues, briefly, ENGLISH, nameIn } from '../text/catalogue.ts';
import { LANGUAGES, type Language } from '../text/languages.ts';
import { COMMAND_NAME } from './command-names.ts';
import type { Offer, SlashCommand } from './slash-command.ts';

/** A command, an option or a choice. */
interface Entry {
  name: string;
  description?: string;
  options?: Entry[];
  choices?: Entry[];
  name_localizations?: Partial<Record<DiscordLocale, string | null>> | null;
  description_localizations?: Partial<Record<DiscordLocale, string | null>> | null;
}

export interface Definitions {
  /** Under their own names. */
  english: Definition[];
  /** Changes whenever `translated` would. */
  fingerprint: string;
  /** The same, with every language added. It takes a tenth of a second, so most starts do without. */
  translated(): Definition[];
}

/** A process with several bots, such as a test's, translates once. */
let last: { fingerprint: string; translated: Definition[] } | undefined;

/** Throws a SetupError for one that Discord would refuse, and so does `translated`. */
export function definitionsOf(
  commands: readonly SlashCommand[],
  { games, boards }: Omit<Offer, 'locale'>,
): Definitions {
  const defineIn = (locale: string) => commands.map((command) => definitionOf(command, { games, boards, locale }));
  const english = defineIn(ENGLISH);
  const ownTranslations = games.map(({ text }) => allCatalogues().get(text.name)?.own);
  const fingerprint = hash('sha1', JSON.stringify([english, ownTranslations, translationsDigest()]));
  return {
    english,
    fingerprint,
    translated() {
      if (last?.fingerprint === fingerprint) return last.translated;
      const translated = structuredClone(english);
      for (const language of LANGUAGES.filter((each) => each !== ENGLISH))
        briefly(language, () => localise(translated, defineIn(language), language));
      last = { fingerprint, translated };
      return translated;
    },
  };
}

/** Of the languages' files, and of package.json for the version of the code that reads them. */
function translationsDigest(): string[] {
  const files = ['package.json', ...LANGUAGES.map((language) => `assets/locales/${language}.json`)];
  return files.map((file) => hash('sha1', readFileSync(packagePath(file))));
}

function definitionOf(command: SlashCommand, offer: Offer): Definition {
  try {
    return command.define(offer).setName(command.name).toJSON();
  } catch (error) {
    const which = offer.locale === ENGLISH ? `/${command.name}` : `/${command.name} in ${offer.locale}`;
    const limits = 'Descriptions hold 100 characters, option names are lowercase, and a list holds 25 choices.';
    throw new SetupError(
      `Discord would refuse ${which} (${error instanceof Error ? error.message : error}). ${limits}`,
    );
  }
}

/** Discord gives Latin America the Spanish of Spain when it has none of its own. */
function discordLocaleOf(language: Language): string {
  return language === 'es' ? 'es-ES' : language;
}

/** `translated` are the same commands as `english`, defined in the language. Changes `english` in place. */
function localise(english: Definition[], translated: Definition[], language: Language): void {
  const locale = discordLocaleOf(language);
  const addName = (entry: Entry, name: string) => {
    if (name !== entry.name) entry.name_localizations = { ...entry.name_localizations, [locale]: name };
  };

  function addTo(siblings: Entry[], theirs: Entry[]): void {
    const taken = new Set(siblings.map(({ name }) => name));
    for (const [index, entry] of siblings.entries()) {
      const { description, options = [], choices = [] } = theirs[index] ?? entry;
      // One clash would have Discord refuse every command, and a plug-in may have any names.
      const name = nameIn(entry.name, language);
      if (COMMAND_NAME.test(name) && !taken.has(name)) addName(entry, name);
      taken.add(name);
      if (description !== entry.description)
        entry.description_localizations = { ...entry.description_localizations, [locale]: description };
      for (const [at, choice] of (entry.choices ?? []).entries()) addName(choice, choices[at]?.name ?? choice.name);
      addTo(entry.options ?? [], options);
    }
  }
  addTo(english, translated);
}
