/** How a quiz goes from question to question, by its clock or by its host. */
import {
  clockOnceShown,
  type DeadlineContext,
  type Instant,
  MINUTE,
  questionAt,
  SECOND,
  type Transition,
} from '../../sdk/pure.ts';
import { timeAllowed } from './scoring.ts';
import { answerOf, answerTo, type Event, isTyped, type Quiz, questionOf, waitsForHost } from './state.ts';

/** Long enough for a break, and short of the 30 minutes after which an idle game is ended. */
export const HOST_AWAY_MS = 15 * MINUTE;
/** A typed question leaves the host time to press Overrule. */
const REVEAL_MS = { choices: 7 * SECOND, typed: 10 * SECOND };
const LEAST_AFTER_PAUSE_MS = 5 * SECOND;

function phaseMs(quiz: Quiz): number {
  if (waitsForHost(quiz)) return HOST_AWAY_MS;
  if (quiz.phase === 'asking') return timeAllowed(quiz, quiz.index);
  return REVEAL_MS[isTyped(questionOf(quiz, quiz.index)) ? 'typed' : 'choices'];
}

export function withClockRestarted(quiz: Quiz, now: Instant): Quiz {
  return { ...quiz, lastCallAt: null, clock: { endsAt: now + phaseMs(quiz) } };
}

function withFreshClock(quiz: Quiz, now: Instant): Quiz {
  const running = { ...quiz, lastCallAt: null, pausedWithMs: null };
  return { ...running, clock: clockOnceShown(now, phaseMs(running)) };
}

export function shown(quiz: Quiz, at: Instant, now: Instant): Quiz {
  const timed = { ...quiz, stopwatch: { ...quiz.stopwatch, since: quiz.stopwatch.since ?? at } };
  return quiz.clock?.awaitsShowing ? withClockRestarted(timed, now) : timed;
}

/** Finishes the quiz if there is no such question. */
export function ask(quiz: Quiz, index: number, now: Instant): Quiz {
  if (index === quiz.questions.length) return finish(quiz);
  const isOpen = index === 0 || quiz.contestants.every(({ awaitedUntil }) => awaitedUntil < index);
  return withFreshClock({ ...quiz, phase: 'asking', index, isOpen, stopwatch: { since: null, spentMs: 0 } }, now);
}

export function reveal(quiz: Quiz, now: Instant): Transition<Quiz, Event> {
  const { index } = quiz;
  const question = questionOf(quiz, index);
  const answers = quiz.contestants.flatMap((contestant) => answerOf(contestant, index) ?? []);
  const counts = { right: answers.filter(({ points }) => points > 0).length, answered: answers.length };
  return {
    state: withFreshClock({ ...quiz, phase: 'revealed', closed: index + 1 }, now),
    events: [{ type: 'revealed', number: index + 1, question: question.text, answer: answerTo(question), ...counts }],
  };
}

export function skip(quiz: Quiz, now: Instant): Transition<Quiz, Event> {
  const { index } = quiz;
  const skipped = { ...withoutOpenAnswers(quiz), closed: index + 1, skipped: [...quiz.skipped, index] };
  return { state: ask(skipped, index + 1, now), events: [{ type: 'skipped', number: index + 1 }] };
}

/** A question that was never revealed counts for nobody. */
export function finish(quiz: Quiz): Quiz {
  return { ...withoutOpenAnswers(quiz), phase: 'finished', clock: null, lastCallAt: null, review: null };
}

function withoutOpenAnswers(quiz: Quiz): Quiz {
  const contestants = quiz.contestants.map((contestant) => {
    const open = answerOf(contestant, quiz.closed);
    if (!open) return contestant;
    return { ...contestant, score: contestant.score - open.points, answers: contestant.answers.slice(0, -1) };
  });
  return { ...quiz, contestants };
}

export function pause(quiz: Quiz, sentAt: Instant, now: Instant): Quiz {
  const { since, spentMs } = quiz.stopwatch;
  const stopwatch = { since: null, spentMs: spentMs + Math.max(0, sentAt - (since ?? sentAt)) };
  const pausedWithMs = Math.max(LEAST_AFTER_PAUSE_MS, (quiz.clock?.endsAt ?? now) - now);
  return withClockRestarted({ ...quiz, stopwatch, pausedWithMs }, now);
}

/** The clock goes on from where it was, and the stopwatch starts again when the buttons are back on show. */
export function resume(quiz: Quiz, now: Instant): Quiz {
  return { ...quiz, pausedWithMs: null, clock: { endsAt: now + (quiz.pausedWithMs ?? 0) } };
}

export function awaitsShowing(quiz: Quiz): boolean {
  const isUntimed = quiz.phase === 'asking' && quiz.pausedWithMs === null && quiz.stopwatch.since === null;
  return isUntimed || quiz.clock?.awaitsShowing === true;
}

export function isEveryoneDone({ isOpen, contestants, index }: Quiz): boolean {
  return !isOpen && contestants.every((each) => each.awaitedUntil < index || answerOf(each, index));
}

export function timeUp(quiz: Quiz, context: DeadlineContext): Transition<Quiz, Event> {
  const { now } = context;
  const isDone = quiz.lastCallAt !== null && isEveryoneDone(quiz);
  const fate = quiz.clock ? questionAt(quiz.clock, isDone, context) : 'over';
  if (fate === 'running') return { state: { ...quiz, lastCallAt: null }, events: [], quiet: true };
  if (fate === 'restarted') return { state: withClockRestarted(quiz, now), events: [] };
  if (waitsForHost(quiz))
    return { state: withFreshClock({ ...quiz, pace: 'auto' }, now), events: [{ type: 'hostAway' }] };
  return quiz.phase === 'asking' ? reveal(quiz, now) : { state: ask(quiz, quiz.index + 1, now), events: [] };
}
