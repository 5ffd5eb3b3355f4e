import { type Form, notice, type Screen } from '../sdk/screen.ts';
import type { Session } from './session.ts';
import type { Start } from './start.ts';

/** What a press is to be answered with, once its changes are saved. */
export type Answer =
  /** The game's message, in place. */
  | { kind: 'redraw'; focus: string | null }
  /** The game's message, afresh at the bottom of the channel. */
  | { kind: 'repost' }
  /** A new private message. */
  | { kind: 'aside'; screen: Screen }
  /** A private message, in place of the one pressed if that was a panel too. */
  | { kind: 'panel'; screen: Screen }
  | { kind: 'announce'; screen: Screen }
  | { kind: 'form'; form: Form }
  | { kind: 'start'; start: Start }
  /** Another process, or an earlier delivery, has it in hand. */
  | { kind: 'heard-before' };

export type Pressed = [Session, Answer];

export const FINISHED = 'This game has finished.';

export function aside(text: string): Answer {
  return { kind: 'aside', screen: notice(text) };
}
