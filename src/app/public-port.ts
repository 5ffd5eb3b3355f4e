/** The port that faces the internet. It serves live play and Discord's interactions, and nothing else. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { SECOND } from '../base/time.ts';
import { LIMITS } from '../live/limits.ts';
import { refuseRequest, refuseUpgrade } from '../live/site.ts';

/** Each method says whether it took what it was offered. */
interface Site {
  serve(request: IncomingMessage, response: ServerResponse): boolean;
  upgrade?(request: IncomingMessage, connection: Duplex, head: Buffer): boolean;
}

const TIMEOUTS = {
  headersTimeout: 5 * SECOND,
  requestTimeout: 10 * SECOND,
  connectionsCheckingInterval: SECOND,
  // Longer than proxies keep a connection idle, so that one is never closed just as a press is sent down it.
  keepAliveTimeout: 125 * SECOND,
};

export async function listenInPublic(served: Site | Site[], host: string, port: number): Promise<Server> {
  const sites = [served].flat();
  const server = createServer(
    TIMEOUTS,
    (request, response) => sites.some((site) => site.serve(request, response)) || refuseRequest(response, 404),
  );
  server.maxConnections = 2 * LIMITS.sockets;
  // For a client that stops reading. `ws` lifts it from a socket, which has limits of its own.
  server.timeout = 30 * SECOND;
  server.on(
    'upgrade',
    (request, connection, head) =>
      sites.some((site) => site.upgrade?.(request, connection, head)) || refuseUpgrade(connection),
  );
  await once(server.listen(port, host), 'listening');
  return server;
}
