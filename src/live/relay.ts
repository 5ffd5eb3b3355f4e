/**
 * Carries a visit between two processes: the *near* one, which has the socket, and the *far* one, which has the room.
 * Each process listens on a channel of its own, and each end tells the other every second that it is still there.
 */
import { SECOND } from '../base/time.ts';
import type { Bus } from '../store/bus.ts';
import type { LiveParts } from './parts.ts';
import type { Obstacle } from './protocol.ts';
import type { RoomMessage, Visit, Visitor } from './visit.ts';

type Body =
  | ({ kind: 'enter'; sessionId: string } & Pick<Visitor, 'player' | 'locale' | 'ticketId'>)
  | { kind: 'receive'; message: RoomMessage }
  | { kind: 'send'; json: string }
  | { kind: 'move'; sessionId: string }
  | { kind: 'end'; obstacle?: Obstacle | undefined }
  | { kind: 'beat' };

/** One end of a visit. */
interface End {
  peer: string;
  silentBeats: number;
  hear(body: Body): void;
  /** The other process has died or hung. */
  lose(): void;
}

const MAX_SILENT_BEATS = 4;

export class Relay {
  readonly #process: string;
  readonly #bus: Bus;
  readonly #ends = new Map<string, End>();
  readonly #enterHere: (sessionId: string, visitor: Visitor) => Visit;
  readonly #stopBeating: () => void;
  #visits = 0;

  constructor({ every }: LiveParts, bus: Bus, process: string, enterHere: (id: string, visitor: Visitor) => Visit) {
    this.#process = process;
    this.#bus = bus;
    this.#enterHere = enterHere;
    this.#stopBeating = every(SECOND, () => this.#beat());
  }

  listen(): Promise<void> {
    return this.#bus.subscribe(`live/${this.#process}`, (message) => this.#hear(JSON.parse(message)));
  }

  /** Null if that process is dead. `onLost` is called if it later dies or hangs. */
  async enter(peer: string, sessionId: string, visitor: Visitor, onLost: () => void): Promise<Visit | null> {
    const id = `${this.#process}/${this.#visits++}`;
    const hear = (body: Body) => {
      if (body.kind === 'send') visitor.send(body.json);
      if (body.kind === 'move') visitor.moveTo(body.sessionId);
      if (body.kind === 'end') visitor.close(body.obstacle);
    };
    this.#ends.set(id, { peer, silentBeats: 0, hear, lose: onLost });
    const { player, locale, ticketId } = visitor;
    let wasHeard = false;
    try {
      wasHeard = await this.#publish(peer, id, { kind: 'enter', sessionId, player, locale, ticketId });
    } finally {
      if (!wasHeard) this.#ends.delete(id);
    }
    if (!wasHeard) return null;
    return {
      receive: (message) => this.#tell(id, { kind: 'receive', message }),
      leave: () => this.#tell(id, { kind: 'end' }),
    };
  }

  close(): void {
    this.#stopBeating();
    for (const id of this.#ends.keys()) this.#tell(id, { kind: 'end' });
  }

  #hear({ from, id, body }: { from: string; id: string; body: Body }): void {
    if (body.kind === 'enter') this.#welcome(from, id, body);
    const end = this.#ends.get(id);
    if (!end) return void (body.kind === 'beat' && this.#publish(from, id, { kind: 'end' }).catch(() => {}));
    end.silentBeats = 0;
    if (body.kind === 'end') this.#ends.delete(id);
    end.hear(body);
  }

  #welcome(peer: string, id: string, { sessionId, player, locale, ticketId }: Body & { kind: 'enter' }): void {
    const visit = this.#enterHere(sessionId, {
      player,
      locale,
      ticketId,
      send: (json) => this.#tell(id, { kind: 'send', json }),
      moveTo: (sessionId) => this.#tell(id, { kind: 'move', sessionId }),
      close: (obstacle) => {
        this.#tell(id, { kind: 'end', obstacle });
        visit.leave();
      },
    });
    const hear = (body: Body) => {
      if (body.kind === 'receive') visit.receive(body.message);
      if (body.kind === 'end') visit.leave();
    };
    this.#ends.set(id, { peer, silentBeats: 0, hear, lose: visit.leave });
  }

  #beat(): void {
    for (const [id, end] of this.#ends) {
      if (++end.silentBeats > MAX_SILENT_BEATS) this.#lose(id, end);
      else this.#tell(id, { kind: 'beat' });
    }
  }

  #tell(id: string, body: Body): void {
    const end = this.#ends.get(id);
    if (!end) return;
    if (body.kind === 'end') this.#ends.delete(id);
    // If the bus itself is down, the silence that follows ends the visit.
    this.#publish(end.peer, id, body).then(
      (wasHeard) => wasHeard || this.#lose(id, end),
      () => {},
    );
  }

  #lose(id: string, end: End): void {
    if (this.#ends.delete(id)) end.lose();
  }

  #publish(peer: string, id: string, body: Body): Promise<boolean> {
    return this.#bus.publish(`live/${peer}`, JSON.stringify({ from: this.#process, id, body }));
  }
}
