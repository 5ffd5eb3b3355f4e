/** The judge for a language that has a file of rules in `languages/`, and no dictionary. */

import { OPTIONAL_WORDS, WITH_ASIDE } from '../shared/brackets.ts';
import { type Judge, MAX_CLAUSES, MAX_EXTRA_WORDS, MAX_FILLERS } from '../shared/contract.ts';
import { isSamePhrase } from '../shared/phrase.ts';
import { remembering } from '../shared/remembering.ts';
import { matchesEmoji } from '../shared/symbols.ts';
import { isNumeral, type Words } from '../shared/words.ts';
import { numbersOf, ORDINAL } from './numbers.ts';
import type { LanguageRules } from './rules.ts';
import { grammarOf } from './sentence.ts';
import { spellingOf } from './spelling.ts';
import { plain, wordsOf } from './words.ts';

export function judgeBy(rules: LanguageRules): Judge {
  const grammar = grammarOf(rules);
  const numbers = numbersOf(rules);
  const { isFormOf, isSameWord } = spellingOf(rules, numbers, grammar.smallWords);
  const { isArticle, isLink, isAnd } = grammar;

  /** An answer as written, and without its article. */
  const phrasesOf = remembering((answer): Words[] =>
    alternativesOf(answer).flatMap((text) => {
      const words = wordsOf(text, rules);
      const hasArticle = words.length > 1 && isArticle(words[0]) && !words.every((word) => word.length === 1);
      return hasArticle ? [words, words.slice(1)] : words.length > 0 ? [words] : [];
    }),
  );

  /** Without the small words inside it. */
  const lean = (words: Words) =>
    words.filter((word, at) => at === 0 || at === words.length - 1 || !(isLink(word) || isAnd(word)));
  const mendNumber = remembering((word) =>
    grammar.smallWords.has(plain(word)) || numbers.isNumberWord(word)
      ? word
      : (numbers.words.find((number) => number[0] === word[0] && number.length > 3 && isSameWord(word, number)) ??
        word),
  );

  const digitsOf = remembering((phrase) => numbers.withDigits(phrase.split(' ')));

  function saysTheSame(said: Words, meant: Words): boolean {
    const digits = digitsOf(meant.join(' '));
    if (digits.some(isNumeral) && said.length <= MAX_EXTRA_WORDS && saysTheNumber(said, digits)) return true;
    if (said.length > meant.length + MAX_FILLERS) return false;
    return (
      isSamePhrase(said, meant, isSameWord) || (meant.length > 1 && isSamePhrase(lean(said), lean(meant), isSameWord))
    );
  }

  function saysTheNumber(said: Words, meant: Words): boolean {
    const digits = numbers.withDigits(said.length <= MAX_FILLERS ? said.map(mendNumber) : said);
    const [first = '', counted = ''] = digits;
    // "9 Schafe" is nine, but "eine Kerze" is not one.
    const isCount = digits.length === 2 && !isArticle(said[0]) && counted.length > 2 && !isNumeral(counted);
    if (isCount && meant.join() === first) return !grammar.smallWords.has(plain(counted));
    // An ordinal is often written with only a full stop. On its own, though, "third" is not "three".
    if (meant.length === 1 && first.endsWith(ORDINAL)) return digits.join() === meant.join();
    const cardinal = (words: Words) => lean(words).map((word) => word.replace(ORDINAL, ''));
    const isSpeltCardinal = meant.length === 1 && meant.join().endsWith(ORDINAL) && !said.some(isNumeral);
    return !isSpeltCardinal && isSamePhrase(cardinal(digits), cardinal(meant), isSameWord);
  }

  /** How many words the fullest reading has that is one of these phrases, with no slip. */
  function fullest(readings: readonly Words[], phrases: readonly Words[]): number {
    const isExactly = (said: Words, meant: Words) =>
      said.length === meant.length && said.every((word, at) => isFormOf(word, meant[at] ?? ''));
    // Between two answers that are forms of each other, the one that was typed letter for letter wins.
    const score = (said: Words, meant: Words) => said.length + (said.join() === meant.join() ? 0.5 : 0);
    return Math.max(
      0,
      ...readings.flatMap((said) => phrases.filter((each) => isExactly(said, each)).map((each) => score(said, each))),
    );
  }

  function accepts(guess: string, accepted: readonly string[], others: readonly string[]): boolean {
    if (offersAnswer(guess, accepted, others)) return true;
    // Whatever comes before a colon may only announce the answer.
    const [, announcement = '', rest] = /^([^:]*): (\p{L}.*)/su.exec(guess) ?? [];
    const isInDoubt = wordsOf(announcement, rules).some((word) => grammar.isNegation(word) || grammar.isHedge(word));
    return rest !== undefined && !isInDoubt && offersAnswer(rest, accepted, others);
  }

  function namesEmoji(guess: string, answers: readonly string[]): boolean {
    return answers.some((answer) => matchesEmoji(guess, answer)) && wordsOf(guess, rules).every(grammar.isChatter);
  }

  function offersAnswer(guess: string, accepted: readonly string[], others: readonly string[]): boolean {
    if (namesEmoji(guess, accepted)) return true;
    const meant = accepted.flatMap(phrasesOf);
    const words = wordsOf(guess, rules);
    if (meant.every((each) => words.length > each.length + MAX_EXTRA_WORDS)) return false;
    if (meant.some((each) => each.join() === words.join())) return true;
    const isYesOrNo = meant.some(
      ([word, ...rest]) => rest.length === 0 && (grammar.isYes(word) || grammar.isNegation(word)),
    );
    if (isYesOrNo && words.some(grammar.isYes) && words.some(grammar.isNegation)) return false;

    const isAnswer = (clause: Words, mayDescribe = true) => {
      const cores = grammar.coresOf(clause);
      const readings = distinct([...cores, ...(mayDescribe ? cores.flatMap(grammar.headsOf) : [])]);
      // "Un" before a noun is an article, whatever else it can be.
      const said = readings.filter((each) => !each.every(isArticle) || clause.every(grammar.isChatter));
      if (!said.some((each) => meant.some((answer) => saysTheSame(each, answer)))) return false;
      return fullest(said, others.flatMap(phrasesOf)) <= fullest(said, meant);
    };
    const clauses = grammar.clausesOf(guess);
    // "Feuer, Wasser" is a list, whatever it spells run together.
    const mayBeWhole = clauses.length <= 1 || meant.some((each) => each.length > 1);
    if (mayBeWhole && isAnswer(words, false)) return true;
    if (clauses.length > MAX_CLAUSES) return false;
    const rest = clauses.filter(
      (clause) => !isAnswer(grammar.isHedge(clause[0]) && clauses.length > 1 ? clause.slice(1) : clause),
    );
    const deniesAnswer = (clause: Words) =>
      clause.some(grammar.isNegation) &&
      isAnswer(
        clause.filter((word) => !grammar.isNegation(word)),
        false,
      );
    return rest.length < clauses.length && rest.every((clause) => grammar.isRemark(clause) && !deniesAnswer(clause));
  }

  function repeats(guess: string, earlier: readonly string[]): boolean {
    const tried = earlier.flatMap((each) => phrasesOf(each).slice(0, isArticle(wordsOf(each, rules)[0]) ? 2 : 1));
    return (
      fullest(grammar.coresOf(wordsOf(guess, rules).slice(0, MAX_EXTRA_WORDS)), tried) > 0 || namesEmoji(guess, earlier)
    );
  }

  return { accepts, repeats, alternativesOf, isArticle };
}

/** An aside is never an answer by itself, since nothing here can tell "(the planet)" from a synonym. */
function alternativesOf(answer: string): string[] {
  const parts = answer
    .split(/;\s*| \/ |(?<=\p{L}{3})\/(?=\p{L}{3})/u)
    .flatMap((part) => [part, WITH_ASIDE.exec(part)?.[1] ?? part.replace(OPTIONAL_WORDS, '')]);
  return [...new Set([answer, ...parts])];
}

function distinct(phrases: readonly Words[]): Words[] {
  return [...new Map(phrases.map((words) => [words.join(' '), words])).values()];
}
