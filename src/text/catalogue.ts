/**
 * Everything Parlour says is a whole sentence in a catalogue, written in ICU MessageFormat. Screens ask a catalogue
 * for a translator; code that doesn't know the reader's language returns a `Phrase` to be translated later.
 */
import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Phrase, Refusal } from '../base/result.ts';
import { isLanguage, type Language } from './languages.ts';
import { PSEUDO_LOCALE, pseudoTranslate } from './pseudo.ts';
import { readTranslations, type Translations } from './translations.ts';

/** A BCP 47 tag, such as `en`. */
export type Locale = string;
export const ENGLISH: Locale = 'en';

type Sentences = Readonly<Record<string, string>>;
type ArgsOf<Sentence extends string> = GetICUArgs<
  Sentence,
  { ICUArgument: string | number | Phrase; ICUNumberArgument: number; ICUDateArgument: number }
>;
/** A sentence's values, worked out from its English, or nothing if it has none. */
type Values<Sentence extends string> = keyof ArgsOf<Sentence> extends never ? [] : [values: ArgsOf<Sentence>];
type Lookup<S extends Sentences, R> = <Key extends keyof S & string>(key: Key, ...values: Values<S[Key]>) => R;

/** Values go in as they are, so escape what a player typed before passing it. */
export type Translator<S extends Sentences> = Lookup<S, string>;

export interface Catalogue<S extends Sentences> {
  readonly name: string;
  readonly english: S;
  in(locale: Locale): Translator<S>;
  phrase: Lookup<S, Phrase>;
  /** Pass a player's text as it is: whoever shows a refusal escapes its values. */
  refuse: Lookup<S, Refusal>;
}

/** A plug-in's own. Any sentence that is left out stays English. */
export type OwnTranslations<S extends Sentences = Sentences> = Partial<
  Record<Language, Readonly<Partial<Record<keyof S, string>>>>
>;

/** The part of a language's file that has the words typed or picked in slash commands, by their English. */
export const NAMES = 'names';

const catalogues = new Map<string, { english: Sentences; own: OwnTranslations }>();
const loaded = new Map<Language, Translations>();
const formatters = new Map<string, IntlMessageFormat>();

/** `name` begins the code of each sentence, so a game uses its own id. Write apostrophes as ’, since ICU quotes with '. */
export function defineText<const S extends Sentences>(
  name: string,
  english: S,
  translations: OwnTranslations<NoInfer<S>> = {},
): Catalogue<S> {
  catalogues.set(name, { english, own: translations });
  const phrase = (key: string, args?: object): Phrase =>
    args ? { code: `${name}.${key}`, args: args as Phrase['args'] } : { code: `${name}.${key}` };
  // Every redraw asks for the same few sentences, and those without values never change.
  const fixedByLocale = new Map<Locale, Map<string, string>>();
  return {
    name,
    english,
    in(locale) {
      const fixed = fixedByLocale.get(locale) ?? new Map<string, string>();
      fixedByLocale.set(locale, fixed);
      return (key, ...[args]) => {
        if (args) return translate(phrase(key, args), locale);
        const sentence = fixed.get(key) ?? translate(phrase(key), locale);
        fixed.set(key, sentence);
        return sentence;
      };
    },
    phrase: (key, ...[args]) => phrase(key, args),
    refuse: (key, ...[args]) => ({ ok: false, ...phrase(key, args) }),
  };
}

/** `protect` is applied to each value that is text, at any depth. */
export function translate({ code, args }: Phrase, locale: Locale, protect?: (text: string) => string): string {
  const values: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(args ?? {})) {
    if (typeof value === 'object') values[name] = translate(value, locale, protect);
    else values[name] = protect && typeof value === 'string' ? protect(value) : value;
  }
  const formatter = formatterFor(code, locale);
  return typeof formatter === 'string' ? formatter : String(formatter.format(values));
}

/**
 * A command, option, mode, category or other choice, as a speaker would type it. A game's catalogue can give its
 * command's name as the sentence `command`.
 */
export function nameIn(id: string, locale: Locale): string {
  return translationOf(id, 'command', locale) ?? translationOf(NAMES, id, locale) ?? id;
}

/** A mode or category as it is read rather than typed: with spaces for hyphens, and in German with a capital. */
export function labelIn(id: string, locale: Locale): string {
  const label = translationOf(NAMES, id, locale)?.replaceAll('-', ' ') ?? nameIn(id, locale);
  return locale.startsWith('de') ? label.charAt(0).toUpperCase() + label.slice(1) : label;
}

/** Does `work` in a language, and lets go of the language's file again unless it was in use already. */
export function briefly<Made>(language: Language, work: () => Made): Made {
  const wasInUse = loaded.has(language);
  const made = work();
  if (!wasInUse) loaded.delete(language);
  return made;
}

/** Every catalogue that has been defined so far, by name. */
export function allCatalogues(): ReadonlyMap<string, { english: Sentences; own: OwnTranslations }> {
  return catalogues;
}

export function compile(sentence: string, locale: Locale): IntlMessageFormat {
  // Discord's timestamps and mentions look like tags.
  return new IntlMessageFormat(sentence, locale, undefined, { ignoreTag: true });
}

function translationOf(name: string, key: string, locale: Locale): string | undefined {
  if (locale === ENGLISH || !isLanguage(locale)) return undefined;
  const file = loaded.get(locale) ?? readTranslations(locale);
  loaded.set(locale, file);
  const found = catalogues.get(name)?.own[locale]?.[key] ?? file[name]?.[key];
  // Translation tools leave an empty string for what is still to do, and a key may be as odd as `constructor`.
  return typeof found === 'string' && found !== '' ? found : undefined;
}

/** A sentence with nothing to fill in is its own formatter. */
function formatterFor(code: string, locale: Locale): IntlMessageFormat | string {
  const known = formatters.get(`${locale} ${code}`);
  if (known) return known;
  const dot = code.indexOf('.');
  const [name, key] = [code.slice(0, dot), code.slice(dot + 1)];
  const english = catalogues.get(name)?.english[key];
  if (english === undefined) throw new Error(`No catalogue has a sentence called ${code}`);
  const translation = translationOf(name, key, locale);
  const sentence = translation ?? english;
  if (locale !== PSEUDO_LOCALE && !/[{']/.test(sentence)) return sentence;

  // English needs English plurals, whoever is reading it.
  let formatter = compile(sentence, translation === undefined ? ENGLISH : locale);
  if (locale === PSEUDO_LOCALE) formatter = new IntlMessageFormat(pseudoTranslate(formatter.getAst()), ENGLISH);
  formatters.set(`${locale} ${code}`, formatter);
  return formatter;
}
