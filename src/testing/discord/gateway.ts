import { randomUUID } from 'node:crypto';
import type { Server as HttpServer } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import type { Line } from './manners.ts';
import type { Server } from './model.ts';
import { serverJson, userJson } from './payloads.ts';
import { shardOf } from './snowflakes.ts';
import type { World } from './world.ts';

const OP = { heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 } as const;
const CLOSE = {
  undecodable: 4002,
  wrongToken: 4004,
  identifiedTwice: 4005,
  badShard: 4010,
  badVersion: 4012,
  intents: 4014,
} as const;
const SESSION_ENDING_CODES = [1000, 1001, 4004, 4007, 4009];
const GUILDS_INTENT = 1;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const REPLAYABLE_EVENTS = 1000;
const RESUMABLE_SESSIONS = 16;

const frame = z.object({ op: z.int(), d: z.unknown().optional() });
const identify = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  id: string;
  shard: [id: number, count: number];
  intents: number;
  socket: WebSocket | null;
  sequence: number;
  /** A ring of the latest frames, indexed by sequence number. */
  sent: string[];
  /** Settles when the last delayed frame has arrived. */
  arriving?: Promise<void>;
}

const covers = ({ shard: [id, count] }: Session, serverId: string | null) => shardOf(serverId, count) === id;

export class Gateway {
  identifies = 0;
  readonly url: string;
  readonly #sessions = new Map<string, Session>();
  readonly #sockets: WebSocketServer;
  readonly #world: World;
  readonly #token: string;
  readonly #line: Line;
  readonly #onReady: (shardId: number) => void;

  constructor(
    server: HttpServer,
    url: string,
    world: World,
    token: string,
    line: Line,
    onReady: (shardId: number) => void,
  ) {
    this.url = url;
    this.#world = world;
    this.#token = token;
    this.#line = line;
    this.#onReady = onReady;
    this.#sockets = new WebSocketServer({ server, maxPayload: 4096 });
    this.#sockets.on('connection', (socket, request) => this.#greet(socket, request.url ?? ''));
  }

  get connections(): number {
    return [...this.#sessions.values()].filter(({ socket }) => socket).length;
  }

  /** Sends an event to every session on the server's shard, and says how many that was. */
  dispatch(serverId: string | null, event: string, data: object): number {
    const json = JSON.stringify(data);
    let heard = 0;
    for (const session of this.#sessions.values()) {
      if (!covers(session, serverId) || (event !== 'INTERACTION_CREATE' && !(session.intents & GUILDS_INTENT)))
        continue;
      this.#send(session, event, json);
      if (session.socket) heard++;
    }
    return heard;
  }

  announce(server: Server): void {
    this.dispatch(server.id, 'GUILD_CREATE', this.#serverJson(server));
  }

  /** 1006 cuts the connections without a close frame, as a network failure does. */
  drop(closeCode: number): void {
    for (const socket of this.#sockets.clients) {
      this.#detach(socket, closeCode);
      if (closeCode === 1006) socket.terminate();
      else socket.close(closeCode);
    }
  }

  #greet(socket: WebSocket, url: string): void {
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => this.#detach(socket, code));
    socket.on('message', (data) => {
      try {
        this.#receive(socket, frame.parse(JSON.parse(String(data))));
      } catch {
        socket.close(CLOSE.undecodable);
      }
    });
    if (/[?&]v=10(&|$)/.test(url)) socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
    else socket.close(CLOSE.badVersion);
  }

  #receive(socket: WebSocket, { op, d }: z.output<typeof frame>): void {
    if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
    else if (op === OP.identify) this.#identify(socket, identify.parse(d));
    else if (op === OP.resume) this.#resume(socket, resume.parse(d));
  }

  #identify(socket: WebSocket, { token, intents, shard }: z.output<typeof identify>): void {
    this.identifies++;
    if (token !== this.#token) socket.close(CLOSE.wrongToken);
    else if (this.#sessionOn(socket)) socket.close(CLOSE.identifiedTwice);
    else if (shard[0] < 0 || shard[0] >= shard[1]) socket.close(CLOSE.badShard);
    else if (intents & PRIVILEGED_INTENTS) socket.close(CLOSE.intents);
    else this.#begin({ id: randomUUID(), shard, intents, socket, sequence: 0, sent: [] });
  }

  #begin(session: Session): void {
    const { bot, servers } = this.#world;
    const joined = [...servers.values()].filter(({ id, botInstalled }) => botInstalled && covers(session, id));
    this.#sessions.set(session.id, session);
    const ready = {
      v: 10,
      user: userJson(bot),
      application: { id: bot.id, flags: 0 },
      guilds: joined.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: session.shard,
    };
    this.#send(session, 'READY', JSON.stringify(ready));
    if (session.intents & GUILDS_INTENT) {
      for (const server of joined) this.#send(session, 'GUILD_CREATE', JSON.stringify(this.#serverJson(server)));
    }
    this.#onReady(session.shard[0]);
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.output<typeof resume>): void {
    const session = this.#sessions.get(session_id);
    if (token !== this.#token) socket.close(CLOSE.wrongToken);
    else if (!session || seq > session.sequence || session.sequence - seq > REPLAYABLE_EVENTS) {
      this.#sessions.delete(session_id);
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    } else {
      session.socket = socket;
      for (let missed = seq + 1; missed <= session.sequence; missed++) {
        socket.send(session.sent[missed % REPLAYABLE_EVENTS] ?? '');
      }
      this.#send(session, 'RESUMED', '{}');
      this.#onReady(session.shard[0]);
    }
  }

  #send(session: Session, event: string, json: string): void {
    const text = `{"op":0,"t":"${event}","s":${++session.sequence},"d":${json}}`;
    session.sent[session.sequence % REPLAYABLE_EVENTS] = text;
    const { socket, arriving } = session;
    const crossing = this.#line.cross();
    if (!crossing && !arriving) {
      socket?.send(text);
      return;
    }
    const arrival = Promise.all([crossing, arriving]).then(() => {
      if (session.arriving === arrival) session.arriving = undefined;
      if (session.socket === socket) socket?.send(text);
    });
    session.arriving = arrival;
  }

  #detach(socket: WebSocket, closeCode: number): void {
    const session = this.#sessionOn(socket);
    if (!session) return;
    session.socket = null;
    if (SESSION_ENDING_CODES.includes(closeCode)) this.#sessions.delete(session.id);
    const waiting = [...this.#sessions.values()].filter((other) => !other.socket);
    for (const { id } of waiting.slice(0, -RESUMABLE_SESSIONS)) this.#sessions.delete(id);
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions.values()].find((session) => session.socket === socket);
  }

  #serverJson(server: Server): object {
    return serverJson(server, this.#world.channelsOf(server), this.#world.bot);
  }
}
