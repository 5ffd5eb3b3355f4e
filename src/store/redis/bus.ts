import { createClient } from '@keyv/redis';
import type { Bus } from '../bus.ts';
import { createLink, tlsFor } from './link.ts';

/** A connection that listens can do nothing else, so there are two. The listening one subscribes again after a loss. */
export function openRedisBus(url: string): Bus {
  const link = createLink(url);
  const listener = createClient({ url, socket: tlsFor(url) }).on('error', () => {});
  // Redis's channels are shared by all its databases.
  const prefix = `parlour${new URL(url).pathname.replace(/^\/?0?$/, '')}/`;
  return {
    publish: async (channel, message) =>
      (await link.use(({ client }) => client.publish(prefix + channel, message))) > 0,
    async subscribe(channel, hear) {
      // The listener would retry a refusal for ever, and in silence.
      if (!listener.isOpen) await link.use(({ client }) => client.ping());
      if (!listener.isOpen) await listener.connect();
      await listener.subscribe(prefix + channel, hear);
    },
    async close() {
      if (listener.isOpen) listener.destroy();
      await link.close();
    },
  };
}
