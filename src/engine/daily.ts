import type { Table } from '../store/table.ts';
import type { Engine } from './engine.ts';
import type { PlayerId } from './game.ts';
import { loadIfReadable } from './history.ts';
import { ownedBy } from '../store/ownership.ts';
import { dailyPlaceId, places } from './places.ts';
import { createRng } from '../base/rng.ts';
import type { Session } from './session.ts';
import { DAY, type Day } from '../base/time.ts';

export interface Puzzle {
  day: Day;
  /** Random, so that the source code spoils nothing. */
  seed: string;
  options: unknown;
}

const puzzles: Table<Puzzle> = {
  name: 'puzzle',
  version: 1,
  expendable: true,
  indexes: ({ day }) => ownedBy({ expiresAt: (day + 2) * DAY }),
};

/** Made when first asked for and then stored, so that neither a restart nor a bigger word bank changes it. */
export async function puzzleFor(engine: Engine, gameId: string, day: Day): Promise<Puzzle> {
  const { store, workers } = engine.parts;
  const { rules, ui } = engine.game(gameId);
  // Options made for one version of the rules may not fit the next.
  const id = `${day}/${gameId}/${rules.version}`;
  const stored = await store.get(puzzles, id);
  if (stored) return stored;

  const seed = engine.parts.newSeed();
  const made = { day, seed, options: await ui.daily?.options(createRng(`${seed}:puzzle`), workers) };
  return store.transact(async (tx) => {
    const first = await tx.get(puzzles, id);
    if (!first) tx.put(puzzles, id, made);
    return first ?? made;
  });
}

export async function attemptAt(
  engine: Engine,
  gameId: string,
  day: Day,
  player: PlayerId,
): Promise<Session | undefined> {
  const place = await engine.parts.store.get(places, dailyPlaceId(day, gameId, player));
  return place && loadIfReadable(engine, place.sessionId);
}
