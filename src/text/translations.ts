/** Where Parlour's own translations come from. The live page has translations.browser.ts in its place. */
import { readFileSync } from 'node:fs';
import { packagePath } from '../paths.ts';
import type { Language } from './languages.ts';

/** By catalogue, then by key. */
export type Translations = Readonly<Record<string, Readonly<Record<string, string>> | undefined>>;

export function readTranslations(language: Language): Translations {
  return JSON.parse(readFileSync(packagePath(`assets/locales/${language}.json`), 'utf8'));
}
