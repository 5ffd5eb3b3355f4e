/** What the engine is given, and what it tells. It knows games, listeners and front ends by these types alone. */
import type { Log } from '../base/host.ts';
import type { Location } from '../base/player.ts';
import type { Instant } from '../base/time.ts';
import type { Game } from '../sdk/game.ts';
import type { GameEvent, Outcome } from '../sdk/rules.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { ServiceParts } from './services.ts';
import type { Session } from './session.ts';

/** The part of a game that the engine runs. */
export type Playable = Pick<Game, 'id' | 'rules' | 'defaults' | 'plan' | 'commands' | 'toMove' | 'onFinish'>;

/** Whether players can get through to this process, so that nobody loses on time for the bot's absence. */
export interface Reachability {
  hears(location: Location): boolean;
  /** Whether a player there could have gone unheard at any time since then. */
  wasInterrupted(location: Location, since: Instant): boolean;
  /** When the last absence there ended. */
  heardSince(location: Location): Instant;
}

export interface EngineParts extends ServiceParts {
  store: Store;
  games: readonly Playable[];
  reachability: Reachability;
  log: Log;
  /** Reads a session that an earlier format stored. */
  convertOld?(old: unknown): Session;
}

/** What one commit did to one session. */
export interface Change {
  kind: 'started' | 'changed' | 'finished' | 'discarded';
  session: Session;
  /** Whatever shows the game is now behind. */
  redraw: boolean;
  events: GameEvent[];
  /** The front end that asked for it, which will show it without being told. */
  source: string | undefined;
}

export interface Listener {
  name: string;
  /**
   * Runs inside the commit that finishes a game, so its writes land with the last move or not at all. It may run more
   * than once. What it returns is kept in the ending's notes.
   */
  finishing?(tx: Transaction, session: Session, outcome: Outcome, now: Instant): Promise<unknown>;
  /** Runs once a change is safely stored, in the process that made it. */
  changed?(change: Change): void;
}
