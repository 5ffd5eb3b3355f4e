/** The pages' sockets. Whatever a socket says is checked here for size, rate and shape before any game hears it. */
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { type Instant, SECOND } from '../base/time.ts';
import { LIMITS } from './limits.ts';
import type { LiveParts } from './parts.ts';
import { check, issue, type Pass } from './passes.ts';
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

export class Sockets {
  readonly #parts: LiveParts;
  readonly #rooms: Rooms;
  readonly #server = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    clientTracking: false,
    autoPong: false,
  });
  /** Oldest first. */
  readonly #all = new Set<PageSocket>();
  readonly #stopSweeping: () => void;

  constructor(parts: LiveParts, rooms: Rooms) {
    this.#parts = parts;
    this.#rooms = rooms;
    this.#stopSweeping = parts.every(SECOND, () => {
      for (const socket of this.#all) socket.dropIfIdle();
    });
  }

  /** The caller has checked the request's origin. */
  accept(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, connection, head, (wire) => {
      const socket: PageSocket = new PageSocket(this.#parts, this.#rooms, wire, ({ player }) => {
        const own = [...this.#all].filter((other) => other.pass?.player.id === player.id);
        if (own.length >= LIMITS.socketsToAPlayer) own[0]?.close('replaced');
        return this.#all.size <= LIMITS.sockets;
      });
      const strangers = [...this.#all].filter(({ pass }) => !pass);
      if (strangers.length >= LIMITS.strangers) strangers[0]?.cutOff();
      this.#all.add(socket);
      socket.onGone = () => this.#all.delete(socket);
    });
  }

  close(): void {
    this.#stopSweeping();
    for (const socket of this.#all) socket.cutOff();
  }
}

class PageSocket {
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
  #hasGreeted = false;
  #isClosing = false;
  /** Counted in sweeps, so that setting the machine's clock drops nobody. */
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
    // A browser sends neither of these unasked.
    wire.on('ping', () => this.close('misbehaved')).on('pong', () => this.close('misbehaved'));
    // `ws` closes the socket itself, as it does for a message over the size limit.
    wire.on('error', () => this.#leave()).on('close', () => this.cutOff());
  }

  dropIfIdle(): void {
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
    const now = this.#parts.engine.parts.clock();
    const isInTurn = this.#hasGreeted !== (message?.type === 'hello');
    const isRequest = message?.type === 'command' || message?.type === 'next';
    const isAllowed = this.#messages.take(now) && (!isRequest || this.#requests.take(now));
    this.#silentMs = 0;
    if (!message || !isInTurn || !isAllowed) {
      this.close('misbehaved');
    } else if (message.type === 'ping') {
      this.#say({ type: 'pong', at: message.at, now });
    } else if (message.type === 'hello') {
      this.#hasGreeted = true;
      this.#try(this.#greet(message.ticket));
    } else if (this.pass) {
      this.#idleMs = 0;
      this.#visit?.receive(message);
    }
  }

  async #greet(ticket: string): Promise<void> {
    const { store, clock } = this.#parts.engine.parts;
    const pass = await check(store, 'ticket', ticket, clock());
    if (!pass) return this.close('signedOut');
    if (!this.#makeRoom(pass)) return this.close('full');
    this.#enter(pass);
  }

  async #move(pass: Pass): Promise<void> {
    const { store, clock } = this.#parts.engine.parts;
    this.#visit?.leave();
    this.#visit = null;
    this.#say({ type: 'moved', ticket: await issue(store, 'ticket', pass, clock()) });
    this.#enter(pass);
  }

  #enter(pass: Pass): void {
    if (this.#isClosing) return;
    this.pass = pass;
    // A room that it has left has no more say.
    const isHere = () => this.#visit === visit;
    const visit: Visit = this.#rooms.enter(pass.sessionId, {
      player: pass.player,
      locale: pass.locale,
      send: (json) => {
        this.#idleMs = this.#isClosing ? this.#idleMs : 0;
        if (isHere()) this.#send(json);
      },
      moveTo: (sessionId) => isHere() && this.#try(this.#move({ ...pass, sessionId })),
      close: (obstacle) => queueMicrotask(() => isHere() && this.close(obstacle)),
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
export class Allowance {
  readonly #rate: { perSecond: number; burst: number };
  #left: number;
  #takenAt = Number.NEGATIVE_INFINITY;

  constructor(rate: { perSecond: number; burst: number }) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  take(now: Instant): boolean {
    const { perSecond, burst } = this.#rate;
    this.#left = Math.min(burst, this.#left + (Math.max(0, now - this.#takenAt) / SECOND) * perSecond);
    this.#takenAt = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
