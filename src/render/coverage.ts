/** The characters that pictures can have. Fredoka also has Hebrew, but `drawText` writes only from left to right. */
const IN_FREDOKA = /^[ -~¡-¬®-ÿıŁłŒœŠšŸŽž–—‘’‚“”„•…€−]*$/;
const IN_COMFORTAA = /^[ -~¡-¬®-ňŊ-žȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґẞ–—‘’‚“”„•…€−№]*$/;

const SET_IN_COMFORTAA = /^(?:pl|ru|tr)\b/;

/**
 * Fredoka lacks most Polish and Turkish letters, and all Cyrillic and Greek ones. A line never mixes the two fonts, and
 * in those languages every line is in Comfortaa, so that neighbours match.
 */
export function needsComfortaa(text: string, locale = ''): boolean {
  return SET_IN_COMFORTAA.test(locale) || !IN_FREDOKA.test(text);
}

export function hasGlyphs(text: string): boolean {
  return IN_COMFORTAA.test(text);
}

/** Neither font has the narrow space that French puts between thousands. */
export function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2009\u202f]/g, ' ');
}
