/** Follows which servers have Parlour, so that the data of those that are gone can be removed. */
import { type APIInteraction, type Client, Events, GatewayIntentBits, ShardClientUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Day, dayOf } from '../base/time.ts';
import type { ChatParts } from '../chat/interaction.ts';
import { recordPresence, recordUseWithoutBot } from '../community/presence.ts';
import { locationOf } from './interaction.ts';

export class ServerPresence {
  readonly #client: Client;
  readonly #parts: Pick<ChatParts, 'store' | 'clock' | 'log'>;
  readonly #track: (work: Promise<unknown>) => void;
  readonly #notedOn = new LRUCache<string, Day>({ max: 10_000 });

  constructor(
    client: Client,
    parts: Pick<ChatParts, 'store' | 'clock' | 'log'>,
    track: (work: Promise<unknown>) => void,
  ) {
    this.#client = client;
    this.#parts = parts;
    this.#track = track;
  }

  /** Gives the function that stops following. */
  follow(): () => void {
    const { store, clock } = this.#parts;
    const onJoin = ({ id }: { id: string }) => this.#save(id, recordPresence(store, [id], null));
    const onLeave = ({ id }: { id: string }) => this.#save(id, recordPresence(store, [id], clock()));
    this.#client.on(Events.GuildCreate, onJoin).on(Events.GuildDelete, onLeave);
    return () => this.#client.off(Events.GuildCreate, onJoin).off(Events.GuildDelete, onLeave);
  }

  /** True unless this process would know if the bot user were in the server, and it isn't. */
  isMember(serverId: string): boolean {
    const { options, guilds, ws } = this.#client;
    if (guilds.cache.has(serverId)) return true;
    const shard = ShardClientUtil.shardIdForGuildId(serverId, options.shardCount ?? 1);
    return !options.intents.has(GatewayIntentBits.Guilds) || !ws.shards.has(shard) || !this.#client.isReady();
  }

  noteUse(interaction: APIInteraction): void {
    const { store, clock } = this.#parts;
    const { serverId } = locationOf(interaction);
    if (serverId === null || this.isMember(serverId) || this.#notedOn.get(serverId) === dayOf(clock())) return;
    this.#notedOn.set(serverId, dayOf(clock()));
    this.#save(serverId, recordUseWithoutBot(store, serverId, clock()));
  }

  #save(serverId: string, saving: Promise<void>): void {
    this.#track(
      saving.catch((err) => this.#parts.log.warn({ err, serverId }, 'A server’s coming or going was not saved')),
    );
  }
}
