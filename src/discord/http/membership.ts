/** Finds out which servers have the bot user. With no gateway, Discord tells nobody when that changes. */
import { type APIInteraction, type REST, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { HOUR, type Instant, MINUTE } from '../../base/time.ts';
import { isRecordedPresent, recordPresence, recordUseWithoutBot, type Servers } from '../../community/presence.ts';
import type { Table } from '../../store/table.ts';
import { isDiscordError } from '../errors.ts';
import { locationOf } from '../interaction.ts';
import type { TransportParts } from '../transport.ts';

const PAGE = 200;
/** While a server is in use. So inviting the bot to one that had only its commands takes effect within this. */
const LOOK_AGAIN_MS = 5 * MINUTE;
/** Long enough for a quiet game to end. After it the bot may have been invited, so posting is worth a try. */
const ABSENCE_TRUSTED_MS = HOUR;
/** Every process asks each hour, and the first does it for all. */
const LIST_AGAIN_MS = 50 * MINUTE;

const listings: Table<Instant> = { name: 'server-listing', version: 1, expendable: true };
const page = z.array(z.object({ id: z.string().regex(/^\d{1,20}$/) }));

export class Membership {
  readonly #parts: TransportParts;
  readonly #rest: REST;
  readonly #known = new LRUCache<string, { isMember: boolean; at: Instant }>({ max: 20_000 });

  constructor(parts: TransportParts, rest: REST) {
    this.#parts = parts;
    this.#rest = rest;
  }

  isMember(serverId: string): boolean {
    const known = this.#known.get(serverId);
    return !known || known.isMember || !this.#isWithin(known.at, ABSENCE_TRUSTED_MS);
  }

  noteUse(interaction: APIInteraction): void {
    const { clock, log, track } = this.#parts;
    const { serverId } = locationOf(interaction);
    if (serverId === null || this.#isWithin(this.#known.get(serverId)?.at, LOOK_AGAIN_MS)) return;
    const at = clock();
    this.#known.set(serverId, { isMember: this.isMember(serverId), at });
    track(
      this.#lookUp(serverId).then(
        (isMember) => this.#known.set(serverId, { isMember, at }),
        (err) => log.warn({ err, serverId }, 'Could not find out whether a server has the bot'),
      ),
    );
  }

  /** Null if another process has just done it, or if any part of the list failed: a gap in it would read as removals. */
  async list(): Promise<Servers | null> {
    const { store, clock, log } = this.#parts;
    const isDue = await store.transact(async (tx) => {
      if (this.#isWithin(await tx.get(listings, 'last'), LIST_AGAIN_MS)) return false;
      tx.put(listings, 'last', clock());
      return true;
    });
    if (!isDue) return null;
    try {
      const joined = await this.#fetchAll();
      for (const [id, known] of this.#known) Object.assign(known, { isMember: joined.has(id), at: clock() });
      return { hears: () => true, joined: () => joined };
    } catch (err) {
      log.warn({ err }, 'The list of servers could not be read, so none is taken to have removed the bot');
      return null;
    }
  }

  /** Discord is asked only about a server that isn't known to have the bot. */
  async #lookUp(serverId: string): Promise<boolean> {
    const { store, clock } = this.#parts;
    if (await isRecordedPresent(store, serverId)) return true;
    const isMember = await this.#rest.get(Routes.guild(serverId)).then(Boolean, (error) => {
      if (!isDiscordError(error, 'unreachable')) throw error;
      return false;
    });
    await (isMember ? recordPresence(store, [serverId], null) : recordUseWithoutBot(store, serverId, clock()));
    return isMember;
  }

  /** Only an empty page ends the list, since a short one may have been cut short. */
  async #fetchAll(): Promise<Set<string>> {
    const joined = new Set<string>();
    for (let after = 0n; ; ) {
      this.#parts.stopping.throwIfAborted();
      const query = new URLSearchParams({ limit: String(PAGE), after: String(after) });
      const ids = page.parse(await this.#rest.get(Routes.userGuilds(), { query })).map(({ id }) => BigInt(id));
      if (ids.length === 0) return joined;
      if (ids.some((id) => id <= after)) throw new Error('A page repeated an earlier one');
      for (const id of ids) {
        joined.add(String(id));
        if (id > after) after = id;
      }
    }
  }

  #isWithin(at: Instant | undefined, ms: number): boolean {
    return at !== undefined && Math.abs(this.#parts.clock() - at) < ms;
  }
}
