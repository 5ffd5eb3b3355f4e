/** The languages that Parlour speaks, each with a catalogue, words, riddles and a judge. */

export const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt-BR', 'pl', 'ru', 'tr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in itself, so that people can find their own in a list whatever the bot is speaking. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  'pt-BR': 'Português (Brasil)',
  pl: 'Polski',
  ru: 'Русский',
  tr: 'Türkçe',
};

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

/** The language for a locale such as `es-419`, or English if Parlour doesn't speak it. */
export function languageOf(locale: string | null | undefined): Language {
  const base = locale?.slice(0, 2).toLowerCase();
  return LANGUAGES.find((language) => language.slice(0, 2) === base) ?? 'en';
}
