/**
 * What a game's rules are, and all that they may use. Rules are pure functions over plain JSON: no Discord, canvas,
 * clock or store. That is what lets the engine save each move as a small change, retry it, and erase a player from it.
 */
import type { PlayerId } from '../base/player.ts';
import type { Result } from '../base/result.ts';
import type { Rng } from '../base/rng.ts';
import type { Instant } from '../base/time.ts';

export interface Context {
  player: PlayerId;
  now: Instant;
  rng: Rng;
}

export interface DeadlineContext extends Omit<Context, 'player'> {
  /** The bot could not hear players at some point while this clock ran, so nobody is to blame for being late. */
  interrupted: boolean;
}

/** By Discord's clock, so that a busy bot costs a player no time. `toMove` is given it, to put in a move. */
export interface Timing {
  sentAt: Instant;
  /** When what the player was looking at was drawn. It stands in if the bot went down before learning when that showed. */
  seenAt: Instant;
  /** Since when the bot has been within this player's reach without a break. */
  heardSince: Instant;
}

/** What just happened. Events make the news on the game's message, and its history. Public unless they say otherwise. */
export interface GameEvent {
  type: string;
  /** Only this player is told, in private. */
  to?: PlayerId;
  /** Posted as a new message that notifies this player. */
  ping?: PlayerId;
}

export interface Transition<State, Event> {
  state: State;
  events: Event[];
  /** Nothing that the channel sees has changed, so the game is not redrawn. */
  quiet?: boolean;
}

/** A result for one leaderboard. The board decides whether it adds up, averages or keeps the best. */
export interface Mark {
  board: string;
  value: number;
  /** Of two equal values, the one with the lower tiebreak is better. */
  tiebreak?: number;
  /** On a board that sums a player's best in each of several parts, which part this is. */
  part?: string;
  /** On a rating board, who was played. The value is 1 for a win, 0.5 for a draw and 0 for a loss. */
  opponent?: PlayerId;
  /** On a rating board, the duel ended before it was really played: the loser loses rating, and the winner gains none. */
  walkover?: boolean;
}

/**
 * How a game went for one player. Messages, boards, stats, history and exports all go by this. A run of levels is
 * `cleared`, which is neither a win nor a loss. A player with no result is left out of the outcome.
 */
export type Verdict = 'won' | 'tied' | 'lost' | 'cleared';

export interface PlayerResult {
  player: PlayerId;
  verdict: Verdict;
  /** With `cleared`, how many levels. */
  levels?: number;
  /** Played with help or on easier terms, so its score is never the player's best. */
  unranked?: boolean;
  /** Among rivals, from 1. Players who are level share a place. */
  place?: number;
  /** The game's own figure, a whole number, for the player's stats and history. */
  score: number;
  /** Towards the overall board, a whole number: about 10 for a minute or two of good play, 0 when unranked. */
  points: number;
  /** Its marks count, but it doesn't list the player on the overall board, as a result with 0 points otherwise would. */
  ownBoardsOnly?: boolean;
  /** Empty when unranked. */
  marks: Mark[];
  /** The level this result opens to the player. */
  unlocks?: number;
}

/** Empty for a game that never really began, such as a declined invitation. */
export type Outcome = PlayerResult[];

/** A state is never changed in place, and names players by id alone. */
export interface Rules<State = unknown, Move = unknown, View = unknown, Options = unknown, Event = GameEvent> {
  /** Of `State`. Raise it, and add `migrate`, whenever stored states would no longer fit. */
  version: number;
  migrate?(old: unknown, fromVersion: number): State;
  /** `context.player` is the starter. */
  setup(options: Options, context: Context): State;
  /** Start was pressed on the rules screen: the moment to start a clock. */
  begin?(state: State, context: Context): State;
  /** Never called once there is an outcome. */
  play(state: State, move: Move, context: Context): Result<Transition<State, Event>>;
  /** Ends the game at once with the score so far. The quitter is null if a moderator or idleness ended it. */
  stop(state: State, quitter: PlayerId | null): State;
  /** When `timeUp` is next due, for games with a clock. The engine ends idle games by itself. */
  deadline?(state: State): Instant | null;
  /** Must move the deadline on or end the game. */
  timeUp?(state: State, context: DeadlineContext): Transition<State, Event>;
  /** For a clock that starts only when the players can see the state: whether this state is waiting for that. */
  awaitsShowing?(state: State): boolean;
  /** A state that was waiting has appeared: `at` by Discord's clock, and just `now` by the one that deadlines go by. */
  shown?(state: State, at: Instant, now: Instant): State;
  /** Who besides the starter has a seat, and so may give up. */
  rivals?(state: State): PlayerId[];
  /** All that a front end ever sees. A null viewer is the whole channel. */
  view(state: State, viewer: PlayerId | null): View;
  outcome(state: State): Outcome | null;
}

/** Ranks rivals by score, highest first. Several in first place have tied. */
export function placings<Entry extends { score: number }>(
  entries: readonly Entry[],
): (Entry & Pick<PlayerResult, 'verdict'> & { place: number })[] {
  const ranked = entries.toSorted((a, b) => b.score - a.score);
  const isSharedFirst = ranked.length > 1 && ranked[0]?.score === ranked[1]?.score;
  let place = 1;
  return ranked.map((entry, index) => {
    if (entry.score !== ranked[index - 1]?.score) place = index + 1;
    return { ...entry, place, verdict: place > 1 ? 'lost' : isSharedFirst ? 'tied' : 'won' };
  });
}
