/**
 * One game, and everyone who has its page open. Commands go through the engine as presses do, and whatever the engine
 * saves, whoever asked for it, comes back through `changed` to be shown. A real-time game also has a `Ticker`.
 */
import { ok, type Result } from '../base/result.ts';
import { isBlockedIn } from '../community/settings.ts';
import { BEGIN } from '../engine/draft.ts';
import { refuse, type Session, wasAborted } from '../engine/session.ts';
import { awardsOf } from '../scores/record.ts';
import { type LiveGame, type Run, TICK_MS } from '../sdk/live.ts';
import type { Sight } from '../sdk/page.ts';
import { translate } from '../text/catalogue.ts';
import { holderOf } from './lease.ts';
import { LIMITS } from './limits.ts';
import { hasNext, startNext } from './next.ts';
import type { LiveParts } from './parts.ts';
import { readPass } from './passes.ts';
import type { Obstacle, ServerMessage } from './protocol.ts';
import { text } from './text.ts';
import { newRequest, Ticker } from './ticker.ts';
import type { RoomMessage, Visitor } from './visit.ts';

const json = (message: ServerMessage) => JSON.stringify(message);

export class Room {
  readonly #parts: LiveParts;
  readonly #live: LiveGame;
  readonly #process: string;
  readonly #run: Run | undefined;
  readonly #ticker: Ticker | undefined;
  readonly #stopTicking: (() => void) | undefined;
  readonly #stopReviewing: () => void;
  /** With what each was last shown. */
  readonly #visitors = new Map<Visitor, string>();
  #session: Session;
  #isClosed = false;

  constructor(parts: LiveParts, live: LiveGame, session: Session, process: string) {
    this.#parts = parts;
    this.#live = live;
    this.#session = session;
    this.#process = process;
    this.#run = live.realTime?.open(session.state);
    if (this.#run) {
      const ticker = new Ticker(parts, this.#run, {
        process,
        session: () => this.#session,
        showFrame: () => this.#showFrame(this.#visitors.keys()),
        abandon: () => this.#shut(),
      });
      this.#ticker = ticker;
      this.#stopTicking = parts.every(TICK_MS, () => this.#guarded(() => ticker.tick()));
    }
    // If the store is down, the next review will do.
    this.#stopReviewing = parts.every(LIMITS.reviewMs, () => parts.track(this.#review().catch(() => {})));
  }

  get isEmpty(): boolean {
    return this.#visitors.size === 0;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  async admit(visitor: Visitor): Promise<void> {
    const { starter, intro, isPrivate, ending } = this.#session;
    const player = visitor.player.id;
    if ((isPrivate && player !== starter) || !(await this.#isWelcome(visitor))) return visitor.close('signedOut');
    const arrival = intro ? BEGIN : this.#live.onArrival;
    if (arrival && !ending) await this.#act(visitor, arrival);
    if (this.#isClosed) return visitor.close();

    for (const other of this.#visitors.keys()) if (other.player.id === player) this.#turnOut(other, 'replaced');
    // Watchers can't crowd out a player.
    if (this.#visitors.size >= LIMITS.visitorsToARoom && !(player in this.#session.names)) return visitor.close('full');
    this.#visitors.set(visitor, '');
    this.#attend();
    this.#guarded(() => {
      this.#show(visitor);
      this.#showFrame([visitor]);
    });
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
    if (this.#visitors.has(visitor)) visitor.send(json({ type: 'done', id: message.id, refusal }));
  }

  /** With no session, the game has been deleted. */
  changed(session: Session | undefined): void {
    if (!session || wasAborted(session)) this.#shut('gone');
    else if (!isOlder(session, this.#session)) this.#guarded(() => this.#update(session));
  }

  /** Saves the game, and sends anyone still here to connect again. */
  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#shut();
    await this.#ticker?.saveAll();
  }

  #update(session: Session): void {
    const before = this.#session;
    this.#session = session;
    this.#run?.saved(session.state);
    for (const visitor of this.#visitors.keys()) {
      const { id } = visitor.player;
      if (id in before.names && !(id in session.names)) this.#turnOut(visitor, 'signedOut');
      // A checkpoint holds nothing that the frames haven't shown.
      else if (!this.#run || session.viewVersion !== before.viewVersion) this.#show(visitor);
    }
  }

  /** Finds what nothing announces: a block, a watcher's deleted data, a takeover, or news that the bus lost. */
  async #review(): Promise<void> {
    const { engine } = this.#parts;
    const { id } = this.#session;
    const [holder, session] = await Promise.all([holderOf(engine.parts.store, id), engine.load(id)]);
    if (holder !== this.#process) return this.#shut();
    this.changed(session);
    await Promise.all([...this.#visitors.keys()].map((visitor) => this.#mayStay(visitor)));
  }

  async #request(visitor: Visitor, message: Exclude<RoomMessage, { type: 'input' }>): Promise<Result<unknown>> {
    if (!(await this.#mayStay(visitor))) return text.refuse('notAllowed');
    const { id } = this.#session;
    if (message.type === 'command') {
      // This also keeps out the engine's own commands, and the checkpoint, by which a page could claim a score.
      if (!this.#live.pageCommands.includes(message.command.type)) return refuse('badCommand');
      return this.#act(visitor, message.command);
    }
    await Promise.all([this.#ticker?.saveAll(), ...[...this.#visitors.keys()].map((each) => this.#mayStay(each))]);
    const present = [...this.#visitors.keys()].map(({ player }) => player);
    const next = await startNext(this.#parts, this.#live, { id, player: visitor.player, present }, message.choices);
    if (!next.ok) return next;
    for (const each of this.#visitors.keys()) each.moveTo(next.value);
    return ok(null);
  }

  #act({ player }: Visitor, command: unknown): Promise<Result<unknown>> {
    return this.#parts.engine.act(this.#session.id, { ...player, moderates: null }, command, newRequest());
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

  #showFrame(visitors: Iterable<Visitor>): void {
    if (!this.#run) return;
    const frame = json({ type: 'frame', frame: this.#run.frame() });
    for (const visitor of visitors) visitor.send(frame);
  }

  #attend(): void {
    this.#guarded(() => this.#run?.attend([...this.#visitors.keys()].map(({ player }) => player.id)));
  }

  /** Deleting a player's data deletes their tickets. */
  async #isWelcome({ player, ticketId }: Visitor): Promise<boolean> {
    const { store, clock } = this.#parts.engine.parts;
    const [pass, isBlocked] = await Promise.all([
      readPass(store, ticketId, clock()),
      isBlockedIn(store, this.#session.location.serverId, player.id),
    ]);
    return pass !== null && !isBlocked;
  }

  /** Puts out whoever may not. */
  async #mayStay(visitor: Visitor): Promise<boolean> {
    const isWelcome = await this.#isWelcome(visitor);
    if (!isWelcome) this.#turnOut(visitor, 'signedOut');
    return isWelcome;
  }

  #turnOut(visitor: Visitor, obstacle?: Obstacle): void {
    this.dismiss(visitor);
    visitor.close(obstacle);
  }

  #shut(obstacle?: Obstacle): void {
    this.#isClosed = true;
    this.#stopTicking?.();
    this.#stopReviewing();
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

/** A read of the store can be overtaken by news of a later change. */
function isOlder(session: Session, than: Session): boolean {
  if (session.viewVersion !== than.viewVersion) return session.viewVersion < than.viewVersion;
  return !session.ending && session.log.length < than.log.length;
}

/** Refusals are written for chat. */
function withoutMarkdown(sentence: string): string {
  return sentence.replace(/\*\*|`/g, '');
}
