/** Moving a game to a new message at the bottom of the channel. */
import type { Draft } from '../engine/draft.ts';
import type { Session } from '../engine/session.ts';
import { changeDisplay, displayOf } from './display.ts';
import type { Reply } from './interaction.ts';
import { text } from './text.ts';

/** Retires the buttons of the game's present message. Follow it with `repostGame`. */
export function moveToNewMessage(draft: Draft, key: string): void {
  changeDisplay(draft, { post: displayOf(draft.session).post + 1, postedBy: key, dismissed: false }, { redraw: true });
}

export function repostGame(session: Session, inPlace = false): Reply[] {
  const retire = {
    kind: 'retire',
    message: displayOf(session).message,
    text: text.in(session.locale)('moved'),
  } as const;
  return [{ kind: 'post', session, inPlace, next: ({ id }) => (id === retire.message?.id ? [] : [retire]) }];
}
