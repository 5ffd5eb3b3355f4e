import { createRng } from '../../../src/base/rng.ts';
import { herdLive } from '../../../src/games/herd/live/index.ts';
import { dealLive } from '../../../src/games/herd/live/levels.ts';
import { rules } from '../../../src/games/herd/live/rules.ts';
import { DEFAULT_SETTINGS } from '../../../src/games/herd/settings.ts';
import { inlineWorkers } from '../../../src/workers/task.ts';

export const PLAYERS = ['ada', 'bob', 'cy', 'di'];

export const stored = (value) => JSON.parse(JSON.stringify(value));

/** With every dog taken. */
export async function liveGame(level, dogs, settings = DEFAULT_SETTINGS, seed = 0) {
  const puzzle = await dealLive(level, dogs, settings, { rng: createRng(`live ${seed}`), workers: inlineWorkers });
  const state = rules.setup({ level, levelsOpen: level, dogs, puzzle }, { player: PLAYERS[0] });
  return stored({ ...state, players: PLAYERS.slice(0, dogs) });
}

/** Plays a run's checkpoint as the engine would: through the schema, and in and out of JSON. */
export function save(state, checkpoint) {
  if (!checkpoint) return state;
  const played = rules.play(state, herdLive.game.commands.parse(stored(checkpoint.command)), checkpoint);
  if (!played.ok) throw new Error('The checkpoint was refused');
  return stored(played.value.state);
}
