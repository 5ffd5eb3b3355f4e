/**
 * One game, and everyone who has its page open. Commands go through the engine as presses do, and whatever the engine
 * saves, whoever asked for it, comes back through `changed` to be shown. A real-time game also has a `Run`, which ticks
 * here in memory and is saved by checkpoints.
 */
import { randomUUID } from 'node:crypto';
import { ok, type Result } from '../base/result.ts';
import { isBlockedIn } from '../community/settings.ts';
import { BEGIN } from '../engine/draft.ts';
import { type Actor, refuse, type Session, wasAborted } from '../engine/session.ts';
import { awardsOf } from '../scores/record.ts';
import { type LiveGame, type Run, TICK_MS } from '../sdk/live.ts';
import type { Sight } from '../sdk/page.ts';
import { translate } from '../text/catalogue.ts';
import { holderOf } from './lease.ts';
import { LIMITS } from './limits.ts';
import { hasNext, startNext } from './next.ts';
import type { LiveParts } from './parts.ts';
import type { Obstacle, ServerMessage } from './protocol.ts';
import { text } from './text.ts';
import type { RoomMessage, Visitor } from './visit.ts';

/** Under a second with the commit, which is all that a crash may lose. */
const TICKS_BETWEEN_CHECKPOINTS = 15;
/** A game that can't be saved stands still after this many, rather than play on towards a result that would be lost. */
const MAX_UNSAVED_TICKS = 40;

const json = (message: ServerMessage) => JSON.stringify(message);

export class Room {
  readonly #parts: LiveParts;
  readonly #live: LiveGame;
  readonly #process: string;
  readonly #run: Run | undefined;
  readonly #stopTicking: (() => void) | undefined;
  /** With what each was last shown. */
  readonly #visitors = new Map<Visitor, string>();
  #session: Session;
  #unsavedTicks = 0;
  #saving: Promise<void> | null = null;
  #hasFailed = false;
  #isClosed = false;

  constructor(parts: LiveParts, live: LiveGame, session: Session, process: string) {
    this.#parts = parts;
    this.#live = live;
    this.#session = session;
    this.#process = process;
    this.#run = live.realTime?.open(session.state);
    this.#stopTicking = this.#run && parts.every(TICK_MS, () => this.#guarded(() => this.#tick()));
  }

  get isEmpty(): boolean {
    return this.#visitors.size === 0;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  async admit(visitor: Visitor): Promise<void> {
    const { id, starter, intro, isPrivate, ending } = this.#session;
    const player = visitor.player.id;
    if ((isPrivate && player !== starter) || (await this.#isBlocked(visitor))) return visitor.close('signedOut');
    const arrival = intro ? BEGIN : this.#live.onArrival;
    if (arrival && !ending) await this.#parts.engine.act(id, actorOf(visitor), arrival, { key: newKey() });
    if (this.#isClosed) return visitor.close();

    for (const other of this.#visitors.keys()) if (other.player.id === player) this.#turnOut(other, 'replaced');
    // Watchers can't crowd out a player.
    if (this.#visitors.size >= LIMITS.visitorsToARoom && !(player in this.#session.names)) return visitor.close('full');
    this.#visitors.set(visitor, '');
    this.#attend();
    this.#show(visitor);
    if (this.#run) visitor.send(json({ type: 'frame', frame: this.#run.frame() }));
  }

  dismiss(visitor: Visitor): void {
    if (this.#visitors.delete(visitor)) this.#attend();
  }

  async receive(visitor: Visitor, message: RoomMessage): Promise<void> {
    if (!this.#visitors.has(visitor)) return;
    if (message.type === 'input') {
      const input = this.#live.realTime?.inputs.safeParse(message.input);
      if (!input?.success) return this.#turnOut(visitor, 'misbehaved');
      return this.#guarded(() => this.#run?.hear(visitor.player.id, input.data));
    }
    const result = await this.#request(visitor, message).catch((err) => {
      this.#parts.engine.parts.log.warn({ err, session: this.#session.id }, 'A page’s command failed');
      return text.refuse('notSaved');
    });
    const refusal = result.ok ? null : withoutMarkdown(translate(result, visitor.locale));
    visitor.send(json({ type: 'done', id: message.id, refusal }));
  }

  /** With no session, the game has been deleted. */
  changed(session: Session | undefined): void {
    if (!session || wasAborted(session)) this.#shut('gone');
    else if (!isOlder(session, this.#session)) this.#update(session);
  }

  #update(session: Session): void {
    const before = this.#session;
    this.#session = session;
    this.#guarded(() => {
      this.#run?.saved(session.state);
      for (const visitor of this.#visitors.keys()) {
        const { id } = visitor.player;
        if (id in before.names && !(id in session.names)) this.#turnOut(visitor, 'signedOut');
        // A checkpoint holds nothing that the frames haven't shown.
        else if (!this.#run || session.viewVersion !== before.viewVersion) this.#show(visitor);
      }
    });
  }

  /** Saves the game, and sends anyone still here to connect again. */
  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#shut();
    await this.#saveAll();
  }

  async #request(visitor: Visitor, message: Exclude<RoomMessage, { type: 'input' }>): Promise<Result<unknown>> {
    if (await this.#isBlocked(visitor)) return text.refuse('notAllowed');
    const { id } = this.#session;
    if (message.type === 'command') {
      // This also keeps out the engine's own commands, and the checkpoint, by which a page could claim a score.
      if (!this.#live.pageCommands.includes(message.command.type)) return refuse('badCommand');
      return this.#parts.engine.act(id, actorOf(visitor), message.command, { key: newKey() });
    }
    await this.#saveAll();
    const next = await startNext(this.#parts, this.#live, id, visitor.player, message.choices);
    if (!next.ok) return next;
    // Players first, so that no watcher takes a seat before them.
    const isPlayer = ({ player }: Visitor) => Number(player.id in this.#session.names);
    for (const each of [...this.#visitors.keys()].sort((a, b) => isPlayer(b) - isPlayer(a))) each.moveTo(next.value);
    return ok(null);
  }

  #tick(): void {
    const run = this.#run;
    if (!run) return;
    if (this.#unsavedTicks < MAX_UNSAVED_TICKS && run.tick()) {
      const frame = json({ type: 'frame', frame: run.frame() });
      for (const visitor of this.#visitors.keys()) visitor.send(frame);
    }
    const checkpoint = run.checkpoint();
    this.#unsavedTicks = checkpoint ? this.#unsavedTicks + 1 : 0;
    const isDue = this.#unsavedTicks % TICKS_BETWEEN_CHECKPOINTS === 0;
    // An urgent one goes at once, but if the store is down it is retried no faster than any other.
    if (checkpoint && (isDue || (checkpoint.isUrgent && !this.#hasFailed))) this.#parts.track(this.#save());
  }

  async #saveAll(): Promise<void> {
    await this.#saving;
    await this.#save();
  }

  /** Never rejects: what wasn't saved is in the next checkpoint. */
  #save(): Promise<void> {
    this.#saving ??= this.#commit()
      .catch((err) => {
        if (!this.#hasFailed) this.#parts.engine.parts.log.warn({ err }, 'A live game could not be saved');
        this.#hasFailed = true;
      })
      .finally(() => {
        this.#saving = null;
      });
    return this.#saving;
  }

  async #commit(): Promise<void> {
    const checkpoint = this.#session.ending ? null : this.#run?.checkpoint();
    if (!checkpoint) return;
    const { engine } = this.#parts;
    const { id, names } = this.#session;
    const { player, command } = checkpoint;
    const [actor, key, ticks] = [
      { id: player, name: names[player] ?? '', moderates: null },
      newKey(),
      this.#unsavedTicks,
    ];
    const edited = await engine.parts.store.transact(async (tx) =>
      (await holderOf(tx, id)) === this.#process
        ? engine.editWithin(tx, id, (draft) => draft.act(actor, command, { key }))
        : undefined,
    );
    this.#unsavedTicks = Math.max(0, this.#unsavedTicks - ticks);
    this.#hasFailed = false;
    if (edited?.session.ending) this.changed(edited.session);
    // Another process has the room, or the store has moved on without this one. The pages start again from what is saved.
    else if (!edited?.result.ok) this.#shut();
  }

  #show(visitor: Visitor): void {
    const session = this.#session;
    const { id, game, names, state, ending } = session;
    const you = visitor.player.id;
    const sight: Sight = {
      id,
      game,
      you,
      names,
      locale: visitor.locale,
      view: this.#live.game.rules.view(state, you),
      isOver: ending !== null,
      hasNext: hasNext(this.#live, session, you),
      points: awardsOf(session).find(({ player }) => player === you)?.points ?? 0,
    };
    const message = json({ type: 'sight', sight });
    if (this.#visitors.get(visitor) === message) return;
    this.#visitors.set(visitor, message);
    visitor.send(message);
  }

  #attend(): void {
    this.#guarded(() => this.#run?.attend([...this.#visitors.keys()].map(({ player }) => player.id)));
  }

  #isBlocked({ player }: Visitor): Promise<boolean> {
    return isBlockedIn(this.#parts.engine.parts.store, this.#session.location.serverId, player.id);
  }

  #turnOut(visitor: Visitor, obstacle?: Obstacle): void {
    this.dismiss(visitor);
    visitor.close(obstacle);
  }

  #shut(obstacle?: Obstacle): void {
    this.#isClosed = true;
    this.#stopTicking?.();
    const visitors = [...this.#visitors.keys()];
    this.#visitors.clear();
    for (const visitor of visitors) visitor.close(obstacle);
  }

  /** A fault in one game's code closes its room, and no other. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (err) {
      this.#parts.engine.parts.log.error({ err, session: this.#session.id }, 'A live game’s code failed');
      this.#shut('gone');
    }
  }
}

function actorOf({ player }: Visitor): Actor {
  return { ...player, moderates: null };
}

/** A socket delivers each message once, so there are no duplicates to tell apart. */
function newKey(): string {
  return randomUUID().slice(0, 8);
}

/** News of another process's change can be overtaken by news of a later one. */
function isOlder(session: Session, than: Session): boolean {
  if (session.viewVersion !== than.viewVersion) return session.viewVersion < than.viewVersion;
  return !session.ending && session.log.length < than.log.length;
}

/** Refusals are written for chat. */
function withoutMarkdown(sentence: string): string {
  return sentence.replace(/\*\*|`/g, '');
}
