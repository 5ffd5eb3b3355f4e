/** The judge for English. */

import { type Judge, MAX_CLAUSES, MAX_EXTRA_WORDS, MAX_FILLERS } from '../shared/contract.ts';
import { isSamePhrase } from '../shared/phrase.ts';
import { remembering } from '../shared/remembering.ts';
import { matchesEmoji, matchesSymbols } from '../shared/symbols.ts';
import { isNumeral, toWords, type Words } from '../shared/words.ts';
import { alternativesOf } from './alternatives.ts';
import { answerCores, guessCores, isArticle, isOnlyChatter, withoutFillers } from './chatter.ts';
import { isCommonWord, lookUp } from './dictionary.ts';
import { isFormOf } from './forms.ts';
import { areForenames, mayBeSurname } from './names.ts';
import { inPlainNotation, withSignsSpelt } from './notation.ts';
import { mendNumber } from './numbers.ts';
import { clausesOf, headsOf, isRemark, kindsOf } from './sentence.ts';
import { isSameWord } from './spelling.ts';

/** Looking for misspelt numbers is the slowest step, so only a short guess gets it. */
const MAX_MENDED_WORDS = 5;
/** Only with the question mark, since "left, right" is a list. */
const ASKING_IF_RIGHT = /(?<=\S),? ?\bright ?\?+ ?$/i;
const LONE_NUMERALS = new Map(Object.entries({ v: '5', x: '10' }));
const OWNER = /\p{L}+(?:['’]s\b|s['’](?= ))/gu;

/** A guess or an answer, in each of the forms in which it is compared. One that changes nothing is `words` itself. */
interface Forms {
  words: Words;
  /** Without the articles inside it. */
  lean: Words;
  /** With one notation for numbers, units and dates. */
  plain: Words;
}

interface Answer {
  text: string;
  words: Words;
  /** With and without its article. */
  cores: Forms[];
}

export const english: Judge = { accepts, repeats, alternativesOf, isArticle };

function accepts(guess: string, accepted: readonly string[], others: readonly string[]): boolean {
  const answers = accepted.flatMap(prepare);
  if (
    answers.some(
      ({ text, words }) => words.length === 0 && matchesSymbols(guess, text) && isOnlyChatter(toWords(guess)),
    )
  )
    return true;
  const endsInRight = answers.some(({ words }) => words.at(-1)?.endsWith('right'));
  const text = withSignsSpelt(endsInRight && !guess.includes(',') ? guess : guess.replace(ASKING_IF_RIGHT, ''));
  const words = toWords(text);
  const joins = accidentalJoins(text);
  const fitting = answers.filter(
    (answer) =>
      words.length <= answer.words.length + MAX_EXTRA_WORDS && !joins.some((join) => answer.words.includes(join)),
  );
  const meant = fitting.flatMap(({ cores }) => cores);
  // "Yes" is chatter before any answer but this one.
  const saysBoth = words.includes('yes') && meant.some((each) => each.words.join() === 'no');
  if (meant.length === 0 || saysBoth) return false;

  // The other answers are often looser, and not every kind of brush is a toothbrush.
  const main = fitting.filter((answer) => answer === answers[0]).flatMap(({ cores }) => cores);
  const owners = new Set(text.match(OWNER)?.flatMap(toWords));
  // Taking a description apart is slow, and most guesses have no word that even starts like an answer.
  const starts = new Set(meant.map((each) => each.words[0]?.slice(0, 2)));
  const hasNumber = meant.some(({ plain }) => plain.some(isNumeral));
  const mayHoldAnswer = (core: Words) =>
    (hasNumber || core.some((word) => starts.has(word.slice(0, 2)))) &&
    (starts.has(core[0]?.slice(0, 2)) || !isOnlyChatter(core.slice(0, 2)));
  const isAnswer = (clause: Words, mayDescribe: boolean) => {
    const cores = guessCores(clause);
    const described = mayDescribe ? cores.filter(mayHoldAnswer) : [];
    const heads = described.flatMap((core) => headsOf(core, owners));
    const kinds = described.flatMap((core) => kindsOf(core, owners));
    const isRight =
      saysAny(cores, heads, meant) || saysAny([], kinds, main) || cores.some((core) => addsDetail(core, fitting));
    return isRight && !namesAnother([...cores, ...heads, ...kinds], meant, others);
  };
  const clauses = clausesOf(text);
  if (isAnswer(words, clauses.length === 1)) return true;
  if (clauses.length < 2 || clauses.length > MAX_CLAUSES) return false;

  // "C (sea)" spells out a pun and "a candle, it melts" gives a reason, where "clock (map)" hedges.
  const isTie = meant.some((each) => each.words.includes('same'));
  const rest = clauses.filter((clause) => !isAnswer(clause[0] === 'or' ? clause.slice(1) : clause, true));
  const rulesOutAnother = ([first, ...other]: Words) =>
    first === 'not' && !isOnlyChatter(other) && !isAnswer(other, true);
  const isHarmless = (each: Words) => isRemark(each) || rulesOutAnother(each) || (isTie && each.join() === 'neither');
  return rest.length < clauses.length && rest.every(isHarmless);
}

function repeats(guess: string, earlier: readonly string[]): boolean {
  const meant = earlier.flatMap((each) => answerCores(toWords(each))).map(formsOf);
  return (
    saysAny(guessCores(toWords(guess)), [], meant) ||
    earlier.some((each) => matchesEmoji(guess, each) && isOnlyChatter(toWords(guess)))
  );
}

const prepare = remembering((answer): Answer[] =>
  alternativesOf(answer).map((text) => {
    const words = toWords(withSignsSpelt(text));
    // A list may be said with or without its "and".
    const lists = text.includes(', ') && words.length > 2 ? otherWaysToList(words, text) : [];
    return { text, words, cores: words.length === 0 ? [] : [...answerCores(words), ...lists].map(formsOf) };
  }),
);

function otherWaysToList(words: Words, text: string): Words[] {
  if (words.includes('and')) return [words.filter((word) => word !== 'and')];
  return [words.toSpliced(words.length - toWords(text.slice(text.lastIndexOf(','))).length, 0, 'and')];
}

function formsOf(words: Words): Forms {
  const unlessSame = (form: Words) =>
    form.length === words.length && form.every((word, at) => word === words[at]) ? words : form;
  return { words, lean: unlessSame(withoutFillers(words)), plain: unlessSame(inPlainNotation(words)) };
}

/** A name takes no description, since West Virginia is not Virginia, and nor does a letter. */
function saysAny(cores: readonly Words[], heads: readonly Words[], meant: readonly Forms[]): boolean {
  const hasNumber = meant.some(({ plain }) => plain.some(isNumeral));
  const longest = Math.max(...meant.map(({ words }) => words.length));
  const seen = new Set<string>();
  const says = (words: Words, isHead: boolean) => {
    // A number may take many words to say, but otherwise a far longer phrase is never the same.
    if (!hasNumber && words.length > longest + MAX_FILLERS) return false;
    if (words.length === 0 || seen.has(words.join(' '))) return false;
    seen.add(words.join(' '));
    const said = formsOf(words);
    if (hasNumber && words.length <= MAX_MENDED_WORDS) said.plain = inPlainNotation(words.map(mendNumber));
    const isCutShort = () => cores.some((core) => words.every((word, index) => core[index] === word));
    return meant.some((each) => saysTheSame(said, each) && (!isHead || isThing(each.words) || isCutShort()));
  };
  return cores.some((core) => says(core, false)) || heads.some((head) => !isOnlyChatter(head) && says(head, true));
}

function isThing(words: Words): boolean {
  return words.length > 1 || words.every((word) => word.length > 1 && lookUp(word));
}

function saysTheSame(said: Forms, meant: Forms): boolean {
  if (isSamePhrase(said.words, meant.words, isSameWord)) return true;
  const differs = (form: 'lean' | 'plain') => said[form] !== said.words || meant[form] !== meant.words;
  if (differs('lean') && isSamePhrase(said.lean, meant.lean, isSameWord)) return true;
  // "X" may be ten, but where the answer is the letter, 10 won't do.
  const number = said.words.length === 1 && LONE_NUMERALS.get(said.words[0] ?? '');
  if (number && meant.plain.join() === number) return true;
  return differs('plain') && isSamePhrase(said.plain, meant.plain, isSameWord);
}

/** "Elvis Presley" for "Presley" and "9 sheep" for "9", unless the pack itself says whose name or what is counted. */
function addsDetail(said: Words, answers: readonly Answer[]): boolean {
  if (said.length < 2 || said.length > MAX_MENDED_WORDS) return false;
  const phrases = answers.flatMap(({ cores }) => cores.map(({ plain }) => plain));
  return answers.some(({ text, cores }) => {
    const [word = '', ...more] = cores.at(-1)?.plain ?? [];
    if (more.length > 0) return false;
    const isSpeltOut = phrases.some((phrase) => phrase.length > 1 && phrase.includes(word));
    if (isNumeral(word)) {
      const [number, ...rest] = inPlainNotation(said);
      const things = rest.filter((each) => !/^(are|is|left|remain|remaining|total|exactly|only)$/.test(each));
      return (
        number === word && (things.length === 0 || (!isSpeltOut && things.length === 1 && isCounted(things[0] ?? '')))
      );
    }
    const isSurname = !isSpeltOut && /^\p{Lu}/u.test(text) && mayBeSurname(word);
    return isSurname && areForenames(said.slice(0, -1)) && isSamePhrase(said.slice(-1), [word], isSameWord);
  });
}

function isCounted(word: string): boolean {
  const isMultiple =
    /^(dozen|hundred|thousand|million|billion|(half|halve|third|quarter|fifth|tenth))s$|^(plus|minus|less)$/;
  return /s$|^(people|children|men|women|sheep|feet|teeth|fish)$/.test(word) && !isMultiple.test(word);
}

/** The fullest reading decides: "a big hot dog" names a hot dog before it names a dog. */
function namesAnother(readings: readonly Words[], meant: readonly Forms[], others: readonly string[]): boolean {
  if (others.length === 0) return false;
  const fullest = (phrases: readonly Forms[]) =>
    Math.max(
      0,
      ...readings.filter((said) => phrases.some(({ words }) => isExactly(said, words))).map((said) => said.length),
    );
  const rivals = others.flatMap((other) => prepare(other)[0]?.cores ?? []);
  const isOwn = (rival: Forms) => meant.some(({ words }) => isExactly(rival.words, words));
  return fullest(rivals) > 0 && fullest(rivals.filter((rival) => !isOwn(rival))) > fullest(meant);
}

function isExactly(said: Words, meant: Words): boolean {
  if (said.join('') === meant.join('')) return true;
  return said.length === meant.length && said.every((word, index) => isFormOf(word, meant[index] ?? ''));
}

/** Spaces are forgiven, but "fire, water" is a list and "not ice" a negation, whatever they spell run together. */
function accidentalJoins(guess: string): string[] {
  const parts = guess.split(/[,;/]|(?<=\bnot)\s/i, MAX_EXTRA_WORDS);
  if (parts.length === 1) return [];
  const words = parts.map(toWords);
  return words.slice(1).flatMap(([next = ''], index) => (isCommonWord(next) ? [words[index]?.at(-1) + next] : []));
}
