/** Those of Discord's locales that a seat or the server can be given. Parlour doesn't speak the last. */
export const LOCALES = ['en-GB', 'de', 'es-ES', 'es-419', 'fr', 'pt-BR', 'pl', 'ru', 'tr', 'ja'] as const;
