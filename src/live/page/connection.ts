/** The page's socket. It connects again whenever it drops, until the server gives a reason not to. */
import type { Choices } from '../../sdk/game.ts';
import type { Line, Sight } from '../../sdk/page.ts';
import { ENGLISH } from '../../text/catalogue.ts';
import {
  CLOSED_FOR_GOOD,
  type Obstacle,
  type PageMessage,
  Paths,
  PING_EVERY_MS,
  type ServerMessage,
} from '../protocol.ts';
import type { Pass } from './sign-in.ts';
import { text } from './text.ts';

export interface Status {
  sight: Sight | null;
  isConnected: boolean;
  obstacle: Obstacle | null;
}

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
/** A phone that loses its signal is told nothing, so silence has to count as a drop. */
const SILENCE_MS = 2.5 * PING_EVERY_MS;
const TRIPS_KEPT = 5;

export class Connection implements Line<{ type: string }> {
  readonly #pass: Pass;
  readonly #onChange: (status: Status) => void;
  readonly #requests = new Map<number, (refusal: string | null) => void>();
  readonly #frameListeners = new Set<(frame: unknown) => void>();
  #status: Status = { sight: null, isConnected: false, obstacle: null };
  #socket: WebSocket | null = null;
  #frame: unknown;
  #lastRequest = 0;
  #retryMs = FIRST_RETRY_MS;
  #trips: number[] = [];
  #clockOffset = 0;
  /** When the oldest ping that nothing has followed was sent. */
  #askedAt: number | null = null;

  constructor(pass: Pass, onChange: (status: Status) => void) {
    this.#pass = pass;
    this.#onChange = onChange;
    setInterval(() => this.#ping(), PING_EVERY_MS);
    // Another link opened in this tab differs only in its fragment, which by itself loads nothing.
    addEventListener('hashchange', () => location.reload());
  }

  connect(): void {
    const address = new URL(Paths.socket, location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#askedAt = performance.now();
    this.#change({ obstacle: null });
    socket.onopen = () => {
      this.#say({ type: 'hello', ticket: this.#pass.ticket });
      this.#ping();
    };
    socket.onmessage = ({ data }) => socket === this.#socket && this.#hear(JSON.parse(data));
    socket.onclose = ({ code, reason }) =>
      socket === this.#socket && this.#drop(code === CLOSED_FOR_GOOD ? (reason as Obstacle) : null);
  }

  send(command: { type: string }): Promise<string | null> {
    return this.#request((id) => ({ type: 'command', id, command }));
  }

  next(choices: Choices = {}): Promise<string | null> {
    return this.#request((id) => ({ type: 'next', id, choices }));
  }

  input(input: unknown): void {
    if (this.#status.isConnected) this.#say({ type: 'input', input });
  }

  onFrame(listener: (frame: unknown) => void): () => void {
    this.#frameListeners.add(listener);
    if (this.#frame !== undefined) listener(this.#frame);
    return () => this.#frameListeners.delete(listener);
  }

  /** The median of the last few, so that one slow reply moves nothing. */
  roundTripMs(): number {
    return this.#trips.toSorted((a, b) => a - b)[Math.floor(this.#trips.length / 2)] ?? 0;
  }

  now(): number {
    return Date.now() + this.#clockOffset;
  }

  #hear(message: ServerMessage): void {
    this.#askedAt = null;
    switch (message.type) {
      case 'sight':
        this.#retryMs = FIRST_RETRY_MS;
        this.#change({ sight: message.sight, isConnected: true });
        break;
      case 'frame':
        this.#frame = message.frame;
        for (const listener of this.#frameListeners) listener(message.frame);
        break;
      case 'done':
        this.#requests.get(message.id)?.(message.refusal);
        this.#requests.delete(message.id);
        break;
      case 'moved':
        this.#frame = undefined;
        this.#frameListeners.clear();
        this.#pass.ticket = message.ticket;
        this.#pass.replace(message.ticket);
        this.#settleRequests(null);
        break;
      case 'pong': {
        const trip = performance.now() - message.at;
        this.#trips = [...this.#trips, trip].slice(-TRIPS_KEPT);
        this.#clockOffset = message.now + trip / 2 - Date.now();
      }
    }
  }

  #ping(): void {
    if (!this.#socket) return;
    const at = performance.now();
    this.#askedAt ??= at;
    if (at - this.#askedAt > SILENCE_MS) this.#drop(null);
    else this.#say({ type: 'ping', at });
  }

  #drop(obstacle: Obstacle | null): void {
    this.#socket?.close();
    this.#socket = null;
    this.#settleRequests(this.#notSent());
    this.#change({ isConnected: false, obstacle });
    if (obstacle) return;
    setTimeout(() => this.connect(), this.#retryMs);
    this.#retryMs = Math.min(LAST_RETRY_MS, 2 * this.#retryMs);
  }

  #request(message: (id: number) => PageMessage): Promise<string | null> {
    if (!this.#status.isConnected) return Promise.resolve(this.#notSent());
    const id = ++this.#lastRequest;
    this.#say(message(id));
    return new Promise((resolve) => this.#requests.set(id, resolve));
  }

  #settleRequests(refusal: string | null): void {
    for (const resolve of this.#requests.values()) resolve(refusal);
    this.#requests.clear();
  }

  #notSent(): string {
    return text.in(this.#status.sight?.locale ?? ENGLISH)('notSent');
  }

  #say(message: PageMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #change(change: Partial<Status>): void {
    this.#status = { ...this.#status, ...change };
    this.#onChange(this.#status);
  }
}
