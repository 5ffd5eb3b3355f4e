/** What a race comes to for each racer. */
import { leadersOf, type Outcome, type PlayerId, standingsOf, verdictOf } from '../../sdk/pure.ts';

/** Each `index` says which riddle it was, so moving on to the next has nothing to clear. */
export interface Racer {
  player: PlayerId;
  score: number;
  /** The index of the riddle on which they joined. */
  since: number;
  /** The last riddle on which the race waits for them: the one they are typing at, or the one after their last guess. */
  awaitedUntil: number;
  /** They left or gave up, and haven't come back. */
  hasQuit: boolean;
  /** The latest riddle they got, and their place on it, from 1. */
  solved: { index: number; place: number } | null;
  /** The latest riddle they guessed wrongly. */
  missed: { index: number; guesses: string[] } | null;
}

const OVERALL_POINTS_PER_POINT = 0.3;

function hasGuessed({ score, missed }: Racer): boolean {
  return score > 0 || missed !== null;
}

/** Points need the bundled riddles and a rival: a second racer who made a guess. */
export function isRanked({ racers, bundled }: { racers: Racer[]; bundled: boolean }): boolean {
  return bundled && racers.filter(hasGuessed).length > 1;
}

export function raceOutcome(race: { racers: Racer[]; bundled: boolean; status: string }): Outcome | null {
  if (race.status === 'racing') return null;
  const standings = standingsOf(race.racers.filter((racer) => hasGuessed(racer) || racer.hasQuit));
  const leaders = new Set(leadersOf(standings));
  const ranked = isRanked(race);
  // A race that was cut short before anyone got ahead has beaten nobody.
  const isUndecided = race.status === 'stopped' && leaders.size === 0;
  return standings
    .filter(({ hasQuit }) => hasQuit || !isUndecided)
    .map(({ player, score, place }) => ({
      player,
      verdict: verdictOf(player, leaders),
      place,
      score,
      ...(!ranked && { unranked: true }),
      points: ranked ? Math.round(score * OVERALL_POINTS_PER_POINT) : 0,
      marks: [],
    }));
}
