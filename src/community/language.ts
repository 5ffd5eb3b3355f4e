/** Which language a server, and a player, is spoken to in. */
import { LRUCache } from 'lru-cache';
import type { PlayerId } from '../base/player.ts';
import { SECOND } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Reader, Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { ENGLISH, type Locale } from '../text/catalogue.ts';
import type { Language } from '../text/languages.ts';
import { readSettings, type ServerSettings } from './settings.ts';

const choices: Table<{ player: PlayerId; language: Language }> = {
  name: 'language',
  version: 1,
  expendable: true,
  indexes: ({ player }) => ownedBy({ players: [player] }),
};

export function localeOfServer(settings: ServerSettings | null): Locale {
  return settings?.language ?? settings?.discordLocale ?? ENGLISH;
}

export async function readServerLocale(reader: Reader, serverId: string): Promise<Locale> {
  return localeOfServer(await readSettings(reader, serverId));
}

/**
 * What players have chosen under /me. Every press asks, so it is kept for a few seconds, unless interactions are
 * scattered and the very next press may reach another process.
 */
export class PlayerLanguages {
  readonly #store: Store;
  readonly #cache = new LRUCache<PlayerId, Promise<Language | undefined>>({ max: 10_000, ttl: 10 * SECOND });
  readonly #isScattered: boolean;

  constructor(store: Store, isScattered = false) {
    this.#isScattered = isScattered;
    this.#store = store;
  }

  /** Undefined for a player who follows their Discord app. */
  get(player: PlayerId): Promise<Language | undefined> {
    const cached = this.#cache.get(player);
    if (cached) return cached;
    const reading = this.#store.get(choices, player).then((choice) => choice?.language);
    if (!this.#isScattered) this.#cache.set(player, reading);
    reading.catch(() => this.#cache.delete(player));
    return reading;
  }

  async set(player: PlayerId, language: Language | undefined): Promise<void> {
    await this.#store.transact(async (tx) =>
      language ? tx.put(choices, player, { player, language }) : tx.delete(choices, player),
    );
    this.#cache.delete(player);
  }
}
