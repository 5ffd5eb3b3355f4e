import type { Listener } from '../../engine/parts.ts';
import { closeRound, NIGHT, nights, sessionIdOf } from './night.ts';
import { addRound } from './table.ts';

/** Enters a round in its night's table, in the commit that finishes it. */
export const nightKeeper: Listener = {
  name: NIGHT,
  async finishing(tx, session, outcome, now) {
    const night = session.origin?.competition === NIGHT ? await tx.get(nights, session.origin.ref) : undefined;
    if (night?.phase !== 'playing' || sessionIdOf(night) !== session.id) return;
    await addRound(tx, night, session, outcome, now);
    await closeRound(tx, night, outcome.length > 0, now);
  },
};
