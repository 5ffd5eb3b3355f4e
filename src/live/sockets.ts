/** All the pages' sockets, and how many there may be. */
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { SECOND } from '../base/time.ts';
import { LIMITS } from './limits.ts';
import { PageSocket } from './page-socket.ts';
import type { LiveParts } from './parts.ts';
import type { Rooms } from './rooms.ts';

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
        const signedIn = [...this.#all].filter(({ pass }) => pass);
        const own = signedIn.filter(({ pass }) => pass?.player.id === player.id);
        if (own.length >= LIMITS.socketsToAPlayer) own[0]?.close('replaced');
        return signedIn.length < LIMITS.sockets;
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
