/** Turns what a player has used of a day's allowances into remnants, as their records are deleted. */
import type { Day, Instant } from '../base/time.ts';
import type { IndexEntry } from '../store/position.ts';
import type { Reader, Transaction } from '../store/store.ts';
import { capSubject } from './cap.ts';
import { globalMembers, members } from './profiles.ts';
import { dayOfPairing, pairingSubject, pairings } from './rating.ts';
import { endEverywhere, keepRemnant, type Remnant } from './remnants.ts';

export async function keepAllowances(
  tx: Transaction,
  records: readonly IndexEntry[],
  now: Instant,
  newSecret: () => string,
): Promise<void> {
  for (const kept of await Promise.all(records.map((entry) => remnantOf(tx, entry))))
    if (kept && now < endEverywhere(kept.day)) await keepRemnant(tx, kept.day, kept, newSecret);
}

async function remnantOf(reader: Reader, { table, id }: IndexEntry): Promise<(Remnant & { day: Day }) | undefined> {
  if (table === pairings.name) {
    const pairing = await reader.get(pairings, id);
    return pairing && { day: dayOfPairing(id), subject: pairingSubject(id), used: pairing.duels };
  }
  if (table !== members.name && table !== globalMembers.name) return undefined;
  const used = (await (table === members.name ? reader.get(members, id) : reader.get(globalMembers, id)))?.scoringGames;
  return used && { day: used.day, subject: capSubject(id), used };
}
