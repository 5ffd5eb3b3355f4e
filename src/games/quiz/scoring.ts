/** What an answer is worth, and what a quiz comes to for its teams and players. */
import { leadersOf, type Outcome, placings, SECOND, standingsOf, verdictOf } from '../../sdk/pure.ts';
import { answerOf, type Contestant, isTyped, type Quiz, questionOf } from './state.ts';

export interface TeamStanding {
  team: number;
  members: number;
  /** Its members' mean, rounded. */
  score: number;
  place: number;
}

const DEFAULT_SECONDS = { choices: 20, typed: 45 };
const POINTS_FOR_BEING_RIGHT = 5000;
const POINTS_FOR_SPEED = 5000;
const SCORE_PER_OVERALL_POINT = 5000;
const MAX_OVERALL_POINTS = 40;

export function timeAllowed(quiz: Quiz, index: number): number {
  return (quiz.seconds ?? DEFAULT_SECONDS[isTyped(questionOf(quiz, index)) ? 'typed' : 'choices']) * SECOND;
}

/** The points for speed are halved after a quarter of the time. They never run out, so they also work with no clock. */
export function pointsFor(quiz: Quiz, index: number, ms: number): number {
  const halfMs = timeAllowed(quiz, index) / 4;
  return POINTS_FOR_BEING_RIGHT + Math.round((POINTS_FOR_SPEED * halfMs) / (halfMs + ms));
}

/** Leaves out a question that hasn't been revealed, since a score that rose would give its answer away. */
export function scoreOf({ closed }: Quiz, contestant: Contestant): number {
  return contestant.score - (answerOf(contestant, closed)?.points ?? 0);
}

/** Every team, by its number. */
export function teamTotals(quiz: Quiz): { team: number; members: number; total: number }[] {
  const teams = Array.from({ length: quiz.teams }, (_, team) => ({ team, members: 0, total: 0 }));
  for (const contestant of quiz.contestants) {
    const team = contestant.team !== null && teams[contestant.team];
    if (!team) continue;
    team.members++;
    team.total += scoreOf(quiz, contestant);
  }
  return teams;
}

/** The leader first. A team with no members isn't listed. */
export function teamStandings(quiz: Quiz): TeamStanding[] {
  const playing = teamTotals(quiz).filter(({ members }) => members > 0);
  const means = playing.map(({ team, members, total }) => ({ team, members, score: Math.round(total / members) }));
  return placings(means).map(({ team, members, score, place }) => ({ team, members, score, place }));
}

export function leadingTeams(teams: TeamStanding[]): number[] {
  return teams.filter(({ place, score }) => place === 1 && score > 0).map(({ team }) => team);
}

function hasAnswered({ answers }: Contestant): boolean {
  return answers.length > 0;
}

/** The bundled words need a rival. A pack needs a trusted host, since anyone else may have learnt its answers. */
export function isRanked({ pack, isOfficial, contestants }: Quiz): boolean {
  return pack === null ? contestants.filter(hasAnswered).length > 1 : isOfficial;
}

export function outcome(quiz: Quiz): Outcome | null {
  if (quiz.phase !== 'finished') return null;
  const played = quiz.contestants.filter(hasAnswered);
  const teams = teamStandings(quiz);
  const teamOf = new Map(played.map(({ player, team }) => [player, teams.find((each) => each.team === team)]));
  const leaders = new Set<string | number>(quiz.teams > 0 ? leadingTeams(teams) : leadersOf(played));
  const ranked = isRanked(quiz);
  const paysOverall = ranked && quiz.pack === null;

  return standingsOf(played).map(({ player, score, place }) => {
    const team = teamOf.get(player);
    return {
      player,
      verdict: verdictOf(team?.team ?? player, leaders),
      place: team?.place ?? place,
      score,
      ...(!ranked && { unranked: true }),
      ...(!paysOverall && { ownBoardsOnly: true }),
      points: paysOverall ? Math.min(MAX_OVERALL_POINTS, Math.round(score / SCORE_PER_OVERALL_POINT)) : 0,
      marks: ranked ? [{ board: 'quiz', value: score }] : [],
    };
  });
}
