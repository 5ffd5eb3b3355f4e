/**
 * Live play: a second front end over the engine, in a browser. A player gets a link in chat, the page trades it for a
 * ticket (`passes.ts`, `site.ts`), and its socket (`sockets.ts`) takes it to the game's room (`rooms.ts`, `room.ts`).
 */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { z } from 'zod';
import { MINUTE } from '../base/time.ts';
import type { Bus } from '../store/bus.ts';
import { Activity, type ActivityHost } from './activity.ts';
import { type Every, type LiveParts, steadily } from './parts.ts';
import { issue, LINK_LIFE_MS, type Pass, useLink } from './passes.ts';
import { Paths, type SignedIn } from './protocol.ts';
import { Rooms } from './rooms.ts';
import {
  loadPageFiles,
  type PageFiles,
  refuseRequest,
  refuseUpgrade,
  type SignIn,
  serveFile,
  serveSignIn,
} from './site.ts';
import { Sockets } from './sockets.ts';

export interface LiveOptions {
  /** Where players reach the page. */
  url: string;
  /** It stays the caller's to close. */
  bus: Bus;
  /** In place of real timers. */
  every?: Every;
}

const linkRequest = z.object({ link: z.string() });

export class Live {
  readonly linkMinutes = LINK_LIFE_MS / MINUTE;
  /** Null unless the page is also offered inside Discord. */
  activity: Activity | null = null;
  readonly #parts: LiveParts;
  readonly #url: URL;
  readonly #rooms: Rooms;
  readonly #sockets: Sockets;
  readonly #origins = new Set<string | undefined>();
  readonly #signIns = new Map<string, SignIn>();
  #files: PageFiles | undefined;

  constructor(given: Omit<LiveParts, 'every'>, { url, bus, every = steadily }: LiveOptions) {
    const parts = { ...given, every };
    this.#parts = parts;
    this.#url = new URL(url.replace(/\/*$/, '/'));
    this.#rooms = new Rooms(parts, bus);
    this.#sockets = new Sockets(parts, this.#rooms);
    this.#addWayIn(this.#url.origin, Paths.link, (body) => this.#useLink(body));
  }

  async open(): Promise<void> {
    await this.#rooms.listen();
    this.#files = await loadPageFiles();
  }

  /** Lets a page at this origin in, and signs in whoever posts to `path`. */
  #addWayIn(origin: string, path: string, signIn: SignIn): void {
    this.#origins.add(origin);
    this.#signIns.set(path, signIn);
  }

  offerActivity(host: ActivityHost): void {
    const activity = new Activity(this.#parts.engine, host);
    this.activity = activity;
    this.#addWayIn(`https://${host.applicationId}.discordsays.com`, Paths.activity, (body) => activity.signIn(body));
  }

  async linkFor(pass: Pass): Promise<string> {
    const { store, clock } = this.#parts.engine.parts;
    return `${this.#url.href}#${await issue(store, 'link', pass, clock())}`;
  }

  /** Says whether it took the request. */
  serve(request: IncomingMessage, response: ServerResponse): boolean {
    const path = this.#pathOf(request);
    if (this.activity && request.method === 'GET' && path === Paths.activity) {
      const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
      response.writeHead(200, headers).end(JSON.stringify({ applicationId: this.activity.applicationId }));
      return true;
    }
    const signIn = request.method === 'POST' && this.#signIns.get(path);
    if (!signIn) return !!this.#files && serveFile(this.#files, path, request, response);
    const { log } = this.#parts.engine.parts;
    if (!this.#origins.has(request.headers.origin)) refuseRequest(response, 403);
    else
      this.#parts.track(
        serveSignIn(signIn, request, response).catch((err) => log.warn({ err }, 'A page could not sign in')),
      );
    return true;
  }

  /** Says whether it took the connection. */
  upgrade(request: IncomingMessage, connection: Duplex, head: Buffer): boolean {
    if (!this.#files || this.#pathOf(request) !== Paths.socket) return false;
    if (this.#origins.has(request.headers.origin)) this.#sockets.accept(request, connection, head);
    else refuseUpgrade(connection);
    return true;
  }

  /** Saves every running game. The pages connect again by themselves, to whichever process is there. */
  async close(): Promise<void> {
    this.#files = undefined;
    await this.#rooms.close();
    this.#sockets.close();
  }

  async #useLink(body: unknown): Promise<SignedIn> {
    const { store, clock } = this.#parts.engine.parts;
    const link = linkRequest.safeParse(body).data?.link;
    const ticket = link && (await useLink(store, link, clock()));
    return ticket ? { ticket } : { obstacle: 'linkUsed' };
  }

  /** A proxy may or may not take the address's own path off a request. */
  #pathOf({ url = '' }: IncomingMessage): string {
    const [path = ''] = url.split('?');
    return path.slice(path.startsWith(this.#url.pathname) ? this.#url.pathname.length : 1);
  }
}
