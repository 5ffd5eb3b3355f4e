/** A run: one player's riddles, each timed from when it shows. */
import {
  type Instant,
  judgeGuess,
  type Outcome,
  ok,
  type PlayerId,
  type Result,
  type RiddleEntry,
  SECOND,
  type Timing,
  type Transition,
} from '../../sdk/pure.ts';
import {
  answerTo,
  asked,
  type Event,
  extrasOf,
  type Hint,
  hintFor,
  type Move,
  revealed,
  riddleAt,
  type Verdict,
} from './moves.ts';
import { text } from './text.ts';

export interface Run {
  mode: 'run';
  player: PlayerId;
  riddles: RiddleEntry[];
  tries: number;
  ranked: boolean;
  /** From the bundled bank rather than a pack. */
  bundled: boolean;
  index: number;
  /** When Discord first showed this riddle. Once set it stays, whatever is redrawn or resumed. */
  shownAt: Instant | null;
  wrongGuesses: string[];
  hinted: boolean;
  results: { verdict: Verdict; guess: string | null; ms: number; interrupted?: boolean }[];
  stopped: boolean;
  /** It stopped by idleness or a moderator. */
  lapsed?: boolean;
}

export interface RunView extends Pick<Run, 'mode' | 'tries' | 'ranked' | 'wrongGuesses'> {
  phase: 'asking' | 'answered' | 'finished';
  number: number;
  count: number;
  /** Those shown so far, the current one last. */
  asked: string[];
  choices: string[];
  image: string | null;
  hint: Hint | null;
  results: (Run['results'][number] & { answer: string })[];
  /** The answer to a riddle left unanswered by giving up. */
  abandoned: string | null;
}

const POINTS_PER_RIGHT_ANSWER = 3;
/** A player can think while the bot is away, so an outage never brings a time below that of an ordinary answer. */
const LEAST_AFTER_OUTAGE_MS = 15 * SECOND;

export function newRun(options: Pick<Run, 'riddles' | 'tries' | 'ranked' | 'bundled'>, player: PlayerId): Run {
  return {
    ...options,
    mode: 'run',
    player,
    index: 0,
    shownAt: null,
    wrongGuesses: [],
    hinted: false,
    results: [],
    stopped: false,
  };
}

export function isAsking({ results, index }: Run): boolean {
  return results.length === index;
}

function isFinished({ stopped, results, riddles }: Run): boolean {
  return stopped || results.length === riddles.length;
}

export function awaitsClock(run: Run): boolean {
  return !isFinished(run) && isAsking(run) && run.shownAt === null;
}

/** Whether anything has happened on this riddle, which then has its heading in the history. */
export function isTouched({ wrongGuesses, hinted }: { wrongGuesses: string[]; hinted: boolean }): boolean {
  return hinted || wrongGuesses.length > 0;
}

export function playRun(run: Run, move: Move): Result<Transition<Run, Event>> {
  if (move.type === 'next') {
    if (isAsking(run)) return text.refuse('unanswered');
    return ok({ state: { ...run, index: run.index + 1, shownAt: null, wrongGuesses: [], hinted: false }, events: [] });
  }
  if (!isAsking(run)) return text.refuse('answeredAlready');

  const played = playRiddle(run, move);
  if (!played.ok || isTouched(run)) return played;
  return ok({ ...played.value, events: [asked(run), ...played.value.events] });
}

function playRiddle(run: Run, move: Exclude<Move, { type: 'next' }>): Result<Transition<Run, Event>> {
  switch (move.type) {
    case 'join':
    case 'leave':
      return text.refuse('runIsSolo');
    case 'hint':
      if (run.hinted) return text.refuse('hintedAlready');
      return ok({ state: { ...clocked(run, move), hinted: true, ranked: false }, events: [{ type: 'hinted' }] });
    case 'skip':
      return ok(settle(run, move, 'skipped', null));
    case 'answer': {
      const judged = judgeGuess(move.text, riddleAt(run), run.wrongGuesses);
      if (!judged.ok) return judged;
      const { guess, right } = judged.value;
      const triesLeft = run.tries - run.wrongGuesses.length - 1;
      if (right || triesLeft === 0) return ok(settle(run, move, right ? 'right' : 'wrong', guess));
      return ok({
        state: { ...clocked(run, move), wrongGuesses: [...run.wrongGuesses, guess] },
        events: [{ type: 'missed', guess, triesLeft }],
      });
    }
  }
}

function clocked(run: Run, { seenAt }: Timing): Run & { shownAt: Instant } {
  return { ...run, shownAt: run.shownAt ?? seenAt };
}

/** Nobody records when the bot went down, so after an outage the clock runs from when it came back. */
function timeTaken(run: Run, timing: Timing): { ms: number; interrupted?: boolean } {
  const elapsed = Math.max(0, timing.sentAt - clocked(run, timing).shownAt);
  const sinceOutage = Math.max(timing.sentAt - timing.heardSince, LEAST_AFTER_OUTAGE_MS);
  return sinceOutage < elapsed ? { ms: sinceOutage, interrupted: true } : { ms: elapsed };
}

function settle(run: Run, timing: Timing, verdict: Verdict, guess: string | null): Transition<Run, Event> {
  const result = { verdict, guess, ...timeTaken(run, timing) };
  return {
    state: { ...run, results: [...run.results, result] },
    events: [{ type: 'settled', ...revealed(run), ...result }],
  };
}

export function viewRun(run: Run): RunView {
  const { mode, tries, ranked, wrongGuesses, riddles, index } = run;
  const phase = isFinished(run) ? 'finished' : isAsking(run) ? 'asking' : 'answered';
  return {
    mode,
    tries,
    ranked,
    wrongGuesses,
    phase,
    number: index + 1,
    count: riddles.length,
    asked: riddles.slice(0, index + 1).map(({ riddle }) => riddle),
    ...extrasOf(run),
    hint: run.hinted ? hintFor(riddleAt(run)) : null,
    results: run.results.map((result, at) => ({ ...result, answer: answerTo(riddleAt({ riddles, index: at })) })),
    abandoned: run.stopped && isAsking(run) ? answerTo(riddleAt(run)) : null,
  };
}

export function totalsOf({ results }: Pick<Run, 'results'>): { right: number; ms: number } {
  return {
    right: results.filter(({ verdict }) => verdict === 'right').length,
    ms: results.reduce((total, { ms }) => total + ms, 0),
  };
}

/** Each riddle that a run never answered counts as this long, or giving up early would beat finishing. */
export const UNANSWERED_MS = 60_000;

export function runOutcome(run: Run): Outcome | null {
  if (!isFinished(run)) return null;
  if (run.lapsed && run.results.length === 0 && !isTouched(run)) return [];
  const { right, ms } = totalsOf(run);
  const tiebreak = ms + (run.riddles.length - run.results.length) * UNANSWERED_MS;
  return [
    {
      player: run.player,
      verdict: !run.stopped && right * 2 > run.riddles.length ? 'won' : 'lost',
      score: right,
      ...(!run.ranked && { unranked: true }),
      points: run.ranked ? right * POINTS_PER_RIGHT_ANSWER : 0,
      marks: run.ranked ? [{ board: 'riddle', value: right, tiebreak }] : [],
    },
  ];
}
