/** What players say around an answer, such as "I think it's" and "lol", and how it is peeled off. */

import type { Words } from '../shared/words.ts';
import { withDigits } from './numbers.ts';
import { HEDGES, NEGATIONS } from './vocabulary.ts';

const phrases = (list: string): Words[] => list.split(/,\s*/).map((phrase) => phrase.split(' '));

const ARTICLES = new Set(['a', 'an', 'the', 'your', 'my', 'his', 'her', 'their', 'our', 'its', 'ones']);

// Apostrophes are gone by now, so "it's" is `its`. Nothing here negates the answer or joins two guesses.
const LEAD_INS = [
  ...[...ARTICLES].map((article) => [article]),
  ...`it is was are am be were would could might must should has got gotta gonna to that thats this these those they
    theyre he hes she shes i im id ill ive you youre we whats theres itd itll thatd
    think thinking thought guess guessing reckon believe know bet say saying suppose suspect assume feel pick choose
    answer answers solution called named because cause cuz coz cos bc since so well yes yeah yep yup
    maybe mabye mayb perhaps probably prob probs prolly possibly likely obviously definitely def surely clearly certainly
    honestly actually really totally literally basically simply just only still exactly some someones somebodys ur like
    um umm ummm uh uhh uhm er erm hm hmm hmmm hmmmm oh ohh ooh oooh ah ahh aha ha haha hey wait ok okay alright lol lmao
    omg easy duh idk dunno imo tbh ig`
    .split(/\s+/)
    .map((word) => [word]),
  ...phrases(`what is, what are, who is, how about, what about, there is, there are, there were, there would be, it may be,
    may be, it can only be, can only be, will be, will say, will go, will guess, have to be, go with, go for, going with,
    going for, going to, pretty sure, quite sure, fairly sure, almost sure, im sure, am sure, pretty certain, im certain,
    most likely, lets say, lets go, lets try, let me, let me try, sounds like, sound like, seems like, seems to be,
    looks like, feels like, something like, want to, wanna, talking about, describing, referring to, mean, means,
    name is, final answer, best guess, first thought, wild guess, money is on, moneys on, of course, no doubt, no idea,
    no clue, not sure, not certain, not totally sure, not 100 percent sure, dont know, do not know,
    idk but, dunno but, not sure but, no idea but, no clue but, dont know but, not sure if, could be wrong but,
    might be wrong but, may be wrong but, wonder if, if i had to, this one, easy one, good one, too easy, trick question, i have,
    you have, she has, it takes, would take, have to say, take a guess and say, guess and say, your own, a persons, pair of, the word,
    one of those, one of them, one of these`),
];
const SIGN_OFFS = phrases(`i think, i guess, i reckon, i believe, i suppose, i bet, i hope, i assume, id say, id guess,
  i would say, im guessing, im sure, im pretty sure, maybe, perhaps, probably, possibly, obviously, definitely, surely,
  of course, for sure, no doubt, is the answer, is my answer, is my guess, is my final answer, would be my guess,
  is what i think, final answer, isnt it, is it, innit, or something, or something like that, or similar, or so,
  of some kind, of some sort, by any chance, not sure, but im not sure, but not sure, to me, im sure of it, now, too, then, again, please, lol, lmao, haha,
  hahaha, duh, idk, imo, tbh, ig, ofc, obvs, xd, eh, mate, bro, bruh, dude, pal, buddy, ugh, yay, yum, hmm, hehe, lmfao, yeah, yep, tho,
  though, btw, ngl, fr, obv, defo, for real, i feel, i swear, you know, no question, hands down, all the way, it is`);
const LEAD_INS_BY_START = new Map(LEAD_INS.map(([start]) => [start, LEAD_INS.filter(([first]) => first === start)]));

/** The subject of "the fourth child is Mia". */
const SUBJECT = /^(?:the|my|his|her|their|your|this|that)(?: \S+){1,5}? (?:is|are|was|were|be)(?: of)?(?= )/;
const MAX_LEAD_INS = 12;

/** The guess at each stage of peeling off its chatter, since the answer may itself be "a", "maybe" or "I am". */
export function guessCores(guess: Words): Words[] {
  const bodies = withoutSignOff(guess).flatMap((body) => (body === guess ? [body] : withoutSignOff(body)));
  return bodies.flatMap(peel).flatMap(withoutSubject).flatMap(withAndWithoutLabel);
}

/** The answer as written, and without its article: "The Moon" takes "moon", but "A and E" keeps its A. */
export function answerCores(answer: Words): Words[] {
  const [first = '', second] = answer;
  const isSpeltOut = answer.length > 2 && answer.every((word) => word.length === 1);
  const hasArticle = ARTICLES.has(first) && second !== undefined && !isSpeltOut && !/^(and|or|plus)$/.test(second);
  return (hasArticle ? [answer, answer.slice(1)] : [answer]).flatMap(withAndWithoutLabel);
}

export function isArticle(word: string): boolean {
  return ARTICLES.has(word);
}

export function isOnlyChatter(words: Words): boolean {
  return withoutSignOff(words).some((body) => peel(body).some((rest) => rest.length === 0));
}

/** Makes "a hole in the ground" equal "a hole in ground", and "rock 'n' roll" equal "rock and roll". */
export function withoutFillers(words: Words): Words {
  if (words.every((word) => word.length === 1)) return words;
  const isInside = (index: number) => index > 0 && index < words.length - 1;
  const followsWord = (index: number) => /^\p{L}{2}/u.test(words[index - 1] ?? '');
  return words
    .map((word, index) => (word === 'n' && isInside(index) ? 'and' : word))
    .filter((word, index) => !((ARTICLES.has(word) || word === 'both') && isInside(index) && followsWord(index)));
}

function withoutSignOff(words: Words): Words[] {
  const signOffs = SIGN_OFFS.filter(
    (phrase) => phrase.at(-1) === words.at(-1) && startsWith(words, phrase, words.length - phrase.length),
  );
  // "It's a vase right" asks for agreement, where "left right" is two guesses.
  const asksAgreement = words.length > 2 && words.at(-1) === 'right' && LEAD_INS_BY_START.has(words[0]);
  return [words, ...[...signOffs, ...(asksAgreement ? [['right']] : [])].map(({ length }) => words.slice(0, -length))];
}

function withoutSubject(words: Words): Words[] {
  const subject = SUBJECT.exec(words.join(' '))?.[0].split(' ');
  if (!subject || subject.some((word) => NEGATIONS.has(word) || HEDGES.has(word))) return [words];
  return [words, ...peel(words.slice(subject.length))];
}

function peel(words: Words): Words[] {
  const starts = new Set([0]);
  for (const start of starts) {
    if (start > MAX_LEAD_INS) continue;
    for (const phrase of LEAD_INS_BY_START.get(words[start]) ?? []) {
      if (startsWith(words, phrase, start)) starts.add(start + phrase.length);
    }
  }
  return [...starts].map((start) => words.slice(start));
}

/** "Letter E" is "E" and "number 7" is "7", but "letter box" is not "box". */
function withAndWithoutLabel(words: Words): Words[] {
  const [label, ...rest] = words;
  const isLetter = (label === 'letter' || label === 'capital') && rest.length === 1 && rest[0]?.length === 1;
  const isNumber = label === 'number' && /^-?\d\S*$/.test(withDigits(rest).join(' '));
  return isLetter || isNumber ? [words, rest] : [words];
}

function startsWith(words: Words, phrase: Words, start = 0): boolean {
  return phrase.every((word, index) => words[start + index] === word);
}
