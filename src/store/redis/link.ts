import { isIP } from 'node:net';
import KeyvRedis, { createClient, type RedisClientType } from '@keyv/redis';
import type { Backend } from '../backend.ts';
import { asStoreError, StoreError } from '../errors.ts';
import { keyvReader } from '../keyv.ts';

/** Short enough for an apology to reach Discord within its three seconds. */
const TIMEOUT_MS = 2000;
/** After two silent connections in a row, calls fail at once for this long, so that they don't each wait in turn. */
const REST_MS = 1000;

export interface Connection {
  client: RedisClientType;
  read: Backend['read'];
}

export interface Link {
  /** Host and port: the URL without its password. */
  address: string;
  use<R>(operation: (connection: Connection) => Promise<R>): Promise<R>;
  close(): Promise<void>;
}

/**
 * Connects on demand, and again after a loss. The client's own reconnection and offline queue are off, so a call
 * fails at once while Redis is down, the first call after it is back works, and nothing is ever sent late or twice.
 */
export function createLink(url: string): Link {
  const address = addressOf(url);
  const inFlight = new Set<Promise<unknown>>();
  let current: (Connection & { ready: Promise<unknown> }) | undefined;
  let silences = 0;
  let silentAt = 0;

  function connect() {
    const client: RedisClientType = createClient({
      url,
      disableOfflineQueue: true,
      socket: { ...tlsFor(url), reconnectStrategy: false, connectTimeout: TIMEOUT_MS },
    });
    // The adapter listens for the client's error events. Each error also reaches the call that it failed.
    const adapter = new KeyvRedis<string>(client, { throwOnErrors: true });
    return { client, read: keyvReader(adapter), ready: client.connect() };
  }

  async function attempt<R>(operation: (connection: Connection) => Promise<R>): Promise<R> {
    let timer: NodeJS.Timeout | undefined;
    try {
      if (silences >= 2 && performance.now() - silentAt < REST_MS) throw new Error('it has stopped answering');
      if (!current?.client.isOpen) current = connect();
      const connection = current;
      const result = await new Promise<R>((resolve, reject) => {
        let isSettled = false;
        const giveUp = () => {
          if (isSettled) return;
          reject(new Error(`no answer in ${TIMEOUT_MS} ms`));
          if (!connection.client.isOpen) return;
          // A silent connection may be dead without having closed.
          connection.client.destroy();
          silences++;
          silentAt = performance.now();
        };
        // Timers run before sockets are read: if it was this process that stalled, let the answer in first.
        timer = setTimeout(() => setImmediate(giveUp), TIMEOUT_MS);
        connection.ready
          .then(() => operation(connection))
          .then(resolve, reject)
          .then(() => {
            isSettled = true;
          });
      });
      silences = 0;
      return result;
    } catch (error) {
      throw asStoreError(error, (reason) => `Can't use Redis at ${address} (${reason}). ${adviceFor(reason)}`);
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    address,
    use(operation) {
      const result = attempt(operation);
      const forget = () => inFlight.delete(result);
      inFlight.add(result);
      result.then(forget, forget);
      return result;
    },
    async close() {
      await Promise.allSettled(inFlight);
      if (current?.client.isOpen) current.client.destroy();
    },
  };
}

/** Node.js leaves the server's name out of a handshake unless told, and a shared host picks its certificate by it. */
export function tlsFor(url: string): { tls: true; servername: string } | { tls?: false } {
  const { protocol, hostname } = new URL(url);
  const isNamed = !isIP(hostname) && !hostname.startsWith('[');
  return protocol === 'rediss:' && isNamed ? { tls: true, servername: hostname } : {};
}

function adviceFor(reason: string): string {
  if (/altnames/.test(reason)) return 'Its certificate is for another name: use that name in DATABASE_URL.';
  if (/certificate (has expired|is not yet valid)/.test(reason))
    return 'Renew its certificate, or check this machine’s clock.';
  if (/certificate/.test(reason))
    return 'Its certificate is not trusted. For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file, in the environment rather than .env.';
  if (/\bOOM\b/.test(reason)) return 'It is out of memory: raise its maxmemory.';
  if (/\bMISCONF\b/.test(reason)) return 'It can’t write its files: check that its disk has room.';
  return 'Check that it is running, and check DATABASE_URL: rediss:// is for TLS, and redis:// for none.';
}

function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // An unescaped / ? or # in a password would make part of it read as the host, and so end up in messages.
  if (parsed?.host && /^(\/\d*)?$/.test(parsed.pathname) && !`${parsed.search}${parsed.hash}`.includes('@')) {
    return parsed.host;
  }
  throw new StoreError('DATABASE_URL must look like redis://user:password@host:6379/0, with the password URL-encoded.');
}
