import { withDigits } from './numbers.ts';
import type { Words } from './text.ts';

const phrases = (list: string): Words[] => list.split(/,\s*/).map((phrase) => phrase.split(' '));

const ARTICLES = new Set(['a', 'an', 'the', 'your', 'my', 'his', 'her', 'their', 'our', 'its', 'ones']);

// Apostrophes are gone by now, so "it's" is `its`. Nothing here negates or joins two guesses.
const LEAD_INS = [
  ...[...ARTICLES].map((article) => [article]),
  ...phrases(`it is, is it, it was, it must be, it could be, it might be, it has to be, it would be, its got to be,
    could it be, would it be, must be, that is, thats, is that, this is, they are, theyre, are they, he is, hes, he was,
    she is, shes, she was, i am, im, am i, you are, youre, are you, we are, what is, whats, what are, who is,
    i think, i guess, i reckon, i believe, i know, i bet, i say, id say, i would say, im guessing, im thinking,
    ill say, ill go with, pretty sure, answer is, is the answer, called, well, answers, answer, guess is, how about, what about, because,
    could be, might be, has to be, got to be, gotta be, would be, that would be, that must be, it may be, id guess, i would guess, i suppose, im sure,
    im going to say, im gonna say, im going with, its gonna be, lets say, so, yes, yeah, your own, someones, a persons,
    maybe, perhaps, probably, obviously, definitely, surely, just, some, ur, pair of, the word,
    um, umm, uh, er, erm, hm, hmm, hmmm, oh, ooh, ah, aha, ok, okay, lol`),
];
const SIGN_OFFS = phrases(`i think, i guess, i reckon, i believe, maybe, perhaps, probably, obviously, of course,
  is the answer, is my answer, is my guess, i suppose, im sure, isnt it, innit, lol, haha, duh`);

const MAX_LEAD_INS = 6;

/** The guess at each stage of peeling off its chatter, since the answer may itself be "a", "maybe" or "I am". */
export function guessCores(guess: Words): Words[] {
  const signOff = SIGN_OFFS.find((phrase) => startsWith(guess.slice(-phrase.length), phrase));
  const bodies = signOff ? [guess, guess.slice(0, -signOff.length)] : [guess];
  return bodies.flatMap(peel).flatMap(withAndWithoutLabel);
}

/** The answer as written, and without its article: "The Moon" takes "moon", but "A and E" keeps its A. */
export function answerCores(answer: Words): Words[] {
  const [first = '', second] = answer;
  const isSpeltOut = answer.length > 2 && answer.every((word) => word.length === 1);
  const hasArticle = ARTICLES.has(first) && second !== undefined && !isSpeltOut && !/^(and|or|plus)$/.test(second);
  return (hasArticle ? [answer, answer.slice(1)] : [answer]).flatMap(withAndWithoutLabel);
}

export function isOnlyChatter(words: Words): boolean {
  return peel(words).some((rest) => rest.length === 0);
}

/** Makes "a hole in the ground" equal "a hole in ground", and "rock 'n' roll" equal "rock and roll". */
export function withoutFillers(words: Words): Words {
  if (words.every((word) => word.length === 1)) return words;
  const isInside = (index: number) => index > 0 && index < words.length - 1;
  const followsWord = (index: number) => /^\p{L}{2}/u.test(words[index - 1] ?? '');
  return words
    .map((word, index) => (word === 'n' && isInside(index) ? 'and' : word))
    .filter((word, index) => !(ARTICLES.has(word) && isInside(index) && followsWord(index)));
}

function peel(words: Words): Words[] {
  const starts = new Set([0]);
  let frontier = [0];
  for (let depth = 0; depth < MAX_LEAD_INS; depth++) {
    frontier = [...new Set(frontier)].flatMap((start) =>
      LEAD_INS.filter((phrase) => startsWith(words, phrase, start)).map((phrase) => start + phrase.length),
    );
    for (const start of frontier) starts.add(start);
  }
  return [...starts].map((start) => words.slice(start));
}

/** "Letter E" is "E" and "number 7" is "7", but "letter box" is not "box". */
function withAndWithoutLabel(words: Words): Words[] {
  const [label, ...rest] = words;
  const isLetter = label === 'letter' && rest.length === 1 && rest[0]?.length === 1;
  const isNumber = label === 'number' && /^-?\d\S*$/.test(withDigits(rest).join(' '));
  return isLetter || isNumber ? [words, rest] : [words];
}

function startsWith(words: Words, phrase: Words, start = 0): boolean {
  return phrase.every((word, index) => words[start + index] === word);
}
