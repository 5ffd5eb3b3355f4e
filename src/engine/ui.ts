import type { Transaction } from '../store/store.ts';
import type { Workers } from '../workers/task.ts';
import type { Game, GameEvent, PlayerId } from './game.ts';
import type { Refusal, Result } from './result.ts';
import type { Rng } from './rng.ts';
import type { Form, Picture, Screen } from './screen.ts';
import type { Instant } from './time.ts';

/** A slash command's options by name, a user option as the user's id. Untrusted. */
export type Choices = Record<string, string | number | boolean>;

/** What a game may draw on to prepare a start or a move. All of it commits with that move, or not at all. */
export interface Table {
  player: PlayerId;
  serverId: string | null;
  channelId: string;
  /** Only the player sees this game. */
  isPrivate: boolean;
  now: Instant;
  rng: Rng;
  tx: Transaction;
  /** Its `run` may reject, when every worker is busy for one; the engine then asks the player to try again. */
  workers: Workers;
}

export interface StartRequest {
  choices: Choices;
  /** The answers to `startForm`, by field name. */
  answers: Record<string, string>;
  /** The highest `unlocks` among the player's results in this game, or 1. */
  levelReached: number;
}

/**
 * `shared`: one to a channel, anyone plays. `personal`: the engine turns away all but the starter.
 * `invitation`: one to a starter, and the rules decide who else plays.
 */
export type Seating = 'shared' | 'personal' | 'invitation';

export interface Plan<Options> {
  options: Options;
  /** One of the game's `modes`. */
  mode: string;
  /** The engine reads `private` from the choices, and makes such a game personal. */
  seating: Seating;
  /** When the game opens on its short rules and Start, which the engine shows. */
  intro: 'always' | 'first-game' | 'never';
  /** It can't be played alone, so it is refused in a DM with the bot. */
  needsOthers?: boolean;
  /** Pinged by the first message, where its screen mentions them. */
  guest?: PlayerId;
}

/** What decides whether a game may start here. */
export type Needs = Pick<Plan<unknown>, 'mode' | 'seating' | 'needsOthers' | 'guest'>;

/** Players' own words, escaped for Markdown. If a server's AutoMod refuses a message, it goes again without them. */
export interface Names {
  name(player: PlayerId): string;
  /** Something that a player typed. */
  quote(text: string): string;
}

export interface Scene extends Names {
  /** A control's id, which the engine refuses once `step` has changed. Keep action and argument within 30 characters. */
  id(action: string, argument?: string | number): string;
  /** A control's id that holds whatever the step. */
  lastingId(action: string, argument?: string | number): string;
  /** The latest move's public events, described, a line each. */
  news: string;
  /** What the last press asked to look at, such as the column being aimed at. */
  focus: string | null;
  /** One of the day's puzzles: there is no next level or second try. */
  daily: boolean;
}

/** A press, a pick or a submitted form. Action and argument are untrusted. */
export interface Input {
  action: string;
  /** The control's argument, or the value picked in a select, or empty. */
  argument: string;
  /** Present when a form was submitted; the action and argument are those of the press that opened it. */
  answers?: Record<string, string>;
  /** By Discord's clock. */
  sentAt: Instant;
  /** When Discord last drew the message that was pressed. */
  seenAt: Instant;
}

export type Intent<Move> =
  /** If the press was on a panel, `panel` is what that panel shows next. */
  | { move: Move; panel?: string }
  /** Redraws the game's message with this focus. Nothing is saved. */
  | { focus: string | null }
  /** Opens a private screen, or replaces the one that was pressed. Nothing is saved. */
  | { panel: string }
  /** `opening` is a move that leaves the screen as it is, for a game that needs to know who is typing. */
  | { form: Form; opening?: Move }
  /** From a finished game, starts another in the same message. */
  | { next: Choices }
  | Refusal;

/**
 * How a game looks and what presses mean. The engine adds How to play, Give up, Play again, Done and Share
 * to the screen's last row of buttons or below it, which takes up to five of Discord's forty components.
 */
export interface GameUi<Move = unknown, View = unknown, Options = unknown, Event = GameEvent> {
  title: string;
  emoji: string;
  /** A line for /help. */
  summary: string;
  /** A few lines of rules for each mode, the default mode first. */
  modes: Record<string, string>;
  /** Shown under the rules by How to play. */
  demo?: Picture;

  /** A form to fill in before `plan`. The rest spares the player from typing for a game that can't start. */
  startForm?(choices: Choices): ({ form: Form } & Needs) | null;
  /** Refuses choices that contradict each other. */
  plan(request: StartRequest, table: Table): Promise<Result<Plan<Options>>>;
  /** The choices behind Play again, if not the same ones. */
  again?(view: View, choices: Choices, player: PlayerId): Result<Choices>;

  /** Changes whenever controls made with `scene.id` would come to mean something else. */
  step(view: View): number;
  screen(view: View, scene: Scene): Screen;
  /** A private screen, drawn from its viewer's view. The name is untrusted: null if there is no such panel now. */
  panel?(name: string, view: View, scene: Scene): Screen | null;
  /** Given the presser's view. Also called on a finished game, where the engine refuses moves and focus. */
  read(input: Input, view: View, table: Table): Intent<Move> | Promise<Intent<Move>>;
  /** A move for the engine to make once Discord confirms when it showed this view, to start a clock. */
  onShown?(view: View): ((shownAt: Instant) => Move) | null;
  /** A line or two of Markdown, for the news, private replies and the history. */
  describe(event: Event, names: Names): string;
  /** A last line for a finished game's history, to reveal what its moves didn't. */
  epilogue?(view: View, names: Names): string | null;
  /** The leaderboard to show under a finished game. */
  leaderboard?(view: View): string | null;
  /** Runs in the commit that finishes or cancels a game, for what the game itself remembers of its players. */
  onFinish?(
    view: View,
    end: { players: PlayerId[]; wasShown: boolean; daily: boolean },
    tx: Transaction,
  ): Promise<void>;

  daily?: {
    /** What /daily calls it. */
    label: string;
    /** `first-game` unless it says otherwise. */
    intro?: Plan<Options>['intro'];
    /** Made once a day and stored. It is played in private, in the default mode, and its marks are ignored. */
    options(rng: Rng, workers: Workers): Promise<Options>;
    /** A finished attempt in a line or three, giving nothing away. */
    share(view: View): string;
  };
}

export interface GameModule<State = unknown, Move = unknown, View = unknown, Options = unknown, Event = GameEvent> {
  rules: Game<State, Move, View, Options, Event>;
  ui: GameUi<Move, View, Options, Event>;
}
