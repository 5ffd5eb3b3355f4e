/** How a game looks in a Discord message, and what a press on it means. It sees views only, never the state. */
import type { Authority, PlayerId } from '../base/player.ts';
import type { Refusal } from '../base/result.ts';
import type { Instant } from '../base/time.ts';
import { defineText, type Locale } from '../text/catalogue.ts';
import type { Workers } from '../workers/task.ts';
import type { Choices, Needs } from './game.ts';
import type { GameEvent } from './rules.ts';
import type { Button, Form, Picture, Screen } from './screen.ts';

/**
 * The reader's language, and players' own words escaped for Markdown. Always go through `name` and `quote`:
 * if a server's AutoMod refuses a message, it is sent again with both of them blanked.
 */
export interface Wording {
  locale: Locale;
  name(player: PlayerId): string;
  /** Not escaped, for a picture or a file. */
  plainName(player: PlayerId): string;
  /** Something that a player typed. */
  quote(text: string): string;
}

export interface Scene extends Wording {
  /** An id for a control that works only at this stage. Keep name and argument within 30 characters. */
  id(name: string, argument?: string | number): string;
  /** An id for a control that works at any stage. */
  fixedId(name: string, argument?: string | number): string;
  /** The latest move's public events, described, a line each. */
  news: string;
  /** What the last press asked to look at, such as the column being aimed at. */
  focus: string | null;
  /** One of the day's puzzles: there is no next level or second try. */
  daily: boolean;
  /** A tournament or a game night set it up, and says why it is here and what is played next. */
  isPartOfEvent?: boolean;
  /** The points that a finished game really gave a player: none if it was unranked, past the day's cap or not in a server. */
  pointsOf(player: PlayerId): number;
}

/** A button pressed, an option picked or a form submitted. All of it is untrusted. */
export interface Press {
  name: string;
  /** The control's argument, or the value picked in a select, or empty. */
  argument: string;
  /** Present for a select: every value picked. */
  values?: string[];
  /** Present when a form was submitted. The name and argument are then those of the control that opened it. */
  answers?: Record<string, string>;
}

export interface PressContext {
  player: PlayerId;
  authority: Authority;
  /** What this player last asked to look at since the game changed. A quick finger can press before the message shows it. */
  focus: string | null;
  now: Instant;
  locale: Locale;
  workers: Workers;
}

/** What a press asks for. */
export type Intent<Command> =
  /** If the press was on a panel, `panel` is what that panel shows next. */
  | { command: Command; panel?: string }
  /** Redraws the game's message with this focus. The game's state stays as it is. */
  | { focus: string | null }
  /** Opens a private screen, or replaces the one that was pressed. `onOpen` is played first, and may refuse. */
  | { panel: string; onOpen?: Command }
  /** `onOpen` is for a game that needs to know who is typing. Its move should be `quiet`. */
  | { form: Form; onOpen?: Command }
  /** From a finished game, starts another in the same message. */
  | { next: Choices }
  | Refusal;

/**
 * Parlour adds How to play, Give up, Play again, Done and Share to the screen's last row of buttons or below it,
 * which takes up to five of Discord's forty components.
 */
export interface Chat<View = unknown, Command = unknown, Event = GameEvent> {
  /** A number that changes whenever controls made with `scene.id` would come to mean something else. */
  stage(view: View): number;
  screen(view: View, scene: Scene): Screen;
  /** Given the presser's view. Also called on a finished game, where commands and focus are refused. */
  read(press: Press, view: View, context: PressContext): Intent<Command> | Promise<Intent<Command>>;
  /** A line or two of Markdown, for the news, private replies and the history. */
  describe(event: Event, wording: Wording): string;

  /** A private screen, drawn from its viewer's view. The name is untrusted: null if there is no such panel now. */
  panel?(name: string, view: View, scene: Scene): Screen | null;
  /**
   * For a running game that needs the room. Its message then gets one button, **More**, which opens these rarely used
   * ones in private beside How to play and Give up. Null to show those two on the message as usual.
   */
  more?(view: View, scene: Scene): Button[] | null;
  /** All that the picture shows, in words. It is offered as **As text**, under More. */
  asText?(view: View, wording: Wording): string | null;
  /** Whether this finished game's screen has its own button for another go. Play again is then left out. */
  hasOwnRetry?(view: View): boolean;
  /** Leaves a finished screen's own buttons after Done, for when they hold something that is nowhere else. */
  keepsButtons?: boolean;
  /** A form to fill in before `plan`. The needs spare the player from typing for a game that can't start. */
  startForm?(choices: Choices, locale: Locale): ({ form: Form } & Needs) | null;
  /** Shown under the rules by How to play. */
  demo?(locale: Locale): Picture;
  /** A last line for a finished game's history, to reveal what its moves didn't. */
  epilogue?(view: View, wording: Wording): string | null;
  /** The id of a board to show under a finished game. */
  leaderboard?(view: View): string | null;
}

const text = defineText('press', { unknown: 'That button does nothing in this game.' });

/** For `read` to return when it doesn't know a control. */
export const UNKNOWN_PRESS: Refusal = text.refuse('unknown');
