import { StoreError } from '../store/errors.ts';
import type { Reader } from '../store/store.ts';
import { impose } from './advance.ts';
import type { Engine } from './engine.ts';
import { describeStop, namesOf } from './frame.ts';
import type { PlayerId } from './game.ts';
import { ok, type Result, refuse } from '../base/result.ts';
import { gamesIndex, type Session } from './session.ts';

/** A player's games, newest first. One that can't be read is left out, so that it hides no others. */
export async function gamesOf(
  engine: Engine,
  player: PlayerId,
  which: 'open' | 'finished',
  range: { offset?: number; limit: number },
): Promise<Session[]> {
  const entries = await engine.parts.store.list(gamesIndex(player, which), range);
  const found = await Promise.all(entries.map(({ id }) => loadIfReadable(engine, id)));
  return found.filter((session) => session !== undefined);
}

export async function loadIfReadable(engine: Engine, id: string, reader?: Reader): Promise<Session | undefined> {
  try {
    const session = await engine.load(id, reader);
    // A damaged state shows only once the rules look at it.
    if (session) engine.game(session.game).rules.view(session.state, null);
    return session;
  } catch (error) {
    if (error instanceof StoreError) throw error;
    return undefined;
  }
}

/** Every move that this player was told of, a line of Markdown each. */
export function movesOf(engine: Engine, session: Session, viewer: PlayerId): string[] {
  const { rules, ui } = engine.game(session.game);
  const names = namesOf(session);
  const epilogue = session.ending && !session.intro && ui.epilogue?.(rules.view(session.state, viewer), names);
  return session.log
    .flatMap(({ action, events }) =>
      action.kind === 'stop'
        ? [describeStop(action, names)]
        : events.filter(({ to }) => to === undefined || to === viewer).map((event) => ui.describe(event, names)),
    )
    .concat(epilogue || [])
    .filter(Boolean);
}

export function isCancellable(session: Session, player: PlayerId): boolean {
  return !session.ending && session.seating === 'personal' && session.starter === player && session.daily === null;
}

/** Deletes an unfinished one-player game, and returns it as it was. */
export function cancelGame(engine: Engine, id: string, player: PlayerId): Promise<Result<Session>> {
  return engine.parts.store.transact(async (tx) => {
    const session = await engine.load(id, tx);
    if (!session) return refuse('That game has already gone.');
    if (!isCancellable(session, player))
      return refuse('You can only cancel your own unfinished one-player games, and not a daily.');

    const { rules } = engine.game(session.game);
    const now = engine.parts.clock();
    const stopped = impose(rules, session, { kind: 'stop', cause: 'gave-up', player }, now);
    if (session.log.some(({ action }) => action.kind === 'move')) {
      await engine.parts.scores.recordCancelled(tx, stopped, rules.outcome(stopped.state) ?? [], now);
    }
    await engine.tellGameOfEnd(tx, stopped);
    await engine.discard(tx, session);
    return ok(session);
  });
}
