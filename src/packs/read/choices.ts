/** Which of a question's options is right. A key such as “2” can be read in several ways, so the whole file decides. */
import { ok, type Result } from '../../base/result.ts';
import { packText } from '../text.ts';
import { type Ballot, type Draft, excerpt } from './draft.ts';

type Question = Draft & { ballot: Ballot };

export interface Settled {
  answers: string[];
  /** Empty if the answer is to be typed. */
  choices: string[];
}

/** By its text, its letter, its number from 1, or its index from 0. */
const WAYS = ['text', 'letter', 'number', 'index'] as const;
type Way = (typeof WAYS)[number];
type Votes = Record<Way, number>;

/** “B”, “b)”, “(2)”, “Option B”. */
const PLACE = /^(?:(?:option|answer|choice)[ _]?)?\(?([a-h]|\d)[.):]?$/i;
const NUMBER = /^-?[\d.,]+$/;

/** Looks over a file's drafts, and gives the function that settles each of them. */
export function choiceSettler(drafts: readonly Draft[]): (draft: Draft) => Result<Settled> {
  const questions = drafts
    .filter(isQuestion)
    .filter(({ ballot }) => ballot.style !== 'wrong' && ballot.options.some(Boolean));
  const votes: Votes = { text: 0, letter: 0, number: 0, index: 0 };
  let unread = 0;
  for (const question of questions) {
    const ways = WAYS.filter((way) => pointedAt(question, way));
    for (const way of ways) votes[way]++;
    if (ways.length === 0 && !/^[a-h]?$/i.test(question.answers[0] ?? '')) unread++;
  }
  // Under “Correct answer, Option 1, Option 2”, the options may be just the wrong ones.
  const optionsAreWrong = votes.text === 0 && unread > 0 && unread * 2 >= questions.length;

  return (draft) => {
    if (!isQuestion(draft) || !draft.answers[0]) return ok({ answers: draft.answers, choices: [] });
    const { style, isKeyFirst } = draft.ballot;
    return style === 'wrong' || (optionsAreWrong && isKeyFirst) ? ok(addRightAnswer(draft)) : settle(draft, votes);
  };
}

function isQuestion(draft: Draft): draft is Question {
  return draft.ballot !== undefined;
}

function settle(question: Question, votes: Votes): Result<Settled> {
  const { answers, ballot } = question;
  const [key = ''] = answers;
  const choices = ballot.options.filter(Boolean);
  const usual = Math.max(...Object.values(votes));
  const notAnOption = () => packText.refuse('notAnOption', { answer: excerpt(key) });
  if (choices.length === 0) return votes.text < usual && PLACE.test(key) ? notAnOption() : ok({ answers, choices });

  const possible = WAYS.filter((way) => {
    if (way === 'text' || way === 'letter') return true;
    // One file doesn't count from both 0 and 1.
    if (votes[way] < Math.max(votes.number, votes.index)) return false;
    // Among numbers, one that matches none is a slip, unless the file is known to give places.
    const givesPlaces = votes[way] > votes.text || FAVOURED[ballot.style].includes(way);
    return givesPlaces || choices.includes(key) || !choices.every((choice) => NUMBER.test(choice));
  }).filter((way) => pointedAt(question, way));
  const likeliest = possible.filter((way) => possible.every((other) => votes[way] >= votes[other]));
  const hinted = likeliest.filter((way) => FAVOURED[ballot.style].includes(way));
  const [way, ...rivals] = hinted.length > 0 ? hinted : likeliest;
  const right = way && pointedAt(question, way);
  if (!right) return notAnOption();

  const rival = rivals.map((each) => pointedAt(question, each)?.[0]).find((other) => other !== right[0]);
  if (rival !== undefined) {
    return packText.refuse('unclearOption', {
      answer: excerpt(key),
      one: excerpt(right[0] ?? ''),
      other: excerpt(rival),
    });
  }
  return ok({ answers: [...right, ...answers.slice(way === 'text' ? 1 : ballot.keyCount)], choices });
}

/** What the header suggests, for when the rows don't tell. */
const FAVOURED: Record<Ballot['style'], readonly Way[]> = {
  text: ['text'],
  place: ['letter', 'number'],
  index: ['index'],
  unknown: [],
  wrong: [],
};

/** The right options if the key is read in this way; undefined if it can't be. */
function pointedAt({ answers, ballot }: Question, way: Way): string[] | undefined {
  const { options, keyCount, isList, style } = ballot;
  const [key = ''] = answers;
  if (key === '' || (way === 'index' && !isList && style !== 'index')) return undefined;
  if (way === 'text') {
    const match = options.includes(key) ? key : options.find((option) => option.toLowerCase() === key.toLowerCase());
    return match ? [match] : undefined;
  }
  const optionAt = (place: string) => {
    const mark = PLACE.exec(place)?.[1]?.toLowerCase() ?? '';
    if (way === 'letter') return /[a-h]/.test(mark) ? options[mark.charCodeAt(0) - 'a'.charCodeAt(0)] : undefined;
    return /\d/.test(mark) ? options[Number(mark) - Number(way === 'number')] : undefined;
  };
  // “B) Paris”
  const [, place = '', text] = /^(\w[.):]) (.+)/.exec(key) ?? [];
  if (text && optionAt(place) === text) return [text];
  const places = answers.slice(0, keyCount).flatMap((each) => each.split(/ ?[,;&] ?| and /));
  const right = places.map((each) => optionAt(each) ?? '');
  return right.length > 0 && right.every(Boolean) ? right : undefined;
}

/** A quiz doesn't shuffle choices such as these, so the right one mustn't always stand first. */
const FIXED_ORDER = [
  /^(?:true|yes)$/i,
  /^(?:false|no)$/i,
  /^(?:all|both|none|neither) of (?:the above|these|them)\W*$/i,
];

function addRightAnswer({ answers, ballot }: Question): Settled {
  const wrong = ballot.options.filter(Boolean);
  if (wrong.length === 0) return { answers, choices: [] };
  const right = answers.slice(0, 1);
  const placeOf = (choice: string) => FIXED_ORDER.findIndex((pattern) => pattern.test(choice));
  const choices = ballot.isKeyFirst ? [...right, ...wrong] : [...wrong, ...right];
  return { answers, choices: choices.sort((a, b) => placeOf(a) - placeOf(b)) };
}
