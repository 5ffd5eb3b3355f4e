/** The host's second look at typed answers that the judge refused. */
import { type Context, type Instant, MINUTE, ok, type Result, type Transition } from '../../sdk/pure.ts';
import { withClockRestarted } from './pace.ts';
import { pointsFor } from './scoring.ts';
import { answerOf, type Contestant, type Event, isTyped, type Move, type Quiz, waitsForHost } from './state.ts';
import { text } from './text.ts';

export interface Refused {
  guess: string;
  count: number;
  /** The position of the first contestant to give it, which names it in a select. */
  first: number;
}

/** How long a reveal waits for someone who has opened Overrule. */
const REVIEW_MS = MINUTE;

/** Answers that differ only in case, spacing or a full stop are one variant. */
function variantOf(guess: string): string {
  return guess
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\p{L}\p{N}])[.!?]+$/u, '');
}

export function refusedGuess(contestant: Contestant | undefined, index: number): string | null {
  const answer = contestant && answerOf(contestant, index);
  return answer?.points === 0 && typeof answer.given === 'string' ? answer.given : null;
}

/** The most common first. */
export function refusedAnswers({ contestants }: Quiz, index: number): Refused[] {
  const variants = new Map<string, Refused>();
  contestants.forEach((contestant, first) => {
    const guess = refusedGuess(contestant, index);
    if (guess === null) return;
    const variant = variantOf(guess);
    const known = variants.get(variant) ?? { guess, count: 0, first };
    variants.set(variant, { ...known, count: known.count + 1 });
  });
  return [...variants.values()].sort((a, b) => b.count - a.count);
}

/** The latest typed question to have been revealed, or -1. */
export function reviewable({ questions, closed, skipped }: Quiz): number {
  return questions.findLastIndex((question, index) => index < closed && isTyped(question) && !skipped.includes(index));
}

function isTimedReveal(quiz: Quiz): boolean {
  return quiz.phase === 'revealed' && !waitsForHost(quiz);
}

export function review(quiz: Quiz, mayKeep: boolean, { player, now }: Context): Result<Transition<Quiz, Event>> {
  const index = reviewable(quiz);
  if (refusedAnswers(quiz, index).length === 0) return text.refuse('nothingRefused');
  const clock = isTimedReveal(quiz) ? { endsAt: now + REVIEW_MS } : quiz.clock;
  const state = { ...quiz, clock, review: { player, index, mayKeep } };
  return ok({ state, events: [], quiet: clock === quiz.clock });
}

/** Everyone who gave one of these answers scores as if it had been right all along. */
export function accept(quiz: Quiz, move: Move & { type: 'accept' }, now: Instant): Transition<Quiz, Event> {
  const { index, isKept } = move;
  const accepted = new Set(move.guesses.map(variantOf));
  let count = 0;
  const contestants = quiz.contestants.map((contestant) => {
    const [guess, answer] = [refusedGuess(contestant, index), answerOf(contestant, index)];
    if (!answer || guess === null || !accepted.has(variantOf(guess))) return contestant;
    count++;
    const points = pointsFor(quiz, index, answer.ms);
    const answers = contestant.answers.map((each) => (each === answer ? { ...answer, points } : each));
    return { ...contestant, score: contestant.score + points, answers };
  });
  const state = { ...quiz, contestants, review: null };
  return {
    state: isTimedReveal(quiz) ? withClockRestarted(state, now) : state,
    events: [{ type: 'overruled', number: index + 1, count, isKept }],
  };
}
