/**
 * A game is one value. Its `rules` are pure; around them it says how a game is set up, what players may ask of it,
 * how it looks in chat, and which boards it counts on.
 *
 * Input narrows in two steps. A *command* is what a player's client may say, and is checked against a schema. A *move*
 * is what the rules play: the server makes it from a command, and may add what a client can't be trusted with.
 */
import type { ZodType } from 'zod';
import { SetupError } from '../base/host.ts';
import type { Authority, PlayerId } from '../base/player.ts';
import type { Phrase, Result } from '../base/result.ts';
import type { Rng } from '../base/rng.ts';
import type { Instant } from '../base/time.ts';
import type { Decks } from '../packs/decks.ts';
import type { Packs } from '../packs/lists.ts';
import { defineText, type Locale } from '../text/catalogue.ts';
import type { Workers } from '../workers/task.ts';
import type { Board } from './boards.ts';
import type { Chat } from './chat.ts';
import type { Daily } from './daily.ts';
import type { GameEvent, Rules, Timing } from './rules.ts';

/** A slash command's options by name, a user option as the user's id. Untrusted. */
export type Choices = Record<string, string | number | boolean>;

/** Who wants suggestions for an option, and what they have typed in the others. */
export interface Asker {
  authority: Authority;
  choices: Choices;
}

export type SlashOption = { description: Phrase } & (
  | { type: 'string'; choices?: readonly string[]; suggest?(packs: Packs, asker: Asker): Promise<string[]> }
  | { type: 'integer'; choices?: readonly number[]; min?: number; max?: number }
  /** A `mode` offers the game's modes as its choices, and a `language` the languages that Parlour speaks. */
  | { type: 'boolean' | 'user' | 'mode' | 'language' }
);

/** A choice that a server's managers may make for their players, who can still make it themselves if it is an option. */
export interface ServerDefault {
  /** Such as “Seconds for a quiz question”. */
  label: Phrase;
  /** The name under which `plan` finds it among the choices. */
  choice: string;
  /** Whole numbers in a range, or lowercase names. */
  values: { min: number; max: number } | ((packs: Packs) => Promise<string[]>);
  /** Always, if left out. Keep it out of any mode whose results it would make easier than others on the same board. */
  appliesTo?(choices: Choices): boolean;
}

/** Whose a stored value is. A player's is exported and erased with them, and a server's leaves with the server. */
export type Owner = { player: PlayerId } | 'server';

/** A game's own records, as JSON. Outside a server, the server's read as absent and are not kept. */
export interface Storage {
  get(owner: Owner, key: string): Promise<unknown>;
  /** `undefined` deletes. Keep a player's id out of any value that isn't theirs. */
  set(owner: Owner, key: string, value: unknown): void;
}

/** What a game may draw on to prepare a start or a move. Its writes commit with that move, or not at all. */
export interface Services {
  player: PlayerId;
  authority: Authority;
  /** Only the player sees this game. */
  isPrivate: boolean;
  /** The one that the game began in. `packs` gives the bundled lists in its language. */
  locale: Locale;
  now: Instant;
  rng: Rng;
  storage: Storage;
  packs: Packs;
  decks: Decks;
  /** Its `run` rejects when every worker is busy, and the player is then asked to try again. */
  workers: Workers;
}

export interface StartRequest {
  choices: Choices;
  /** The answers to `chat.startForm`, by field name. */
  answers: Record<string, string>;
  /** The highest `unlocks` among the player's results in this game, or 1. */
  levelReached: number;
}

/**
 * Who may play. `shared`: anyone, and a channel has one such game. `personal`: the starter alone.
 * `invitation`: whoever the rules let in, and each starter has one such game.
 */
export type Access = 'shared' | 'personal' | 'invitation';

/** What decides whether a game may start here. */
export interface Needs {
  /** One of the game's `modes`. */
  mode: string;
  /** A game started with `private` is personal whatever this says. */
  access: Access;
  /** It can't be played alone, so it is refused in a DM with the bot. */
  needsOthers?: boolean;
  /** Pinged by the first message, where its screen mentions them. */
  guest?: PlayerId;
}

export interface Plan<Options> extends Needs {
  options: Options;
  /** When the game opens on its rules and a Start button. Never, if left out. */
  intro?: 'always' | 'first-game' | 'never';
}

export interface Game<
  State = unknown,
  Move = unknown,
  View = unknown,
  Options = unknown,
  Event = GameEvent,
  Command = Move,
> {
  /** Also the name of its slash command. Stored with every game, so it never changes. */
  id: string;
  emoji: string;
  /** From `defineText`. `description` is its slash command's, and `summary` its line in `/help`. */
  text: { name: string; english: Record<'title' | 'description' | 'summary', string> };
  /** A few lines of rules for each mode, the default mode first. */
  modes: Record<string, Phrase>;
  options?: Record<string, SlashOption>;
  /** By the name that each has under `/parlour set`. Games that use one name share the setting. */
  defaults?: Record<string, ServerDefault>;
  boards?: Board[];
  daily?: Daily<View, Options>;

  /** Turns what was typed into the options for `rules.setup`, and refuses choices that contradict each other. */
  plan(request: StartRequest, services: Services): Result<Plan<Options>> | Promise<Result<Plan<Options>>>;
  /** The choices behind Play again, if not the same ones. */
  again?(view: View, choices: Choices, player: PlayerId): Result<Choices>;
  /** Each command has a `type` that doesn't begin with `!`. */
  commands: ZodType<Command>;
  /** Without it, a command is its own move. */
  toMove?(command: Command, state: State, services: Services & Timing): Result<Move> | Promise<Result<Move>>;
  rules: Rules<State, Move, View, Options, Event>;
  /** Runs in the commit that finishes or cancels a game, for what the game itself remembers of its players. */
  onFinish?(
    state: State,
    end: { players: PlayerId[]; wasShown: boolean; wasDealt: boolean },
    services: Services,
  ): Promise<void>;
  chat: Chat<View, Command, Event>;
  /** What a player's export adds, as JSON: anything they typed that their history leaves out. The game may be open. */
  exportFor?(state: State, player: PlayerId): unknown;

  /**
   * For a game with secrets: a running game's state, with everything that this viewer must not know changed.
   * The contract suite checks that the viewer can't tell the two apart.
   */
  disguise?(state: State, viewer: PlayerId | null): State;
}

const text = defineText('options', {
  private: 'Play alone, where only you can see',
  language: 'The language to play in',
});

/** Put it under the name `private`, which the engine reads. */
export const privateOption: SlashOption = { type: 'boolean', description: text.phrase('private') };

/** What is chosen in it becomes the game's locale. */
export const languageOption: SlashOption = { type: 'language', description: text.phrase('language') };

const NAME = /^[a-z][a-z0-9-]{0,31}$/;

/** Checks a game as it is defined, so that a slip stops the start instead of a player's press. */
export function defineGame<State, Move, View, Options, Event extends GameEvent, Command = Move>(
  game: Game<State, Move, View, Options, Event, Command>,
): Game<State, Move, View, Options, Event, Command> {
  checkGame(game);
  return game;
}

/** Takes anything, since a plug-in written in JavaScript may export anything. */
export function checkGame(value: unknown): asserts value is Game {
  const game: Partial<Game> = typeof value === 'object' && value !== null ? value : {};
  const { id, rules, chat, text: catalogue } = game;
  if (typeof id !== 'string' || !NAME.test(id))
    throw new SetupError('A game needs an `id` of up to 32 lowercase letters, digits and hyphens. Use `defineGame`.');

  const required = {
    emoji: game.emoji,
    'text.title': catalogue?.english?.title,
    'text.description': catalogue?.english?.description,
    'text.summary': catalogue?.english?.summary,
    modes: Object.keys(game.modes ?? {}).length,
    plan: game.plan,
    commands: game.commands?.safeParse,
    ...membersOf('rules', rules, ['version', 'setup', 'play', 'stop', 'view', 'outcome']),
    ...membersOf('chat', chat, ['stage', 'screen', 'read', 'describe']),
  };
  const missing = Object.entries(required).flatMap(([name, member]) => (member ? [] : [name]));
  if (missing.length > 0)
    throw new SetupError(`The game ${id} lacks ${missing.join(', ')}. Add to its \`defineGame\`.`);
  if (!Object.entries(game.defaults ?? {}).every(([name, { choice }]) => NAME.test(name) && NAME.test(choice ?? '')))
    throw new SetupError(`The game ${id} must name each default and its \`choice\` in lowercase letters and hyphens.`);
  if (catalogue?.name !== id)
    throw new SetupError(`The game ${id} must name its text after itself: defineText('${id}', …).`);
}

function membersOf<T>(prefix: string, holder: T | undefined, names: (keyof T & string)[]): Record<string, unknown> {
  return Object.fromEntries(names.map((name) => [`${prefix}.${name}`, holder?.[name]]));
}
