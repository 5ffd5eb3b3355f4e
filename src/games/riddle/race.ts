import type { Context, DeadlineContext, Outcome, PlayerId, Step } from '../../engine/game.ts';
import type { RiddleEntry } from '../../packs/entries.ts';
import { type Instant, ok, type Result, refuse, SECOND } from '../../sdk/pure.ts';
import { answerTo, type Event, hintFor, judge, type Move, revealed, riddleAt } from './moves.ts';

export interface Race {
  mode: 'race';
  riddles: RiddleEntry[];
  bundled: boolean;
  index: number;
  /** Null until Start. */
  clock: { hintAt: Instant | null; endsAt: Instant } | null;
  /** When to move on early, if nobody else has joined by then. */
  lastCallAt: Instant | null;
  /** Everyone who has taken part. A list, because ties go to whoever scored first. */
  standings: { player: PlayerId; score: number }[];
  /** On this riddle, in the order they got it. */
  solvers: PlayerId[];
  wrongGuesses: Record<PlayerId, string[]>;
  status: 'racing' | 'finished' | 'stopped';
}

export interface RaceView extends Pick<Race, 'mode' | 'bundled' | 'standings' | 'solvers' | 'status'> {
  number: number;
  count: number;
  /** Those shown so far, the current one last. */
  asked: string[];
  hint: string | null;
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
  return {
    mode: 'race',
    riddles,
    bundled,
    index: 0,
    clock: null,
    lastCallAt: null,
    standings: [],
    solvers: [],
    wrongGuesses: {},
    status: 'racing',
  };
}

/** Whoever presses Start is taking part. The starter may only have set the race up for others. */
export function beginRace(race: Race, { player, now }: Context): Race {
  return withFreshClock({ ...race, standings: [{ player, score: 0 }] }, now);
}

function withFreshClock(race: Race, now: Instant): Race {
  return { ...race, clock: { hintAt: now + HINT_AFTER_MS, endsAt: now + RIDDLE_MS } };
}

function standingOf(race: Race, player: PlayerId | null): RaceView['standing'] {
  if (player === null || !race.standings.some((each) => each.player === player)) return 'outside';
  if (race.solvers.includes(player)) return 'solved';
  return (race.wrongGuesses[player]?.length ?? 0) < RACE_TRIES ? 'guessing' : 'out-of-tries';
}

export function whyDone(standing: RaceView['standing']): string | null {
  if (standing === 'solved') return 'You’ve got this one already. The next is on its way.';
  return standing === 'out-of-tries' ? 'You’ve used your three tries on this one. The next is on its way.' : null;
}

export function playRace(before: Race, move: Move, { player, now }: Context): Result<Step<Race, Event>> {
  const standing = standingOf(before, player);
  const race = standing === 'outside' ? { ...before, standings: [...before.standings, { player, score: 0 }] } : before;
  if (move.type === 'join') return ok({ state: race, events: [] });
  if (move.type !== 'answer') return refuse('In a race there is only **Answer**.');
  const done = whyDone(standing);
  if (done) return refuse(done);

  const earlier = race.wrongGuesses[player] ?? [];
  const judged = judge(move.text, riddleAt(race), earlier);
  if (!judged.ok) return judged;
  const { guess, right } = judged.value;
  if (!right) {
    const state = { ...race, wrongGuesses: { ...race.wrongGuesses, [player]: [...earlier, guess] } };
    return ok(
      moveOnIfAllDone(state, now, { type: 'missed', to: player, guess, triesLeft: RACE_TRIES - earlier.length - 1 }),
    );
  }

  const points = POINTS_BY_PLACE[race.solvers.length] ?? POINTS_FOR_THE_REST;
  const score = (race.standings.find((each) => each.player === player)?.score ?? 0) + points;
  const standings = [...race.standings.filter((each) => each.player !== player), { player, score }].sort(
    (a, b) => b.score - a.score,
  );
  const state = { ...race, standings, solvers: [...race.solvers, player] };
  return ok(moveOnIfAllDone(state, now, { type: 'placed', to: player, guess, place: state.solvers.length, points }));
}

function isEveryoneDone(race: Race): boolean {
  return race.standings.every(({ player }) => standingOf(race, player) !== 'guessing');
}

function moveOnIfAllDone(race: Race, now: Instant, event: Event): Step<Race, Event> {
  if (!isEveryoneDone(race)) return { state: race, events: [event] };
  if (race.index === 0) return { state: { ...race, lastCallAt: now + LAST_CALL_MS }, events: [event] };
  const closed = close(race, now);
  return { state: closed.state, events: [event, ...closed.events] };
}

function close(race: Race, now: Instant): Step<Race, Event> {
  const events: Event[] = [{ type: 'closed', ...revealed(race), solvers: race.solvers }];
  if (race.index === race.riddles.length - 1) return { state: { ...race, status: 'finished', clock: null }, events };
  return {
    state: withFreshClock({ ...race, index: race.index + 1, solvers: [], wrongGuesses: {}, lastCallAt: null }, now),
    events,
  };
}

export function raceDeadline({ clock, lastCallAt, status }: Race): Instant | null {
  return clock && status === 'racing' ? Math.min(clock.hintAt ?? clock.endsAt, lastCallAt ?? clock.endsAt) : null;
}

export function raceTimeUp(race: Race, { now, interrupted }: DeadlineContext): Step<Race, Event> {
  if (isEveryoneDone(race)) return close(race, now);
  const waiting = { ...race, lastCallAt: null };
  if (interrupted) {
    const hintAt = race.clock?.hintAt === null ? null : now + HINT_AFTER_MS;
    return { state: { ...waiting, clock: { hintAt, endsAt: now + RIDDLE_MS } }, events: [] };
  }
  if (!race.clock || now >= race.clock.endsAt) return close(race, now);
  const isHintDue = race.clock.hintAt !== null && now >= race.clock.hintAt;
  return { state: isHintDue ? { ...waiting, clock: { ...race.clock, hintAt: null } } : waiting, events: [] };
}

export function viewRace(race: Race, viewer: PlayerId | null): RaceView {
  const { mode, bundled, standings, solvers, status, riddles, index, clock } = race;
  return {
    mode,
    bundled,
    standings,
    solvers,
    status,
    number: index + 1,
    count: riddles.length,
    asked: riddles.slice(0, index + 1).map(({ riddle }) => riddle),
    hint: clock?.hintAt === null ? hintFor(riddleAt(race)) : null,
    endsAt: clock?.endsAt ?? null,
    answers: riddles.slice(0, status === 'racing' ? index : index + 1).map(answerTo),
    standing: standingOf(race, viewer),
  };
}

export function raceOutcome({ status, standings, bundled }: Race): Outcome | null {
  if (status === 'racing') return null;
  return standings.map(({ player, score }, place) => ({
    player,
    won: status === 'finished' && place === 0 && score > 0,
    score,
    points: bundled ? Math.round(score * OVERALL_POINTS_PER_POINT) : 0,
    marks: [],
  }));
}
