/** Finds what a guess puts forward as its answer. As in English, only the head of a phrase is ever credited. */
import { isNumeral, type Words } from '../shared/words.ts';
import type { LanguageRules } from './rules.ts';
import { foldedSet, plain, wordsOf } from './words.ts';

const CLAUSE_BREAK = /[;!?¿¡()…\n—–]|[,:/](?!\d)|(?<!\d)[,:/]|\.{2,}|(?<=\p{L}{3})\. | - /u;
/** Laughter and humming, at any length. */
const NOISE =
  /^(?:a?(?:[hj][aei]){2,}h?|h+m+|m{2,}h*|[aeou]+h+m*|e{2,}|k{3,}|(?:rs)+|xd+|lo+l|ok|а?(?:х[аеи]){2,}х?|х+м+|м{2,}|э+м*)$/;
const MAX_MODIFIERS = 3;
const MAX_PLACE_WORDS = 6;

export function grammarOf(rules: LanguageRules) {
  const smallWords = new Set<string>();
  const among = (...lists: (string | undefined)[]) => {
    const words = foldedSet(lists.join(' '));
    for (const word of words) smallWords.add(word);
    return (word = '') => words.has(plain(word));
  };
  const isArticle = among(rules.articles);
  const isLink = among(rules.articles, rules.links);
  const isListed = among(rules.articles, rules.chatter, rules.copulas, rules.yes);
  const isCopula = among(rules.copulas);
  const isTag = among(rules.tags);
  const isYes = among(rules.yes);
  const isNegation = among(rules.negations);
  const isHedge = among(rules.hedges);
  const isReason = among(rules.reasons);
  const isPreposition = among(rules.prepositions);
  const isMeasure = among(rules.measures);
  // With its accents, since the Portuguese "é" is not "e".
  const isAnd = (word: string) => wordsOf(rules.and ?? '', rules).includes(word);
  const isChatter = (word = '') => isListed(word) || NOISE.test(plain(word));
  const isAdjective = (word = '') => rules.adjectives?.test(plain(word)) ?? false;
  const asides = (rules.asides?.split(',') ?? []).map((aside) => wordsOf(aside, rules).map(plain));

  function withoutAsides(words: Words): Words {
    const folded = words.map(plain);
    for (const start of words.keys()) {
      const aside = asides.find((each) => each.every((word, index) => folded[start + index] === word));
      if (aside) return [...words.slice(0, start), ...withoutAsides(words.slice(start + aside.length))];
    }
    return words;
  }

  /** The clauses of a guess, less the words that only seem to deny or hedge it. */
  function clausesOf(guess: string): Words[] {
    const clauses = guess
      .split(CLAUSE_BREAK)
      .map((clause) => withoutAsides(wordsOf(clause, rules)))
      .filter((words) => words.length > 0);
    const last = clauses.at(-1) ?? [];
    const asksAgreement = isTag(last.at(-1)) && (!isNegation(last.at(-1)) || (last.length === 1 && /\?/.test(guess)));
    return asksAgreement && clauses.flat().length > 1 ? clauses.with(-1, last.slice(0, -1)) : clauses;
  }

  /** The words at each stage of peeling off their chatter, since the answer may itself be a word of chatter. */
  function coresOf(words: Words): Words[] {
    const starts = new Set([0]);
    const copula = words.findIndex((word) => isCopula(word) && !isAnd(word));
    const subject = words.slice(0, copula);
    if (copula > 0 && !subject.some((word) => isNegation(word) || isHedge(word) || isAnd(word))) starts.add(copula + 1);
    for (const start of starts) if (isChatter(words[start])) starts.add(start + 1);
    const ends = [words.length];
    for (let end = words.length - 1; end > 0 && isChatter(words[end]); end--) ends.push(end);
    return [...starts].flatMap((start) => ends.filter((end) => end > start).map((end) => words.slice(start, end)));
  }

  /** What is left of a phrase as its description comes off. */
  function headsOf(phrase: Words): Words[] {
    const tails = [...phrase.keys()].filter(
      (at) => at > 0 && !isMeasure(phrase[at - 1]) && isElaboration(phrase.slice(at)),
    );
    const heads = [phrase, ...tails.slice(0, MAX_MODIFIERS).map((end) => phrase.slice(0, end))];
    for (const head of heads) {
      if (head.length < 2 || heads.length > 8 * MAX_MODIFIERS) continue;
      if (isAdjective(head[0])) heads.push(head.slice(1));
      if (isMeasure(head[0])) heads.push(head.slice(head.findIndex((word, at) => at > 0 && !isLink(word))));
      if (rules.adjectivesFollow && isAdjective(head.at(-1))) heads.push(head.slice(0, -1));
    }
    // "Red blue" is two guesses.
    return heads.slice(1).filter((head) => !head.every(isChatter) && !phrase.every(isAdjective));
  }

  function isElaboration(words: Words): boolean {
    if (words.length < 2 || words.some(isHedge) || isDenial(words)) return false;
    if (isReason(words[0])) return !words.every(isChatter) && !onlyNames(words);
    return (
      isPreposition(words[0]) &&
      words.length <= MAX_PLACE_WORDS &&
      !words.some((word) => isAnd(word) || isNumeral(word))
    );
  }

  /** "Es ist ein Besen" is a second guess, where "es schmilzt" is a reason. */
  function onlyNames(words: Words): boolean {
    const said = words.filter((word) => !isChatter(word) && !isAdjective(word));
    return isChatter(words[0]) && said.length === 1 && words.some((word) => isCopula(word) || isArticle(word));
  }

  /** "That is not it" takes the answer back, where "it has no doors" explains it. */
  function isDenial(words: Words): boolean {
    return words.some(isNegation) && words.every((word) => isNegation(word) || isChatter(word));
  }

  /** Whether a clause beside the answer only comments on it, or rules something else out. */
  function isRemark(clause: Words): boolean {
    if (clause.every(isChatter) || isElaboration(clause)) return true;
    if (clause.some(isHedge) || isDenial(clause) || (onlyNames(clause) && !clause.some(isNegation))) return false;
    // A second guess only names something, however much chatter it has.
    const said = clause.filter((word) => !isChatter(word));
    return said.some(isNegation) || (said.length > 1 && clause.some(isReason));
  }

  return {
    smallWords,
    isArticle,
    isLink,
    isChatter,
    isYes,
    isNegation,
    isHedge,
    isAnd,
    clausesOf,
    coresOf,
    headsOf,
    isRemark,
  };
}
