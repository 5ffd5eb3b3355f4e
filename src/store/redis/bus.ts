import { createClient } from '@keyv/redis';
import type { Bus } from '../bus.ts';
import { createLink } from './link.ts';

/** A connection that listens can do nothing else, so there are two. The listening one subscribes again after a loss. */
export function openRedisBus(url: string): Bus {
  const link = createLink(url);
  const listener = createClient({ url }).on('error', () => {});
  // Redis's channels are shared by all its databases.
  const prefix = `parlour${new URL(url).pathname.replace(/^\/?0?$/, '')}/`;
  return {
    publish: async (channel, message) =>
      (await link.use(({ client }) => client.publish(prefix + channel, message))) > 0,
    async subscribe(channel, hear) {
      if (!listener.isOpen) await listener.connect();
      await listener.subscribe(prefix + channel, hear);
    },
    async close() {
      if (listener.isOpen) listener.destroy();
      await link.close();
    },
  };
}
