/**
 * The engine runs games and keeps them safe. There are two ways in: `start` makes a session, and `act` plays a command
 * in one. Each loads the session, catches up with its clock, does the work and commits, and only then tells listeners.
 * A front end that has to look before it acts uses `edit`, which is `act` with the transaction held open.
 */
import type { Person } from '../base/player.ts';
import { BusyError } from '../base/queue.ts';
import { ok, type Result } from '../base/result.ts';
import { createRng } from '../base/rng.ts';
import type { Instant } from '../base/time.ts';
import type { Plan, StartRequest } from '../sdk/game.ts';
import { NewerDataError, StoreError } from '../store/errors.ts';
import type { Reader, Transaction } from '../store/store.ts';
import { tentative } from '../store/transaction.ts';
import { Batches } from './batches.ts';
import { Draft, type Request } from './draft.ts';
import type { Change, EngineParts, Listener, Playable } from './parts.ts';
import { SessionRecords } from './records.ts';
import { type Borrower, levelReached, openServices, reachLevel } from './services.ts';
import { type Actor, refuse, type Session } from './session.ts';
import { freeSlot, sessionInSlot, slotId, takeSlot } from './slots.ts';

export interface Start
  extends Pick<Session, 'id' | 'game' | 'location' | 'locale'>,
    Partial<Pick<Session, 'origin' | 'isPrivate' | 'choices' | 'seed' | 'display'>>,
    Pick<Plan<unknown>, 'options' | 'mode' | 'access' | 'intro'> {
  /** Everyone who is in the game from the start, the starter first. */
  seats: [starter: Person, ...Person[]];
}

interface EditOptions {
  /** When the player asked. They come before any deadline that they beat, however busy the bot has been since. */
  sentAt?: Instant | undefined;
  /** See `Change.source`. */
  source?: string;
}

export interface Edited<R> {
  /** As saved. */
  session: Session;
  redraw: boolean;
  result: R;
}

type Work<R> = (draft: Draft) => R | Promise<R>;

interface Edit extends EditOptions {
  work: Work<unknown>;
}

const MAX_LINGER_MS = 50;

export class Engine {
  readonly parts: EngineParts;
  readonly #records: SessionRecords;
  readonly #listeners: Listener[] = [];
  readonly #batches = new Batches<Edit, Edited<unknown> | undefined>({
    run: (id, edits) => this.parts.store.transact((tx) => this.#editAll(tx, id, edits)),
    // Part of a commit's cost grows with the session, so a larger session waits to share it among more edits.
    lingerMs: (last) => Math.min(MAX_LINGER_MS, Math.floor((last?.session.log.length ?? 0) / 200) * 10),
    full: () => new BusyError('Too many moves are waiting for one game'),
  });

  constructor(parts: EngineParts) {
    this.parts = parts;
    this.#records = new SessionRecords(parts.store, parts.convertOld);
  }

  /** Listeners are heard in the order they were added. */
  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Asks a game what to start for these choices. It may deal cards, so abandon the transaction if no start follows. */
  async plan(
    tx: Transaction,
    asker: Borrower,
    request: Omit<StartRequest, 'levelReached'>,
  ): Promise<Result<Plan<unknown>>> {
    const reached = (await levelReached(tx, asker.player, asker.game)) ?? 1;
    return this.#installed(asker.game).plan({ ...request, levelReached: reached }, openServices(this.parts, tx, asker));
  }

  /** Starts a game as part of the caller's transaction. Its id doubles as its key: a second start is a duplicate. */
  async start(tx: Transaction, start: Start, source?: string): Promise<Result<Session>> {
    const { id, game, location, locale, mode, seats, origin = null, isPrivate = false } = start;
    const { rules } = this.#installed(game);
    const starter = seats[0].id;
    const wanted = { game, access: isPrivate ? 'personal' : start.access, starter, location, origin } as const;
    const [existing, holder, reached] = await Promise.all([
      this.#records.read(id, tx),
      this.holderOf(slotId(wanted), tx),
      levelReached(tx, starter, game),
    ]);
    if (existing) return refuse('duplicate');
    if (holder) return refuse('slotTaken');

    const now = this.parts.clock();
    const seed = start.seed ?? this.parts.newSeed();
    const state = rules.setup(start.options, { player: starter, now, rng: createRng(seed) });
    const isFirstGame = start.intro === 'first-game' && reached === undefined;
    const session: Session = {
      id,
      ...wanted,
      gameVersion: rules.version,
      mode,
      isPrivate,
      locale,
      choices: start.choices ?? {},
      seed,
      startedAt: now,
      names: Object.fromEntries(seats.map(({ id, name }) => [id, name])),
      state,
      log: [],
      viewVersion: 0,
      intro: start.intro === 'always' || isFirstGame,
      activeAt: now,
      deadline: rules.deadline?.(state) ?? null,
      deadlineSetAt: now,
      ending: null,
      display: start.display ?? null,
    };
    this.#records.write(tx, session, null);
    takeSlot(tx, session);
    if (isFirstGame) await reachLevel(tx, starter, game, 1);
    this.#tellAfter(tx, { kind: 'started', session, redraw: true, events: [], source });
    return ok(session);
  }

  /** Plays one command, and gives the session as saved. */
  async act(id: string, actor: Actor, command: unknown, request: Request): Promise<Result<Session>> {
    const edited = await this.edit(id, (draft) => draft.act(actor, command, request), { sentAt: request.sentAt });
    if (!edited) return refuse('gone');
    return edited.result.ok ? ok(edited.session) : edited.result;
  }

  /** `work` may run more than once, so it must have no other effects. Undefined if there is no such session. */
  edit<R>(id: string, work: Work<R>, options?: EditOptions): Promise<Edited<R> | undefined> {
    return this.#batches.add(id, { work, ...options }) as Promise<Edited<R> | undefined>;
  }

  /** The same, as part of the caller's transaction. */
  async editWithin<R>(
    tx: Transaction,
    id: string,
    work: Work<R>,
    options?: EditOptions,
  ): Promise<Edited<R> | undefined> {
    const [settled] = await this.#editAll(tx, id, [{ work, ...options }]);
    if (settled?.status !== 'fulfilled') throw settled?.reason;
    return settled.value as Edited<R> | undefined;
  }

  /** Whether an edit made now would have to wait for another. */
  isBusy(id: string): boolean {
    return this.#batches.isBusy(id);
  }

  async load(id: string, reader: Reader = this.parts.store): Promise<Session | undefined> {
    const stored = await this.#records.read(id, reader);
    return stored && this.#withCurrentRules(stored.session);
  }

  /** For lists and slots, where one damaged game must not hide or hold up the others. */
  async loadIfReadable(id: string, reader?: Reader): Promise<Session | undefined> {
    try {
      const session = await this.load(id, reader);
      // A damaged state shows only once the rules look at it.
      if (session) this.game(session.game)?.rules.view(session.state, null);
      return session;
    } catch (error) {
      if (error instanceof StoreError) throw error;
      return undefined;
    }
  }

  /** The game that holds a slot: an open one, or a competition's finished one. */
  async holderOf(slot: string, reader: Reader = this.parts.store): Promise<Session | undefined> {
    const id = await sessionInSlot(reader, slot);
    const holder = id === undefined ? undefined : await this.loadIfReadable(id, reader);
    return holder?.ending && !holder.origin ? undefined : holder;
  }

  /** Deletes a session without reading it, and without telling anyone. */
  delete(id: string): Promise<void> {
    return this.parts.store.transact((tx) => this.#records.delete(tx, id));
  }

  /** Rewrites a session that an earlier format stored, or with `force` any finished one. True if it did. */
  upgrade(id: string, force = false): Promise<boolean> {
    return this.parts.store.transact(async (tx) => {
      const stored = await this.#records.read(id, tx);
      if (!stored || !(stored.isOld || (force && stored.session.ending))) return false;
      this.#records.write(tx, stored.session, null);
      return true;
    });
  }

  game(id: string): Playable | undefined {
    return this.parts.games.find((game) => game.id === id);
  }

  /** Runs edits in order and writes their sum once. One that throws is left out, and spoils none of the others. */
  async #editAll(
    tx: Transaction,
    id: string,
    edits: Edit[],
  ): Promise<PromiseSettledResult<Edited<unknown> | undefined>[]> {
    const stored = await this.#records.read(id, tx);
    if (!stored) return edits.map(() => ({ status: 'fulfilled', value: undefined }));
    const loaded = this.#withCurrentRules(stored.session);
    let session = loaded;
    let fate: Draft['fate'] = 'kept';

    const results: PromiseSettledResult<Edited<unknown> | undefined>[] = [];
    for (const edit of edits) {
      if (fate === 'discarded') {
        results.push({ status: 'fulfilled', value: undefined });
        continue;
      }
      const part = edits.length > 1 ? tentative(tx) : null;
      try {
        const draft = new Draft(this.parts, this.#listeners, part ?? tx, session);
        const value = await this.#editOne(part ?? tx, draft, edit);
        part?.keep();
        session = draft.session;
        if (draft.fate !== 'kept') fate = draft.fate;
        results.push({ status: 'fulfilled', value });
      } catch (reason) {
        if (!part || reason instanceof StoreError) throw reason;
        results.push({ status: 'rejected', reason });
      }
    }

    if (fate === 'discarded') await Promise.all([this.#records.delete(tx, id), freeSlot(tx, session)]);
    else if (session !== loaded) this.#records.write(tx, session, stored.chain, fate === 'rewritten');
    return results;
  }

  async #editOne(tx: Transaction, draft: Draft, { work, sentAt, source }: Edit): Promise<Edited<unknown>> {
    const before = draft.session;
    await draft.catchUp(Math.min(this.parts.clock(), sentAt ?? Number.POSITIVE_INFINITY));
    const result = await work(draft);

    const { session, fate } = draft;
    const redraw = session.viewVersion !== before.viewVersion;
    if (session !== before || fate !== 'kept') {
      const events = session.log.slice(before.log.length).flatMap((entry) => entry.events);
      const kind = fate === 'discarded' ? fate : session.ending && !before.ending ? 'finished' : 'changed';
      this.#tellAfter(tx, { kind, session, redraw, events, source });
    }
    return { session, redraw, result };
  }

  #installed(id: string): Playable {
    const game = this.game(id);
    if (!game) throw new Error(`There is no game called ${id}`);
    return game;
  }

  #withCurrentRules(session: Session): Session {
    const rules = this.game(session.game)?.rules;
    if (!rules || session.gameVersion === rules.version) return session;
    if (session.gameVersion > rules.version || !rules.migrate) throw new NewerDataError(`The game ${session.id}`);
    return { ...session, gameVersion: rules.version, state: rules.migrate(session.state, session.gameVersion) };
  }

  #tellAfter(tx: Transaction, change: Change): void {
    tx.afterCommit(() => {
      for (const { name, changed } of this.#listeners) {
        try {
          changed?.(change);
        } catch (err) {
          this.parts.log.error({ err, listener: name }, 'A listener failed');
        }
      }
    });
  }
}
