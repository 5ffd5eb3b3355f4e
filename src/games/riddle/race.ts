import {
  type Context,
  type DeadlineContext,
  type Instant,
  type Outcome,
  ok,
  type PlayerId,
  type Refusal,
  type Result,
  type RiddleEntry,
  SECOND,
  type Transition,
} from '../../sdk/pure.ts';
import {
  answerTo,
  type Event,
  type Hint,
  hintFor,
  judge,
  MAX_SOLVERS_NAMED,
  type Move,
  revealed,
  riddleAt,
} from './moves.ts';
import { text } from './text.ts';

/** Each `index` says which riddle it was, so moving on to the next has nothing to clear. */
interface Racer {
  player: PlayerId;
  score: number;
  /** The latest riddle they got, and their place on it, from 1. */
  solved: { index: number; place: number } | null;
  /** The latest riddle they guessed wrongly. */
  missed: { index: number; guesses: string[] } | null;
}

export interface Race {
  mode: 'race';
  riddles: RiddleEntry[];
  bundled: boolean;
  index: number;
  /** Null until Start. */
  clock: { hintAt: Instant | null; endsAt: Instant } | null;
  /** When to move on early, if nobody else has joined by then. */
  lastCallAt: Instant | null;
  /** Everyone who has taken part. Never reordered, so that a move changes and saves one racer however many there are. */
  racers: Racer[];
  status: 'racing' | 'finished' | 'stopped';
}

export interface RaceView extends Pick<Race, 'mode' | 'status'> {
  /** The leader first. */
  standings: { player: PlayerId; score: number }[];
  /** On this riddle, in the order they got it. */
  solvers: PlayerId[];
  number: number;
  count: number;
  /** Those shown so far, the current one last. */
  asked: string[];
  hint: Hint | null;
  endsAt: Instant | null;
  /** To the riddles that are over. */
  answers: string[];
  /** The viewer's own. */
  standing: 'outside' | 'guessing' | 'solved' | 'out-of-tries';
}

const RACE_TRIES = 3;
const HINT_AFTER_MS = 30 * SECOND;
const RIDDLE_MS = 60 * SECOND;
/** On the first riddle nobody knows yet who is playing, so one quick answer must not shut the rest out. */
const LAST_CALL_MS = 3 * SECOND;
const POINTS_BY_PLACE = [10, 8, 7, 6, 5, 4];
const POINTS_FOR_THE_REST = 3;
const OVERALL_POINTS_PER_POINT = 0.3;

export function newRace({ riddles, bundled }: Pick<Race, 'riddles' | 'bundled'>): Race {
  return { mode: 'race', riddles, bundled, index: 0, clock: null, lastCallAt: null, racers: [], status: 'racing' };
}

function newRacer(player: PlayerId): Racer {
  return { player, score: 0, solved: null, missed: null };
}

/** Whoever presses Start is taking part. The starter may only have set the race up for others. */
export function beginRace(race: Race, { player, now }: Context): Race {
  return withFreshClock({ ...race, racers: [newRacer(player)] }, now);
}

function withFreshClock(race: Race, now: Instant): Race {
  return { ...race, clock: { hintAt: now + HINT_AFTER_MS, endsAt: now + RIDDLE_MS } };
}

function wrongGuessesOf({ index }: Race, { missed }: Racer): string[] {
  return missed?.index === index ? missed.guesses : [];
}

function standingOf(race: Race, racer: Racer | undefined): RaceView['standing'] {
  if (!racer) return 'outside';
  if (racer.solved?.index === race.index) return 'solved';
  return wrongGuessesOf(race, racer).length < RACE_TRIES ? 'guessing' : 'out-of-tries';
}

function earliestToScore({ solved: a }: Racer, { solved: b }: Racer): number {
  return (a?.index ?? -1) - (b?.index ?? -1) || (a?.place ?? 0) - (b?.place ?? 0);
}

/** Ties go to whoever reached the score first. */
function standingsOf({ racers }: Race): RaceView['standings'] {
  return racers
    .toSorted((a, b) => b.score - a.score || earliestToScore(a, b))
    .map(({ player, score }) => ({ player, score }));
}

function solversOf({ racers, index }: Race): PlayerId[] {
  return racers
    .filter(({ solved }) => solved?.index === index)
    .sort(earliestToScore)
    .map(({ player }) => player);
}

export function whyDone(standing: RaceView['standing']): Refusal | null {
  if (standing === 'solved') return text.refuse('solvedAlready');
  return standing === 'out-of-tries' ? text.refuse('outOfTries') : null;
}

export function playRace(race: Race, move: Move, { player, now }: Context): Result<Transition<Race, Event>> {
  const known = race.racers.find((each) => each.player === player);
  const racer = known ?? newRacer(player);
  const withRacer = (next: Racer): Race => ({
    ...race,
    racers: known ? race.racers.map((each) => (each === known ? next : each)) : [...race.racers, next],
  });
  if (move.type === 'join') return ok({ state: known ? race : withRacer(racer), events: [], quiet: true });
  if (move.type !== 'answer') return text.refuse('onlyAnswer');
  const done = whyDone(standingOf(race, racer));
  if (done) return done;

  const { index } = race;
  const earlier = wrongGuessesOf(race, racer);
  const judged = judge(move.text, riddleAt(race), earlier);
  if (!judged.ok) return judged;
  const { guess, right } = judged.value;
  if (!right) {
    const state = withRacer({ ...racer, missed: { index, guesses: [...earlier, guess] } });
    const triesLeft = RACE_TRIES - earlier.length - 1;
    return ok(moveOnIfAllDone(state, now, { type: 'missed', to: player, guess, triesLeft }));
  }

  const place = solversOf(race).length + 1;
  const points = POINTS_BY_PLACE[place - 1] ?? POINTS_FOR_THE_REST;
  const state = withRacer({ ...racer, score: racer.score + points, solved: { index, place } });
  return ok(moveOnIfAllDone(state, now, { type: 'placed', to: player, guess, place, points }));
}

function isEveryoneDone(race: Race): boolean {
  return race.racers.every((racer) => standingOf(race, racer) !== 'guessing');
}

function moveOnIfAllDone(race: Race, now: Instant, event: Event): Transition<Race, Event> {
  if (!isEveryoneDone(race)) return { state: race, events: [event] };
  if (race.index === 0) return { state: { ...race, lastCallAt: now + LAST_CALL_MS }, events: [event] };
  const closed = close(race, now);
  return { state: closed.state, events: [event, ...closed.events] };
}

function close(race: Race, now: Instant): Transition<Race, Event> {
  const solvers = solversOf(race);
  const events: Event[] = [
    { type: 'closed', ...revealed(race), solvers: solvers.slice(0, MAX_SOLVERS_NAMED), solverCount: solvers.length },
  ];
  if (race.index === race.riddles.length - 1) return { state: { ...race, status: 'finished', clock: null }, events };
  return { state: withFreshClock({ ...race, index: race.index + 1, lastCallAt: null }, now), events };
}

export function raceDeadline({ clock, lastCallAt, status }: Race): Instant | null {
  return clock && status === 'racing' ? Math.min(clock.hintAt ?? clock.endsAt, lastCallAt ?? clock.endsAt) : null;
}

export function raceTimeUp(race: Race, { now, interrupted }: DeadlineContext): Transition<Race, Event> {
  if (isEveryoneDone(race)) return close(race, now);
  const waiting = { ...race, lastCallAt: null };
  if (interrupted) {
    const hintAt = isHintShown(race) ? null : now + HINT_AFTER_MS;
    return { state: { ...waiting, clock: { hintAt, endsAt: now + RIDDLE_MS } }, events: [] };
  }
  if (!race.clock || now >= race.clock.endsAt) return close(race, now);
  const isHintDue = race.clock.hintAt !== null && now >= race.clock.hintAt;
  return { state: isHintDue ? { ...waiting, clock: { ...race.clock, hintAt: null } } : waiting, events: [] };
}

export function isHintShown({ clock }: Race): boolean {
  return clock?.hintAt === null;
}

export function viewRace(race: Race, viewer: PlayerId | null): RaceView {
  const { mode, racers, status, riddles, index, clock } = race;
  const own = racers.find(({ player }) => player === viewer);
  return {
    mode,
    status,
    standings: standingsOf(race),
    solvers: solversOf(race),
    number: index + 1,
    count: riddles.length,
    asked: riddles.slice(0, index + 1).map(({ riddle }) => riddle),
    hint: isHintShown(race) ? hintFor(riddleAt(race)) : null,
    endsAt: clock?.endsAt ?? null,
    answers: riddles.slice(0, status === 'racing' ? index : index + 1).map(answerTo),
    standing: standingOf(race, own),
  };
}

export function raceOutcome(race: Race): Outcome | null {
  if (race.status === 'racing') return null;
  const scorerCount = race.racers.filter(({ score }) => score > 0).length;
  return standingsOf(race).map(({ player, score }, index) => ({
    player,
    verdict: race.status === 'finished' && index === 0 && score > 0 ? 'won' : 'lost',
    // Nothing separates those who never scored, so they share the last place.
    place: Math.min(index, scorerCount) + 1,
    score,
    points: race.bundled ? Math.round(score * OVERALL_POINTS_PER_POINT) : 0,
    marks: [],
  }));
}

export function disguiseGuesses(race: Race, viewer: PlayerId | null): Race {
  const racers = race.racers.map((racer) => {
    const { player, missed } = racer;
    if (player === viewer || !missed) return racer;
    return { ...racer, missed: { ...missed, guesses: missed.guesses.map((guess) => `not ${guess}`) } };
  });
  return { ...race, racers };
}

/** A race as version 1 of the rules stored it. */
export interface RaceV1 extends Omit<Race, 'racers'>, Pick<RaceView, 'standings' | 'solvers'> {
  wrongGuesses: Record<PlayerId, string[]>;
}

/** Racers keep the order of the standings, which settles ties between scores from earlier riddles. */
export function migrateRace({ standings, solvers, wrongGuesses, ...race }: RaceV1): Race {
  const { index } = race;
  const racers = standings.map(({ player, score }): Racer => {
    const [place, guesses] = [solvers.indexOf(player) + 1, wrongGuesses[player]];
    return { player, score, solved: place > 0 ? { index, place } : null, missed: guesses ? { index, guesses } : null };
  });
  return { ...race, racers };
}
