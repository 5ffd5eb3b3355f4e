import { ok, type Result } from '../base/result.ts';
import { createRng } from '../base/rng.ts';
import type { Instant } from '../base/time.ts';
import type { GameEvent, Rules, Transition } from '../sdk/rules.ts';
import type { Session, Step } from './session.ts';

/** Applies a step to a session's state and logs it. Only a move can be refused. */
export function advance(rules: Rules, session: Session, step: Step, now: Instant, key?: string): Result<Session> {
  const transition = transitionFor(rules, session, step, now);
  if (!transition.ok) return transition;

  const { state, events, quiet } = transition.value;
  const deadline = rules.deadline?.(state) ?? null;
  const onlyPings = step.kind === 'deadline' && events.length > 0 && events.every(({ ping }) => ping);
  return ok({
    ...session,
    state,
    log: [...session.log, Object.assign({}, step, { at: now, events, key })],
    viewVersion: session.viewVersion + (quiet || onlyPings ? 0 : 1),
    intro: session.intro && step.kind !== 'begin',
    activeAt: step.kind === 'deadline' ? session.activeAt : now,
    deadline,
    deadlineSetAt: deadline === session.deadline ? session.deadlineSetAt : now,
  });
}

function transitionFor(
  rules: Rules,
  session: Session,
  step: Step,
  now: Instant,
): Result<Transition<unknown, GameEvent>> {
  const { state } = session;
  const rng = createRng(`${session.seed}:${session.log.length}`);
  switch (step.kind) {
    case 'begin':
      return ok({ state: rules.begin?.(state, { player: step.player, now, rng }) ?? state, events: [] });
    case 'move':
      return rules.play(state, step.move, { player: step.player, now, rng });
    case 'shown':
      return ok({ state: rules.shown?.(state, step.shownAt, now) ?? state, events: [], quiet: true });
    case 'deadline':
      return ok(rules.timeUp?.(state, { now, rng, interrupted: step.interrupted }) ?? { state, events: [] });
    case 'stop':
      return ok({ state: rules.stop(state, step.cause === 'gave-up' ? step.player : null), events: [] });
  }
}
