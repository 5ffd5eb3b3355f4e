/** Finds a game's room: opens it here, or reaches it in the process that has it. A room closes when it is empty. */
import { randomUUID } from 'node:crypto';
import { KeyedQueue } from '../base/queue.ts';
import type { Change } from '../engine/parts.ts';
import { wasAborted } from '../engine/session.ts';
import type { Bus } from '../store/bus.ts';
import { claim, release } from './lease.ts';
import type { LiveParts } from './parts.ts';
import { Relay } from './relay.ts';
import { Room } from './room.ts';
import type { RoomMessage, Visit, Visitor } from './visit.ts';

/** Carries the id of a game that was changed in a process that hasn't got its room. */
const CHANGES = 'live/changes';

export class Rooms {
  readonly #parts: LiveParts;
  readonly #bus: Bus;
  readonly #process = randomUUID();
  readonly #rooms = new Map<string, Room>();
  /** A room's arrivals and its closing take turns, so that nobody enters one that is being put away. */
  readonly #doors = new KeyedQueue();
  readonly #relay: Relay;
  #isClosed = false;

  constructor(parts: LiveParts, bus: Bus) {
    this.#parts = parts;
    this.#bus = bus;
    this.#relay = new Relay(parts, bus, this.#process, (id, visitor) => this.enter(id, visitor));
    parts.engine.listen({ name: 'live', changed: (change) => this.#changed(change) });
  }

  async listen(): Promise<void> {
    await this.#relay.listen();
    await this.#bus.subscribe(CHANGES, (id) => this.#rooms.has(id) && this.#inTurn(id, () => this.#refresh(id)));
  }

  /** Messages that come before the room is ready wait for it. */
  enter(id: string, visitor: Visitor): Visit {
    let visit: Visit | null = null;
    let waiting: RoomMessage[] | null = [];
    const entering = this.#turn(id, async () => {
      if (!waiting) return;
      visit = await this.#find(id, visitor);
      if (waiting) for (const message of waiting.splice(0)) visit?.receive(message);
      else visit?.leave();
    });
    this.#logged(entering);
    entering.catch(() => visitor.close());
    this.#inTurn(id, () => this.#closeIfEmpty(id));
    return {
      receive: (message) => void (visit ? visit.receive(message) : waiting?.push(message)),
      leave() {
        if (waiting) visit?.leave();
        waiting = null;
      },
    };
  }

  /** Saves every game, and sends its visitors to connect again. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled([...this.#rooms.keys()].map((id) => this.#turn(id, () => this.#putAway(id))));
    this.#relay.close();
  }

  async #find(id: string, visitor: Visitor): Promise<Visit | null> {
    const { store, clock } = this.#parts.engine.parts;
    if (this.#rooms.get(id)?.isClosed) await this.#putAway(id);
    for (let dead: string | undefined; !this.#rooms.has(id); ) {
      if (this.#isClosed) return turnedAway(visitor);
      const holder = await claim(store, id, this.#process, clock(), dead);
      if (holder === this.#process) {
        if (await this.#open(id)) break;
        await release(store, id, holder);
        return turnedAway(visitor, 'gone');
      }
      // A process that has hung would otherwise keep its room for as long as it stays connected.
      const onLost = () => this.#inTurn(id, () => release(store, id, holder).finally(() => visitor.close()));
      const relayed = await this.#relay.enter(holder, id, visitor, onLost);
      if (relayed) return relayed;
      dead = holder;
    }

    const room = this.#rooms.get(id);
    await room?.admit(visitor);
    return {
      receive: (message) => room && this.#parts.track(room.receive(visitor, message)),
      leave: () => {
        room?.dismiss(visitor);
        this.#inTurn(id, () => this.#closeIfEmpty(id));
      },
    };
  }

  async #open(id: string): Promise<boolean> {
    const session = await this.#parts.engine.load(id);
    const live = this.#liveGame(session?.game);
    if (!session || !live || wasAborted(session)) return false;
    this.#rooms.set(id, new Room(this.#parts, live, session, this.#process));
    // A change saved during that read found no room to tell.
    await this.#refresh(id);
    return true;
  }

  async #refresh(id: string): Promise<void> {
    const session = await this.#parts.engine.load(id);
    this.#rooms.get(id)?.changed(session);
  }

  async #closeIfEmpty(id: string): Promise<void> {
    if (this.#rooms.get(id)?.isEmpty) await this.#putAway(id);
  }

  async #putAway(id: string): Promise<void> {
    await this.#rooms.get(id)?.close();
    this.#rooms.delete(id);
    await release(this.#parts.engine.parts.store, id, this.#process);
  }

  #changed({ kind, session }: Change): void {
    const room = this.#rooms.get(session.id);
    if (room) room.changed(kind === 'discarded' ? undefined : session);
    else if (kind !== 'started' && this.#liveGame(session.game)) this.#logged(this.#bus.publish(CHANGES, session.id));
  }

  #liveGame(id: string | undefined) {
    return this.#parts.games.find(({ game }) => game.id === id);
  }

  #inTurn(id: string, task: () => Promise<void>): void {
    this.#logged(this.#turn(id, task));
  }

  /** The task starts only once it is in the line, or one that it sets off would find the line empty and overtake it. */
  #turn(id: string, task: () => Promise<void>): Promise<void> {
    return this.#doors.run([id], () => Promise.resolve().then(task));
  }

  #logged(work: Promise<unknown>): void {
    this.#parts.track(
      work.catch((err) => this.#parts.engine.parts.log.warn({ err }, 'A live game could not be reached')),
    );
  }
}

function turnedAway(visitor: Visitor, obstacle?: 'gone'): null {
  visitor.close(obstacle);
  return null;
}
