import type { Listener } from '../../engine/parts.ts';
import { billingOf, TOURNAMENT, tournaments } from './tournament.ts';

/** Sets a tournament's alarm in the commit that finishes one of its duels. `referee.ts` does the rest when it rings. */
export const tournamentKeeper: Listener = {
  name: TOURNAMENT,
  async finishing(tx, session, _outcome, now) {
    const billing = billingOf(session.origin);
    const tournament = billing && (await tx.get(tournaments, billing.id));
    if (tournament?.phase === 'running' && tournament.dueAt > now)
      tx.put(tournaments, tournament.id, { ...tournament, dueAt: now });
  },
};
