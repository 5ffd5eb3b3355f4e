/** A session is one game, from its start until its history expires. */
import type { Authority, Location, Person, PlayerId } from '../base/player.ts';
import type { Refusal } from '../base/result.ts';
import { DAY, type Instant, MINUTE, SECOND } from '../base/time.ts';
import type { Access, Choices } from '../sdk/game.ts';
import type { GameEvent, Outcome } from '../sdk/rules.ts';

export type Stop =
  | { kind: 'stop'; cause: 'gave-up'; player: PlayerId }
  /** By a moderator; by its competition; by idleness; because its rules threw; because its game is no longer installed. */
  | { kind: 'stop'; cause: 'ended' | 'closed' | 'idle' | 'failed' | 'removed' };

/** One thing that happens to a session. The same steps always lead to the same state. */
export type Step =
  | { kind: 'begin'; player: PlayerId }
  | { kind: 'move'; player: PlayerId; move?: unknown }
  | { kind: 'shown'; shownAt: Instant }
  | { kind: 'deadline'; interrupted: boolean }
  | Stop;

export type LogEntry = (
  | (Step & { at: Instant })
  /** All that a finished game keeps of the steps before its last. */
  | { kind: 'past' }
) & {
  /** Kept rather than replayed, so that history outlives a change to the rules. */
  events: GameEvent[];
  /** Of the request behind it, so that one heard twice counts once. */
  key?: string | undefined;
};

/** The competition that started a game, and its terms. Such a game can't be cancelled. */
export interface Origin {
  competition: string;
  /** Which of its games this is, in the competition's own terms. */
  ref: string;
  /** Taken instead of the channel's slot, and held after a result until `keptUntil`: one attempt. */
  slot: { id: string; keptUntil: Instant };
  /** Whether the game's marks count on its own boards. */
  keepsMarks: boolean;
  /** When the competition moves on to its next puzzle. */
  closesAt?: Instant;
}

export interface Ending {
  at: Instant;
  outcome: Outcome;
  /** What each listener made of the result, by its name. */
  notes: Record<string, unknown>;
}

export interface Session {
  id: string;
  game: string;
  gameVersion: number;
  mode: string;
  access: Access;
  isPrivate: boolean;
  locale: string;
  origin: Origin | null;
  choices: Choices;
  location: Location;
  starter: PlayerId;
  seed: string;
  startedAt: Instant;

  /** Everyone the game mentions, under the name they last played by. */
  names: Record<PlayerId, string>;
  state: unknown;
  log: LogEntry[];

  /** Counts the changes that call for a redraw. */
  viewVersion: number;
  /** The rules screen is up, waiting for Start. */
  intro: boolean;
  activeAt: Instant;
  deadline: Instant | null;
  /** When the clock that ends at `deadline` began to run. */
  deadlineSetAt: Instant;
  ending: Ending | null;
  /** Where the game is shown. It belongs to the front end, and is saved here so that a move stays one commit. */
  display: unknown;
}

/** Who is asking. */
export interface Actor extends Person {
  /** The channel in which they may end other people's games, if any. */
  moderates: string | null;
  /** For the game itself to go by. None, if left out. */
  authority?: Authority;
}

/** Why the engine says no. A front end words these, in a catalogue called `engine`. */
export type RefusalCode =
  | 'gone'
  | 'duplicate'
  | 'notYours'
  | 'finished'
  | 'notBegun'
  | 'begunAlready'
  | 'badCommand'
  | 'mayNotEnd'
  | 'mayNotCancel'
  | 'slotTaken';

export function refuse(code: RefusalCode): Refusal {
  return { ok: false, code: `engine.${code}` };
}

/**
 * How long a host may keep finished games. A competition's finished game holds its slot against a second try, perhaps
 * for a whole date. That lasts 50 hours over all time zones, so two days would be too few.
 */
export const HISTORY_DAYS = { usual: 90, min: 3, max: 3650 };
/** Deadlines are looked at every second, so one found later than this passed while the bot was away. */
export const MISSED_AFTER_MS = 45 * SECOND;
/** Two processes' clocks may differ a little. Going back by more than this means that the clock was set. */
export const STEP_BACK_MS = 10 * SECOND;

const ERASED_PREFIX = 'erased-';

/** The starter of a game that no person started. Like an erased player, it has no results and owns nothing. */
export const HOUSE: PlayerId = `${ERASED_PREFIX}house`;

export function isErased(player: PlayerId): boolean {
  return player.startsWith(ERASED_PREFIX);
}

export function playersOf(session: Session): PlayerId[] {
  return Object.keys(session.names).filter((player) => !isErased(player));
}

/** Games name players by id alone, so replacing the id everywhere erases a player, whatever the game. */
export function withoutPlayer(session: Session, player: PlayerId): Session {
  const placeholder = `${ERASED_PREFIX}${Object.keys(session.names).length - playersOf(session).length}`;
  const erased: Session = JSON.parse(
    JSON.stringify(session).replaceAll(JSON.stringify(player), JSON.stringify(placeholder)),
  );
  return { ...erased, names: { ...erased.names, [placeholder]: '' }, viewVersion: session.viewVersion + 1 };
}

export function withName(session: Session, { id, name }: Person): Session {
  return session.names[id] === name ? session : { ...session, names: { ...session.names, [id]: name } };
}

export function idleAt(session: Session): Instant {
  return session.activeAt + (session.access === 'shared' ? 30 * MINUTE : 30 * DAY);
}

/** The step that ended a game before its rules did, if one has. */
export function stopOf({ log }: Session): Stop | null {
  const last = log.at(-1);
  return last?.kind === 'stop' ? last : null;
}

/** The game's own code can't be relied on to show or score such a session. */
export function wasAborted(session: Session): boolean {
  const cause = stopOf(session)?.cause;
  return cause === 'failed' || cause === 'removed';
}

export function hasMoves({ log }: Session): boolean {
  return log.some(({ kind }) => kind === 'move');
}

export function isCancellable({ ending, access, starter, origin }: Session, player: PlayerId): boolean {
  return !ending && access === 'personal' && starter === player && origin === null;
}
