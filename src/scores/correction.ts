/**
 * Release 1 called every result a win or a loss, and added all of a game's modes together. This works a stored result
 * out again by today's rules, and moves it into its mode's figures. Scores, points and boards stay as they were given.
 */
import { counted } from '../engine/draft.ts';
import type { Engine } from '../engine/engine.ts';
import { isErased, type Session } from '../engine/session.ts';
import type { Outcome, PlayerResult } from '../sdk/rules.ts';
import type { Transaction } from '../store/store.ts';
import { kindOf, type Ledger, withCorrection } from './figures.ts';
import { memberId, memberLedger, members, profiles, withLedgers } from './profiles.ts';

/** A note on an ending from release 1. The commit that corrects the figures removes it, so that happens once. */
export const UNCORRECTED = 'uncorrected';

/** True if the session needed it. */
export async function correctResult(engine: Engine, id: string): Promise<boolean> {
  // Editing an open game would run its clock, which is for the process that can hear its players.
  if (!(await engine.loadIfReadable(id))?.ending?.notes[UNCORRECTED]) return false;

  await engine.parts.store.transact((tx) =>
    engine.editWithin(tx, id, async (draft) => {
      const { session } = draft;
      if (!session.ending?.notes[UNCORRECTED]) return;
      const { [UNCORRECTED]: _, ...notes } = session.ending.notes;
      const stored = session.ending.outcome.filter(({ player }) => !isErased(player));
      const outcome = reconsidered(engine, session, stored);
      const resultOf = ({ player }: PlayerResult) => outcome.find((each) => each.player === player);
      await Promise.all(stored.map((was) => moveFigures(tx, session, was, resultOf(was))));
      draft.amend({ ...session.ending, outcome, notes });
    }),
  );
  return true;
}

function reconsidered(engine: Engine, session: Session, stored: Outcome): Outcome {
  if (stored.length === 0) return stored;
  // A game that is no longer installed keeps its verdicts.
  const fresh = engine.game(session.game)?.rules.outcome(session.state) ?? stored;
  return counted(session, fresh).flatMap((result) => {
    const was = stored.find(({ player }) => player === result.player);
    return was ? [{ ...result, score: was.score, points: was.points, marks: was.marks }] : [];
  });
}

async function moveFigures(tx: Transaction, session: Session, was: PlayerResult, is?: PlayerResult): Promise<void> {
  const { player } = was;
  const { serverId } = session.location;
  const correct = (ledger: Ledger) => withCorrection(ledger, kindOf(session), was, is);
  const [profile, member] = await Promise.all([
    tx.get(profiles, player),
    serverId ? tx.get(members, memberId(serverId, player)) : undefined,
  ]);
  if (profile) tx.put(profiles, player, withLedgers(profile, serverId, correct));
  if (member) tx.put(members, memberId(member.serverId, player), { ...member, ...correct(memberLedger(member)) });
}
