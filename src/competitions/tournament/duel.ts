/** One duel of a match: starting it, and reading what came of it. It goes by what any game's session shows. */

import type { Person, PlayerId } from '../../base/player.ts';
import { HOUR, type Instant, MINUTE } from '../../base/time.ts';
import { readSettings, withDefaults } from '../../community/settings.ts';
import type { Engine } from '../../engine/engine.ts';
import { type Session, stopOf, wasAborted } from '../../engine/session.ts';
import { StoreError } from '../../store/errors.ts';
import type { Transaction } from '../../store/store.ts';
import { tentative } from '../../store/transaction.ts';
import type { Seed } from './bracket.ts';
import { type Billing, DUEL, type LiveMatch, TOURNAMENT, type Tournament } from './tournament.ts';

/** For a thread to be made, or a duel's message to appear. */
export const TO_APPEAR_MS = 3 * MINUTE;
/** For someone to move in a duel whose clock isn't running. */
const STANDSTILL_MS = 10 * MINUTE;

/** What only the front end knows of a duel. */
export interface Attendance {
  wasShown: boolean;
  isStarterHere: boolean;
  isGuestHere?: boolean;
}

export type Verdict =
  | { winner: Seed | 'neither'; absent?: Seed[] }
  | 'draw'
  /** It settled nothing. */
  | 'replay'
  /** It was spoilt, and nobody may lose by that. */
  | 'mishap';

/** False if the game refused or failed. */
export async function startDuel(
  engine: Engine,
  tx: Transaction,
  tournament: Tournament,
  { sessionId: id, round, channelId, replays, mishaps }: LiveMatch,
  [host, guest]: [Person, Person],
): Promise<boolean> {
  const { game, serverId, locale, format, size } = tournament;
  const location = { channelId: channelId ?? tournament.channelId, serverId, visitedServerId: null };
  const isReplay = replays + mishaps > 0;
  const billing: Billing = { id: tournament.id, channelId: tournament.channelId, format, size, round, isReplay };
  // A slot of its own, so that a casual game is never in its way.
  const slot = { id: `${TOURNAMENT}/${id}`, keptUntil: engine.parts.clock() + HOUR };
  const origin = { competition: TOURNAMENT, ref: JSON.stringify(billing), slot, keepsMarks: true };
  const choices = { mode: DUEL, opponent: guest.id };
  const attempt = tentative(tx);
  try {
    const asker = { game, player: host.id, location, isPrivate: false, locale };
    const settings = await readSettings(tx, tournament.serverId);
    const filled = await withDefaults(tx, settings, engine.game(game) ?? {}, choices);
    const plan = await engine.plan(attempt, asker, { choices: filled, answers: {} });
    const terms = { id, game, location, locale, choices, origin, intro: 'never' } as const;
    const started = plan.ok ? await engine.start(attempt, { ...plan.value, ...terms, seats: [host, guest] }) : plan;
    if (started.ok) attempt.keep();
    return started.ok;
  } catch (err) {
    if (err instanceof StoreError) throw err;
    engine.parts.log.error({ err, game }, 'A tournament’s duel could not be started');
    return false;
  }
}

/** Does nothing if it has ended, or isn't there. */
export async function stopDuel(engine: Engine, tx: Transaction, id: string, quitter?: PlayerId): Promise<void> {
  const session = await engine.loadIfReadable(id, tx);
  if (!session || session.ending) return;
  await engine.editWithin(tx, id, (draft) =>
    draft.stop(quitter ? { kind: 'stop', cause: 'gave-up', player: quitter } : { kind: 'stop', cause: 'closed' }),
  );
}

/** Null while the duel should go on. */
export function judge(
  session: Session,
  [host, guest]: [Seed, Seed],
  { wasShown, isStarterHere, isGuestHere }: Attendance,
  now: Instant,
): Verdict | null {
  const { ending, starter, log, startedAt, deadline } = session;
  const last = log.at(-1);
  const wasBotAway = last?.kind === 'deadline' && last.interrupted;
  if (!ending) {
    if (!wasShown) return now - startedAt >= TO_APPEAR_MS ? 'mishap' : null;
    const quietSince = last && 'at' in last ? last.at : startedAt;
    if (deadline !== null || now - quietSince < STANDSTILL_MS) return null;
    return wasBotAway ? 'mishap' : 'replay';
  }

  const loser = (player: PlayerId) => ({ winner: player === starter ? guest : host });
  const stop = stopOf(session);
  if (stop?.cause === 'gave-up') return loser(stop.player);
  if (stop?.cause === 'ended') return 'replay';
  if (stop || wasAborted(session) || wasBotAway || (!wasShown && last?.kind === 'deadline')) return 'mishap';

  const [won, lost] = ['won', 'lost'].map((wanted) => ending.outcome.find(({ verdict }) => verdict === wanted));
  if (won) return { winner: won.player === starter ? host : guest };
  if (lost) return loser(lost.player);
  if (ending.outcome.length > 0) return 'draw';
  // With no result it never began: the guest declined, or the invitation lapsed.
  if (last?.kind !== 'deadline') return { winner: host };
  if (isGuestHere && !isStarterHere) return { winner: guest, absent: [host] };
  return isStarterHere ? { winner: host, absent: [guest] } : { winner: 'neither', absent: [host, guest] };
}
