/** A start that waits for a form, or for the player to give up the game that is in its way. */
import type { PlayerId } from '../base/player.ts';
import { DAY, type Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Table } from '../store/table.ts';
import { pendingControlId } from './controls.ts';
import type { ChatParts, Interaction } from './interaction.ts';
import type { Launch } from './launch.ts';

/** Stored because it would not fit in a control's id. */
interface PendingStart {
  start: Launch;
  player: PlayerId;
  channelId: string;
  /** The game that the player chose to end for it. */
  replaces: string | undefined;
  expiresAt: Instant;
}

const pendingStarts: Table<PendingStart> = {
  name: 'pending',
  version: 1,
  expendable: true,
  indexes: ({ start, player, expiresAt }) =>
    ownedBy({ players: [player, ...Object.keys(start.names ?? {})], expiresAt, holdsSecrets: true }),
};

/** Gives the id of a control that carries on with the start. */
export async function savePending(
  { store, clock }: ChatParts,
  interaction: Interaction,
  start: Launch,
  replaces?: string,
  isConfirmed = false,
): Promise<string> {
  const { key, player, location } = interaction;
  const pending = { start, player: player.id, channelId: location.channelId, replaces, expiresAt: clock() + DAY };
  await store.transact(async (tx) => tx.put(pendingStarts, key, pending));
  return pendingControlId({ key, isConfirmed });
}

/** Undefined unless this player left it, in this channel. */
export async function readPending(
  { store }: ChatParts,
  { player, location }: Interaction,
  key: string,
): Promise<PendingStart | undefined> {
  const pending = await store.get(pendingStarts, key);
  return pending?.player === player.id && pending.channelId === location.channelId ? pending : undefined;
}
