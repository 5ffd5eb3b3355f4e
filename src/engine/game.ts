import type { Result } from './result.ts';
import type { Rng } from './rng.ts';
import type { Instant } from './time.ts';

export type PlayerId = string;

/** Everything a rule may know of the world. The same context always gives the same result. */
export interface Context {
  player: PlayerId;
  now: Instant;
  rng: Rng;
}

export interface DeadlineContext extends Omit<Context, 'player'> {
  /** The bot could not hear presses at some point while this clock ran, so nobody is to blame for being late. */
  interrupted: boolean;
}

/** What just happened. Public unless it says otherwise. */
export interface GameEvent {
  type: string;
  /** Only this player is told, in private. */
  to?: PlayerId;
  /** Posted as a new message that notifies this player. A deadline that only pings redraws nothing. */
  ping?: PlayerId;
}

export interface Step<State, Event> {
  state: State;
  events: Event[];
}

/** A result for one leaderboard. The board decides whether it adds up, averages or keeps the best. */
export interface Mark {
  board: string;
  value: number;
  /** Of two equal values, the one with the lower tiebreak is better. */
  tiebreak?: number;
  /** On a board that sums a player's best in each of several parts, which part this is. */
  part?: string;
  /** On a rating board, who was played. The value is 1 for the winner and 0 for the loser. */
  opponent?: PlayerId;
}

export interface PlayerResult {
  player: PlayerId;
  won: boolean;
  /** The game's own figure, a whole number, for the player's stats and history. */
  score: number;
  /** Towards the overall board, a whole number: about 10 for a minute or two of good play, 0 when unranked. */
  points: number;
  /** Empty when unranked. */
  marks: Mark[];
  /** The level this result opens to the player. */
  unlocks?: number;
}

/** Empty for a game that never really began, such as a declined invitation. */
export type Outcome = PlayerResult[];

/**
 * A game's rules: pure functions over plain JSON, with no Discord, canvas, clock or store.
 * States are never changed in place. They name players by id alone, which is what lets a player be erased.
 */
export interface Game<State = unknown, Move = unknown, View = unknown, Options = unknown, Event = GameEvent> {
  /** Also the name of its slash command. */
  id: string;
  /** Of `State`. Raise it, and add `migrate`, whenever stored states would no longer fit. */
  version: number;
  migrate?(old: unknown, fromVersion: number): State;
  /** `context.player` is the starter. */
  setup(options: Options, context: Context): State;
  /** Start was pressed on the short rules: the moment to start a clock. */
  begin?(state: State, context: Context): State;
  /** Never called once there is an outcome. */
  play(state: State, move: Move, context: Context): Result<Step<State, Event>>;
  /** Ends the game at once with the score so far. The quitter is null if a moderator or idleness ended it. */
  stop(state: State, quitter: PlayerId | null): State;
  /** When `timeUp` is next due, for games with a clock. Idleness is the engine's business. */
  deadline?(state: State): Instant | null;
  /** Must move the deadline on or end the game. */
  timeUp?(state: State, context: DeadlineContext): Step<State, Event>;
  /** Who besides the starter has a seat, and so may give up. */
  rivals?(state: State): PlayerId[];
  /** All that the screens ever see. A null viewer is the whole channel. */
  view(state: State, viewer: PlayerId | null): View;
  outcome(state: State): Outcome | null;
}
