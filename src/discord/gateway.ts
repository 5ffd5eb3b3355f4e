/** Hears interactions through a discord.js client: one that it logs in itself, or a host's. */
import { type APIInteraction, type Client, Events, GatewayDispatchEvents } from 'discord.js';
import { SetupError } from '../base/host.ts';
import type { Servers } from '../community/presence.ts';
import { type Login, logIn, type Shards, withBackOff } from './login.ts';
import { ServerPresence } from './presence.ts';
import type { Link, Transport, TransportParts } from './transport.ts';
import { Uptime } from './uptime.ts';

export class Gateway implements Transport {
  readonly name = 'gateway';
  readonly isScattered = false;
  readonly uptime: Uptime;
  readonly #parts: TransportParts;
  /** Each undoes one thing that connecting did. */
  readonly #disconnectors: (() => unknown)[] = [];
  #client: Client | undefined;
  #presence: ServerPresence | undefined;

  constructor(parts: TransportParts) {
    this.#parts = parts;
    this.uptime = new Uptime(parts.clock);
  }

  async open(link: Link, login: Login): Promise<{ lost: Promise<never> }> {
    const { log, wait, stopping } = this.#parts;
    const listen = (client: Client, shards: Shards) => {
      this.#disconnectors.push(() => client.destroy());
      this.#listen(link, client, shards);
      client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway connection failed'));
      client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
    };
    const client = await withBackOff(() => logIn(link.rest, login, listen, wait, log), this.#parts);
    const lost = new Promise<never>((_, reject) =>
      client.once(Events.ShardDisconnect, ({ code }) => {
        const advice = `Discord closed the connection for good (code ${code}). Check DISCORD_TOKEN and the shard settings.`;
        if (!stopping.aborted) reject(new SetupError(advice));
      }),
    );
    lost.catch(() => {});
    return { lost };
  }

  /** In place of `open`, for a client that stays the host's to destroy. A second call does nothing. */
  attach(link: Link, client: Client<true>): void {
    if (this.#disconnectors.length > 0) return;
    const ids = [...client.ws.shards.keys()];
    this.#listen(link, client, { ids, count: client.options.shardCount ?? ids.length });
  }

  isMember(serverId: string): boolean {
    return this.#presence?.isMember(serverId) ?? true;
  }

  async servers(): Promise<Servers> {
    return { hears: (id) => this.uptime.hearsServer(id), joined: () => new Set(this.#client?.guilds.cache.keys()) };
  }

  async close(): Promise<void> {
    await Promise.all(this.#disconnectors.splice(0).map((disconnect) => disconnect()));
  }

  #listen(link: Link, client: Client, shards: Shards): void {
    const presence = new ServerPresence(client, this.#parts, this.#parts.track);
    this.#client = client;
    this.#presence = presence;
    const onInteraction = (interaction: APIInteraction) => {
      if (link.hear(interaction)) presence.noteUse(interaction);
    };
    client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
    this.#disconnectors.push(
      () => client.ws.off(GatewayDispatchEvents.InteractionCreate, onInteraction),
      presence.follow(),
      this.uptime.follow(client, shards.ids, shards.count),
    );
  }
}
