/** Works out the languages of an interaction, from what Discord says and from what people have chosen. */
import type { APIInteraction } from 'discord.js';
import type { ChatParts, Interaction } from '../chat/interaction.ts';
import { ENGLISH, type Locale } from '../text/catalogue.ts';
import { languageOf } from '../text/languages.ts';
import { PSEUDO_LOCALE } from '../text/pseudo.ts';

function spoken(discordLocale: string | undefined): Locale {
  return discordLocale === PSEUDO_LOCALE ? PSEUDO_LOCALE : languageOf(discordLocale);
}

/** Of the player's Discord app. It serves until their own choice has been read. */
export function appLocaleOf(raw: APIInteraction): Locale {
  return spoken('locale' in raw ? raw.locale : undefined);
}

export async function readLocales(
  { settings: cache, languages }: ChatParts,
  raw: APIInteraction,
  { player, location: { serverId } }: Pick<Interaction, 'player' | 'location'>,
): Promise<Pick<Interaction, 'settings' | 'locale' | 'publicLocale' | 'appLocale'>> {
  let [settings, chosen] = await Promise.all([cache.get(serverId), languages.get(player.id)]);
  const appLocale = appLocaleOf(raw);
  const locale = chosen ?? appLocale;
  if (raw.guild_id === undefined) return { settings, locale, publicLocale: locale, appLocale };

  // Discord names the server's locale only in an interaction, and scheduled posts need it too.
  const discordLocale = spoken(raw.guild_locale);
  if (settings && discordLocale !== (settings.discordLocale ?? ENGLISH))
    settings = await cache.change(settings.serverId, () => ({ discordLocale }));
  return { settings, locale, publicLocale: settings?.language ?? discordLocale, appLocale };
}
