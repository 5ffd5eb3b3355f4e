/** Who leads a game that a whole channel plays. A view runs on every press, so it takes `topOf`, which doesn't sort. */
import type { PlayerId } from '../base/player.ts';
import { placings, type Verdict } from './rules.ts';

export interface Entrant {
  player: PlayerId;
  score: number;
  /** They left or gave up, which puts them behind all who stayed. */
  hasQuit?: boolean;
}

export interface Standing extends Entrant {
  /** Those who are level share a place. */
  place: number;
}

export interface Standings {
  /** The leader first. */
  top: Standing[];
  /** Including those who are not in `top`. */
  count: number;
}

const MOST_SHOWN = 10;
/** In one sentence, such as who got it right. */
export const MOST_NAMED = 3;

/** Replaces the player's entry where it stands, or adds it at the end, so that a move saves one entry however many there are. */
export function withEntrant<Each extends Entrant>(entrants: readonly Each[], entrant: Each): Each[] {
  const at = entrants.findIndex(({ player }) => player === entrant.player);
  return at < 0 ? [...entrants, entrant] : entrants.with(at, entrant);
}

/** Everyone, the leader first. Those who are level stay in the order they joined. */
export function standingsOf(entrants: readonly Entrant[]): Standing[] {
  const stayed = placings(entrants.filter(({ hasQuit }) => !hasQuit));
  const quit = placings(entrants.filter(({ hasQuit }) => hasQuit));
  return [...stayed, ...quit].map(({ player, score, hasQuit = false, place }) => ({
    player,
    score,
    hasQuit,
    place: hasQuit ? stayed.length + place : place,
  }));
}

function isAhead(one: Entrant, other: Entrant): boolean {
  return !one.hasQuit === !other.hasQuit ? one.score > other.score : !one.hasQuit;
}

/** The first ten of `standingsOf`, found in one pass. */
export function topOf(entrants: readonly Entrant[]): Standings {
  const best: Entrant[] = [];
  for (const entrant of entrants) {
    const last = best[MOST_SHOWN - 1];
    if (last && !isAhead(entrant, last)) continue;
    best.splice(best.findLastIndex((each) => !isAhead(entrant, each)) + 1, 0, entrant);
    if (last) best.pop();
  }
  return { top: standingsOf(best), count: entrants.length };
}

/** Several if they tied; none if nobody who stayed has scored. */
export function leadersOf(entrants: readonly Entrant[]): PlayerId[] {
  const most = entrants.reduce((most, { score, hasQuit }) => (hasQuit ? most : Math.max(most, score)), 1);
  return entrants.filter(({ score, hasQuit }) => score === most && !hasQuit).map(({ player }) => player);
}

export function verdictOf<Who>(who: Who, leaders: ReadonlySet<Who>): Verdict {
  return leaders.has(who) ? (leaders.size > 1 ? 'tied' : 'won') : 'lost';
}
