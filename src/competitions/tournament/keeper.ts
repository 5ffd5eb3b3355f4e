import type { Engine } from '../../engine/engine.ts';
import type { Listener } from '../../engine/parts.ts';

export function tournamentKeeper(_engine: Engine): Listener {
  return { name: 'tournament' };
}
