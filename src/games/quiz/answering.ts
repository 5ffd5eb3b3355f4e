/** The players' moves. Each changes that player's entry alone. */
import {
  type Context,
  choiceLetter,
  judgeGuess,
  LAST_CALL_MS,
  ok,
  type PlayerId,
  type Refusal,
  type Result,
  type Timing,
  type Transition,
  withEntrant,
} from '../../sdk/pure.ts';
import { awaitsShowing, isEveryoneDone, shown } from './pace.ts';
import { pointsFor, teamTotals } from './scoring.ts';
import {
  answerOf,
  answerTo,
  type Contestant,
  contestantOf,
  type Event,
  isTyped,
  type Question,
  type Quiz,
  questionOf,
} from './state.ts';
import { text } from './text.ts';

export const COUNTED_EXACTLY = 10;

/** Beyond the first few, the count on the message goes up in steps, so that a crowd needs few redraws. */
export function answeredCount({ contestants, index }: Quiz): number {
  const count = contestants.reduce((count, each) => count + (answerOf(each, index) ? 1 : 0), 0);
  const step = count < COUNTED_EXACTLY ? 1 : count < 100 ? 10 : 100;
  return count - (count % step);
}

/** They are dealt the smallest team. */
function newcomer(quiz: Quiz, player: PlayerId): Contestant {
  const [smallest] = teamTotals(quiz).sort((a, b) => a.members - b.members);
  return { player, team: smallest?.team ?? null, score: 0, awaitedUntil: quiz.index, answers: [] };
}

export function join(quiz: Quiz, team: number | null, { player }: Context): Result<Transition<Quiz, Event>> {
  const isLobby = quiz.phase === 'lobby';
  if (team !== null && (!isLobby || team >= quiz.teams)) return text.refuse('teamsAreSet');
  const known = contestantOf(quiz, player);
  if (isLobby && known && (team === null || team === known.team)) return text.refuse('alreadyIn');
  const before = known ?? newcomer(quiz, player);
  const after = { ...before, team: team ?? before.team, awaitedUntil: Math.max(quiz.index, before.awaitedUntil) };
  const state = { ...quiz, contestants: withEntrant(quiz.contestants, after) };
  return ok({ state, events: isLobby ? [{ type: 'joined', to: player, team: after.team }] : [], quiet: !isLobby });
}

/** `given` is the player's answer so far. */
export function whyNoAnswer(phase: Quiz['phase'], isPaused: boolean, given: number | string | null): Refusal | null {
  if (phase !== 'asking') return text.refuse('notAsking');
  if (given !== null)
    return text.refuse('firstStands', { given: typeof given === 'number' ? choiceLetter(given) : given });
  return isPaused ? text.refuse('isPaused') : null;
}

function judged(question: Question, given: number | string): Result<{ guess: number | string; right: boolean }> {
  if (typeof given === 'string') return isTyped(question) ? judgeGuess(given, question) : text.refuse('notAChoice');
  const choice = question.choices[given];
  return choice === undefined ? text.refuse('notAChoice') : ok({ guess: given, right: choice === answerTo(question) });
}

/**
 * Nobody records when the bot went down. So after an outage the stopwatch goes on from the last answer that was heard:
 * the outage costs no time, and those who answered before it stay ahead.
 */
function stopwatchFor({ stopwatch, contestants, index }: Quiz, { heardSince, sentAt }: Timing): Quiz['stopwatch'] {
  const { since, spentMs } = stopwatch;
  if (since === null || heardSince <= since || heardSince > sentAt) return stopwatch;
  const slowest = contestants.reduce((most, each) => Math.max(most, answerOf(each, index)?.ms ?? 0), spentMs);
  return { since: heardSince, spentMs: slowest };
}

export function answer(
  before: Quiz,
  move: { given: number | string } & Timing,
  { player, now }: Context,
): Result<Transition<Quiz, Event>> {
  const { index } = before;
  const known = contestantOf(before, player);
  const earlier = known && answerOf(known, index);
  const refusal = whyNoAnswer(before.phase, before.pausedWithMs !== null, earlier?.given ?? null);
  if (refusal) return refusal;
  const verdict = judged(questionOf(before, index), move.given);
  if (!verdict.ok) return verdict;

  // An answer proves that the question is showing, even if word of that never came.
  const quiz = awaitsShowing(before) ? shown(before, move.seenAt, now) : before;
  const stopwatch = stopwatchFor(quiz, move);
  const ms = stopwatch.spentMs + Math.max(0, move.sentAt - (stopwatch.since ?? move.sentAt));
  const { guess: given, right } = verdict.value;
  const points = right ? pointsFor(quiz, index, ms) : 0;
  const { team, score, answers } = known ?? newcomer(quiz, player);
  const contestant = {
    player,
    team,
    score: score + points,
    awaitedUntil: index + 1,
    answers: [...answers, { index, given, ms, points }],
  };
  const state = { ...quiz, stopwatch, contestants: withEntrant(quiz.contestants, contestant) };
  return ok({
    state: quiz.pace === 'auto' && isEveryoneDone(state) ? { ...state, lastCallAt: now + LAST_CALL_MS } : state,
    events: [{ type: 'answered', to: player, number: index + 1, given, team: answers.length === 0 ? team : null }],
    quiet: answeredCount(state) === answeredCount(quiz),
  });
}
