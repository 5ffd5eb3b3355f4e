import { createHash } from 'node:crypto';
import { UTC, type Zone } from '../base/calendar.ts';
import type { PlayerId } from '../base/player.ts';
import { type Instant, SECOND } from '../base/time.ts';
import { openPacks } from '../packs/lists.ts';
import type { Choices, Game, ServerDefault } from '../sdk/game.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Reader, Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Locale } from '../text/catalogue.ts';
import type { Language } from '../text/languages.ts';
import { ReadCache } from './read-cache.ts';

export interface ServerSettings {
  serverId: string;
  /** Where games may start. Empty means anywhere. */
  channels: string[];
  /** Each as `modeKey` gives it. */
  modesOff: string[];
  /** Each as `blockKey` gives it. */
  blocked: string[];
  /** The id of the role whose holders host quizzes as a moderator would. */
  hostRole?: string | undefined;
  zone?: Zone | undefined;
  /** As its managers chose. */
  language?: Language | undefined;
  /** As Discord last gave it. English, if left out. */
  discordLocale?: Locale | undefined;
  /** Of the daily post, in minutes after midnight. */
  postTime?: number | undefined;
  dailyCap?: number | undefined;
  /** By the names in games' `defaults`. */
  defaults?: Choices | undefined;
  /** The season that is running. */
  season?: { number: number; endsAt: Instant | null } | undefined;
}

const settingsTable: Table<ServerSettings> = {
  name: 'settings',
  version: 1,
  expendable: true,
  indexes: ({ serverId }) => ownedBy({ serverId }),
};

function defaults(serverId: string): ServerSettings {
  return { serverId, channels: [], modesOff: [], blocked: [] };
}

/** Reads past the cache, so it can be part of a transaction. */
export async function readSettings(reader: Reader, serverId: string): Promise<ServerSettings> {
  return (await reader.get(settingsTable, serverId)) ?? defaults(serverId);
}

/** A `SettingsCache` may go on giving the old settings for a few seconds. */
export function writeSettings(tx: Transaction, settings: ServerSettings): void {
  tx.put(settingsTable, settings.serverId, settings);
}

export function zoneOf(settings: ServerSettings | null): Zone {
  return settings?.zone ?? UTC;
}

export async function isAllowedValue(
  reader: Reader,
  serverId: string,
  values: ServerDefault['values'],
  value: Choices[string],
): Promise<boolean> {
  if (typeof values === 'function') return (await values(openPacks(reader, serverId))).includes(String(value));
  return Number.isInteger(value) && Number(value) >= values.min && Number(value) <= values.max;
}

/** Fills in what the player left out. A default that has ceased to be allowed, such as a removed pack, is passed over. */
export async function withDefaults(
  reader: Reader,
  settings: ServerSettings | null,
  game: Pick<Game, 'defaults'>,
  choices: Choices,
): Promise<Choices> {
  if (!settings?.defaults) return choices;
  const filled = { ...choices };
  for (const [name, { choice, values, appliesTo }] of Object.entries(game.defaults ?? {})) {
    const value = settings.defaults[name];
    if (value === undefined || appliesTo?.(choices) === false) continue;
    if (await isAllowedValue(reader, settings.serverId, values, value)) filled[choice] ??= value;
  }
  return filled;
}

export function modeKey(game: string, mode: string): string {
  return `${game} ${mode}`;
}

/** A hash, so that deleting their data neither leaves a player's id behind nor lifts their block. */
export function blockKey(serverId: string, player: PlayerId): string {
  return createHash('sha256').update(`${serverId}/${player}`).digest('base64url').slice(0, 16);
}

export function isBlocked(settings: ServerSettings | null, player: PlayerId): boolean {
  return !!settings?.blocked.length && settings.blocked.includes(blockKey(settings.serverId, player));
}

/** Reads past the cache, for a commit that must not land after a block. */
export async function isBlockedIn(reader: Reader, serverId: string | null, player: PlayerId): Promise<boolean> {
  return serverId !== null && isBlocked(await readSettings(reader, serverId), player);
}

export function isModeOn(settings: ServerSettings | null, game: string, mode: string): boolean {
  return !settings?.modesOff.includes(modeKey(game, mode));
}

/** A thread follows its channel. */
export function isChannelAllowed(settings: ServerSettings | null, channelId: string, parentId: string | null): boolean {
  return !settings?.channels.length || settings.channels.some((id) => id === channelId || id === parentId);
}

/** On the gateway, one process hears all of a server's presses, so these are stale only while two overlap in a deploy. */
export class SettingsCache {
  readonly #store: Store;
  readonly #cache: ReadCache<ServerSettings>;

  constructor(store: Store, isScattered = false) {
    this.#store = store;
    this.#cache = new ReadCache(5 * SECOND, isScattered);
  }

  async get(serverId: string | null): Promise<ServerSettings | null> {
    return serverId === null ? null : this.#cache.get(serverId, () => readSettings(this.#store, serverId));
  }

  async change(
    serverId: string,
    edit: (settings: ServerSettings, tx: Transaction) => Partial<ServerSettings>,
    follow?: (after: ServerSettings, tx: Transaction) => Promise<void>,
  ): Promise<ServerSettings> {
    try {
      return await this.#store.transact(async (tx) => {
        const before = await readSettings(tx, serverId);
        const after = { ...before, ...edit(before, tx) };
        writeSettings(tx, after);
        await follow?.(after, tx);
        return after;
      });
    } finally {
      this.#cache.forget(serverId);
    }
  }
}
