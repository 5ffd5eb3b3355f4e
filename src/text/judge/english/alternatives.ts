import { OPTIONAL_WORDS, WITH_ASIDE } from '../shared/brackets.ts';
import { toWords } from '../shared/words.ts';
import { surnamesOf } from './names.ts';
import { CATEGORIES, NEGATIONS, PREPOSITIONS, SET_PHRASES } from './vocabulary.ts';

const ASIDE_LABEL = /^(?:or|also|aka|a\.k\.a\.|(?:also )?accept|also known as|also called):? /i;

/** Every answer that a pack's author packed into one, with the whole first. */
export function alternativesOf(answer: string): string[] {
  const parts = answer.split(/;\s*/).flatMap(withAside).flatMap(choicesIn);
  return [...new Set([answer, ...parts, ...parts.flatMap(surnamesOf)])];
}

function withAside(answer: string): string[] {
  const [, main, aside] = WITH_ASIDE.exec(answer) ?? [];
  if (main === undefined || aside === undefined) return [answer, answer.replace(OPTIONAL_WORDS, '')];
  if (ASIDE_LABEL.test(aside)) return [main, aside.replace(ASIDE_LABEL, '')];
  return onlyQualifies(aside, main) ? [main] : [main, aside];
}

/** "(the planet)", "(in France)", "(not Sydney)" and the year of "Jaws (1975)" are no answers themselves. */
function onlyQualifies(aside: string, main: string): boolean {
  const words = toWords(aside);
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const isYear = /^\d{4}$/.test(aside) && !/\d/.test(main);
  return isYear || CATEGORIES.has(last) || PREPOSITIONS.has(first) || NEGATIONS.has(first);
}

function choicesIn(answer: string): string[] {
  const hasOr = / or /i.test(answer) && !SET_PHRASES.test(answer);
  const choices = hasOr ? answer.replace(/^either /i, '').split(/,? or |, /i) : [answer];
  return choices.flatMap((choice) => {
    const sides = choice.split('/');
    // "AC/DC", "km/h" and "1/2" are one thing each.
    const areChoices = choice.includes(' / ') || sides.some((side) => /\p{L}{3}/u.test(side));
    const isRate = /^\S+\/(s|h|hr|sec|min|second|hour)$/.test(choice.split(' ').at(-1) ?? '');
    return areChoices && !isRate && !/\d\/\d|:\/\//.test(choice) ? sides.map((side) => side.trim()) : [choice];
  });
}
