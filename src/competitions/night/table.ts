/** A night's running table. Each player's line is a record of their own, so it is exported and erased with them. */
import type { PlayerId } from '../../base/player.ts';
import { DAY, type Instant } from '../../base/time.ts';
import { isBlocked, readSettings } from '../../community/settings.ts';
import type { Session } from '../../engine/session.ts';
import { type Outcome, placings } from '../../sdk/rules.ts';
import { ownedBy } from '../../store/ownership.ts';
import { descending } from '../../store/sort-key.ts';
import type { Store, Transaction } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';

export const KEPT_MS = 7 * DAY;
/** Games count in ones or in thousands, so each round's best score is made worth this, and the others their share of it. */
export const POINTS_TO_A_ROUND = 100;

interface Line {
  night: string;
  serverId: string;
  player: PlayerId;
  name: string;
  score: number;
  /** What they got in the last round that they played, by its number from 0. */
  latest: { round: number; points: number };
  expiresAt: Instant;
}

const indexOf = (night: string) => `night/${night}`;

const lines: Table<Line> = {
  name: 'night-line',
  version: 1,
  expendable: true,
  indexes: ({ night, serverId, player, score, expiresAt }) => ({
    ...ownedBy({ players: [player], serverId, expiresAt }),
    [indexOf(night)]: descending(score),
  }),
};

export async function addRound(
  tx: Transaction,
  { id: night, serverId, round }: { id: string; serverId: string; round: number },
  { names }: Session,
  outcome: Outcome,
  now: Instant,
): Promise<void> {
  const settings = await readSettings(tx, serverId);
  const results = outcome.filter(({ player }) => !isBlocked(settings, player));
  const best = results.reduce((most, { score }) => Math.max(most, score), 1);
  await Promise.all(
    results.map(async ({ player, score }) => {
      const id = `${night}/${player}`;
      const points = Math.round((POINTS_TO_A_ROUND * Math.max(0, score)) / best);
      const total = ((await tx.get(lines, id))?.score ?? 0) + points;
      const line = { night, serverId, player, name: names[player] ?? '', score: total, latest: { round, points } };
      tx.put(lines, id, { ...line, expiresAt: now + KEPT_MS });
    }),
  );
}

/** The leader first. Those who are level share a place. */
export async function readTable(store: Store, night: string, serverId: string): Promise<(Line & { place: number })[]> {
  const [entries, settings] = await Promise.all([store.list(indexOf(night)), readSettings(store, serverId)]);
  const found = await store.getMany(
    lines,
    entries.map(({ id }) => id),
  );
  return placings(found.filter((line) => line !== undefined).filter(({ player }) => !isBlocked(settings, player)));
}
