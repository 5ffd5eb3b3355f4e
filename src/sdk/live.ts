/**
 * What a game needs on the server to be played in a browser. Pages are bundled when Parlour is built, so this is for
 * the built-in games and is not part of `parlour/game`.
 */
import type { ZodType } from 'zod';
import type { PlayerId } from '../base/player.ts';
import type { Choices, Game, SlashOption } from './game.ts';

export const TICK_MS = 50;

export interface LiveGame {
  /** The game whose messages offer Play live. */
  offeredBy: string;
  /** What the page plays: that same game in the same session, or a game of its own that has no slash command. */
  game: Game;
  /** For a game of its own: further options of the offering game's slash command, which then also takes `live`. */
  options?: Record<string, SlashOption>;
  /** For a game of its own: the choices to start it with, from a view of the offering game. */
  choicesFrom?(view: unknown): Choices;
  /** The `type`s of the commands that a page may send. The game's others are the server's alone. */
  pageCommands: readonly string[];
  /** What a page may choose for the next game. Nothing, if left out. */
  nextChoices?: ZodType<Choices>;
  /** Played for whoever opens the page. If it is refused, they watch. */
  onArrival?: unknown;
  realTime?: RealTime;
}

/** A game that moves by itself. It ticks in memory, and about once a second what it has heard is saved as one command. */
interface RealTime<State = unknown, Input = unknown, Frame = unknown> {
  /** All that a page may say between commands. */
  inputs: ZodType<Input>;
  /** Carries on from a saved state, paused. */
  open(state: State): Run<State, Input, Frame>;
}

export interface Run<State = unknown, Input = unknown, Frame = unknown> {
  /** From anyone who has the page open, watchers included. */
  hear(player: PlayerId, input: Input): void;
  /** Everyone who has the page open, whenever that changes. */
  attend(players: readonly PlayerId[]): void;
  /** False if there is nothing new to show. */
  tick(): boolean;
  /** The same for every viewer, so it holds no secrets. */
  frame(): Frame;
  /** The command that brings the saved state up to this tick, or null if it is there. Asking changes nothing. */
  checkpoint(): { player: PlayerId; command: unknown; isUrgent: boolean } | null;
  /** The state was saved: by a checkpoint, which later ticks may be ahead of, or by any other change. */
  saved(state: State): void;
}
