/** A race: the whole channel gets the same riddles, and earlier right answers score more. */
import {
  type Context,
  clockOnceShown,
  type DeadlineContext,
  type Instant,
  judgeGuess,
  LAST_CALL_MS,
  leadersOf,
  MOST_NAMED,
  ok,
  type PlayerId,
  type QuestionClock,
  questionAt,
  type Refusal,
  type Result,
  type RiddleEntry,
  SECOND,
  type Standings,
  type Transition,
  topOf,
  withEntrant,
} from '../../sdk/pure.ts';
import { answerTo, asked, type Event, extrasOf, type Hint, hintFor, type Move, revealed, riddleAt } from './moves.ts';
import { isRanked, type Racer } from './standings.ts';
import { text } from './text.ts';

export interface Race {
  mode: 'race';
  riddles: RiddleEntry[];
  bundled: boolean;
  /** For each riddle, where the server has chosen. */
  seconds?: number;
  index: number;
  /** Null until Start. */
  clock: (QuestionClock & { hintAt: Instant | null }) | null;
  /** When to move on early, if nobody else has joined by then. */
  lastCallAt: Instant | null;
  /** Nobody guessed at the riddle before, so there is no telling who is playing this one. */
  isOpen: boolean;
  /** This riddle's heading is in the history. */
  isRecorded: boolean;
  /** Everyone who has taken part. Never reordered, so that a move changes and saves one racer however many there are. */
  racers: Racer[];
  status: 'racing' | 'finished' | 'stopped';
}

export interface RaceView extends Pick<Race, 'mode' | 'status' | 'isRecorded'> {
  standings: Standings;
  /** These two are known only at the end. */
  winners: PlayerId[];
  unranked: boolean;
  /** The first few on this riddle, in the order they got it. */
  solvers: PlayerId[];
  solverCount: number;
  /** The first few who are out of tries on this riddle. */
  stumped: PlayerId[];
  stumpedCount: number;
  number: number;
  count: number;
  /** Those shown so far, the current one last. */
  asked: string[];
  choices: string[];
  image: string | null;
  hint: Hint | null;
  endsAt: Instant | null;
  /** To the riddles that are over. */
  answers: string[];
  /** The viewer's own. */
  standing: 'outside' | 'guessing' | 'solved' | 'out-of-tries';
}

const RACE_TRIES = 3;
const DEFAULT_SECONDS = 60;
const POINTS_BY_PLACE = [10, 8, 7, 6, 5, 4];
const POINTS_FOR_THE_REST = 3;

export function newRace({ riddles, bundled, seconds }: Pick<Race, 'riddles' | 'bundled' | 'seconds'>): Race {
  return {
    mode: 'race',
    riddles,
    bundled,
    ...(seconds && { seconds }),
    index: 0,
    clock: null,
    lastCallAt: null,
    isOpen: true,
    isRecorded: false,
    racers: [],
    status: 'racing',
  };
}

function newRacer(player: PlayerId, index: number): Racer {
  return { player, score: 0, since: index, awaitedUntil: index, hasQuit: false, solved: null, missed: null };
}

/** Whoever presses Start is taking part. The starter may only have set the race up for others. */
export function beginRace(race: Race, { player, now }: Context): Race {
  return withFreshClock({ ...race, racers: [newRacer(player, 0)] }, now);
}

export function stopRace(race: Race, quitter: PlayerId | null): Race {
  const racers = race.racers.map((racer) => (racer.player === quitter ? { ...racer, hasQuit: true } : racer));
  return { ...race, racers, status: 'stopped', clock: null };
}

function allowedMs({ seconds = DEFAULT_SECONDS }: Race): number {
  return seconds * SECOND;
}

function withFreshClock(race: Race, now: Instant): Race {
  return { ...race, clock: { hintAt: now + allowedMs(race) / 2, ...clockOnceShown(now, allowedMs(race)) } };
}

/** Once the riddle shows, and again after an interruption. A hint that is showing stays. */
export function withClockRestarted(race: Race, now: Instant): Race {
  return {
    ...race,
    clock: { hintAt: isHintShown(race) ? null : now + allowedMs(race) / 2, endsAt: now + allowedMs(race) },
  };
}

function wrongGuessesOf({ index }: Race, { missed }: Racer): string[] {
  return missed?.index === index ? missed.guesses : [];
}

function standingOf(race: Race, racer: Racer | undefined): RaceView['standing'] {
  if (!racer) return 'outside';
  if (racer.solved?.index === race.index) return 'solved';
  if (wrongGuessesOf(race, racer).length >= RACE_TRIES) return 'out-of-tries';
  return racer.hasQuit || racer.awaitedUntil < race.index ? 'outside' : 'guessing';
}

function solversOf({ racers, index }: Race): Pick<RaceView, 'solvers' | 'solverCount'> {
  const solvers: PlayerId[] = [];
  let solverCount = 0;
  for (const { player, solved } of racers) {
    if (solved?.index !== index) continue;
    solverCount++;
    if (solved.place <= MOST_NAMED) solvers[solved.place - 1] = player;
  }
  return { solvers, solverCount };
}

export function whyDone(standing: RaceView['standing']): Refusal | null {
  if (standing === 'solved') return text.refuse('solvedAlready');
  return standing === 'out-of-tries' ? text.refuse('outOfTries') : null;
}

export function playRace(race: Race, move: Move, { player, now }: Context): Result<Transition<Race, Event>> {
  const { index } = race;
  const known = race.racers.find((each) => each.player === player);
  const racer = known ?? newRacer(player, index);
  const withRacer = (changes: Partial<Racer>): Race => ({
    ...race,
    racers: withEntrant(race.racers, { ...racer, hasQuit: false, ...changes }),
  });
  // Coming back after leaving shows in the standings. Joining doesn't, nor does a wrong guess before the last.
  const quiet = !racer.hasQuit;

  if (move.type === 'join')
    return ok({ state: withRacer({ awaitedUntil: Math.max(index, racer.awaitedUntil) }), events: [], quiet });
  if (move.type === 'leave') {
    if (!known || known.hasQuit) return text.refuse('notRacing');
    // Someone who leaves the first riddle without a guess, as one who only set the race up may, was never in it.
    const isUntried = index === 0 && !known.solved && !known.missed;
    const left = isUntried
      ? { ...race, racers: race.racers.filter((each) => each !== known) }
      : withRacer({ hasQuit: true });
    return ok(moveOnIfAllDone(left, now, { type: 'left', to: player }));
  }
  if (move.type !== 'answer') return text.refuse('onlyAnswer');
  const done = whyDone(standingOf(race, racer));
  if (done) return done;

  const earlier = wrongGuessesOf(race, racer);
  const judged = judgeGuess(move.text, riddleAt(race), earlier);
  if (!judged.ok) return judged;
  const { guess, right } = judged.value;
  const awaitedUntil = index + 1;
  if (!right) {
    const state = withRacer({ awaitedUntil, missed: { index, guesses: [...earlier, guess] } });
    const triesLeft = RACE_TRIES - earlier.length - 1;
    return ok(moveOnIfAllDone(state, now, { type: 'missed', to: player, guess, triesLeft }, quiet && triesLeft > 0));
  }

  const place = solversOf(race).solverCount + 1;
  const points = POINTS_BY_PLACE[place - 1] ?? POINTS_FOR_THE_REST;
  const state = withRacer({ awaitedUntil, score: racer.score + points, solved: { index, place } });
  return ok(moveOnIfAllDone(state, now, { type: 'placed', to: player, guess, place, points }));
}

/** A riddle that nobody has finished with runs its full time, for anyone who is only reading. */
function isEveryoneDone(race: Race): boolean {
  const isGuessing = (racer: Racer) => standingOf(race, racer) === 'guessing';
  return !race.racers.some(isGuessing) && race.racers.some((racer) => standingOf(race, racer) !== 'outside');
}

function underHeading(race: Race, event: Event): Event[] {
  return race.isRecorded ? [event] : [asked(race), event];
}

function moveOnIfAllDone(race: Race, now: Instant, event: Event, quiet = false): Transition<Race, Event> {
  const [state, events] = [{ ...race, isRecorded: true }, underHeading(race, event)];
  if (!isEveryoneDone(race)) return { state, events, quiet };
  if (race.isOpen) return { state: { ...state, lastCallAt: now + LAST_CALL_MS }, events, quiet };
  const closed = close(state, now);
  return { state: closed.state, events: [...events, ...closed.events] };
}

function close(race: Race, now: Instant): Transition<Race, Event> {
  const events = underHeading(race, {
    type: 'closed',
    ...revealed(race),
    ...solversOf(race),
  });
  const index = race.index + 1;
  if (index === race.riddles.length) return { state: { ...race, status: 'finished', clock: null }, events };
  const isOpen = race.racers.every(({ awaitedUntil, hasQuit }) => hasQuit || awaitedUntil < index);
  return { state: withFreshClock({ ...race, index, lastCallAt: null, isOpen, isRecorded: false }, now), events };
}

export function raceDeadline({ clock, lastCallAt, status }: Race): Instant | null {
  return clock && status === 'racing' ? Math.min(clock.hintAt ?? clock.endsAt, lastCallAt ?? clock.endsAt) : null;
}

export function raceTimeUp(race: Race, context: DeadlineContext): Transition<Race, Event> {
  const { clock } = race;
  const { now } = context;
  const fate = clock && questionAt(clock, isEveryoneDone(race), context);
  if (!clock || fate === 'over') return close(race, now);
  const waiting = { ...race, lastCallAt: null };
  if (fate === 'restarted') return { state: withClockRestarted(waiting, now), events: [] };
  const isHintDue = clock.hintAt !== null && now >= clock.hintAt;
  return { state: isHintDue ? { ...waiting, clock: { endsAt: clock.endsAt, hintAt: null } } : waiting, events: [] };
}

export function isHintShown({ clock }: Race): boolean {
  return clock?.hintAt === null;
}

export function viewRace(race: Race, viewer: PlayerId | null): RaceView {
  const { mode, racers, status, riddles, index, clock } = race;
  const own = racers.find(({ player }) => player === viewer);
  // A newcomer is listed once they score or the riddle ends, so that a crowd joining needs no redraws.
  const listed = racers.filter(({ since, score }) => status !== 'racing' || since < index || score > 0);
  const stumped = racers.filter((racer) => standingOf(race, racer) === 'out-of-tries');
  return {
    mode,
    status,
    isRecorded: status === 'stopped' && race.isRecorded,
    standings: topOf(listed),
    winners: status === 'racing' ? [] : leadersOf(racers),
    unranked: status !== 'racing' && !isRanked(race),
    ...solversOf(race),
    stumped: stumped.slice(0, MOST_NAMED).map(({ player }) => player),
    stumpedCount: stumped.length,
    number: index + 1,
    count: riddles.length,
    asked: riddles.slice(0, index + 1).map(({ riddle }) => riddle),
    ...extrasOf(race),
    hint: isHintShown(race) ? hintFor(riddleAt(race)) : null,
    endsAt: clock?.endsAt ?? null,
    answers: riddles.slice(0, status === 'racing' ? index : index + 1).map(answerTo),
    standing: standingOf(race, own),
  };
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
export interface RaceV1 extends Omit<Race, 'racers' | 'isOpen' | 'isRecorded'> {
  standings: { player: PlayerId; score: number }[];
  solvers: PlayerId[];
  wrongGuesses: Record<PlayerId, string[]>;
}

export function migrateRace({ standings, solvers, wrongGuesses, ...race }: RaceV1): Race {
  const { index } = race;
  const racers = standings.map(({ player, score }): Racer => {
    const [place, guesses] = [solvers.indexOf(player) + 1, wrongGuesses[player]];
    return {
      ...newRacer(player, 0),
      score,
      awaitedUntil: place > 0 || guesses ? index + 1 : index,
      solved: place > 0 ? { index, place } : null,
      missed: guesses ? { index, guesses } : null,
    };
  });
  return { ...race, racers, isOpen: index === 0, isRecorded: false };
}
