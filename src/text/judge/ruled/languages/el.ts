import type { LanguageRules } from '../rules.ts';

/** Only for packs, so it knows the letters and little else. */
export const greek = (): LanguageRules => ({
  language: 'el',
  keyboard: 'ςερτυθιοπ ασδφγηξκλ ζχψωβνμ',
  vowels: 'αεηιουωάέήίόύώ',
  sounds: 'ι η υ ει οι|ο ω|ε αι',
  articles: 'ο η το οι τα ένας μια ένα',
  chatter: 'είναι νομίζω ίσως ότι',
  negations: 'δεν όχι',
});
