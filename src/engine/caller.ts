import type { Game } from './game.ts';
import type { Action, Person, Session, Venue } from './session.ts';

/** Who is asking, and from where. */
export interface Caller {
  /** The same however often, and by whichever process, the interaction is heard. */
  callId: string;
  player: Person;
  venue: Venue;
  /** Has Manage Messages here. */
  isModerator: boolean;
  /** In a DM with the bot. */
  isAlone: boolean;
}

/** How this caller would end the game, or null if they may not. */
export function stopBy(caller: Caller, rules: Game, session: Session): Extract<Action, { kind: 'stop' }> | null {
  const player = caller.player.id;
  if (player === session.starter || rules.rivals?.(session.state).includes(player)) {
    return { kind: 'stop', cause: 'gave-up', player };
  }
  const moderates = caller.isModerator && caller.venue.channelId === session.venue.channelId && !session.private;
  return moderates ? { kind: 'stop', cause: 'ended' } : null;
}
