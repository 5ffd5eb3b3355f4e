/** Takes the place of translations.ts in the live page, which downloads one language and only then speaks it. */
import type { Language } from './languages.ts';
import type { Translations } from './translations.ts';

const fetched = new Map<Language, Translations>();

export function readTranslations(language: Language): Translations {
  return fetched.get(language) ?? {};
}

export async function fetchTranslations(language: Language): Promise<void> {
  if (language !== 'en') fetched.set(language, (await import(`../../assets/locales/${language}.json`)).default);
}
