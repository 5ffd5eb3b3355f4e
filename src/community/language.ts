/** Which language a server, and a player, is spoken to in. */
import type { PlayerId } from '../base/player.ts';
import { SECOND } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Reader, Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { ENGLISH, type Locale } from '../text/catalogue.ts';
import type { Language } from '../text/languages.ts';
import { ReadCache } from './read-cache.ts';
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

/** What players have chosen under /me. */
export class PlayerLanguages {
  readonly #store: Store;
  readonly #cache: ReadCache<Language | undefined>;

  constructor(store: Store, isScattered = false) {
    this.#store = store;
    this.#cache = new ReadCache(10 * SECOND, isScattered);
  }

  /** Undefined for a player who follows their Discord app. */
  get(player: PlayerId): Promise<Language | undefined> {
    return this.#cache.get(player, async () => (await this.#store.get(choices, player))?.language);
  }

  async set(player: PlayerId, language: Language | undefined): Promise<void> {
    await this.#store.transact(async (tx) =>
      language ? tx.put(choices, player, { player, language }) : tx.delete(choices, player),
    );
    this.#cache.forget(player);
  }
}
