/** What can be wrong with a translation, short of its meaning. */
import type { IntlMessageFormat } from 'intl-messageformat';
import type { Game } from '../sdk/game.ts';
import { allCatalogues, compile, NAMES } from '../text/catalogue.ts';
import { LANGUAGES, type Language } from '../text/languages.ts';
import type { Translations } from '../text/translations.ts';
import { faultIn } from './starts.ts';

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

const COMMAND_NAME = /^[-_\p{Ll}\p{N}]{1,32}$/u;
/** Enough to meet every plural form that a count can take. French has another for exact millions, which can go without. */
const COUNTS = Array.from({ length: 112 }, (_, count) => count);

function elementsOf(ast: Element[]): Element[] {
  return ast.flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => elementsOf(value)) : []),
  ]);
}

function placeholdersOf(elements: Element[]): string {
  const names = elements.flatMap((element) => (element.type !== 0 && 'value' in element ? `{${element.value}}` : []));
  return [...new Set(names)].sort().join(' ') || 'none';
}

/** A host's rename finds a command by its English name, which also works in every language when typed. */
function commandsOf(sentence: string): string {
  return [...new Set(sentence.match(/`\/[^\s`]+/g))].sort().join(' ') || 'none';
}

function missingForms(elements: Element[], english: Element[], language: Language): string[] {
  return elements.flatMap((element) => {
    if (!('options' in element)) return [];
    const original = english.find((each) => 'options' in each && each.value === element.value);
    let needed = original && 'options' in original ? Object.keys(original.options) : [];
    // English that has only exact cases, such as one for each length of ship, uses the plural as a list.
    const isList = needed.length > 0 && !needed.includes('one');
    if ('pluralType' in element && !isList) {
      const rules = new Intl.PluralRules(language, { type: element.pluralType });
      needed = COUNTS.filter((count) => !(`=${count}` in element.options)).map((count) => rules.select(count));
    }
    return [...new Set(needed)].filter((form) => !(form in element.options));
  });
}

function faultOf(sentence: string, english: string, language: Language): string | null {
  let elements: Element[];
  try {
    elements = elementsOf(compile(sentence, language).getAst());
  } catch (error) {
    return `is not ICU (${error instanceof Error ? error.message : error})`;
  }
  const original = elementsOf(compile(english, 'en').getAst());
  const [has, needs] = [placeholdersOf(elements), placeholdersOf(original)];
  if (has !== needs) return `has the placeholders ${has}, and needs ${needs}`;
  const forms = missingForms(elements, original, language);
  if (forms.length > 0) return `lacks the form ${forms.join(', ')}`;
  return commandsOf(sentence) === commandsOf(english) ? null : `must name the commands ${commandsOf(english)}`;
}

/** A line for each fault. A plug-in, whose sentences may stay English, passes `mayLack`. */
export function faultsIn(
  translations: Translations,
  english: Translations,
  language: Language,
  mayLack = false,
): string[] {
  const names = new Set([...Object.keys(english), ...Object.keys(translations)]);
  return [...names].flatMap((name) => {
    const [theirs = {}, ours = {}] = [translations[name], english[name]];
    return Object.keys({ ...ours, ...theirs }).flatMap((key) => {
      const [sentence, original] = [theirs[key], ours[key]];
      let fault: string | null;
      if (original === undefined) fault = 'has no English';
      else if (!sentence) fault = mayLack ? null : 'is missing';
      else if (name === NAMES)
        fault = COMMAND_NAME.test(sentence) ? null : 'must be up to 32 lowercase letters and hyphens';
      else fault = faultOf(sentence, original, language);
      return fault ? `${name}.${key} ${fault}` : [];
    });
  });
}

export function checkTranslations(game: Game): void {
  const { name, english } = game.text;
  const own = allCatalogues().get(name)?.own ?? {};
  const faults = LANGUAGES.flatMap((language) => {
    const theirs = { [name]: own[language] as Translations[string] };
    return faultsIn(theirs, { [name]: english }, language, true).map((fault) => `${language}: ${fault}`);
  });
  if (faults.length > 0) throw faultIn(game, 'has faults in its translations', faults.join('\n'));
}
