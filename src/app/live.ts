/** Joins live play to the bot. It is loaded only by a host who has switched it on. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { SECOND } from '../base/time.ts';
import { LIMITS } from '../live/limits.ts';
import { type Live, refuseUpgrade } from '../live/live.ts';
import { refuseRequest } from '../live/site.ts';

/** The public port. It serves live play and nothing else. */
export async function listenInPublic(live: Live, host: string, port: number): Promise<Server> {
  const timeouts = { headersTimeout: 5 * SECOND, requestTimeout: 10 * SECOND, connectionsCheckingInterval: SECOND };
  const server = createServer(
    timeouts,
    (request, response) => live.serve(request, response) || refuseRequest(response, 404),
  );
  server.maxConnections = 2 * LIMITS.sockets;
  // For a client that stops reading. `ws` lifts it from a socket, which has limits of its own.
  server.timeout = 30 * SECOND;
  server.on(
    'upgrade',
    (request, connection, head) => live.upgrade(request, connection, head) || refuseUpgrade(connection),
  );
  await once(server.listen(port, host), 'listening');
  return server;
}
