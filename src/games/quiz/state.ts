import type { GameEvent, Instant, PlayerId, QuestionClock, Timing } from '../../sdk/pure.ts';

export interface Question {
  text: string;
  /** In the order shown. Empty if the answer is typed. */
  choices: string[];
  /** Never empty. The first is the one shown, and is among the choices if there are any. */
  answers: string[];
  /** Other answers in the pack that would pass for these. */
  lookalikes?: string[];
  /** For the judge, as its pack has them. */
  language?: string;
  strict?: true;
  image: string | null;
}

interface Answer {
  /** Of the question. */
  index: number;
  /** A choice's position, or what was typed. */
  given: number | string;
  ms: number;
  /** 0 if it was wrong. */
  points: number;
}

export interface Contestant {
  player: PlayerId;
  team: number | null;
  /** Includes their answer to the open question, which `scoreOf` leaves out. */
  score: number;
  /** The last question that waits for them: the one they are typing at, or the one after their last answer. */
  awaitedUntil: number;
  answers: Answer[];
}

export interface Options {
  questions: Question[];
  /** Null for the bundled words. */
  pack: string | null;
  /** A moderator or a quiz host started it. */
  isOfficial: boolean;
  /** Null leaves it to the kind of question. */
  seconds: number | null;
  pace: 'auto' | 'host';
  /** 0 if everyone plays for themselves. */
  teams: number;
}

export interface Quiz extends Options {
  host: PlayerId;
  openedAt: Instant;
  phase: 'lobby' | 'asking' | 'revealed' | 'finished';
  index: number;
  /** How many questions are over, revealed or skipped. */
  closed: number;
  skipped: number[];
  /** Never reordered, so that an answer changes and saves one entry however many there are. */
  contestants: Contestant[];
  /** When the quiz moves on by itself. While it waits for the host, that is when it gives up waiting. */
  clock: QuestionClock | null;
  /** When to reveal early, if nobody else has joined by then. */
  lastCallAt: Instant | null;
  /** Nobody answered the question before, so there is no telling who is playing this one. */
  isOpen: boolean;
  /** Times the answers, by Discord's clock: `spentMs` had passed at `since`, which is null until the question shows. */
  stopwatch: { since: Instant | null; spentMs: number };
  /** While paused, what the clock had left. */
  pausedWithMs: number | null;
  /** Who last opened Overrule, and on which question. */
  review: { player: PlayerId; index: number; mayKeep: boolean } | null;
}

export type Move =
  | { type: 'join'; team: number | null }
  | ({ type: 'answer'; given: number | string } & Timing)
  | { type: 'start'; byHost: boolean }
  | { type: 'pause'; sentAt: Instant }
  | { type: 'resume' | 'reveal' | 'next' | 'skip' }
  | { type: 'review'; mayKeep: boolean }
  | { type: 'accept'; index: number; guesses: string[]; isKept: boolean };

export type Event = GameEvent &
  (
    | { type: 'joined'; team: number | null }
    /** `team` is given when this answer dealt the player one. */
    | { type: 'answered'; number: number; given: number | string; team: number | null }
    | { type: 'revealed'; number: number; question: string; answer: string; right: number; answered: number }
    | { type: 'skipped'; number: number }
    | { type: 'overruled'; number: number; count: number; isKept: boolean }
    | { type: 'hostAway' }
  );

export const MAX_TEAMS = 6;

export function questionOf({ questions }: Quiz, index: number): Question {
  const question = questions[index];
  if (!question) throw new RangeError(`There is no question ${index + 1}`);
  return question;
}

export function answerTo({ answers }: Question): string {
  return answers[0] ?? '';
}

export function isTyped({ choices }: Pick<Question, 'choices'>): boolean {
  return choices.length === 0;
}

/** Answers are in the order of their questions, and the one wanted is nearly always the last. */
export function answerOf({ answers }: Pick<Contestant, 'answers'>, index: number): Answer | undefined {
  const answer = answers.findLast((each) => each.index <= index);
  return answer?.index === index ? answer : undefined;
}

export function contestantOf({ contestants }: Quiz, player: PlayerId | null): Contestant | undefined {
  return contestants.find((each) => each.player === player);
}

/** Nothing moves on until the host says so. */
export function waitsForHost({ pace, pausedWithMs }: Quiz): boolean {
  return pace === 'host' || pausedWithMs !== null;
}
