/**
 * Finds what a sentence puts forward as its answer. Only the head of a phrase is ever credited, so that piling up
 * words gains nothing: "a burning candle on a cake" offers a candle, and never a cake.
 */

import { isNumeral, toWords, type Words } from '../shared/words.ts';
import { guessCores, isOnlyChatter } from './chatter.ts';
import { lookUp } from './dictionary.ts';
import { isNumberWord } from './numbers.ts';
import {
  CATEGORIES,
  CLASSIFIERS,
  HEDGES,
  IDIOMS,
  IMITATIONS,
  MEASURES,
  MODIFIERS,
  NEGATIONS,
  PREPOSITIONS,
  setOf,
} from './vocabulary.ts';

const CLAUSE_BREAK = /[;!?()…\n—–]|[,:/](?!\d)|(?<!\d)[,:/]|\.{2,}|(?<=\p{L}{3}|\d)\. | - |\b(?=or )/iu;
const REASONS = setOf('because cause cuz coz cos bc since as');
const RELATIVES = setOf('that which who where when while like used made you');
const PRONOUNS = setOf('it they he she you we i theres there everyone people');
const COPULAS = setOf('its theyre hes shes');
/** A clause with one of these says something, where a second guess only names something. */
const SIGNS_OF_A_REASON = setOf('has have had is are was were as you it they them their its when because');
const IRREGULAR_ACTIONS = setOf('doing going being shedding flying lying');
const MAX_TAILS = 3;
const MAX_MODIFIERS = 3;
const MAX_PLACE_WORDS = 6;

export function clausesOf(guess: string): Words[] {
  return guess
    .split(CLAUSE_BREAK)
    .map(toWords)
    .filter((words) => words.length > 0);
}

/** The phrase, and then what is left as its description comes off. `owners` are words typed with an ’s. */
export function headsOf(phrase: Words, owners: ReadonlySet<string>): Words[] {
  const ends = [phrase.length];
  for (let end = 1; end < phrase.length && ends.length <= MAX_TAILS; end++) if (isTail(phrase, end)) ends.push(end);
  return ends.flatMap((end) => withoutModifiers(phrase.slice(0, end), owners));
}

/**
 * What is left of "a harbour seal" without the word that says which kind. Any word may do that, so it takes the
 * article to tell such a phrase from two guesses in a row.
 */
export function kindsOf(phrase: Words, owners: ReadonlySet<string>): Words[] {
  if (!/^(a|an|the|your)$/.test(phrase[0] ?? '')) return [];
  return headsOf(phrase.slice(1), owners).flatMap(([first = '', ...rest]) => {
    const isExcluded = [NEGATIONS, HEDGES, IMITATIONS].some((words) => words.has(first)) || isCount(first);
    const isSameKind = MODIFIERS.some((kind) => kind.has(first) && kind.has(rest[0] ?? ''));
    return rest.length === 0 || isExcluded || isSameKind || isCompound(first, rest[0] ?? '') ? [] : [rest];
  });
}

/** Whether a clause beside the answer only comments on it, as "it melts", "on the wall" and "the animal" do. */
export function isRemark(clause: Words): boolean {
  const [first = '', second = ''] = clause;
  if (clause.length === 1 && first.length === 1) return false;
  if (isOnlyChatter(clause) || isElaboration(clause)) return true;
  if (first === 'all' && clause[1] === 'but') return true;
  if (clause.some((word) => HEDGES.has(word))) return false;
  const last = clause.at(-1) ?? '';
  if (clause.length <= 4 && first === 'the' && /^(kind|sort|type|one)$/.test(last)) return true;
  const rest = first === 'the' || first === 'a' || first === 'an' ? clause.slice(1) : clause;
  if (rest.every((word) => CATEGORIES.has(word) || word === 'and' || word === 'the'))
    return first === 'the' || rest.length === 1;
  if (/^all( of them)?$/.test(clause.join(' '))) return true;
  // "It's a map" and "it could be a map" are guesses, where "it melts" and "it's always wet" are reasons.
  if (isDenial(clause)) return false;
  if (COPULAS.has(first)) return /^(always|got|made|full|all|in|on|used|called)$|(ing|ed)$/.test(second);
  const isGuessing = /^(is|are|was|am|could|might|may|must|would|think|guess|say|mean|meant|reckon|bet)$/.test(second);
  if (PRONOUNS.has(first) || first === 'has') return clause.length > 1 && !isGuessing;
  return clause.length > 2 && guessCores(clause).length === 1 && clause.some((word) => SIGNS_OF_A_REASON.has(word));
}

function isTail(phrase: Words, start: number): boolean {
  const tail = phrase.slice(start);
  const [before = '', first = ''] = [phrase[start - 1], tail[0]];
  if (tail.length === 1 && CLASSIFIERS.has(first)) return !lookUp(before + first);
  // "1 in 4" and "second to last" are other numbers than 1 and second.
  if (isCount(before) && PREPOSITIONS.has(first) && (first === 'to' || tail.some(isCount))) return false;
  // "A kind of clock" offers a clock.
  if (first === 'of' && /^(kind|sort|type|piece|bit|pair|lot)$/.test(before)) return false;
  // "The box it came in" and "kayak it reads both ways" go on to say something of the answer.
  const isAside = /^(it|its|they|theyre|we|he|she)$/.test(first) && tail.length > 1 && isRemark(tail);
  return isAside || isElaboration(tail);
}

function isElaboration(words: Words): boolean {
  const [first = '', second = ''] = words;
  if (words.length < 2 || words.some((word) => HEDGES.has(word)) || isDenial(words)) return false;
  if (REASONS.has(first)) return second !== 'well';
  if (words.includes('and') && !RELATIVES.has(first) && first !== 'with') return false;
  if (first === 'like' && /^(a|an|the)$/.test(second)) return false;
  const isAction = /(ing|ed)$/.test(first) && (IRREGULAR_ACTIONS.has(first) || isInflectedVerb(first));
  return RELATIVES.has(first) || ((PREPOSITIONS.has(first) || isAction) && words.length <= MAX_PLACE_WORDS);
}

/** "That is not it" and "it isn't" take the answer back, where "it has no doors" explains it. */
function isDenial(words: Words): boolean {
  const at = words.findLastIndex((word) => NEGATIONS.has(word));
  return at >= 0 && words.slice(at + 1).every((word) => /^(it|be|so|the|that|answer|right|correct)$/.test(word));
}

function withoutModifiers(phrase: Words, owners: ReadonlySet<string>): Words[] {
  const heads = [phrase];
  let rest = phrase;
  for (let count = 0; count <= MAX_MODIFIERS && rest.length > 1; count++) {
    const length = modifierLength(rest, owners);
    if (length === 0) break;
    rest = rest.slice(length);
    heads.push(rest);
  }
  return heads;
}

/** How many words at the start only describe or measure what follows. */
function modifierLength(phrase: Words, owners: ReadonlySet<string>): number {
  const [first = '', second = '', third = ''] = phrase;
  if (second === 'of') {
    const isMeasure = MEASURES.has(first) || MEASURES.has(first.replace(/s$/, ''));
    return isMeasure ? (/^(a|an|the|your)$/.test(third) && phrase.length > 3 ? 3 : 2) : 0;
  }
  if (phrase.length > 2 && /^(sided|legged|leaf|string|wheeled|shaped)$/.test(second)) return 2;
  if (isCount(second) || NEGATIONS.has(first)) return 0;
  if (isCount(first)) return /^(two|2|one)$/.test(first) && second.length > 2 ? 1 : 0;
  if (owners.has(first)) return lookUp(first + second) ? 0 : 1;

  if (isCompound(first, second)) return 0;
  const kind = MODIFIERS.find((each) => each.has(first));
  // "Red blue" and "silver gold" are two guesses.
  if (kind) return phrase.length === 2 && kind.has(second) && kind !== MODIFIERS[2] ? 0 : 1;
  return looksLikeAdjective(first) && !(phrase.length === 2 && second.endsWith('ing')) ? 1 : 0;
}

function isCompound(first: string, second: string): boolean {
  return [second, second.replace(/s$/, '')].some((head) => IDIOMS.has(`${first} ${head}`) || lookUp(first + head));
}

function looksLikeAdjective(word: string): boolean {
  if (word.length < 5 || /^(missing|excluding|barring|lacking|pretended|faked)$/.test(word) || !lookUp(word))
    return false;
  if (/(ous|ful|ical|able)$/.test(word)) return word.length > 6 && word !== 'vegetable' && word !== 'timetable';
  // "Fluffy" has "fluffier", which "candy" and "honey" lack.
  return isInflectedVerb(word) || (word.endsWith('y') && lookUp(`${word.slice(0, -1)}iest`) !== undefined);
}

/** "Burning" and "melted" each have the other form, which "ceiling" and "seaweed" lack. */
function isInflectedVerb(word: string): boolean {
  const stem = /^(.{3,})(?:ing|ed)$/.exec(word)?.[1];
  return (
    stem !== undefined && lookUp(`${stem}ing`) !== undefined && [`${stem}ed`, `${stem}s`, `${stem}es`].some(lookUp)
  );
}

function isCount(word: string): boolean {
  return isNumeral(word) || isNumberWord(word);
}
