import KeyvRedis, { createClient, type RedisClientType } from '@keyv/redis';
import type { Backend } from '../backend.ts';
import { asStoreError, StoreError } from '../errors.ts';
import { keyvReader } from '../keyv.ts';

/** Short enough for an apology to reach Discord within its three seconds. */
const TIMEOUT_MS = 2000;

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

  function connect() {
    const client: RedisClientType = createClient({
      url,
      disableOfflineQueue: true,
      socket: { reconnectStrategy: false, connectTimeout: TIMEOUT_MS },
    });
    // The adapter listens for the client's error events. Each error also reaches the call that it failed.
    const adapter = new KeyvRedis<string>(client, { throwOnErrors: true });
    return { client, read: keyvReader(adapter), ready: client.connect() };
  }

  async function attempt<R>(operation: (connection: Connection) => Promise<R>): Promise<R> {
    let timer: NodeJS.Timeout | undefined;
    try {
      if (!current?.client.isOpen) current = connect();
      const connection = current;
      return await new Promise<R>((resolve, reject) => {
        let isSettled = false;
        const giveUp = () => {
          if (isSettled) return;
          reject(new Error(`no answer in ${TIMEOUT_MS} ms`));
          // A silent connection may be dead without having closed.
          if (connection.client.isOpen) connection.client.destroy();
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
    } catch (error) {
      throw asStoreError(
        error,
        (reason) => `Can't use Redis at ${address} (${reason}). Check that it is running, and check DATABASE_URL.`,
      );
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

function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // An unescaped / ? or # in a password would make part of it read as the host, and so end up in messages.
  if (parsed?.host && /^(\/\d*)?$/.test(parsed.pathname) && !`${parsed.search}${parsed.hash}`.includes('@')) {
    return parsed.host;
  }
  throw new StoreError('DATABASE_URL must look like redis://user:password@host:6379/0, with the password URL-encoded.');
}
