/**
 * Everything Parlour says is a whole sentence in a catalogue, written in ICU MessageFormat. Screens ask a catalogue
 * for a translator; code that doesn't know the reader's language returns a `Phrase` to be translated later.
 */
import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Phrase, Refusal } from '../base/result.ts';
import { PSEUDO_LOCALE, pseudoTranslate } from './pseudo.ts';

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

const catalogues = new Map<string, Sentences>();
const formatters = new Map<string, IntlMessageFormat>();

/** `name` begins the code of each sentence, so a game uses its own id. Write apostrophes as ’, since ICU quotes with '. */
export function defineText<const S extends Sentences>(name: string, english: S): Catalogue<S> {
  catalogues.set(name, english);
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
  return String(formatterFor(code, locale).format(values));
}

function formatterFor(code: string, locale: Locale): IntlMessageFormat {
  const key = `${locale} ${code}`;
  let formatter = formatters.get(key);
  if (!formatter) {
    const dot = code.indexOf('.');
    const english = catalogues.get(code.slice(0, dot))?.[code.slice(dot + 1)];
    if (english === undefined) throw new Error(`No catalogue has a sentence called ${code}`);
    // Discord's timestamps and mentions look like tags.
    formatter = new IntlMessageFormat(english, locale, undefined, { ignoreTag: true });
    if (locale === PSEUDO_LOCALE) formatter = new IntlMessageFormat(pseudoTranslate(formatter.getAst()), ENGLISH);
    formatters.set(key, formatter);
  }
  return formatter;
}
