/** One page's socket. Whatever it says is checked here for size, rate and shape before any game hears it. */
import type { RawData, WebSocket } from 'ws';
import { z } from 'zod';
import { type Instant, SECOND } from '../base/time.ts';
import { LIMITS } from './limits.ts';
import type { LiveParts } from './parts.ts';
import { followOn, idOf, type Pass, readPass } from './passes.ts';
import { CLOSED_FOR_GOOD, type Obstacle, type PageMessage, type ServerMessage } from './protocol.ts';
import type { Rooms } from './rooms.ts';
import type { Visit } from './visit.ts';

const id = z.number().int();
const choices = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
const messages: z.ZodType<PageMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), ticket: z.string() }),
  z.object({ type: z.literal('command'), id, command: z.looseObject({ type: z.string() }) }),
  z.object({ type: z.literal('next'), id, choices }),
  z.object({ type: z.literal('input'), input: z.unknown() }),
  z.object({ type: z.literal('ping'), at: z.number() }),
]);

const TRY_AGAIN = 1013;
/** How long a closed socket may take to agree, before it is cut off. */
const CLOSING_MS = 2 * SECOND;

export class PageSocket {
  /** Null until it has shown a good ticket, and again once it is closing. */
  pass: Pass | null = null;
  onGone = () => {};
  readonly #parts: LiveParts;
  readonly #rooms: Rooms;
  readonly #wire: WebSocket;
  readonly #makeRoom: (pass: Pass) => boolean;
  readonly #messages: Allowance;
  readonly #requests: Allowance;
  #visit: Visit | null = null;
  /** Until word of a move has reached the page, whatever it says is meant for the game before. */
  #movingTo: string | null = null;
  #hasGreeted = false;
  #isClosing = false;
  /** Counted in sweeps, so that setting the machine's clock drops nobody. */
  #ageMs = 0;
  #silentMs = 0;
  #idleMs = 0;

  constructor(parts: LiveParts, rooms: Rooms, wire: WebSocket, makeRoom: (pass: Pass) => boolean) {
    this.#parts = parts;
    this.#rooms = rooms;
    this.#wire = wire;
    this.#makeRoom = makeRoom;
    this.#messages = new Allowance(LIMITS.messages);
    this.#requests = new Allowance(LIMITS.requests);
    wire.on('message', (data, isBinary) => this.#hear(isBinary ? undefined : parse(data)));
    // A proxy may send these, to keep the connection open.
    wire.on('ping', (data) => (this.#messages.take(this.#ageMs) ? wire.pong(data) : this.close('misbehaved')));
    wire.on('pong', (data) => {
      if (!this.#messages.take(this.#ageMs)) this.close('misbehaved');
      else if (String(data) === this.#movingTo) this.#movingTo = null;
    });
    // `ws` closes the socket itself, as it does for a message over the size limit.
    wire.on('error', () => this.#leave()).on('close', () => this.cutOff());
  }

  dropIfIdle(): void {
    this.#ageMs += SECOND;
    this.#silentMs += SECOND;
    this.#idleMs += SECOND;
    if (this.#isClosing) return void (this.#idleMs >= CLOSING_MS && this.cutOff());
    if (!this.pass && this.#idleMs >= LIMITS.helloMs) this.close();
    else if (this.#silentMs >= LIMITS.silentMs) this.close();
    else if (this.#idleMs >= LIMITS.idleMs) this.close('idle');
  }

  close(obstacle?: Obstacle): void {
    if (this.#isClosing) return;
    this.#leave();
    this.#wire.close(obstacle ? CLOSED_FOR_GOOD : TRY_AGAIN, obstacle);
  }

  cutOff(): void {
    this.#leave();
    this.#wire.terminate();
    this.onGone();
  }

  #leave(): void {
    if (this.#isClosing) return;
    this.#isClosing = true;
    this.#idleMs = 0;
    this.pass = null;
    this.#visit?.leave();
  }

  #hear(message: PageMessage | undefined): void {
    if (this.#isClosing) return;
    const isInTurn = this.#hasGreeted !== (message?.type === 'hello');
    const requests = message?.type === 'next' ? LIMITS.requestsInANext : Number(message?.type === 'command');
    const isAllowed = this.#messages.take(this.#ageMs) && this.#requests.take(this.#ageMs, requests);
    this.#silentMs = 0;
    if (!message || !isInTurn || !isAllowed) {
      this.close('misbehaved');
    } else if (message.type === 'ping') {
      this.#say({ type: 'pong', at: message.at, now: this.#parts.engine.parts.clock() });
    } else if (message.type === 'hello') {
      this.#hasGreeted = true;
      this.#try(this.#greet(message.ticket));
    } else if (this.pass && this.#movingTo === null) {
      this.#idleMs = 0;
      this.#visit?.receive(message);
    }
  }

  async #greet(ticket: string): Promise<void> {
    const { store, clock } = this.#parts.engine.parts;
    const ticketId = idOf('ticket', ticket);
    const pass = await readPass(store, ticketId, clock());
    if (!pass) return this.close('signedOut');
    if (this.#isClosing) return;
    if (!this.#makeRoom(pass)) return this.close('full');
    this.#enter(pass, ticketId);
  }

  async #move(pass: Pass, oldTicketId: string): Promise<void> {
    const { store, clock } = this.#parts.engine.parts;
    this.#visit?.leave();
    this.#visit = null;
    const ticket = await followOn(store, oldTicketId, pass.sessionId, clock());
    if (!ticket) return this.close('signedOut');
    this.#say({ type: 'moved', ticket });
    this.#movingTo = pass.sessionId;
    this.#wire.ping(pass.sessionId);
    this.#enter(pass, idOf('ticket', ticket));
  }

  #enter(pass: Pass, ticketId: string): void {
    if (this.#isClosing) return;
    this.pass = pass;
    // A room that it has left has no more say.
    const isHere = () => this.#visit === visit;
    const visit: Visit = this.#rooms.enter(pass.sessionId, {
      player: pass.player,
      locale: pass.locale,
      ticketId,
      send: (json) => {
        if (!isHere() || this.#isClosing) return;
        this.#idleMs = 0;
        this.#send(json);
      },
      moveTo: (sessionId) => isHere() && this.#try(this.#move({ ...pass, sessionId }, ticketId)),
      close: (obstacle) => isHere() && this.close(obstacle),
    });
    this.#visit = visit;
  }

  #say(message: ServerMessage): void {
    this.#send(JSON.stringify(message));
  }

  #send(json: string): void {
    if (this.#wire.bufferedAmount > LIMITS.unreadBytes) this.cutOff();
    else if (!this.#isClosing) this.#wire.send(json);
  }

  /** If the store is down, the page connects again later. */
  #try(work: Promise<void>): void {
    this.#parts.track(work.catch(() => this.close()));
  }
}

function parse(data: RawData): PageMessage | undefined {
  try {
    return messages.safeParse(JSON.parse(String(data))).data;
  } catch {
    return undefined;
  }
}

/** A token bucket. */
class Allowance {
  readonly #rate: { perSecond: number; burst: number };
  #left: number;
  #takenAt = Number.NEGATIVE_INFINITY;

  constructor(rate: { perSecond: number; burst: number }) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  take(now: Instant, count = 1): boolean {
    const { perSecond, burst } = this.#rate;
    this.#left = Math.min(burst, this.#left + (Math.max(0, now - this.#takenAt) / SECOND) * perSecond);
    this.#takenAt = now;
    if (this.#left < count) return false;
    this.#left -= count;
    return true;
  }
}
