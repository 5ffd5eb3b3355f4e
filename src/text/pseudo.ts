/** A made-up language in which every letter has an accent. Any plain word left in it did not come from a catalogue. */
import type { IntlMessageFormat } from 'intl-messageformat';

export const PSEUDO_LOCALE = 'en-XA';

type Ast = ReturnType<IntlMessageFormat['getAst']>;

const ACCENTED = 'àƀçđéƒĝĥíĵķłɱñöþǫŕšţüṽŵẋýž';
const LITERAL = 0;

function accented(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const lower = ACCENTED.charAt(letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0));
    return letter < 'a' ? lower.toUpperCase() : lower;
  });
}

export function pseudoTranslate(ast: Ast): Ast {
  return ast.map((element) => {
    if (element.type === LITERAL) return { ...element, value: accented(element.value) };
    if (!('options' in element)) return element;
    const options = Object.entries(element.options).map(([name, { value }]) => [
      name,
      { value: pseudoTranslate(value) },
    ]);
    return { ...element, options: Object.fromEntries(options) };
  });
}
