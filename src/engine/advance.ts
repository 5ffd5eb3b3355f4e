import type { Game, GameEvent, PlayerId, Step } from './game.ts';
import { ok, type Result } from '../base/result.ts';
import { createRng } from '../base/rng.ts';
import type { Action, Session } from './session.ts';
import type { Instant } from '../base/time.ts';

/** Applies an action to a session's state and logs it. The same log always leads to the same state. */
export function advance(rules: Game, session: Session, action: Action, now: Instant, callId?: string): Result<Session> {
  const step = takeStep(rules, session, action, now);
  if (!step.ok) return step;

  const { state, events } = step.value;
  const deadline = rules.deadline?.(state) ?? null;
  const onlyPings = action.kind === 'deadline' && events.length > 0 && events.every(({ ping }) => ping);
  return ok({
    ...session,
    state,
    log: [...session.log, { action, at: now, events, callId }],
    revision: session.revision + (onlyPings ? 0 : 1),
    intro: session.intro && action.kind !== 'begin',
    activeAt: action.kind === 'deadline' ? session.activeAt : now,
    deadline,
    deadlineSetAt: deadline === session.deadline ? session.deadlineSetAt : now,
  });
}

/** For a move that changes nothing on the screen, so calls for no redraw. Null if it is refused. */
export function advanceQuietly(
  rules: Game,
  session: Session,
  player: PlayerId,
  move: unknown,
  now: Instant,
): Session | null {
  const advanced = advance(rules, session, { kind: 'move', player, move }, now);
  return advanced.ok ? { ...advanced.value, revision: session.revision } : null;
}

/** For the actions that rules have no way to refuse. */
export function impose(
  rules: Game,
  session: Session,
  action: Exclude<Action, { kind: 'move' }>,
  now: Instant,
  callId?: string,
): Session {
  const advanced = advance(rules, session, action, now, callId);
  if (!advanced.ok) throw new Error(`${rules.id} refused ${action.kind}`);
  return advanced.value;
}

export function isOver(rules: Game, session: Session): boolean {
  return session.ending !== null || rules.outcome(session.state) !== null;
}

function takeStep(rules: Game, session: Session, action: Action, now: Instant): Result<Step<unknown, GameEvent>> {
  const { state } = session;
  const rng = createRng(`${session.seed}:${session.log.length}`);
  switch (action.kind) {
    case 'begin':
      return ok({ state: rules.begin?.(state, { player: action.player, now, rng }) ?? state, events: [] });
    case 'move':
      return rules.play(state, action.move, { player: action.player, now, rng });
    case 'deadline':
      return ok(rules.timeUp?.(state, { now, rng, interrupted: action.interrupted }) ?? { state, events: [] });
    case 'stop':
      return ok({ state: rules.stop(state, action.cause === 'gave-up' ? action.player : null), events: [] });
  }
}
