import type { Authority, PlayerId } from '../base/player.ts';
import { ok, type Result } from '../base/result.ts';
import type { Instant } from '../base/time.ts';
import type { Services } from '../sdk/game.ts';
import type { GameEvent, Outcome, Timing } from '../sdk/rules.ts';
import { NewerDataError, StoreError } from '../store/errors.ts';
import type { Transaction } from '../store/store.ts';
import { tentative } from '../store/transaction.ts';
import { advance } from './advance.ts';
import type { EngineParts, Listener, Playable } from './parts.ts';
import { openServices, reachLevel } from './services.ts';
import {
  type Actor,
  type Ending,
  hasMoves,
  idleAt,
  isCancellable,
  isErased,
  MISSED_AFTER_MS,
  playersOf,
  refuse,
  type Session,
  STEP_BACK_MS,
  type Step,
  type Stop,
  stopOf,
  wasAborted,
  withName,
  withoutPlayer,
} from './session.ts';
import { freeSlot } from './slots.ts';

/** The commands that every game takes. Any other goes to the game's own schema. */
export const BEGIN = { type: '!begin' } as const;
export const END = { type: '!end' } as const;
/** Deletes a one-player game that has had no move. After a move it is the same as giving up. */
export const CANCEL = { type: '!cancel' } as const;

export interface Request extends Partial<Pick<Timing, 'sentAt' | 'seenAt'>> {
  /** The same however often, and by whichever process, the request is heard. */
  key: string;
}

const MAX_DEADLINES_AT_ONCE = 20;

/** A session inside a transaction. These methods are all the ways in which one can change. */
export class Draft {
  readonly #parts: EngineParts;
  readonly #listeners: readonly Listener[];
  readonly #tx: Transaction;
  /** Undefined if the game is no longer installed. */
  readonly #game: Playable | undefined;
  #session: Session;
  #fate: 'kept' | 'rewritten' | 'discarded' = 'kept';

  constructor(parts: EngineParts, listeners: readonly Listener[], tx: Transaction, session: Session) {
    this.#parts = parts;
    this.#listeners = listeners;
    this.#tx = tx;
    this.#game = parts.games.find(({ id }) => id === session.game);
    this.#session = session;
  }

  get session(): Session {
    return this.#session;
  }

  /** For a front end's own records, which are then saved with this change or not at all. */
  get tx(): Transaction {
    return this.#tx;
  }

  get fate() {
    return this.#fate;
  }

  hasHeard(key: string): boolean {
    return this.#session.log.some((entry) => entry.key === key);
  }

  /** Checks the actor's seat, drops a duplicate, and plays the command. Gives what came of it. */
  async act(actor: Actor, command: unknown, request: Request): Promise<Result<GameEvent[]>> {
    const [session, game] = [this.#session, this.#game];
    const type = typeof command === 'object' && command !== null && 'type' in command ? command.type : undefined;
    if (this.hasHeard(request.key)) return refuse('duplicate');
    if (type === CANCEL.type && !isCancellable(session, actor.id)) return refuse('mayNotCancel');
    if (session.ending || !game) return refuse('finished');

    if (type === CANCEL.type && !hasMoves(session)) {
      await this.#tellGame();
      this.discard();
      return ok([]);
    }
    if (type === END.type || type === CANCEL.type) {
      const stop = this.stopBy(actor);
      if (!stop) return refuse('mayNotEnd');
      if (stop.cause === 'gave-up') this.#session = withName(session, actor);
      await this.stop(stop, request.key);
      return ok([]);
    }

    if (session.access === 'personal' && actor.id !== session.starter) return refuse('notYours');
    if (session.intro !== (type === BEGIN.type)) return refuse(session.intro ? 'notBegun' : 'begunAlready');
    // What a game stores, or deals, while preparing a move must not outlast the move's refusal.
    const prepared = tentative(this.#tx);
    const step = session.intro
      ? ok<Step>({ kind: 'begin', player: actor.id })
      : await this.#move(game, prepared, actor, command, request);
    if (!step.ok) return step;
    const advanced = advance(game.rules, withName(session, actor), step.value, this.#parts.clock(), request.key);
    if (!advanced.ok) return advanced;
    prepared.keep();
    this.#session = advanced.value;
    await this.#settle();
    return ok(advanced.value.log.at(-1)?.events ?? []);
  }

  /** How this actor would end the game, or null if they may not. */
  stopBy({ id: player, moderates }: Actor): Stop | null {
    const { starter, state, location, isPrivate } = this.#session;
    if (player === starter || this.#game?.rules.rivals?.(state).includes(player)) {
      return { kind: 'stop', cause: 'gave-up', player };
    }
    return moderates === location.channelId && !isPrivate ? { kind: 'stop', cause: 'ended' } : null;
  }

  /** Ends the game, even if its rules throw. */
  async stop(stop: Stop, key?: string): Promise<void> {
    if (this.#session.ending) return;
    await this.#settleOrAbort(({ rules }) => {
      this.#apply(stop, key);
      rules.view(this.#session.state, null);
      if (!rules.outcome(this.#session.state)) throw new Error('Its `stop` left it without an outcome');
    });
  }

  /** Starts a clock that was waiting for the state to be seen. */
  shown(shownAt: Instant): void {
    if (awaitsShowing(this.#game, this.#session)) this.#apply({ kind: 'shown', shownAt });
  }

  setDisplay(display: unknown, { redraw = false } = {}): void {
    this.#session = { ...this.#session, display, viewVersion: this.#session.viewVersion + Number(redraw) };
  }

  /** Corrects what a finished game is on record as. No listener hears it finish again. */
  amend(ending: Ending): void {
    if (this.#session.ending) this.#session = { ...this.#session, ending };
  }

  /** Leaves a placeholder where the player was, and nothing of them in the store. */
  erase(player: PlayerId): void {
    this.#session = withoutPlayer(this.#session, player);
    this.#fate = 'rewritten';
  }

  /** Deletes the game and frees its slot, leaving no result. */
  discard(): void {
    this.#fate = 'discarded';
  }

  /** Applies idleness, and every deadline up to `until`. */
  async catchUp(until: Instant): Promise<void> {
    if (this.#session.ending) return;
    if (!this.#game || this.#parts.clock() >= idleAt(this.#session)) return this.stop({ kind: 'stop', cause: 'idle' });
    const now = this.#parts.clock();
    if (this.#session.deadline !== null && this.#session.deadlineSetAt > now + STEP_BACK_MS) {
      // The machine's clock has stepped back, and the deadline would be late by as much. It counts as an interruption.
      await this.#settleOrAbort(() => this.#apply({ kind: 'deadline', interrupted: true }));
      this.#session = { ...this.#session, deadlineSetAt: now };
    }
    if (this.#session.deadline === null || this.#session.deadline > until) return;

    await this.#settleOrAbort(({ rules }) => {
      for (let applied = 0; ; applied++) {
        const { deadline, deadlineSetAt, location, state } = this.#session;
        if (deadline === null || deadline > until || rules.outcome(state)) return;
        if (applied === MAX_DEADLINES_AT_ONCE) throw new Error('Its `timeUp` does not move the deadline on');
        const interrupted =
          until - deadline > MISSED_AFTER_MS || this.#parts.reachability.wasInterrupted(location, deadlineSetAt);
        this.#apply({ kind: 'deadline', interrupted });
      }
    });
  }

  async #move(
    game: Playable,
    tx: Transaction,
    { id: player, authority }: Actor,
    command: unknown,
    request: Request,
  ): Promise<Result<Step>> {
    const parsed = game.commands.safeParse(command);
    if (!parsed.success) return refuse('badCommand');
    if (!game.toMove) return ok({ kind: 'move', player, move: parsed.data });

    const services = this.#services(player, tx, authority);
    // Nothing is shown before it is saved, whatever date a message bears.
    const timing = {
      sentAt: request.sentAt ?? services.now,
      seenAt: Math.max(request.seenAt ?? 0, this.#session.activeAt),
      heardSince: this.#parts.reachability.heardSince(this.#session.location),
    };
    const move = await game.toMove(parsed.data, this.#session.state, Object.assign(services, timing));
    return move.ok ? ok({ kind: 'move', player, move: move.value }) : move;
  }

  #apply(step: Exclude<Step, { kind: 'move' }>, key?: string): void {
    const advanced = this.#game && advance(this.#game.rules, this.#session, step, this.#parts.clock(), key);
    if (advanced?.ok) this.#session = advanced.value;
  }

  /** Nobody can retry a stop or a deadline, so a game that fails at one, or can't be scored, is ended rather than left holding its slot. */
  async #settleOrAbort(work: (game: Playable) => void): Promise<void> {
    const before = this.#session;
    try {
      if (this.#game) {
        work(this.#game);
        const scoring = tentative(this.#tx);
        await this.#settle(scoring);
        return scoring.keep();
      }
    } catch (error) {
      if (error instanceof StoreError || error instanceof NewerDataError) throw error;
      this.#report(error);
    }
    const cause = this.#game ? 'failed' : 'removed';
    const log = [
      ...before.log,
      { kind: 'stop', cause, at: this.#parts.clock(), events: [] } satisfies Session['log'][0],
    ];
    this.#session = { ...before, log, viewVersion: before.viewVersion + 1 };
    await this.#settle();
  }

  /** Once the rules have an outcome, the listeners' work and the freed slot join the same commit as the last move. */
  async #settle(tx = this.#tx): Promise<void> {
    const session = this.#session;
    const reached = wasAborted(session) ? [] : this.#game?.rules.outcome(session.state);
    if (!reached) return;

    const at = this.#parts.clock();
    const outcome = counted(session, reached);
    const [notes] = await Promise.all([
      this.#askListeners(tx, outcome, at),
      !wasAborted(session) && this.#tellGame(tx),
      (!session.origin || outcome.length === 0) && freeSlot(tx, session),
      ...outcome.map(({ player, unlocks }) => unlocks && reachLevel(tx, player, session.game, unlocks)),
    ]);
    this.#session = { ...session, deadline: null, ending: { at, outcome, notes } };
  }

  /** One after another, since they may write to the same records. */
  async #askListeners(tx: Transaction, outcome: Outcome, at: Instant): Promise<Record<string, unknown>> {
    const notes: Record<string, unknown> = {};
    for (const { name, finishing } of this.#listeners) {
      const note = await finishing?.(tx, this.#session, outcome, at);
      if (note !== undefined) notes[name] = note;
    }
    return notes;
  }

  async #tellGame(tx = this.#tx): Promise<void> {
    const session = this.#session;
    const end = { players: playersOf(session), wasShown: !session.intro, wasDealt: session.origin === null };
    try {
      await this.#game?.onFinish?.(session.state, end, this.#services(session.starter, tx));
    } catch (error) {
      if (error instanceof StoreError) throw error;
      this.#report(error);
    }
  }

  #services(player: PlayerId, tx = this.#tx, authority?: Authority): Services {
    const { game, location, isPrivate, locale } = this.#session;
    return openServices(this.#parts, tx, { game, player, authority, location, isPrivate, locale });
  }

  #report(err: unknown): void {
    this.#parts.log.error({ err, game: this.#session.game, session: this.#session.id }, 'A game’s code failed');
  }
}

export function awaitsShowing(game: Playable | undefined, { state, intro, ending }: Session): boolean {
  return !intro && !ending && game?.rules.awaitsShowing?.(state) === true;
}

/** A game has no result if it ended on its rules screen, or if a moderator took it from its only player. */
export function counted(session: Session, outcome: Outcome): Outcome {
  if (session.intro || (session.access === 'personal' && stopOf(session)?.cause === 'ended')) return [];
  return outcome.filter(({ player }) => !isErased(player));
}
