/** For trying what happens in a language that Parlour doesn't speak. */
export const UNSPOKEN = 'ja';
/** Those of Discord's locales that a seat or the server can be given. */
export const LOCALES = ['en-GB', 'de', 'es-ES', 'es-419', 'fr', 'pt-BR', 'pl', 'ru', 'tr', UNSPOKEN] as const;
