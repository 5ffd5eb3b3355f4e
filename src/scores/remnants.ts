/**
 * What a player has used up today outlasts the deletion of their data, or deleting would buy a second try at a daily
 * puzzle and a fresh allowance of points and rated duels. A remnant is filed under a keyed hash, so it names nobody.
 * Each day has its own random key, which expires with that day's remnants.
 */
import { createHmac } from 'node:crypto';
import { DAY, type Day, HOUR, type Instant } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Reader, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';

export interface Remnant {
  /** What was used up, and by whom. Only its hash is stored. */
  subject: string;
  /** Must not identify the player. */
  used: unknown;
}

const keys: Table<{ secret: string; expiresAt: Instant }> = {
  name: 'remnant-key',
  version: 1,
  expendable: true,
  indexes: ownedBy,
};

const remnants: Table<{ used: unknown; expiresAt: Instant }> = {
  name: 'remnant',
  version: 1,
  expendable: true,
  indexes: ownedBy,
};

function hashOf(secret: string, subject: string): string {
  return createHmac('sha256', secret).update(subject).digest('base64url');
}

/** A date ends last in the zone UTC-12. */
export function endEverywhere(day: Day): Instant {
  return (day + 1) * DAY + 12 * HOUR;
}

export async function keepRemnant(
  tx: Transaction,
  day: Day,
  { subject, used }: Remnant,
  newSecret: () => string,
): Promise<void> {
  const expiresAt = endEverywhere(day);
  const stored = await tx.get(keys, String(day));
  const secret = stored?.secret ?? newSecret();
  if (!stored) tx.put(keys, String(day), { secret, expiresAt });
  tx.put(remnants, hashOf(secret, subject), { used, expiresAt });
}

/** What was kept under this subject that day, if anything. */
export async function readRemnant<Used>(reader: Reader, day: Day, subject: string): Promise<Used | undefined> {
  const key = await reader.get(keys, String(day));
  return key && ((await reader.get(remnants, hashOf(key.secret, subject)))?.used as Used | undefined);
}
