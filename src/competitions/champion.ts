/**
 * The champion's role. Listing a role's members needs a privileged intent, so whoever was given it is remembered. One
 * errand compares them with who should hold it, and so can be run again after any change or failure.
 */
import type { PlayerId } from '../base/player.ts';
import { DAY, HOUR, type Instant } from '../base/time.ts';
import { timed } from '../community/alarms.ts';
import { addToOutbox, type Errand } from '../community/outbox.ts';
import { ownedBy, playerIndex } from '../store/ownership.ts';
import type { Reader, Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';

export type RoleTrouble = 'gone' | 'botLacks' | 'aboveBot' | 'refused';

interface Crown {
  serverId: string;
  roleId: string | null;
  /** The latest season that had an overall winner. */
  season: number | null;
  /** Why the role last failed to change hands. */
  trouble: { why: RoleTrouble; roleId: string; since: Instant } | null;
  retryAt: Instant | null;
  /** A role that couldn't be taken from someone before their data was erased, and so never can be. */
  strandedRole?: string | undefined;
}

/** Saved before the role is given, so that a crash can't leave it with someone unknown. */
export interface Holder {
  serverId: string;
  roleId: string;
  player: PlayerId;
  /** The season that they were given it for. Null until Discord has said so. */
  season: number | null;
}

export const crowns = timed<Crown>(
  { name: 'crown', version: 1, expendable: true, indexes: ({ serverId }) => ownedBy({ serverId }) },
  ({ retryAt }) => retryAt,
);

const holdersIndex = (serverId: string) => `role-holders/${serverId}`;

export const holders: Table<Holder> = {
  name: 'role-holder',
  version: 1,
  expendable: true,
  indexes: ({ serverId, player }) => ({ ...ownedBy({ players: [player], serverId }), [holdersIndex(serverId)]: '' }),
};

export const crownErrand: Errand<{ serverId: string }> = {
  name: 'crown',
  key: ({ serverId }) => serverId,
  isRepeatable: true,
};

/** A role that changes hands late is still right. */
const ERRAND_LIFE_MS = 365 * DAY;

export function holderId({ serverId, roleId, player }: Holder): string {
  return `${serverId}/${roleId}/${player}`;
}

export async function readCrown(reader: Reader, serverId: string): Promise<Crown> {
  return (await reader.get(crowns, serverId)) ?? { serverId, roleId: null, season: null, trouble: null, retryAt: null };
}

/** Saves the changes, and has the role follow them. */
export async function changeCrown(tx: Transaction, serverId: string, changes: Partial<Crown>, now: Instant) {
  const before = await readCrown(tx, serverId);
  const after = { ...before, ...changes, retryAt: null };
  tx.put(crowns, serverId, after);
  if (before.roleId || after.roleId || before.trouble)
    await addToOutbox(tx, crownErrand, { serverId }, { serverId, dueAt: now, expiresAt: now + ERRAND_LIFE_MS });
}

/** Discord blocks a bot that is refused too often, so tries slow from one an hour to one a day. */
export async function noteTrouble(
  tx: Transaction,
  serverId: string,
  found: Omit<NonNullable<Crown['trouble']>, 'since'> | null,
  now: Instant,
) {
  const crown = await readCrown(tx, serverId);
  const since = crown.trouble?.since ?? now;
  const retryAt = found && found.why !== 'gone' ? now + Math.min(DAY, Math.max(HOUR, now - since)) : null;
  tx.put(crowns, serverId, { ...crown, trouble: found && { ...found, since }, retryAt });
}

export function holdersIn(store: Store, serverId: string): Promise<Holder[]> {
  return holdersListed(store, holdersIndex(serverId));
}

/** In every server. */
export function rolesHeldBy(store: Store, player: PlayerId): Promise<Holder[]> {
  return holdersListed(store, playerIndex(player));
}

async function holdersListed(store: Store, index: string): Promise<Holder[]> {
  const ids = (await store.list(index)).flatMap(({ table, id }) => (table === holders.name ? [id] : []));
  return (await store.getMany(holders, ids)).filter((holder) => holder !== undefined);
}
