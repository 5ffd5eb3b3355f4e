/** Which message shows a game. This is chat's own field of the session, and the engine never looks inside. */
import { anyServerOf, type PlayerId } from '../base/player.ts';
import { type Instant, MINUTE } from '../base/time.ts';
import type { Draft } from '../engine/draft.ts';
import type { Engine } from '../engine/engine.ts';
import type { Session } from '../engine/session.ts';
import type { Transaction } from '../store/store.ts';

/** Where a game's message is, and the means to edit it. */
export interface GameMessage {
  id: string;
  channelId: string;
  /** Whether or not it has added Parlour. */
  serverId: string | null;
  isPrivate: boolean;
  token: string;
  tokenIssuedAt: Instant;
  /** A token reaches its first response as `@original`, and a follow-up by id. */
  isFollowUp: boolean;
}

export interface Display {
  /** Counts the times the game was posted again. Only the latest message's buttons play. */
  post: number;
  /** The key of the interaction that posted it last. */
  postedBy: string;
  message: GameMessage | null;
  /** For a game that a page started, and that has no message yet: the one to post it after. */
  follows?: GameMessage | undefined;
  /** The game that it took its message from. */
  takenFrom?: string;
  /** The last press that posted a message, so that a double press posts one. */
  lastPosting?: { key: string; at: Instant };
  /** The duellists who have pressed Done, while the others haven't. */
  doneBy?: PlayerId[];
  /** In a tournament, who has shown up for the duel. */
  isStarterHere?: boolean;
  isGuestHere?: boolean;
  /** The finished game has been put away. */
  dismissed?: boolean;
}

export function displayOf({ id, display }: Session): Display {
  return { post: 0, postedBy: id, message: null, ...(display as Partial<Display> | null) };
}

export function changeDisplay(draft: Draft, change: Partial<Display>, options?: { redraw: boolean }): void {
  draft.setDisplay({ ...(draft.session.display as Partial<Display> | null), ...change }, options);
}

/** Tokens last 15 minutes; the last is left for slow requests and clocks that differ. */
export function hasLiveToken(message: GameMessage | null, now: Instant): message is GameMessage {
  return message !== null && now < message.tokenIssuedAt + 14 * MINUTE;
}

/** A link to a game's message, or to its channel when the message is one that nobody can link to. */
export function linkTo(session: Session): string {
  const { message } = displayOf(session);
  const path =
    message && !message.isPrivate
      ? [message.serverId ?? '@me', message.channelId, message.id]
      : [anyServerOf(session.location) ?? '@me', session.location.channelId];
  return `https://discord.com/channels/${path.join('/')}`;
}

/** For a token that was saved with its move, and then never came to work because its press wasn't answered in time. */
export async function restoreMessage(
  engine: Engine,
  id: string,
  deadToken: string,
  message: GameMessage,
): Promise<void> {
  await engine.edit(id, (draft) => {
    if (displayOf(draft.session).message?.token === deadToken) changeDisplay(draft, { message });
  });
}

/**
 * The display of a game that a page starts after this one. A win keeps its message, with its replay, and the next game
 * is posted after it. Anything else gives its message up, so that ten tries at one level don't fill the channel.
 */
export async function displayAfter(
  engine: Engine,
  tx: Transaction,
  previous: Session,
  id: string,
): Promise<Partial<Display>> {
  const { post, message, follows } = displayOf(previous);
  if (!message || previous.ending?.outcome.some(({ verdict }) => verdict === 'won'))
    return { follows: message ?? follows };
  await engine.editWithin(tx, previous.id, (draft) =>
    changeDisplay(draft, { post: post + 1, postedBy: id, message: null }),
  );
  return { message, takenFrom: previous.id };
}

/** Saves what only Discord could tell: when `shown` appeared and, for a new message, where. Gives the latest session. */
export async function recordShown(
  engine: Engine,
  shown: Session,
  shownAt: Instant,
  message?: GameMessage,
): Promise<Session | undefined> {
  const edited = await engine.edit(shown.id, (draft) => {
    if (message && displayOf(draft.session).post === displayOf(shown).post) changeDisplay(draft, { message });
    if (draft.session.viewVersion === shown.viewVersion) draft.shown(shownAt);
  });
  return edited?.session;
}
