import { advanceQuietly } from './advance.ts';
import type { Change, Engine } from './engine.ts';
import type { Home, Session } from './session.ts';
import type { Instant } from '../base/time.ts';

function clockStarter(engine: Engine, session: Session): ((shownAt: Instant) => unknown) | null {
  const { rules, ui } = engine.game(session.game);
  if (!ui.onShown || session.intro || session.ending) return null;
  return ui.onShown(rules.view(session.state, session.starter));
}

/** Whether the game needs to hear when Discord showed it. */
export function awaitsShowing(engine: Engine, session: Session): boolean {
  return clockStarter(engine, session) !== null;
}

/** Saves what only Discord could tell: when `shown` appeared and, for a new message, where. */
export function recordShown(
  engine: Engine,
  shown: Session,
  shownAt: Instant,
  home?: Home,
): Promise<Change | undefined> {
  return engine.change(shown.id, (stored) => {
    const session = home && stored.post === shown.post ? { ...stored, home } : stored;
    const moveAt = session.revision === shown.revision ? clockStarter(engine, session) : null;
    const { rules } = engine.game(session.game);
    const clocked = moveAt && advanceQuietly(rules, session, session.starter, moveAt(shownAt), engine.parts.clock());
    return [clocked ?? session, undefined];
  });
}
