import { NewerDataError } from '../store/errors.ts';
import type { Reader, Store, Transaction } from '../store/store.ts';
import type { Workers } from '../workers/task.ts';
import { impose, isOver } from './advance.ts';
import type { GameEvent, Outcome, PlayerId } from './game.ts';
import { KeyedQueue } from './keyed-queue.ts';
import { placeId, places } from './places.ts';
import { reachLevel } from './progress.ts';
import { createRng } from '../base/rng.ts';
import {
  type Award,
  idleAt,
  isErased,
  MISSED_AFTER_MS,
  playersOf,
  type Session,
  sessions,
  type Venue,
} from './session.ts';
import type { Clock, Instant } from '../base/time.ts';
import type { GameModule, Table } from './ui.ts';

/** The boards, as the engine sees them. */
export interface Scorekeeper {
  record(tx: Transaction, session: Session, outcome: Outcome, now: Instant): Promise<Award[]>;
  /** For the boards on which a player must not dodge a poor result by cancelling. */
  recordCancelled(tx: Transaction, session: Session, outcome: Outcome, now: Instant): Promise<void>;
  /** The top of a board, with the starter's own rank, as Markdown. */
  excerpt(board: string, session: Session, now: Instant): Promise<string>;
}

export interface EngineParts {
  store: Store;
  games: readonly GameModule[];
  workers: Workers;
  clock: Clock;
  /** Gives a new, unguessable seed each time. */
  newSeed(): string;
  scores: Scorekeeper;
  /** Whether presses from this venue could have gone unheard at any time since then. */
  wasInterrupted(venue: Venue, since: Instant): boolean;
}

export interface Change<R = unknown> {
  /** As saved. */
  session: Session;
  /** The game's message is now behind. */
  redraw: boolean;
  events: GameEvent[];
  result: R;
}

type Work<R> = (session: Session, tx: Transaction) => Promise<[Session, R]> | [Session, R];

const MAX_DEADLINES_AT_ONCE = 20;

/** The only way a stored session changes: load, catch up with the clock, do the work, settle, commit. */
export class Engine {
  readonly parts: EngineParts;
  readonly #queue = new KeyedQueue();

  constructor(parts: EngineParts) {
    this.parts = parts;
  }

  game(id: string): GameModule {
    const game = this.parts.games.find(({ rules }) => rules.id === id);
    if (!game) throw new Error(`There is no game called ${id}`);
    return game;
  }

  async load(id: string, reader: Reader = this.parts.store): Promise<Session | undefined> {
    const session = await reader.get(sessions, id);
    if (!session) return undefined;

    const { rules } = this.game(session.game);
    if (session.gameVersion === rules.version) return session;
    if (session.gameVersion > rules.version || !rules.migrate) {
      throw new NewerDataError(`The game ${id}`);
    }
    return {
      ...session,
      gameVersion: rules.version,
      opening: rules.migrate(session.opening, session.gameVersion),
      state: rules.migrate(session.state, session.gameVersion),
    };
  }

  /**
   * `work` may run more than once, and returns the session it was given to change nothing. A press passes `sentAt`,
   * and then comes before any deadline that it beat, however busy the bot has been since.
   */
  change<R>(id: string, work: Work<R>, sentAt = Number.POSITIVE_INFINITY): Promise<Change<R> | undefined> {
    return this.#queue.run(id, () =>
      this.parts.store.transact(async (tx) => {
        const before = await this.load(id, tx);
        if (!before) return undefined;

        const [worked, result] = await work(await this.#settle(tx, this.#applyOverdue(before, sentAt)), tx);
        const session = await this.#settle(tx, worked);
        if (session !== before) tx.put(sessions, id, session);
        const events = session.log.slice(before.log.length).flatMap((entry) => entry.events);
        return { session, redraw: session.revision !== before.revision, events, result };
      }),
    );
  }

  /** Applies whatever deadlines have passed. */
  catchUp(id: string): Promise<Change | undefined> {
    return this.change(id, (session) => [session, undefined]);
  }

  /** Deletes a game and frees its place, leaving no result. */
  async discard(tx: Transaction, session: Session): Promise<void> {
    tx.delete(sessions, session.id);
    await freePlace(tx, session);
  }

  async tellGameOfEnd(tx: Transaction, session: Session): Promise<void> {
    const { rules, ui } = this.game(session.game);
    const end = { players: playersOf(session), wasShown: !session.intro, daily: session.daily !== null };
    await ui.onFinish?.(rules.view(session.state, null), end, tx);
  }

  table(tx: Transaction, player: PlayerId, { serverId, channelId }: Venue, isPrivate: boolean): Table {
    const { workers, clock, newSeed } = this.parts;
    return { player, serverId, channelId, isPrivate, now: clock(), rng: createRng(newSeed()), tx, workers };
  }

  #applyOverdue(stored: Session, sentAt: Instant): Session {
    if (stored.ending) return stored;
    const { rules } = this.game(stored.game);
    const now = this.parts.clock();
    if (now >= idleAt(stored)) return impose(rules, stored, { kind: 'stop', cause: 'idle' }, now);

    const until = Math.min(now, sentAt);
    let session = stored;
    for (
      let applied = 0;
      session.deadline !== null && session.deadline <= until && !isOver(rules, session);
      applied++
    ) {
      if (applied === MAX_DEADLINES_AT_ONCE) throw new Error(`${rules.id} does not move its deadline on`);
      const interrupted =
        until - session.deadline > MISSED_AFTER_MS || this.parts.wasInterrupted(session.venue, session.deadlineSetAt);
      session = impose(rules, session, { kind: 'deadline', interrupted }, now);
    }
    return session;
  }

  /** Once the rules have an outcome, the scores and the freed place join the same commit as the last move. */
  async #settle(tx: Transaction, played: Session): Promise<Session> {
    if (played.ending) return played;
    const { rules } = this.game(played.game);
    const reached = rules.outcome(played.state);
    if (!reached) return played;

    // A game ended on its rules screen has no result, unless it used up the day's one attempt.
    const session = { ...played, intro: played.intro && played.daily === null };
    const at = this.parts.clock();
    const outcome = session.intro ? [] : reached.filter(({ player }) => !isErased(player));
    const [awards] = await Promise.all([
      this.parts.scores.record(tx, session, outcome, at),
      this.tellGameOfEnd(tx, session),
      session.daily === null && freePlace(tx, session),
      ...outcome.map(
        ({ player, unlocks }) => unlocks && session.daily === null && reachLevel(tx, player, rules.id, unlocks),
      ),
    ]);
    return { ...session, deadline: null, ending: { at, outcome, awards, dismissed: false } };
  }
}

async function freePlace(tx: Transaction, session: Session): Promise<void> {
  const id = placeId(session);
  if ((await tx.get(places, id))?.sessionId === session.id) tx.delete(places, id);
}
