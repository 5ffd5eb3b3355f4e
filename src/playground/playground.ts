import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { SetupError } from '../base/host.ts';
import { SECOND } from '../base/time.ts';
import type { Live } from '../live/live.ts';
import { StandIn } from '../testing/discord/stand-in.ts';
import { addCast, type Cast } from './cast.ts';
import { PlaygroundClock } from './clock.ts';
import type { Update } from './protocol.ts';
import { keepChat } from './saved-chat.ts';
import { seat } from './seat.ts';
import { type ExtraHandler, isLoopback, isOwnRequest, loadPage, siteHandler } from './site.ts';

/** Room for the largest file a player may send, in base64, with some to spare. */
const MAX_FRAME_BYTES = 32 * 2 ** 20;

const LIVE_PATH = '/live/';

type LivePlay = Pick<Live, 'serve' | 'upgrade'>;

export interface Playground {
  /** Where the page is. */
  url: string;
  /** What the bot logs in with. */
  apiUrl: string;
  token: string;
  clientSecret: string;
  /** For the page to move it, give the bot its `now` and set its `timetable`. */
  clock: PlaygroundClock;
  /** Adds routes beside the page's own, behind the same Host and Origin checks. */
  alsoServe(handler: ExtraHandler): void;
  /** Where live play is to be, on the playground's own origin. */
  liveUrl: string;
  serveLive(live: LivePlay): void;
  close(): Promise<void>;
}

interface PlaygroundOptions {
  host: string;
  port: number;
  /** Where the chat is kept between runs. Without it, each run starts empty. */
  chatFile?: string;
  /** Where the time skipped is kept between runs. */
  clockFile?: string;
  warn?(line: string): void;
  /** A stand-in to show in place of a new one. It stays the caller's to close. */
  stage?: { discord: StandIn; cast: Cast };
}

/** Starts a stand-in for Discord and the chat page that plays its users. The caller brings the bot. */
export async function startPlayground({
  host,
  port,
  chatFile,
  clockFile,
  warn = console.warn,
  stage,
}: PlaygroundOptions): Promise<Playground> {
  if (!isLoopback(host)) {
    throw new SetupError(
      `HOST is ${host}, but the playground has no sign-in and listens only on loopback: unset HOST or use 127.0.0.1.`,
    );
  }
  const page = await loadPage();
  const server = createServer().listen(port, host.replace(/[[\]]/g, ''));
  await once(server, 'listening');
  const bound = server.address() as AddressInfo;
  const url = `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  const clock: PlaygroundClock = await PlaygroundClock.open(clockFile, warn, () => {
    const update: Update = { kind: 'clock', skippedMs: clock.skippedMs };
    for (const socket of sockets.clients) socket.send(JSON.stringify(update));
  });
  // A little over Discord's three seconds, after which no answer can come.
  const discord = stage?.discord ?? (await StandIn.start({ clock: clock.now, patienceMs: 3.5 * SECOND }));
  discord.setMaxListeners(0); // One for each open tab.
  const cast = stage?.cast ?? addCast(discord);
  // The bot may edit a restored DM before its player has opened a tab.
  for (const player of cast.players) discord.dmChannel(player);
  const saveChat = chatFile === undefined ? undefined : await keepChat(discord, chatFile, warn);
  const extras: ExtraHandler[] = [];
  let live: LivePlay | undefined;
  const liveFor = (request: IncomingMessage) => {
    if (!request.url?.startsWith(LIVE_PATH) || !isOwnRequest(request)) return undefined;
    // Live play knows the playground by one address, and a browser may know it by another, such as localhost.
    if (request.headers.origin) request.headers.origin = new URL(url).origin;
    return live;
  };
  const site = siteHandler(page, discord, extras);
  server.on('request', (request, response) => liveFor(request)?.serve(request, response) || site(request, response));
  server.on('upgrade', (request, connection, head) => {
    if (liveFor(request)?.upgrade(request, connection, head)) return;
    if (!request.headers.origin || !isOwnRequest(request)) {
      connection.on('error', () => connection.destroy()).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
      return;
    }
    const wanted = new URLSearchParams(request.url?.split('?')[1]).get('player');
    const player = cast.players.find(({ name }) => name === wanted) ?? cast.players[0];
    sockets.handleUpgrade(request, connection, head, (socket) => seat(socket, discord, cast, player, clock));
  });

  return {
    url,
    liveUrl: url + LIVE_PATH,
    serveLive(given) {
      live = given;
    },
    apiUrl: discord.apiUrl,
    token: discord.token,
    clientSecret: discord.activities.clientSecret,
    clock,
    alsoServe: (handler) => void extras.push(handler),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await Promise.all([closed, saveChat?.(), stage ? undefined : discord.close()]);
    },
  };
}
