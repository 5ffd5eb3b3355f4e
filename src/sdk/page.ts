/** What a game's page is given in the browser. Like `live.ts`, this is for the built-in games. */
import type { PlayerId } from '../base/player.ts';
import type { Instant } from '../base/time.ts';
import type { Locale } from '../text/catalogue.ts';
import type { Choices } from './game.ts';

export { Pen } from '../render/pen.ts';

/** One game as last saved, as one player may see it. */
export interface Sight<View = unknown> {
  /** Of the session. A page is made afresh for each. */
  id: string;
  game: string;
  you: PlayerId;
  /** Players' own text. Never put it in a page as HTML. */
  names: Record<PlayerId, string>;
  locale: Locale;
  view: View;
  isOver: boolean;
  /** Whether this player may ask for `next`. Asking calls off a game that has had no result. */
  hasNext: boolean;
  /** What a finished game really gave this player. */
  points: number;
}

/** A note for `Sound`, in hertz and seconds. */
export interface Note {
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  seconds: number;
  after?: number;
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From 0 to 1. */
  volume?: number;
}

/** Silent until the player switches it on. */
export interface Sound {
  play(notes: readonly Note[]): void;
  /** Repeats a tune of this length until the returned function is called. */
  loop(notes: readonly Note[], seconds: number): () => void;
}

/** The page's line to the server. It stays the same object for as long as the page is open. */
export interface Line<Command = unknown, Input = unknown, Frame = unknown> {
  /** Gives the refusal, in the player's language, or null once the command is saved. */
  send(command: Command): Promise<string | null>;
  /** Starts another game with the same people, and takes everyone on the page to it. Gives any refusal. */
  next(choices?: Choices): Promise<string | null>;
  /** Dropped while there is no connection. */
  input(input: Input): void;
  /** The listener gets the latest frame at once, if there is one. Gives the function that stops it. */
  onFrame(listener: (frame: Frame) => void): () => void;
  roundTripMs(): number;
  /** By the server's clock. */
  now(): Instant;
}

export interface PageProps<View = unknown, Command = unknown, Input = unknown, Frame = unknown> extends Sight<View> {
  line: Line<Command, Input, Frame>;
  isConnected: boolean;
  sound: Sound;
  /** Shows a line for a moment, such as a refusal. Null shows nothing. */
  tell(message: string | null): void;
}
